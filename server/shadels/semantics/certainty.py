"""`undefined-name` findings: how sure we are of a name that nothing declares, and how to mend it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from string import digits

from shadels.project.dialects import HEADER_EXTENSIONS, extension_of
from shadels.semantics.absence import Absence, absence_of
from shadels.semantics.program import Program, per_program
from shadels.semantics.scopes import Scope
from shadels.semantics.spelling import respellings, slips_between
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity, looks_like_macro, unless_a_macro_explains
from shadels.syntax.notes import Inactive
from shadels.syntax.source import Source
from shadels.syntax.tokens import BLOCK_COMMENT, LINE_COMMENT, WORD

# Where an inactive branch has one of these, a macro could bring in a whole file of declarations.
_OPENERS = ("include", "import", "__include")
_GUARD = re.compile(r"#\s*pragma\s+once|#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]*[\r\n]")
_COMMENT = re.compile(f"{LINE_COMMENT}|{BLOCK_COMMENT}")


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
    """Whether the name could exist in the real build, where an engine sets macros and an includer comes first."""
    token, program = expr.name, scope.program
    name, text = token.text, token.source.text
    if token.spelling or looks_like_macro(name) or name in _inactive_words(program):
        return True
    if re.search(rf"#[ \t]*(?:if|elif).*\b{re.escape(name)}\b", text):
        return True
    if absence.is_closed:
        return False
    # A slip of the fingers is made once, whereas a name from elsewhere tends to be used again.
    if absence.guesses and WORD.findall(text).count(name) == 1 and _is_one_slip(name, absence.guesses[0]):
        return False
    return name.isupper() or _is_fragment(token.source, program) or not _inactive_words(program).isdisjoint(_OPENERS)


def _is_one_slip(name: str, meant: str) -> bool:
    """`map2` beside `map1` is more likely another variable."""
    return slips_between(name, meant) == 1 and name.rstrip(digits) != meant.rstrip(digits)


def _is_fragment(source: Source, program: Program) -> bool:
    """A file that is written to be included, and so may rely on what comes before the `#include`."""
    is_included = source is not program.context.root and source in program.outline.sources()
    return is_included or extension_of(source.path) in HEADER_EXTENSIONS or _GUARD.search(source.text) is not None


@per_program
def _inactive_words(program: Program) -> set[str]:
    scope = program.scope
    notes = (note for file in (*scope.siblings, *scope.imported) for note in file.outline.notes(Inactive))
    return {word for note in notes for word in WORD.findall(_COMMENT.sub("", note.span.text))}
