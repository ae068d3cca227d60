"""The code that false `#if` conditions leave out of a file."""

from shadels.project.contexts import Regions
from shadels.project.workspace import Workspace
from shadels.syntax.notes import Inactive, Macro
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.source import Source, Span


def inactive_spans(workspace: Workspace, source: Source) -> list[Span]:
    """Without the blank space at their ends. A file may be read several times, and what any reading sees is active."""
    readings = [
        (context.regions if context.root is source else None, _skipped(outline, source))
        for context in workspace.contexts(source)
        for outline in workspace.outline(*context).closure
        if outline.source is source or source in outline.inlined
    ]
    spans = {span for _, skipped in readings for span in skipped}
    if len(readings) > 1:
        spans = {span for span in spans if not any(_sees(regions, skipped, span) for regions, skipped in readings)}
    return sorted((_trimmed(span) for span in spans if span.text.strip()), key=lambda span: span.start)


def _skipped(outline: Outline, source: Source) -> list[Span]:
    spans = [note.span for note in outline.notes(Inactive, source)]
    if source in outline.inlined or any(inner.source is source for inner in outline.closure[1:]):
        # This outline holds several readings of the file. A guard's `#define` shows that one got past the guard.
        defines = [note.span for note in outline.notes(Macro, source)]
        return [span for span in spans if not any(span.holds(source, define.start) for define in defines)]
    return spans


def _sees(regions: Regions | None, skipped: list[Span], span: Span) -> bool:
    if regions is not None and not any(start <= span.start <= end for start, end in regions):
        return False
    return not any(other.start <= span.start and span.end <= other.end for other in skipped)


def _trimmed(span: Span) -> Span:
    text = span.text
    return Span(span.source, span.end - len(text.lstrip()), span.start + len(text.rstrip()))
