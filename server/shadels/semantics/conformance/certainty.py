"""Proof that a requirement is not met, rather than met in a way that we cannot see."""

from shadels.semantics.conformance.supplies import Conformance, Witness, holders_of, interfaces_of, lineage_of
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.builtin_names import builtin_names
from shadels.semantics.names.inheritance import bounds_of, supertypes
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import UNKNOWN, NamedType, Type, is_known
from shadels.syntax import nodes


def shows_everything(declaration: Symbol) -> bool:
    """Whether all bases of a type or an extension could be found, and all modules that might extend it."""
    type, scope = symbol_type(declaration), declaration.header_scope
    return is_known(type) and UNKNOWN not in supertypes(type, scope) and not scope.program.has_unresolved


def is_surely_unmet(witness: Witness, conformance: Conformance, declaration: Symbol) -> bool:
    requirement = witness.requirement.symbol
    if witness.member or witness.has_default or requirement.decl.has_modifier("__synthesized"):
        return False
    # A plain field in an interface is that interface's own mistake.
    if isinstance(requirement.decl, nodes.VarDecl) and not requirement.is_static:
        return False
    type, scope, interface = symbol_type(declaration), declaration.header_scope, conformance.interface.symbol
    holders = [holder.symbol for holder in holders_of(type, scope)]
    if any(holder.member_scope.members.obscures(requirement.name) for holder in holders):
        return False
    if witness.matches and any(map(_is_overloaded_type, conformance.witnesses)):
        return False
    namesakes = [
        other.decl
        for unrelated in interfaces_of(type, scope)
        for other in unrelated.symbol.member_scope.named(requirement.name)
        if not _inherits(unrelated, interface)
    ]
    if _is_users_struct(type):
        # The compiler also takes the default of an unrelated interface.
        return not any(getattr(decl, "body", None) for decl in namesakes)
    return not (namesakes or _compiler_may_supply(requirement, interface, declaration))


def _is_overloaded_type(witness: Witness) -> bool:
    """Each extension that adds a conformance may bring its own associated type, and signatures only see the first."""
    return isinstance(witness.requirement.symbol.decl, nodes.AssocTypeDecl) and len(witness.matches) > 1


def _is_users_struct(type: Type) -> bool:
    if not isinstance(type, NamedType) or type.symbol.is_builtin:
        return False
    return isinstance(type.symbol.decl, (nodes.StructDecl, nodes.ClassDecl))


def _compiler_may_supply(requirement: Symbol, interface: Symbol, declaration: Symbol) -> bool:
    """An enum, a built-in type and a generic parameter have more than their declarations show."""
    scope = declaration.header_scope
    return (
        requirement.is_builtin
        or isinstance(requirement.decl, (nodes.ConstructorDecl, nodes.SubscriptDecl))
        or requirement.name in builtin_names(scope.program.options.dialect)
        or any(_inherits(bound, interface) for each in declaration.generics for bound in bounds_of(each))
    )


def _inherits(type: Type, interface: Symbol) -> bool:
    return any(each.symbol is interface for each in lineage_of(type))
