"""`syntax`, `preprocessor` and `limit`: what the front end could not read."""

import re
from collections.abc import Iterable, Iterator

from shadels.semantics.program import Program, per_program
from shadels.syntax.findings import Finding, Related, unless_a_macro_explains
from shadels.syntax.notes import Doubt, Inactive, Pragma, Problem
from shadels.syntax.options import Dialect
from shadels.syntax.source import Span
from shadels.syntax.tokens import Token
from shadels.syntax.words import MODIFIERS, SCALAR_OR_VECTOR

_CALL = re.compile(r"(\w+)\(")
_DEFINITION = re.compile(r"#[ \t]*define[ \t]+(\w+)")
_QUALIFIED = re.compile(r"\b((?:\w+[ \t]+){1,6})\w+[ \t]+\Z")
_CALL_AS_TYPE = re.compile(r"\b(?!(?:if|for|while|switch|return)\b)\w+\([^;{}]*\)[ \t]+\w+\s*(?:[,;=:()\[]|$)")
_AFTER_NAME = re.compile(r"\s*[,;=:()\[]")


def as_findings(problems: Iterable[Problem], program: Program) -> Iterator[Finding]:
    for problem in problems:
        if _is_worth_saying(problem.doubt, program):
            severity, token = problem.severity, problem.token
            if problem.doubt is Doubt.MACRO or (problem.code == "syntax" and _meets_unseen_macro(token, program)):
                severity = unless_a_macro_explains(severity, program.options)
            origin = token.spelling
            is_in_a_file = origin is not None and not origin.source.path.startswith("<")
            related = (Related(origin.span, "written in this macro"),) if origin and is_in_a_file else ()
            yield Finding(token.span, severity, problem.code, problem.message, related)


def _is_worth_saying(doubt: Doubt, program: Program) -> bool:
    options = program.options
    if doubt is Doubt.NONE:
        return True
    if doubt is Doubt.MACRO:
        # The missing file was reported, and most likely holds the macro.
        return not (options.exact and program.scope.has_unresolved())
    if doubt is Doubt.STRICT_PASTE:
        return options.exact and options.dialect is Dialect.HLSL
    return options.exact and not (doubt is Doubt.EFFECTS and _allows_effects(program))


def _meets_unseen_macro(token: Token, program: Program) -> bool:
    return any(meets(token, program) for meets in (_uses_inactive_macro, _has_unseen_qualifier, _has_unseen_type))


def _has_unseen_type(token: Token, program: Program) -> bool:
    """As in `gpu_pointer(Mesh) meshes;`, where a missing header may define what is called."""
    places = filter(None, (token, token.spelling))
    return program.scope.has_unresolved() and any(_CALL_AS_TYPE.search(_line_of(each).text) for each in places)


def _line_of(token: Token) -> Span:
    return token.source.line_span(token.source.line_column(token.start)[0])


def _has_unseen_qualifier(token: Token, program: Program) -> bool:
    """As in `restricted float x`, where a missing header or a skipped branch may define the first word."""
    source, line = token.source, _line_of(token)
    match = _QUALIFIED.search(source.text, line.start, token.start) if token.is_word else None
    if match is None or not _AFTER_NAME.match(source.text, token.end):
        return False
    known = MODIFIERS[program.options.dialect]
    unknown = [word for word in match[1].split() if word not in known]
    if not unknown or any(map(SCALAR_OR_VECTOR.fullmatch, unknown)):
        return False
    return program.scope.has_unresolved() or _inactive_macros(program).issuperset(unknown)


def _uses_inactive_macro(token: Token, program: Program) -> bool:
    """Whether its line calls a macro that only a skipped branch defines, which the engine's macros may select."""
    source = token.source
    called = _CALL.findall(_line_of(token).text)
    defined = _inactive_macros(program).intersection(called) if called else None
    return bool(defined and defined - program.outline.macros_at(source, token.start).keys())


@per_program
def _inactive_macros(program: Program) -> set[str]:
    return {name for note in program.outline.notes(Inactive) for name in _DEFINITION.findall(note.span.text)}


@per_program
def _allows_effects(program: Program) -> bool:
    return any("ignored" in note.text and "-Weffects-syntax" in note.text for note in program.outline.notes(Pragma))
