"""From a requirement to the members that implement it, and back."""

from __future__ import annotations

from collections.abc import Iterator

from shadels.semantics.conformance.matching import is_requirement
from shadels.semantics.conformance.supplies import Witness, conformances_of, interfaces_of, is_in_interface, witness
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.types import Reference, Type
from shadels.syntax import nodes

_CONFORMING = (nodes.StructDecl, nodes.ClassDecl, nodes.EnumDecl, nodes.ExtensionDecl)


def implementation_in(type: Type, requirement: Symbol, scope: Scope) -> Reference | None:
    """The member that a type supplies, or the requirement itself if the type uses its default."""
    for found in _witnesses(type, requirement.name, scope):
        if found.requirement.symbol is requirement:
            return found.member or (found.requirement if found.has_default else None)
    return None


def requirements_met_by(member: Symbol) -> list[Symbol]:
    """The requirements and default methods that it implements, also by conformances that extensions add."""
    owner = member.owner
    if owner is None or member.is_local or not isinstance(owner.decl, _CONFORMING):
        return []
    type = symbol_type(owner)
    # The open file may import extensions that the member's own file does not.
    scopes = dict.fromkeys((owner.header_scope, member.scope.program.scope))
    found = (each for scope in scopes for each in _witnesses(type, member.name, scope))
    return list(dict.fromkeys(e.requirement.symbol for e in found if e.member and e.member.symbol is member))


def conforming_declarations(interface: Symbol, file: MemberScope) -> list[Symbol]:
    """The types and extensions of a file that name this interface as a base, or one that inherits it."""
    return [each for each in _with_bases(file) if any(c.interface.symbol is interface for c in conformances_of(each))]


def implementations_of(requirement: Symbol, file: MemberScope) -> list[Symbol]:
    """The members that meet it, for the conformances that a file declares. Defaults are left out."""
    if requirement.owner is None or not is_in_interface(requirement):
        return []
    found = (
        implementation_in(symbol_type(declaration), requirement, declaration.header_scope)
        for declaration in conforming_declarations(requirement.owner, file)
    )
    return list(dict.fromkeys(each.symbol for each in found if each and each.symbol is not requirement))


def _witnesses(type: Type, name: str, scope: Scope) -> Iterator[Witness]:
    for interface in interfaces_of(type, scope):
        for requirement in filter(is_requirement, interface.symbol.member_scope.named(name)):
            yield witness(type, requirement, interface, scope)


def _with_bases(scope: MemberScope) -> Iterator[Symbol]:
    for symbol in map(scope.symbol, scope.members):
        if isinstance(symbol.decl, _CONFORMING) and symbol.decl.bases:
            yield symbol
        if isinstance(symbol.decl, (*_CONFORMING, nodes.NamespaceDecl)):
            yield from _with_bases(symbol.member_scope)
