"""A finding as plain data, which can leave the process that made it."""

import os
from typing import NamedTuple

from shadels.project.paths import shown
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Span


class Place(NamedTuple):
    """Lines and columns start at 1, columns count code points, and the end is just past the last character."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int

    @property
    def shown_path(self) -> str:
        return shown(self.path, os.getcwd())


class Report(NamedTuple):
    place: Place
    severity: Severity
    code: str
    message: str
    source_line: str = ""
    related: tuple[tuple[Place, str], ...] = ()
    fix_titles: tuple[str, ...] = ()
    has_safe_fix: bool = False


def report_of(finding: Finding) -> Report:
    place = _place_of(finding.span)
    return Report(
        place,
        finding.severity,
        finding.code,
        finding.message,
        finding.span.source.line_span(place.line - 1).text,
        tuple((_place_of(related.span), related.message) for related in finding.related),
        tuple(fix.title for fix in finding.fixes),
        any(fix.safe for fix in finding.fixes),
    )


def _place_of(span: Span) -> Place:
    (line, column), (end_line, end_column) = map(span.source.line_column, (span.start, span.end))
    return Place(span.source.path, line + 1, column + 1, end_line + 1, end_column + 1)
