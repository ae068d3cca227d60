"""`undefined-name` findings: how sure we are of a name that nothing declares, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterator

from shadels.semantics.absence import Absence, absence_of
from shadels.semantics.program import Program, per_program
from shadels.semantics.scopes import Scope
from shadels.semantics.spelling import respellings
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.directives import Inactive
from shadels.syntax.findings import Finding, Severity, looks_like_macro, unless_a_macro_explains
from shadels.syntax.tokens import WORD


def undefined_names(expr: nodes.Expr, scope: Scope) -> Iterator[Finding]:
    """A finding for each name in an expression that surely has no declaration."""
    for node, where in walk(expr, scope):
        if isinstance(node, (nodes.Name, nodes.Member)) and (finding := undefined_name(node, where)):
            yield finding


def undefined_name(expr: nodes.Name | nodes.Member, scope: Scope) -> Finding | None:
    absence = absence_of(expr, scope)
    if absence is None:
        return None
    token, guesses = expr.name, absence.guesses
    severity = Severity.ERROR
    if _engine_may_supply(expr, absence, scope):
        severity = unless_a_macro_explains(severity, scope.program.options)
    message = f"{absence.message}; did you mean `{guesses[0]}`?" if guesses else absence.message
    # A name out of a macro's body is not written at its span.
    fixes = () if token.spelling else respellings(token.span, token.text, guesses)
    return Finding(token.span, severity, "undefined-name", message, fixes=fixes)


def _engine_may_supply(expr: nodes.Name | nodes.Member, absence: Absence, scope: Scope) -> bool:
    name = expr.name.text
    return looks_like_macro(name) or name in _inactive_words(scope.program)


@per_program
def _inactive_words(program: Program) -> set[str]:
    return {
        word
        for outline in program.outlines()
        for note in outline.notes(Inactive)
        for word in WORD.findall(note.span.text)
    }
