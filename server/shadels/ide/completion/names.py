"""Completion of a name that stands alone: locals, members, globals, macros, keywords and built-ins.

Thousands may be in reach. So their names are filtered first, and only the best few are parsed and described.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from shadels.ide.answers import TYPE_KINDS, Completions, Item, ItemKind
from shadels.ide.completion.context import Code, Position
from shadels.ide.docs.glossary import numeric_doc, word_list
from shadels.ide.docs.macros import is_predefined, macro_item
from shadels.ide.docs.symbols import symbol_item
from shadels.ide.half_typed.text import TypedText
from shadels.ide.markup import prose
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.declared import reference_type, this_type
from shadels.semantics.names.lookup import Mask, is_ordinary, is_type_or_namespace, is_visible, levels, lookup
from shadels.semantics.names.members import member_symbols
from shadels.semantics.names.scopes import LocalScope, MemberScope, Scope, Symbol, spills_members
from shadels.semantics.program import Program
from shadels.semantics.types import UNKNOWN, NamedType, Reference, Type, is_numeric, numeric_type
from shadels.syntax.nodes import EnumDecl
from shadels.syntax.options import Dialect

_IN_EXPRESSIONS = "true false this sizeof alignof countof none nullptr try fwd_diff bwd_diff no_diff expand each This"
_IN_BODIES = (
    "if else for while do switch case default break continue return discard defer throw catch let var const static"
    " precise struct enum typedef typealias using unsigned spirv_asm __target_switch is as"
)
_ALSO_OUTSIDE_BODIES = (
    "This no_diff each expand let var const static precise struct enum typedef typealias using unsigned"
)
_ACCESSORS = ("get", "set", "ref")
_SCALARS = "float int uint bool half double"
_SIZED_SCALARS = (
    "float16_t float32_t float64_t int16_t uint16_t int32_t uint32_t int64_t uint64_t min16float min16int min16uint"
)
_SCALARS_OF_DIALECT = {Dialect.SLANG: "int8_t uint8_t", Dialect.HLSL: "dword min10float min12int"}
EVERYDAY_BUILTINS = (
    "abs all any asfloat asint asuint ceil clamp cos cross distance dot exp exp2 floor frac length lerp log log2 max"
    " min mul normalize pow reflect round rsqrt saturate sign sin smoothstep sqrt step tan transpose Texture2D"
    " Texture2DArray Texture3D TextureCube RWTexture2D SamplerState ConstantBuffer ParameterBlock StructuredBuffer"
    " RWStructuredBuffer ByteAddressBuffer RWByteAddressBuffer"
).split()
_EVERYDAY_INTERFACES = "IArithmetic IFloat IInteger IComparable IDifferentiable IArray IRWArray IFunc".split()
_BUILTIN_ITEMS: dict[tuple[Dialect, bool, str], Item | None] = {}
_WORD_START = r"(?:(?<![^_.:])|(?<![A-Z])(?=[A-Z])|(?=\d))"


class _Group(NamedTuple):
    """Names from one origin, the likeliest first. It may hold words for which `item` finds nothing."""

    names: Iterable[str]
    item: Callable[[str], Item | None]
    limit: int


def names_in_reach(typed: TypedText, context: Code, wanted: Mask | None = None) -> Completions:
    """With `wanted`, only macros and such declarations are offered."""
    prefix = typed.prefix
    matches = _matcher(prefix)
    found: dict[str, Item] = {}
    # Until an underscore is typed, the compiler's own names are left out.
    is_incomplete = not prefix
    for group in _groups(typed, context, wanted):
        items: list[Item] = []
        for name in _best_first(filter(matches, dict.fromkeys(group.names)), prefix):
            if len(items) == group.limit:
                is_incomplete = True
                break
            if name not in found and name != context.initialized and (item := group.item(name)):
                items.append(item)
        if context.position is not Position.DECLARATION:
            items.sort(key=lambda item: item.kind in TYPE_KINDS)
        found.update((item.label, item) for item in items)
    ranked = sorted(found, key=lambda name: (not found[name].suits, found[name].kind not in context.favoured))
    return Completions(typed.word, [found[name] for name in _best_first(ranked, prefix)], is_incomplete)


def _groups(typed: TypedText, context: Code, wanted: Mask | None) -> Iterator[_Group]:
    scope, program = context.scope, context.scope.program
    dialect = program.options.dialect
    if context.position is Position.ACCESSOR:
        yield _Group(_keywords(dialect, context.position), partial(_keyword_item, dialect), 100)
        return
    declared = partial(_declared_item, context, wanted)
    parts = [part for level in levels(scope) for part in level if part.file]
    macros = program.outline.macros_at(typed.source, typed.offset)
    shows_internal = typed.prefix.startswith("_")

    def public(names: Iterable[str]) -> Iterable[str]:
        return names if shows_internal else (name for name in names if not name.startswith("_"))

    cases = {item.label: item for type in context.expected for item in _qualified_cases(type, scope)}
    yield _Group(cases, cases.get, 100)
    nearby = filter(_mask_for(context.position), _nearby_symbols(scope))
    yield _Group((symbol.name for symbol in nearby), declared, 150)
    own = [part for part in parts if part.file is scope.file]
    yield _Group(_names_in(own), lambda name: None if _is_ruled_out(name, own, context) else declared(name), 80)
    if wanted is None:
        yield _Group(public(_keywords(dialect, context.position)), partial(_keyword_item, dialect), 100)
        yield _Group(_numeric_names(dialect), _numeric_item, 24)
    own_macros = (name for name in reversed(macros) if shows_internal or not is_predefined(macros[name]))
    yield _Group(own_macros, lambda name: macro_item(macros[name]), 40)
    yield _Group(_names_in(part for part in parts if part.file is not scope.file), declared, 40)
    if wanted is None:
        everyday = _EVERYDAY_INTERFACES if ItemKind.INTERFACE in context.favoured else EVERYDAY_BUILTINS
        builtins = chain(everyday, program.builtins.library.members.names())
        item = partial(builtin_item, program, context.position is Position.DECLARATION)
        # One letter fits hundreds, each of which is parsed for its first showing. The next letter asks again.
        yield _Group(public(builtins), item, 25 if len(typed.prefix) == 1 else 50)


def builtin_item(program: Program, only_types: bool, name: str) -> Item | None:
    """It is the same in every program of a dialect, so it outlives the edits that replace the program."""
    key = program.options.dialect, only_types, name
    if key not in _BUILTIN_ITEMS:
        position = Position.DECLARATION if only_types else Position.EXPRESSION
        item = _declared_item(Code(program.builtins.library, position), lambda symbol: symbol.is_builtin, name)
        _BUILTIN_ITEMS[key] = item and item._replace(doc=partial(str, item.doc()))
    return _BUILTIN_ITEMS[key]


def _matcher(prefix: str) -> Callable[[str], object]:
    """In any case, each letter follows the one before it or starts a word in the name: `was` finds `WaveActiveSum`."""
    letters = [f"(?i:{re.escape(letter)})" for letter in prefix]
    later = "".join(f"(?>{letter}|.*?{_WORD_START}{letter})" for letter in letters[1:])
    return re.compile(f"{_WORD_START}{letters[0]}{later}").search if prefix else bool


def _best_first(names: Iterable[str], prefix: str) -> list[str]:
    lowered = prefix.lower()
    return sorted(names, key=lambda name: (name != prefix, not name.lower().startswith(lowered)))


def _nearby_symbols(scope: Scope) -> Iterator[Symbol]:
    for around in scope.outward():
        if isinstance(around, LocalScope):
            yield from reversed(around.locals.values())
        elif around.owner and not isinstance(around, MemberScope):
            yield from around.symbols()
    if this := this_type(scope):
        yield from member_symbols(this, scope)


def _names_in(parts: Iterable[MemberScope]) -> Iterator[str]:
    return chain.from_iterable(part.members.names() for part in parts)


def _is_ruled_out(name: str, parts: list[MemberScope], context: Code) -> bool:
    """Looking up a function's name where only a type will do would search every import in vain."""
    symbols = [symbol for part in parts for symbol in part.named(name)]
    return bool(symbols) and not any(map(_mask_for(context.position), symbols))


def _mask_for(position: Position) -> Mask:
    # A half-typed type makes the type on the next line read as a variable's name, which must not hide that type.
    return is_type_or_namespace if position is Position.DECLARATION else is_ordinary


def _declared_item(context: Code, wanted: Mask | None, name: str) -> Item | None:
    scope = context.scope
    found = lookup(scope, name, _mask_for(context.position)) if is_nameable(name) else ()
    symbol = found[0].symbol if found else None
    if symbol is None or not is_visible(symbol, scope) or (symbol.is_builtin and is_internal(name)):
        return None
    if wanted and not wanted(symbol):
        return None
    type = reference_type(found[0]) if context.expected and not symbol.is_builtin else UNKNOWN
    # Too many functions give a number for that to single any out.
    return symbol_item(found)._replace(suits=type in context.expected and not (symbol.is_callable and is_numeric(type)))


def _qualified_cases(type: Type, scope: Scope) -> Iterator[Item]:
    """Those of an enum that can only be reached through its name."""
    enum = type.symbol if isinstance(type, NamedType) and isinstance(type.symbol.decl, EnumDecl) else None
    for case in enum.member_scope.symbols() if enum and not spills_members(enum) else ():
        yield symbol_item((Reference(case, {}),))._replace(label=qualified_name(case), suits=True)


def is_nameable(name: str) -> bool:
    """Constructors, subscripts and operators are reached by syntax, not by name."""
    return name.isidentifier() and name not in ("__init", "__subscript")


def is_internal(builtin: str) -> bool:
    """Slang's `__BuiltinFloatingPointType` and its kin are meant for users, despite their underscores."""
    return builtin.startswith("__") and not builtin.startswith("__Builtin")


@cache
def _keywords(dialect: Dialect, position: Position) -> list[str]:
    known = word_list("keywords", dialect)
    if position is Position.ACCESSOR:
        return [word for word in _ACCESSORS if word in known]
    in_bodies = [*_IN_BODIES.split(), *_IN_EXPRESSIONS.split()]
    if position is Position.DECLARATION:
        excluded = {*in_bodies, *_ACCESSORS, "register", "packoffset"} - {*_ALSO_OUTSIDE_BODIES.split()}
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
