"""A Slang type does not meet a requirement of an interface that it conforms to."""

from __future__ import annotations

from collections.abc import Iterator

from shadels.attributes.edits import insertion
from shadels.checks.conformance_stubs import stubs_fix
from shadels.checks.registry import check_node
from shadels.semantics.builtin_names import builtin_names
from shadels.semantics.certainty import inactive_words
from shadels.semantics.conformance import Conformance, Witness, conformances_of, holders_of, interfaces_of
from shadels.semantics.conformance_matching import Flaw, Match
from shadels.semantics.declared import reference_type, substitute, symbol_type
from shadels.semantics.describe import describe, qualified_name
from shadels.semantics.differentiability import ATTRIBUTE_FOR, promised_derivative
from shadels.semantics.expressions import resolve, type_named
from shadels.semantics.inheritance import bounds_of, conforms, supertypes
from shadels.semantics.scopes import Scope, Symbol
from shadels.semantics.signature import direction_of
from shadels.semantics.types import NamedType, Type, is_known
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Fix, Related, Severity, unless_a_macro_explains
from shadels.syntax.source import Span

CODE = "conformance"
_FLAWS = {
    Flaw.KIND: "it is another kind of member",
    Flaw.GENERICS: "it needs the same generic parameters",
    Flaw.PARAMETERS: "it cannot be called with those arguments",
    Flaw.NOT_STATIC: "it must be `static`",
    Flaw.NOT_CONSTANT: "it must be `static const`",
    Flaw.MUTATING: "it is `[mutating]` and the requirement is not",
    Flaw.TYPE: "it gives `{type}`, not `{required_type}`",
    Flaw.DIRECTION: "`{parameter}` must be `{direction}`",
    Flaw.NO_SETTER: "it cannot be set",
    Flaw.NOT_DIFFERENTIABLE: "it must be `{attribute}` too",
}
# slangc blames the member for these even among overloads.
_BLAMES_THE_MEMBER = (Flaw.TYPE, Flaw.DIRECTION, Flaw.NOT_DIFFERENTIABLE)


@check_node(nodes.StructDecl, nodes.ClassDecl, nodes.EnumDecl, nodes.ExtensionDecl)
def unmet_requirement(decl: nodes.AggregateDecl | nodes.ExtensionDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.bases:
        return
    declaration = scope.symbol(decl)
    type = symbol_type(declaration)
    if isinstance(decl, nodes.AggregateDecl) and not decl.defined:
        yield from _aliased_type(decl, declaration)
        return
    if not all(
        map(is_known, [type, *(b for b in supertypes(type, declaration.header_scope) if not isinstance(b, NamedType))])
    ):
        return
    conformances = conformances_of(declaration)
    unmet = [(each, witness) for each in conformances for witness in each.witnesses if _is_unmet(witness, declaration)]
    absent = [witness.requirement for _, witness in unmet if _blamed_member(witness, declaration) is None]
    fixes = stubs_fix(declaration, absent)
    for conformance, witness in unmet:
        yield _unmet(conformance, witness, declaration, fixes)
    for conformance in conformances:
        yield from _unmet_bounds(conformance, declaration)


def _is_unmet(witness: Witness, declaration: Symbol) -> bool:
    requirement = witness.requirement.symbol
    if witness.member or witness.has_default or requirement.decl.has_modifier("__synthesized"):
        return False
    type, scope, name = symbol_type(declaration), declaration.header_scope, requirement.name
    if scope.program.has_unresolved or any(
        h.symbol.member_scope.members.obscures(name) for h in holders_of(type, scope)
    ):
        return False
    # An accessor with a body, or a plain field, is a mistake of the interface's own.
    if isinstance(requirement.decl, nodes.VarDecl) and not requirement.is_static:
        return False
    is_struct = (
        isinstance(type, NamedType)
        and not type.symbol.is_builtin
        and isinstance(type.symbol.decl, (nodes.StructDecl, nodes.ClassDecl))
    )
    if not is_struct and _compiler_may_supply(requirement, declaration):
        return False
    # The compiler also takes a default from an unrelated interface, and a generic type has all that its bounds ask for.
    assert requirement.owner
    return not any(
        (not is_struct or getattr(other.decl, "body", None)) and not _inherits(interface, requirement.owner, scope)
        for interface in interfaces_of(type, scope)
        for other in interface.symbol.member_scope.named(name)
    )


def _compiler_may_supply(requirement: Symbol, declaration: Symbol) -> bool:
    """For an enum, a built-in type or a generic parameter, which have more than their declarations show."""
    assert requirement.owner
    scope, name = declaration.header_scope, requirement.name
    bounds = [bound for generic in declaration.generics for bound in bounds_of(generic)]
    return (
        requirement.is_builtin
        or not isinstance(requirement.decl, (nodes.FuncDecl, nodes.PropertyDecl, nodes.VarDecl, nodes.AssocTypeDecl))
        or name in builtin_names(scope.program.options.dialect)
        or any(_inherits(bound, requirement.owner, scope) for bound in bounds)
    )


def _inherits(type: Type, interface: Symbol, scope: Scope) -> bool:
    return any(isinstance(each, NamedType) and each.symbol is interface for each in (type, *supertypes(type, scope)))


def _blamed_member(witness: Witness, declaration: Symbol) -> Match | None:
    closest = witness.matches[0] if witness.matches else None
    if closest is None or closest.member.symbol.span.source is not declaration.span.source:
        return None
    return closest if len(witness.matches) == 1 or closest.flaw in _BLAMES_THE_MEMBER else None


def _unmet(conformance: Conformance, witness: Witness, declaration: Symbol, stubs: tuple[Fix, ...]) -> Finding:
    requirement = witness.requirement.symbol
    related = () if requirement.is_builtin else (Related(requirement.span, "the requirement"),)
    severity = Severity.ERROR
    if requirement.name in inactive_words(declaration.scope.program):
        severity = unless_a_macro_explains(severity, declaration.scope.program.options)
    wanted = describe(witness.requirement._replace(receiver=None))
    if closest := _blamed_member(witness, declaration):
        span, reason, fixes = _mismatch(closest, witness)
        message = f"`{qualified_name(closest.member.symbol)}` does not meet the requirement `{wanted}`: {reason}"
        return Finding(span, severity, CODE, message, related, fixes)
    message = f"`{symbol_type(declaration)}` does not implement `{wanted}`"
    return Finding(_clause(conformance, declaration), severity, CODE, message, related, stubs)


def _clause(conformance: Conformance, declaration: Symbol) -> Span:
    """For an inherited requirement slangc blames the interface that inherits it, which only `exact` asks us to copy."""
    span, scope = conformance.base.span, declaration.header_scope
    written = type_named(conformance.base, scope)
    if scope.program.options.exact and isinstance(written, NamedType) and written != conformance.interface:
        for heir in (each.symbol for each in (written, *interfaces_of(written, scope))):
            for base in getattr(heir.decl, "bases", ()):
                is_named = any(
                    found.symbol is conformance.interface.symbol for found in resolve(base, heir.header_scope)
                )
                if is_named and base.span.source is span.source:
                    return Span(*base.span)
    return span


def _mismatch(found: Match, witness: Witness) -> tuple[Span, str, tuple[Fix, ...]]:
    assert found.flaw
    member, requirement = found.member.symbol, witness.requirement.symbol
    attribute = ATTRIBUTE_FOR.get(promised_derivative(requirement), "")
    details = {
        "type": reference_type(found.member),
        "required_type": reference_type(witness.requirement),
        "attribute": attribute,
    }
    span = member.span
    if found.flaw is Flaw.DIRECTION:
        parameter = member.parameters[found.position]
        required = requirement.parameters[found.position + (requirement.is_static and not member.is_static)]
        details |= {"parameter": parameter.name, "direction": direction_of(required)}
        span = parameter.span
    additions = {Flaw.MUTATING: (requirement, "[mutating]"), Flaw.NOT_DIFFERENTIABLE: (member, attribute)}
    target, text = additions.get(found.flaw, (None, ""))
    edit = insertion(target.decl, text) if target and not target.is_builtin else None
    title = f"Add `{text}`" + (" to the requirement" if target is requirement else "")
    return span, _FLAWS[found.flaw].format(**details), (Fix(title, (edit,)),) if edit else ()


def _unmet_bounds(conformance: Conformance, declaration: Symbol) -> Iterator[Finding]:
    for witness in conformance.witnesses:
        requirement, member = witness.requirement, witness.member
        if member and isinstance(requirement.symbol.decl, nodes.AssocTypeDecl):
            supplied = reference_type(member)
            for bound in (substitute(each, requirement.bindings) for each in bounds_of(requirement.symbol)):
                if conforms(supplied, bound, declaration.header_scope) is False:
                    message = (
                        f"`{qualified_name(requirement.symbol)}` must conform to `{bound}`, and `{supplied}` does not"
                    )
                    related = (Related(member.symbol.span, f"`{member.symbol.name}` is declared here"),)
                    yield Finding(conformance.base.span, Severity.ERROR, CODE, message, related)


def _aliased_type(decl: nodes.AggregateDecl, declaration: Symbol) -> Iterator[Finding]:
    """`struct Light : ILight = Lamp;`"""
    scope = declaration.header_scope
    for base in decl.bases if decl.alias else ():
        assert decl.alias
        type, interface = type_named(decl.alias, scope), type_named(base, scope)
        if conforms(type, interface, scope) is False:
            yield Finding(base.span, Severity.ERROR, CODE, f"`{type}` does not conform to `{interface}`")
