"""From a requirement to the members that implement it, and back."""

from collections.abc import Iterator

from shadels.semantics.conformance.matching import is_requirement
from shadels.semantics.conformance.supplies import Witness, interfaces_of, witness
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import Scope, Symbol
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


def _witnesses(type: Type, name: str, scope: Scope) -> Iterator[Witness]:
    for interface in interfaces_of(type, scope):
        for requirement in filter(is_requirement, interface.symbol.member_scope.named(name)):
            yield witness(type, requirement, interface, scope)
