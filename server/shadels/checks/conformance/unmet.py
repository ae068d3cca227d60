"""A Slang type does not meet a requirement of an interface that it conforms to."""

from collections.abc import Iterator

from shadels.checks.conformance.stubs import stubs_fix
from shadels.checks.modifier_edits import attribute_addition
from shadels.checks.registry import check_node
from shadels.semantics.conformance.certainty import is_surely_unmet, shows_everything
from shadels.semantics.conformance.matching import Flaw, Match
from shadels.semantics.conformance.supplies import Conformance, Witness, conformances_of, lineage_of
from shadels.semantics.contracts.differentiability import ATTRIBUTE_FOR, promised_derivative
from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.describe import describe, qualified_name
from shadels.semantics.inference.declared import reference_type, substitute, symbol_type
from shadels.semantics.inference.expressions import resolve, type_named
from shadels.semantics.names.certainty import inactive_words
from shadels.semantics.names.inheritance import bounds_of, conforms
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import UNKNOWN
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
    Flaw.NO_SETTER: "it cannot be set",
}
# slangc blames the member for these even among overloads.
_BLAMES_THE_MEMBER = (Flaw.TYPE, Flaw.DIRECTION, Flaw.NOT_DIFFERENTIABLE)


@check_node(nodes.StructDecl, nodes.ClassDecl, nodes.EnumDecl, nodes.ExtensionDecl)
def unmet_requirement(decl: nodes.AggregateDecl | nodes.ExtensionDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.bases:
        return
    declaration = scope.symbol(decl)
    if isinstance(decl, nodes.AggregateDecl) and not decl.defined:
        yield from _aliased_type(decl, declaration)
        return
    conformances = conformances_of(declaration)
    unmet = [(c, witness) for c in conformances for witness in c.witnesses if is_surely_unmet(witness, c, declaration)]
    if unmet and shows_everything(declaration):
        absent = [witness.requirement for _, witness in unmet if _blamed_member(witness, declaration) is None]
        fixes = stubs_fix(declaration, absent)
        yield from (_unmet(conformance, witness, declaration, fixes) for conformance, witness in unmet)
    for conformance in conformances:
        yield from _unmet_bounds(conformance, declaration)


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
    span, scope, interface = conformance.base.span, declaration.header_scope, conformance.interface
    written = type_named(conformance.base, scope)
    if not scope.program.options.exact or written == interface:
        return span
    heirs = [each.symbol for each in lineage_of(written) if each.symbol.span.source is span.source]
    clauses: list[tuple[nodes.Expr, Scope]] = [(b, h.header_scope) for h in heirs for b in getattr(h.decl, "bases", ())]
    return next(
        (base.span for base, at in clauses if any(r.symbol is interface.symbol for r in resolve(base, at))), span
    )


def _mismatch(found: Match, witness: Witness) -> tuple[Span, str, tuple[Fix, ...]]:
    assert found.flaw
    member, requirement = found.member.symbol, witness.requirement.symbol
    if found.parameters:
        mine, theirs = found.parameters
        return mine.span, f"`{mine.name}` must be `{direction_of(theirs)}`", ()
    if found.flaw is Flaw.TYPE:
        return (
            member.span,
            f"it gives `{reference_type(found.member)}`, not `{reference_type(witness.requirement)}`",
            (),
        )
    if found.flaw is Flaw.NOT_DIFFERENTIABLE:
        attribute = ATTRIBUTE_FOR[promised_derivative(requirement)]
        return member.span, f"it must be `{attribute}` too", attribute_addition(member, attribute)
    fixes = attribute_addition(requirement, "[mutating]", " to the requirement") if found.flaw is Flaw.MUTATING else ()
    return member.span, _FLAWS[found.flaw], fixes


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
    type = type_named(decl.alias, scope) if decl.alias else UNKNOWN
    for base in decl.bases:
        interface = type_named(base, scope)
        if conforms(type, interface, scope) is False:
            yield Finding(base.span, Severity.ERROR, CODE, f"`{type}` does not conform to `{interface}`")
