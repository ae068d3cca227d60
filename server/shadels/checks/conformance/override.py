"""A method replaces a default without `override`, or says `override` and replaces nothing."""

from collections.abc import Iterator

from shadels.attributes.edits import is_as_written
from shadels.checks.conformance.unmet import CODE
from shadels.checks.modifier_edits import modifier_removal
from shadels.checks.registry import check_node
from shadels.semantics.attributes.catalog import is_declaration_file
from shadels.semantics.conformance.certainty import shows_everything
from shadels.semantics.conformance.matching import Flaw
from shadels.semantics.conformance.supplies import Witness, conformances_of, is_in_interface
from shadels.semantics.describe import qualified_name
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.names.spelling import respellings
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.source import Span
from shadels.syntax.tokens import tokens_in


@check_node(nodes.StructDecl, nodes.ClassDecl, nodes.ExtensionDecl)
def missing_override(decl: nodes.AggregateDecl | nodes.ExtensionDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.bases:
        return
    declaration = scope.symbol(decl)
    for witness in (each for conformance in conformances_of(declaration) for each in conformance.witnesses):
        if not (witness.has_default and witness.member and witness.matches[0].is_sure):
            continue
        member, default = witness.member.symbol, witness.requirement.symbol
        if (
            isinstance(member.decl, nodes.FuncDecl)
            and member.owner is declaration
            and not member.decl.has_modifier("override")
        ):
            message = f"`{member.name}` replaces the default `{qualified_name(default)}`, so it needs `override`"
            related = (Related(default.span, "the default"),)
            yield Finding(member.span, Severity.ERROR, CODE, message, related, _addition(member))


@check_node(nodes.FuncDecl, nodes.PropertyDecl)
def needless_override(decl: nodes.Decl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.has_modifier("override") or is_declaration_file(scope.program):
        return
    member, owner = scope.symbol(decl), scope.owner
    guesses: tuple[Fix, ...] = ()
    if is_in_interface(member):
        reason = "a member of an interface cannot replace another"
    elif isinstance(decl, nodes.PropertyDecl) or owner is None:
        reason = "that is only for the methods of a type"
    elif isinstance(owner.decl, (nodes.StructDecl, nodes.ClassDecl)) and _replaces_nothing(member, owner):
        names = {each.requirement.symbol.name for found in conformances_of(owner) for each in found.witnesses}
        guesses = respellings(member.span, member.name, names - {member.name})
        reason = "its signature fits no requirement" if member.name in names else "no interface of its type asks for it"
    else:
        return
    message = f"`{member.name}` is marked `override`, but {reason}"
    word = next(modifier for modifier in decl.modifiers if modifier.name.text == "override")
    yield Finding(member.span, Severity.ERROR, CODE, message, fixes=(*guesses, *modifier_removal(word)))


def _replaces_nothing(member: Symbol, owner: Symbol) -> bool:
    if not shows_everything(owner):
        return False
    conformances = conformances_of(owner)
    # A base may be a struct, or an alias for several interfaces.
    if len({each.base for each in conformances}) < len(getattr(owner.decl, "bases", ())):
        return False
    if any(each.interface.symbol.member_scope.members.obscures(member.name) for each in conformances):
        return False
    return not any(_fills(member, witness) for each in conformances for witness in each.witnesses)


def _fills(member: Symbol, witness: Witness) -> bool:
    """What the compiler would otherwise write itself, such as `dadd`, can be replaced without a derivative."""
    pardoned = Flaw.NOT_DIFFERENTIABLE if witness.requirement.symbol.decl.has_modifier("__synthesized") else None
    return any(found.member.symbol is member and found.flaw in (None, pardoned) for found in witness.matches)


def _addition(member: Symbol) -> tuple[Fix, ...]:
    decl = member.decl
    start = decl.attributes[-1].close.end if decl.attributes else decl.first.start
    following = tokens_in(Span(decl.first.source, start, member.span.end)) if start <= member.span.start else []
    if not following or not is_as_written(decl.first, decl.name or decl.first):
        return ()
    edit = Edit(Span(decl.first.source, following[0].start, following[0].start), "override ")
    return (Fix("Add `override`", (edit,), safe=True),)
