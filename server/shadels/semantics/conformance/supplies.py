"""What a type supplies for each requirement of the interfaces that it conforms to."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.conformance.matching import Match, is_requirement, match
from shadels.semantics.inference.declared import declaration_of, symbol_type, type_in
from shadels.semantics.inference.expressions import type_named
from shadels.semantics.names.inheritance import extensions_of, supertypes
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType, Reference, Type
from shadels.syntax import nodes


class Witness(NamedTuple):
    # With `This` and the interface's generic arguments filled in.
    requirement: Reference
    # Every member of that name, the best first.
    matches: list[Match]

    @property
    def member(self) -> Reference | None:
        return self.matches[0].member if self.matches and not self.matches[0].flaw else None

    @property
    def has_default(self) -> bool:
        return has_default(self.requirement.symbol)


class Conformance(NamedTuple):
    # As written after the colon.
    base: nodes.Expr
    # That interface, or one that it inherits.
    interface: NamedType
    witnesses: list[Witness]


def as_interface(type: Type | None) -> NamedType | None:
    return type if isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.InterfaceDecl) else None


def has_default(requirement: Symbol) -> bool:
    is_storage = isinstance(requirement.decl, (nodes.PropertyDecl, nodes.SubscriptDecl))
    parts = requirement.member_scope.symbols() if is_storage else [requirement]
    return any(isinstance(part.decl, (nodes.FuncDecl, nodes.AccessorDecl)) and part.decl.body for part in parts)


def is_in_interface(symbol: Symbol) -> bool:
    return symbol.owner is not None and isinstance(symbol.owner.decl, nodes.InterfaceDecl)


def interfaces_of(type: Type, scope: Scope) -> list[NamedType]:
    return [interface for base in supertypes(type, scope) if (interface := as_interface(base))]


def lineage_of(interface: Type) -> list[NamedType]:
    """An interface and those that it inherits. Unlike `interfaces_of`, this leaves out what extensions add."""
    found: list[NamedType] = []

    def add(type: Type, heirs: tuple[Symbol, ...]) -> None:
        named = as_interface(type)
        # `interface I<T> : I<Box<T>>` would never end.
        if named and named.symbol not in heirs and named not in found:
            found.append(named)
            for base in getattr(named.symbol.decl, "bases", ()):
                add(type_in(base, Reference(named.symbol, named.bindings)), (*heirs, named.symbol))

    add(interface, ())
    return found


def conformances_of(declaration: Symbol) -> list[Conformance]:
    """Those that a struct, class, enum or extension declares, each interface once."""
    if conformances_of not in declaration.memo:
        type, scope = symbol_type(declaration), declaration.header_scope
        bases: list[nodes.Expr] = getattr(declaration.decl, "bases", [])
        written = {interface: base for base in bases if (interface := as_interface(type_named(base, scope)))}
        for interface, base in list(written.items()):
            for inherited in lineage_of(interface)[1:]:
                written.setdefault(inherited, base)
        declaration.memo[conformances_of] = [
            Conformance(base, interface, [witness(type, each, interface, scope) for each in requirements_of(interface)])
            for interface, base in written.items()
        ]
    found: list[Conformance] = declaration.memo[conformances_of]
    return found


def requirements_of(interface: NamedType) -> list[Symbol]:
    return list(filter(is_requirement, interface.symbol.member_scope.symbols()))


def witness(type: Type, requirement: Symbol, interface: NamedType, scope: Scope) -> Witness:
    required = Reference(requirement, interface.bindings | {interface.symbol: type}, type)
    members = (
        holder._replace(symbol=symbol)
        for holder in holders_of(type, scope)
        if not isinstance(holder.symbol.decl, nodes.InterfaceDecl)
        for symbol in holder.symbol.member_scope.named(requirement.name)
    )
    return Witness(required, sorted((match(member, required, scope) for member in members), key=_rank))


def holders_of(type: Type, scope: Scope) -> list[Reference]:
    """The declarations and extensions whose members the type has, nearest first."""
    key = (holders_of, type)
    if key not in scope.memo:
        scope.memo[key] = list(_holders(type, scope))
    holders: list[Reference] = scope.memo[key]
    return holders


def _holders(type: Type, scope: Scope) -> Iterator[Reference]:
    for ancestor in (type, *supertypes(type, scope)):
        named = declaration_of(ancestor, scope)
        this = {named.symbol: type} if named else {}
        if named:
            yield Reference(named.symbol, named.bindings | this, type)
        for extension in extensions_of(ancestor, scope):
            yield Reference(extension.symbol, extension.bindings | this, type)


def _rank(found: Match) -> tuple[bool, int, int, int]:
    """Those that fit by their cost, then the others by how close they came."""
    closeness = found.flaw.value if found.flaw else 0
    return found.flaw is not None, -closeness, sum(found.costs), len(found.member.symbol.generics)
