"""Completion of a name that stands alone: locals, members, globals, macros, keywords and built-ins.

Thousands may be in reach. So their names are filtered first, and only the best few are parsed and described.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.ide.completion_context import Code, Position
from shadels.ide.glossary import numeric_doc, word_list
from shadels.ide.macro_docs import macro_item
from shadels.ide.markup import prose
from shadels.ide.symbol_docs import symbol_item
from shadels.ide.typed_text import TypedText
from shadels.semantics.declared import this_type
from shadels.semantics.lookup import distinct_chain, is_type_or_namespace, is_visible, levels, lookup
from shadels.semantics.members import all_members
from shadels.semantics.scopes import LocalScope, MemberScope, Scope, Symbol
from shadels.semantics.types import numeric_type
from shadels.syntax.options import Dialect

_IN_EXPRESSIONS = "true false this sizeof alignof countof none nullptr try fwd_diff bwd_diff no_diff expand each This"
_IN_BODIES = (
    "if else for while do switch case default break continue return discard defer throw catch let var const static"
    " precise struct enum typedef typealias using unsigned spirv_asm __target_switch is as"
)
_ALSO_OUTSIDE_BODIES = (
    "This no_diff each expand let var const static precise struct enum typedef typealias using unsigned"
)
_SCALARS = "float int uint bool half double"
_SIZED_SCALARS = (
    "float16_t float32_t float64_t int16_t uint16_t int32_t uint32_t int64_t uint64_t min16float min16int min16uint"
)
_SCALARS_OF_DIALECT = {Dialect.SLANG: "int8_t uint8_t", Dialect.HLSL: "dword min10float min12int"}
_EVERYDAY_BUILTINS = (
    "abs all any asfloat asint asuint ceil clamp cos cross distance dot exp exp2 floor frac length lerp log log2 max"
    " min mul normalize pow reflect round rsqrt saturate sign sin smoothstep sqrt step tan transpose Texture2D"
    " Texture2DArray Texture3D TextureCube RWTexture2D SamplerState ConstantBuffer ParameterBlock StructuredBuffer"
    " RWStructuredBuffer ByteAddressBuffer RWByteAddressBuffer"
)
_WORD_START = r"(?:(?<![^_])|(?<![A-Z])(?=[A-Z])|(?=\d))"


class _Group(NamedTuple):
    """Names from one origin, the likeliest first. It may hold words for which `item` finds nothing."""

    names: Iterable[str]
    item: Callable[[str], Item | None]
    limit: int


def names_in_reach(typed: TypedText, context: Code, wanted: Callable[[Symbol], bool] | None = None) -> Completions:
    """With `wanted`, only macros and such declarations are offered."""
    matches = _matcher(typed.prefix)
    found: dict[str, Item] = {}
    is_incomplete = False
    for group in _groups(typed, context, wanted):
        room = group.limit
        for name in _best_first([name for name in dict.fromkeys(group.names) if matches(name)], typed.prefix):
            if room == 0:
                is_incomplete = True
                break
            if name not in found and (item := group.item(name)):
                found[name] = item
                room -= 1
    # Until an underscore is typed, the compiler's own names are left out.
    return Completions(
        typed.word, [found[name] for name in _best_first(found, typed.prefix)], is_incomplete or not typed.prefix
    )


def _groups(typed: TypedText, context: Code, wanted: Callable[[Symbol], bool] | None) -> Iterator[_Group]:
    scope, program = context.scope, context.scope.program
    dialect = program.options.dialect
    is_header = context.position is Position.DECLARATION
    declared = partial(_declared_item, scope, wanted or (is_type_or_namespace if is_header else bool))
    parts = [part for level in levels(scope) for part in level]
    macros = program.outline.macros_at(typed.source, typed.offset)

    def unless_internal(names: Iterable[str]) -> Iterable[str]:
        return names if typed.prefix.startswith("_") else (name for name in names if not name.startswith("_"))

    yield _Group(_nearby_names(scope), declared, 150)
    yield _Group(_names_in(part for part in parts if part.file is scope.file and part.file), declared, 80)
    if wanted is None:
        yield _Group(unless_internal(_keywords(dialect, context.position)), partial(_keyword_item, dialect), 100)
        yield _Group(_numeric_names(dialect), _numeric_item, 24)
    own_macros = (
        name for name in reversed(macros) if typed.prefix.startswith("_") or not name.startswith(("__", "_P"))
    )
    yield _Group(own_macros, lambda name: macro_item(macros[name]), 40)
    yield _Group(_names_in(part for part in parts if part.file and part.file is not scope.file), declared, 40)
    if wanted is None:
        builtins = chain(_EVERYDAY_BUILTINS.split(), program.builtins.library.members.names())
        yield _Group(unless_internal(builtins), declared, 50)


def _matcher(prefix: str) -> Callable[[str], object]:
    """In any case, each letter follows the one before it or starts a word in the name: `was` finds `WaveActiveSum`."""
    letters = [f"(?i:{re.escape(letter)})" for letter in prefix]
    later = "".join(f"(?>{letter}|.*?{_WORD_START}{letter})" for letter in letters[1:])
    return re.compile(f"{_WORD_START}{letters[0]}{later}").search if prefix else bool


def _best_first(names: Iterable[str], prefix: str) -> list[str]:
    lowered = prefix.lower()
    return sorted(names, key=lambda name: (name != prefix, not name.lower().startswith(lowered)))


def _nearby_names(scope: Scope) -> Iterator[str]:
    for around in distinct_chain(scope):
        if isinstance(around, LocalScope):
            yield from reversed(around.locals)
        elif around.owner and not isinstance(around, MemberScope):
            yield from (symbol.name for symbol in around.symbols())
    if this := this_type(scope):
        yield from (member.symbol.name for member in all_members(this, scope))


def _names_in(parts: Iterable[MemberScope]) -> Iterator[str]:
    return chain.from_iterable(part.members.names() for part in parts)


def _declared_item(scope: Scope, wanted: Callable[[Symbol], bool], name: str) -> Item | None:
    found = lookup(scope, name) if is_nameable(name) else ()
    if not found or not is_visible(found[0].symbol, scope) or not wanted(found[0].symbol):
        return None
    symbol = found[0].symbol
    return None if symbol.is_builtin and is_internal(name) else symbol_item(found)


def is_nameable(name: str) -> bool:
    """Constructors, subscripts and operators are reached by syntax, not by name."""
    return name.isidentifier() and name not in ("__init", "__subscript")


def is_internal(builtin: str) -> bool:
    """Slang's `__BuiltinFloatingPointType` and its kin are meant for users, despite their underscores."""
    return builtin.startswith("__") and not builtin.startswith("__Builtin")


@cache
def _keywords(dialect: Dialect, position: Position) -> list[str]:
    known = word_list("keywords", dialect)
    in_bodies = [*_IN_BODIES.split(), *_IN_EXPRESSIONS.split()]
    if position is Position.DECLARATION:
        excluded = {*in_bodies, "register", "packoffset"} - {*_ALSO_OUTSIDE_BODIES.split()}
        return [word for word in known if word not in excluded]
    return [
        word for word in (in_bodies if position is Position.STATEMENT else _IN_EXPRESSIONS.split()) if word in known
    ]


def _keyword_item(dialect: Dialect, word: str) -> Item:
    return Item(word, ItemKind.KEYWORD, doc=partial(prose, word_list("keywords", dialect)[word]))


@cache
def _numeric_names(dialect: Dialect) -> list[str]:
    common, rare = _SCALARS.split(), [*_SIZED_SCALARS.split(), *_SCALARS_OF_DIALECT[dialect].split()]
    vectors = ("", "2", "3", "4")
    matrices = ["4x4", "3x3", *(f"{rows}x{columns}" for rows in "234" for columns in "234")]
    everyday = [scalar + size for scalar in common[:3] for size in vectors] + ["float4x4", "float3x3"]
    rest = (scalar + size for sizes in (vectors, matrices) for scalar in (*common, *rare) for size in sizes)
    return [*everyday, *common, *rest]


def _numeric_item(name: str) -> Item | None:
    type = numeric_type(name)
    return Item(name, ItemKind.STRUCT, doc=partial(numeric_doc, type)) if type else None
