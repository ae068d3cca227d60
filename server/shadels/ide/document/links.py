"""The files that `#include`, `import`, `__include` and `implementing` name."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.ide.mentions.other_files import programs_of
from shadels.project.finding.include_names import INCLUDE
from shadels.semantics.names.modules import module_source
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.notes import IncludeLink
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import span_between
from shadels.syntax.written_text import written_text

_REFERENCES = {"import": nodes.ImportDecl, "__include": nodes.IncludeDecl, "implementing": nodes.ImplementingDecl}


class Link(NamedTuple):
    # Without quotes.
    span: Span
    target: Source


def document_links(program: Program) -> list[Link]:
    found = {
        _unquoted(span): target
        for each in programs_of(program)
        for span, target in (*_written_includes(each), *_compiled_includes(each), *_modules(each))
        if target and span.source is program.source
    }
    return sorted((Link(*pair) for pair in found.items()), key=lambda link: link.span.start)


def _written_includes(program: Program) -> Iterator[tuple[Span, Source | None]]:
    """Those in inactive branches are among them."""
    source = program.source
    for line in written_text(source).lines:
        if match := INCLUDE.match(source.text, line.start, line.end):
            target = program.workspace.find_include(match["name"], source, match["quote"] == "<", program.options)
            yield Span(source, *match.span("name")), target


def _compiled_includes(program: Program) -> Iterator[tuple[Span, Source | None]]:
    """Those that a macro names are among them."""
    return ((link.span, link.target) for link in program.outline.notes(IncludeLink, program.source))


def _modules(program: Program) -> Iterator[tuple[Span, Source | None]]:
    for keyword, kind in _REFERENCES.items():
        for reference in program.scope.references(keyword, kind):
            if reference.path:
                yield span_between(reference.path[0], reference.path[-1]), module_source(program, reference)


def _unquoted(span: Span) -> Span:
    return Span(span.source, span.start + 1, span.end - 1) if span.text[:1] in ('"', "<") else span
