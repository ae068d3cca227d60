"""Checking one declaration, with its body, and keeping what was found through edits elsewhere."""

import logging
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from shadels.checks import registry
from shadels.checks.syntax_errors import as_findings
from shadels.semantics.names.scopes import MemberScope
from shadels.semantics.walk import member_scope, walk
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
from shadels.syntax.notes import Problem
from shadels.syntax.outlining.pieces import BodyText, Container, Entry, Piece
from shadels.syntax.parsing.parser import Parsed
from shadels.syntax.source import Span

_log = logging.getLogger(__name__)


class Interrupted(BaseException):
    """Something more urgent came up. The next call carries on where this one stopped.

    Like a cancelled task's, it is no Exception, so that it passes the guards around checks.
    """


class Unit:
    """An entry of the file, with what was found in it."""

    __slots__ = ("body", "content", "entry", "findings", "scope", "start")

    def __init__(self, entry: Entry, scope: MemberScope) -> None:
        self.entry = entry
        self.scope = scope
        self.body = entry.body if isinstance(entry, Piece) else None
        self.content: BodyText | None = None
        self.start = 0
        # None until it is checked.
        self.findings: list[Finding] | None = None

    def parses(self) -> list[Parsed]:
        # Braces that turn out to be an effect's state block are not parsed.
        if self.body and any(
            getattr(declaration, "body", None) is self.body for declaration in self.entry.declarations
        ):
            return [self.entry.parsed, self.body.content.parsed]
        return [self.entry.parsed]

    def follow_edits(self) -> None:
        """After edits inside bodies: keep the findings if they can simply move along."""
        if self.body and self.body.content is not self.content:
            self.findings = None
        elif self.findings:
            self.findings = _moved(self.findings, self.entry, self.start)
            self.start = self.entry.tokens[0].start


@cache
def _checks_of(kind: type) -> list[registry.NodeCheck]:
    return [check for classes, check in registry.NODE_CHECKS if issubclass(kind, classes)]


def guarded(check: Callable[..., Iterable[Finding]], *arguments: Any) -> list[Finding]:
    """A fault in one check costs only that check."""
    try:
        return list(check(*arguments))
    except Exception:
        _log.exception("the check %s failed", check.__name__)
        return []


def check_unit(unit: Unit, may_continue: Callable[[], bool]) -> None:
    entry, program = unit.entry, unit.scope.program
    unit.content = unit.body.content if unit.body else None
    unit.start = entry.tokens[0].start
    parses = unit.parses()
    found = outside_damage(guarded(_run_node_checks, entry.declarations, unit.scope, may_continue), parses)
    notes = [*(entry.head.notes if isinstance(entry, Container) else getattr(entry, "notes", ()))]
    notes += unit.content.notes if unit.content else ()
    problems = [note for note in notes if isinstance(note, Problem)]
    problems += (problem for parsed in parses for problem in parsed.problems)
    unit.findings = [*as_findings(problems, program), *found]


def outside_damage(findings: list[Finding], parses: list[Parsed]) -> list[Finding]:
    """Drop those on lines where the tree is only a guess."""
    damaged = [lines for parsed in parses for lines in parsed.damaged_lines()]
    return [finding for finding in findings if not any(lines.holds(*finding.span[:2]) for lines in damaged)]


def _run_node_checks(
    declarations: list[nodes.Decl], scope: MemberScope, may_continue: Callable[[], bool]
) -> Iterator[Finding]:
    for declaration in declarations:
        for node, inner in walk(declaration, scope):
            kind: type = type(node)
            if isinstance(node, nodes.Stmt) and not may_continue():
                raise Interrupted
            for check in _checks_of(kind):
                yield from guarded(check, node, inner)
            # Members that were parsed along with their container, as in an enum or a local struct, are no units.
            if isinstance(node, nodes.ContainerDecl) and node.members.is_parsed_with_container:
                yield from _run_node_checks(list(node.members), member_scope(node, inner), may_continue)


def _moved(findings: list[Finding], entry: Entry, old_start: int) -> list[Finding] | None:
    """None if any part of them lies outside the entry, where it may have moved differently."""
    source, start, end = entry.span
    shift = start - old_start

    def is_inside(span: Span) -> bool:
        return span.source is source and start <= span.start + shift and span.end + shift <= end

    def move(span: Span) -> Span:
        return Span(source, span.start + shift, span.end + shift)

    if isinstance(entry, Container) or not all(is_inside(span) for finding in findings for span in finding.spans()):
        return None
    return [finding.with_spans(move) for finding in findings] if shift else findings
