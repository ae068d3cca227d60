"""Proof that a name which resolved to nothing has no declaration, rather than one that we cannot see."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.attributes.catalog import is_declaration_file
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.declared import declaration_of, symbol_type, this_type
from shadels.semantics.inference.expressions import follows_struct, meaning
from shadels.semantics.names import lookup
from shadels.semantics.names.builtin_names import builtin_names
from shadels.semantics.names.inheritance import extensions_of, extensions_seen, supertypes
from shadels.semantics.names.members import all_members, mixes_letters, swizzle_type, unwrappings
from shadels.semantics.names.modules import reachable
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.names.spelling import near_misses
from shadels.semantics.types import (
    SCALARS,
    UNKNOWN,
    ArrayType,
    NamedType,
    ParameterType,
    Reference,
    ThisType,
    Type,
    is_known,
    is_numeric,
)
from shadels.syntax import nodes
from shadels.syntax.tokens import Token

_NUMERIC_NAMES = [
    f"{scalar}{shape}" for scalar in SCALARS if scalar != "void" for shape in ("", "2", "3", "4", "2x2", "3x3", "4x4")
]
# Slang's numbers also have the methods of its interfaces, but none of those begins like a swizzle.
_SWIZZLE_LIKE = re.compile(r"[xyzw]+|[rgba]+|(?:xy|rg)\w{1,3}|(?:_m?\d\d)+")
# What other languages write as a method of a vector, or as the size of an array.
_NEVER_METHODS = ("length", "normalize", "dot", "cross")
_FOREIGN_SIZES = ("length", "Length", "size", "count", "Count")
# Those of GLSL's names that have a counterpart with the same arguments.
_FROM_GLSL = {
    "mix": "lerp",
    "fract": "frac",
    "inversesqrt": "rsqrt",
    "dFdx": "ddx",
    "dFdy": "ddy",
    "bitCount": "countbits",
    "floatBitsToUint": "asuint",
    "floatBitsToInt": "asint",
    "uintBitsToFloat": "asfloat",
    **{f"mat{n}": f"float{n}x{n}" for n in "234"},
    **{f"{glsl}{n}": f"{own}{n}" for glsl, own in (("vec", "float"), ("ivec", "int"), ("uvec", "uint")) for n in "234"},
}
_LAST_VERSION_WITH_LENGTH = 2016


class Absence(NamedTuple):
    message: str
    # Near misses among the names that could stand there, closest first.
    guesses: list[str]
    # No file that comes before this one could declare it, as with the member of a struct.
    is_closed: bool = False


def absence_of(expr: nodes.Name | nodes.Member, scope: Scope) -> Absence | None:
    """None if the name resolves, or might."""
    found = meaning(expr, scope)
    if found.references:
        if scope.is_hlsl:
            return _declared_too_late(expr, found.references, scope)
        return _inaccessible(found.references, scope)
    if found.is_type or found.type is not UNKNOWN:
        return None
    name = expr.name.text
    base = meaning(expr.base, scope) if isinstance(expr, nodes.Member) and expr.base else None
    namespace = base and base.references and isinstance(base.references[0].symbol.decl, nodes.NamespaceDecl)
    if base and base.type is UNKNOWN and not namespace:
        return None
    # Both compilers keep names that begin with `__` for themselves.
    if not name or name.startswith("__") or scope.program.has_unresolved or _is_in_attribute_rules(scope):
        return None
    if base is None:
        return None if _looks_like_an_attribute(expr.name) else _absent_name(name, scope)
    if namespace:
        return _absent_from_namespace(base.references[0].symbol, name, scope)
    if is_numeric(unwrappings(base.type)[-1]):
        return None if base.is_type else _absent_component(base.type, name, scope)
    if isinstance(base.type, ArrayType):
        return None if base.is_type else _absent_from_array(base.type, name, scope)
    return _absent_member(base.type, name, scope)


def _declared_too_late(
    expr: nodes.Name | nodes.Member, references: tuple[Reference, ...], scope: Scope
) -> Absence | None:
    """DXC reads a file from the top, so a global is unknown above its first declaration."""
    token = expr.name
    for reference in references:
        symbol = reference.symbol
        first = symbol.decl.first
        if symbol.scope is not scope.file or first.source is not token.source or first.start <= token.end:
            return None
    name, program = token.text, scope.program
    if program.has_unresolved or name in builtin_names(program.options.dialect) or _is_obscured(name, scope):
        return None
    if isinstance(expr, nodes.Member) or _is_in_template(scope) or _is_in_attribute_rules(scope):
        return None
    # `struct S` where a type is expected declares `S`, and a `using` may bring in a namesake.
    if follows_struct(token) or program.scope.introduced_by("using", nodes.UsingDecl):
        return None
    return Absence(f"`{name}` is used before it is declared; move its declaration up", [])


def _is_in_template(scope: Scope) -> bool:
    return any(around.owner and around.owner.decl.generics for around in scope.outward())


def _inaccessible(references: tuple[Reference, ...], scope: Scope) -> Absence | None:
    for reference in references:
        if lookup.is_visible(reference.symbol, scope):
            return None
    if scope.program.has_unresolved:
        return None
    symbol = references[0].symbol
    if symbol.decl.has_modifier("private"):
        return Absence(f"`{symbol.name}` is private to `{this_type(symbol.scope)}`", [], is_closed=True)
    return Absence(f"`{symbol.name}` is internal to its module; declare it `public`", [])


def _is_in_attribute_rules(scope: Scope) -> bool:
    """Rules see names that the rule evaluator supplies, and it checks them itself."""
    return is_declaration_file(scope.program) or scope.enclosing(nodes.AttributeDecl) is not None


def _looks_like_an_attribute(token: Token) -> bool:
    """Below a half-typed type, `[numthreads(1, 1, 1)]` parses as the size of an array."""
    source = token.source
    return source.text[token.start - source.line_column(token.start)[1] : token.start].strip() in ("[", "[[")


def _absent_name(name: str, scope: Scope) -> Absence | None:
    builtins = builtin_names(scope.program.options.dialect)
    opened = (part.owner for level in lookup.levels(scope) for part in level if part.file is None)
    if any(owner and f"{owner.name}::{name}" in builtins for owner in opened):
        return None
    if name in builtins or _is_obscured(name, scope) or (scope.is_hlsl and _dxc_looks_further(name, scope)):
        return None
    types = [this for around in scope.outward() if isinstance(around, MemberScope) and (this := this_type(around))]
    if not all(_shows_members(type, name, scope) for type in types):
        return None
    words = [*(member.symbol.name for type in types for member in all_members(type, scope)), *_words_in_reach(scope)]
    # A word of the outline need not be a name, so the few that come close are looked up.
    guesses = near_misses(name, [*words, *builtins, *_NUMERIC_NAMES], lambda word: _is_declared(word, scope))
    if name in _FROM_GLSL:
        guesses = list(dict.fromkeys([*(each for each in guesses if each not in builtins), _FROM_GLSL[name]]))
    return Absence(f"`{name}` is not declared", [*_as_enum_case(name, scope), *guesses])


def _as_enum_case(name: str, scope: Scope) -> Iterator[str]:
    """The case of a scoped enum, written without its enum."""
    for level in lookup.search(scope, lambda members: members.candidates(name)):
        for enum in level:
            if isinstance(enum.decl, nodes.EnumDecl):
                yield from map(qualified_name, enum.member_scope.named(name))


def _is_declared(name: str, scope: Scope) -> bool:
    is_builtin = name in _NUMERIC_NAMES or name in builtin_names(scope.program.options.dialect)
    return is_builtin or bool(lookup.lookup(scope, name))


def _words_in_reach(scope: Scope) -> Iterator[str]:
    for around in scope.outward():
        if around.parent and not isinstance(around, MemberScope):
            yield from (symbol.name for symbol in around.symbols())
    for level in lookup.levels(scope):
        for part in level:
            if part.file:
                yield from part.members.names()


def _is_obscured(name: str, scope: Scope) -> bool:
    bodies = (getattr(around.owner.decl, "body", None) for around in scope.outward() if around.owner)
    return any(body.obscures(name) for body in set(bodies) if body) or any(
        part.file and part.members.obscures(name) for level in lookup.levels(scope) for part in level
    )


def _dxc_looks_further(name: str, scope: Scope) -> bool:
    """It finds a function in the namespace of an argument, and a template's names only once that is used."""
    if _is_in_template(scope):
        return True
    file: MemberScope = scope.program.scope
    namespaces = reachable([file], MemberScope.namespaces)
    return any(symbol.is_callable for part in namespaces for symbol in part.named(name))


def _absent_from_namespace(namespace: Symbol, name: str, scope: Scope) -> Absence | None:
    parts = lookup.namespace_parts(namespace, scope)
    if any(part.file is None or part.members.obscures(name) for part in parts):
        return None
    guesses = near_misses(name, (symbol.name for part in parts for symbol in part.symbols()))
    return Absence(f"namespace `{qualified_name(namespace)}` has no member `{name}`", guesses)


def _absent_component(type: Type, name: str, scope: Scope) -> Absence | None:
    if name in _NEVER_METHODS and not any(_extensions_with(name, scope)):
        return Absence(f"`{type}` has no member `{name}`; call the function `{name}(...)`", [], is_closed=True)
    if scope.is_hlsl and mixes_letters(name) and swizzle_type(type, name):
        return Absence(f"`{name}` mixes `xyzw` with `rgba`", [name.translate(str.maketrans("rgba", "xyzw"))], True)
    # A swizzle of unknown elements means nothing to us, but exists.
    if swizzle_type(type, name) or (not scope.is_hlsl and not _SWIZZLE_LIKE.fullmatch(name)):
        return None
    swizzles = (letters[:count] for letters in ("xyzw", "rgba") for count in range(1, 5))
    guesses = near_misses(name, (swizzle for swizzle in swizzles if swizzle_type(type, swizzle)))
    return Absence(f"`{type}` has no component `{name}`", guesses, is_closed=True)


def _absent_from_array(type: ArrayType, name: str, scope: Scope) -> Absence | None:
    message = f"`{type}` is an array, which has no member `{name}`"
    if scope.is_hlsl:
        has_length = _may_be_fxc(scope) or scope.program.options.hlsl_version <= _LAST_VERSION_WITH_LENGTH
        return None if name == "Length" and has_length else Absence(message, [], is_closed=True)
    if name in _FOREIGN_SIZES and not any(_extensions_with(name, scope)):
        return Absence(f"{message}; its size is `getCount()`", [], is_closed=True)
    return None


def _may_be_fxc(scope: Scope) -> bool:
    """That compiler gives arrays and resources a `Length`."""
    return scope.is_hlsl and not scope.program.options.exact


def _absent_member(type: Type, name: str, scope: Scope) -> Absence | None:
    innermost = unwrappings(type)[-1]
    if not isinstance(innermost, (NamedType, ParameterType, ThisType)) or not _shows_members(innermost, name, scope):
        return None
    if name == "Length" and isinstance(innermost, NamedType) and innermost.symbol.is_builtin and _may_be_fxc(scope):
        return None
    found = all_members(type, scope)
    guesses = near_misses(name, (member.symbol.name for member in found))
    # The built-in declarations may lack some of what the compiler has, so there it takes a near miss to be sure.
    holders = [*unwrappings(type), *supertypes(innermost, scope)]
    if not guesses and any(_is_partly_declared(holder, scope) for holder in holders):
        return None
    return Absence(f"`{type}` has no member `{name}`", guesses, is_closed=True)


def _is_partly_declared(type: Type, scope: Scope) -> bool:
    named = declaration_of(type, scope)
    return named is not None and named.symbol.is_builtin and not scope.is_hlsl


def _shows_members(type: Type, name: str, scope: Scope) -> bool:
    """Whether a member of that name would have been found, if the type had one."""
    for holder in [type, *supertypes(type, scope)]:
        if holder is UNKNOWN or (isinstance(holder, ParameterType) and scope.is_hlsl):
            return False
        if isinstance(holder, NamedType):
            decl = holder.symbol.decl
            if isinstance(decl, nodes.AggregateDecl) and not (decl.defined or decl.alias):
                return False
            if decl.has_modifier("__incomplete") and holder is type:
                return False
            if holder.symbol.member_scope.members.obscures(name):
                return False
        elif not isinstance(holder, (ParameterType, ThisType)):
            return False
        if any(found.symbol.member_scope.members.obscures(name) for found in extensions_of(holder, scope)):
            return False
    # An extension whose target we failed to match might apply all the same.
    return not any(_is_loosely_aimed(extension) for extension in _extensions_with(name, scope))


def _extensions_with(name: str, scope: Scope) -> Iterator[Symbol]:
    for extension in extensions_seen(scope.outermost, scope.outermost):
        if extension.member_scope.named(name):
            yield extension


def _is_loosely_aimed(extension: Symbol) -> bool:
    return bool(extension.generics) or not is_known(symbol_type(extension))
