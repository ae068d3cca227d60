"""The members of a type: its own, those of its bases and extensions, and swizzles."""

import re
from collections.abc import Callable, Iterable, Iterator

from shadels.semantics.inference import declared
from shadels.semantics.names import inheritance, lookup
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.types import (
    UNKNOWN,
    VOID,
    ArrayType,
    AssociatedType,
    Bindings,
    MatrixType,
    NamedType,
    PtrType,
    Reference,
    ScalarType,
    TupleType,
    Type,
    VectorType,
    element_of,
    is_numeric,
)
from shadels.syntax import nodes

_COMPONENTS = "xyzwrgba"
_VECTOR_SWIZZLE = re.compile(f"[{_COMPONENTS}]{{1,4}}")
_MATRIX_SWIZZLE = re.compile(r"(?:_m[0-3]{2}|_[1-4]{2}){1,4}")
_TUPLE_SWIZZLE = re.compile(r"(?:_\d+)+")
_MOST_WRAPPERS = 8


def find_members(type: Type, name: str, scope: Scope) -> tuple[Reference, ...]:
    """The members of that name, nearest first. The scope decides which extensions and constraints count."""
    if type is UNKNOWN:
        return ()
    context = inheritance.context_of(type, scope)
    key = (type, name)
    found: tuple[Reference, ...] | None = context.memo.get(key)
    if found is None:
        # Access control is left to the caller, so that one answer serves a whole file.
        levels = _levels(type, context, lambda members: members.named(name))
        found = _without_overridden(lookup.nearest(levels, scope.program.builtins))
        if type not in scope.program.unfinished:
            context.memo[key] = found
    return found


def all_members(type: Type, scope: Scope) -> list[Reference]:
    """Every member that this scope may use, with overloads, nearest first. Swizzles are not among them."""
    names = dict.fromkeys(symbol.name for symbol in member_symbols(type, scope))
    found = (reference for name in names for reference in find_members(type, name, scope))
    return [reference for reference in found if lookup.is_visible(reference.symbol, scope)]


def member_symbols(type: Type, scope: Scope) -> Iterator[Symbol]:
    """Cheaper than `all_members`, as it keeps those that are hidden, overridden or private."""
    return (reference.symbol for level in _levels(type, scope, MemberScope.symbols) for reference in level)


def fields(type: Type) -> list[Reference]:
    """The stored, non-static fields of a struct or cbuffer in order, those of its bases first."""
    if not isinstance(type, NamedType):
        return []
    return [
        Reference(symbol, holder.bindings, type)
        for holder in reversed([type, *inheritance.supertypes(type, type.symbol.scope)])
        if isinstance(holder, NamedType) and not _is_interface(holder)
        for symbol in map(holder.symbol.member_scope.symbol, holder.symbol.member_scope.members)
        if isinstance(symbol.decl, nodes.VarDecl) and not symbol.is_static
    ]


def wrapped(type: Type) -> Type | None:
    """The `T` of `ConstantBuffer<T>`, `T*` and the like, whose members are reached through them."""
    if isinstance(type, PtrType):
        return type.target
    if isinstance(type, NamedType):
        for modifier in type.symbol.decl.modifiers:
            if modifier.name.text == "__wraps" and modifier.arguments:
                return declared.type_in(modifier.arguments[0], Reference(type.symbol, type.bindings))
    return None


def unwrappings(type: Type) -> list[Type]:
    """A type, what it wraps, and so on."""
    layers = [type]
    while len(layers) < _MOST_WRAPPERS and (inner := wrapped(layers[-1])):
        layers.append(inner)
    return layers


def swizzle_type(type: Type, name: str) -> Type | None:
    """The type of `.xyz`, `._m00_m11` or a tuple's `._0`, if that is a swizzle of components that the type has."""
    if isinstance(type, TupleType) and _TUPLE_SWIZZLE.fullmatch(name):
        indices = [int(index) for index in name.split("_")[1:]]
        if max(indices) >= len(type.items):
            return None
        return TupleType(*(type.items[index] for index in indices)) if indices[1:] else type.items[indices[0]]
    count = _swizzled_count(type, name) if is_numeric(type) else 0
    if count == 0:
        return None
    return VectorType(element_of(type), count) if count > 1 else element_of(type)


def mixes_letters(name: str) -> bool:
    """Whether it is a swizzle such as `xg`, which Slang takes and DXC does not."""
    return bool(_VECTOR_SWIZZLE.fullmatch(name) and name.strip("xyzw") and name.strip("rgba"))


def _swizzled_count(type: Type, name: str) -> int:
    if isinstance(type, MatrixType) and _MATRIX_SWIZZLE.fullmatch(name):
        cells = [(int(cell[-2]), int(cell[-1]), cell[0] != "m") for cell in name.split("_")[1:]]
        fits = all(_has(type.rows, row - first) and _has(type.columns, col - first) for row, col, first in cells)
        return len(cells) if fits else 0
    if isinstance(type, (ScalarType, VectorType)) and _VECTOR_SWIZZLE.fullmatch(name):
        width = type.count if isinstance(type, VectorType) else 1
        return len(name) if all(_has(width, _COMPONENTS.index(letter) % 4) for letter in name) else 0
    return 0


def _has(count: Type | int, index: int) -> bool:
    return not isinstance(count, int) or index < count


def _levels(type: Type, scope: Scope, pick: Callable[[MemberScope], Iterable[Symbol]]) -> Iterator[list[Reference]]:
    def picked(holder: Symbol, bindings: Bindings, receiver: Type) -> list[Reference]:
        return [Reference(symbol, bindings, receiver) for symbol in pick(holder.member_scope)]

    for receiver in reversed(unwrappings(type)):
        # A generic type is first what its interfaces promise, and only then what `extension<T : I> T` adds.
        postponed = []
        for holder in _ancestry(receiver, scope):
            named = declared.declaration_of(holder, scope)
            this: Bindings = {named.symbol: receiver} if named and _is_interface(named) else {}
            if named:
                yield picked(named.symbol, named.bindings | this, receiver)
            for extension in inheritance.extensions_of(holder, scope, lambda symbol: any(pick(symbol.member_scope))):
                level = picked(extension.symbol, extension.bindings | this, receiver)
                if named:
                    yield level
                else:
                    postponed.append(level)
        yield from postponed
        yield _derivative_fields(receiver, pick)


def _derivative_fields(type: Type, pick: Callable[[MemberScope], Iterable[Symbol]]) -> list[Reference]:
    """The `Differential` that Slang writes for a struct has fields of the same names."""
    if not (isinstance(type, AssociatedType) and type.symbol.is_builtin and type.symbol.name == "Differential"):
        return []
    return [
        field._replace(receiver=type)
        for field in fields(type.base)
        if isinstance(field.symbol.scope, MemberScope) and field.symbol in pick(field.symbol.scope)
    ]


def _is_interface(type: NamedType) -> bool:
    return isinstance(type.symbol.decl, nodes.InterfaceDecl)


def _ancestry(type: Type, scope: Scope) -> Iterator[Type]:
    # A generator, so that finding a field in the type itself resolves no base and opens no import.
    yield type
    yield from inheritance.supertypes(type, scope)


def _without_overridden(found: tuple[Reference, ...]) -> tuple[Reference, ...]:
    """Drop each method that a nearer one implements or overrides."""
    if not found or not found[0].symbol.is_callable or found[0].symbol.owner is found[-1].symbol.owner:
        return found
    holders: dict[object, Symbol | None] = {}
    return tuple(
        reference
        for reference in found
        if holders.setdefault(_signature(reference), reference.symbol.owner) is reference.symbol.owner
    )


def _signature(reference: Reference) -> object:
    """Two generic methods match whatever they call their parameters, so those are replaced by their positions."""
    generics = reference.symbol.generics
    positions = {parameter: ArrayType(VOID, index) for index, parameter in enumerate(generics)}
    return len(generics), *declared.parameter_types(reference._replace(bindings=reference.bindings | positions))
