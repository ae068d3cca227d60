"""What every layer reports: findings and their fixes."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from shadels.syntax.options import Options
from shadels.syntax.source import Span

_MACRO_NAME = re.compile(r"_*[A-Z][A-Z0-9_]+")


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFORMATION = "information"
    HINT = "hint"


class Edit(NamedTuple):
    span: Span
    text: str


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    # Only a fix that makes no guess about intent is applied unasked.
    safe: bool = False
    # The paths of empty files to make before the edits.
    creates: tuple[str, ...] = ()


class Related(NamedTuple):
    span: Span
    message: str


class Finding(NamedTuple):
    span: Span
    severity: Severity
    code: str
    message: str
    related: tuple[Related, ...] = ()
    fixes: tuple[Fix, ...] = ()
    # Editors strike the span through.
    deprecated: bool = False
    # Editors dim the span.
    unnecessary: bool = False

    def spans(self) -> Iterator[Span]:
        yield self.span
        yield from (related.span for related in self.related)
        yield from (edit.span for fix in self.fixes for edit in fix.edits)

    def with_spans(self, change: Callable[[Span], Span]) -> Finding:
        related = tuple(Related(change(span), message) for span, message in self.related)
        fixes = (fix._replace(edits=tuple(Edit(change(span), text) for span, text in fix.edits)) for fix in self.fixes)
        return self._replace(span=change(self.span), related=related, fixes=tuple(fixes))


def looks_like_macro(name: str) -> bool:
    return _MACRO_NAME.fullmatch(name) is not None


def unless_a_macro_explains(severity: Severity, options: Options) -> Severity:
    """The severity of a finding that a macro supplied by the engine could make go away."""
    return severity if options.exact else Severity.HINT
