"""Expand the selection: from the word under the cursor outwards through the syntax."""

from collections.abc import Iterator

from shadels.ide.half_typed.text import word_at
from shadels.semantics.cursor import path_at
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.source import Span
from shadels.syntax.tokens import span_between
from shadels.syntax.written_text import written_text

# LSP nests each range in the one before, and clients cannot decode JSON that is hundreds of levels deep.
_MOST_INNER, _MOST_OUTER = 50, 5


def selection_ranges(program: Program, offset: int) -> list[Span]:
    """Innermost first, each larger than the one before and holding it."""
    source = program.source
    text = written_text(source)
    stretches = [*text.quoted, *(line[:2] for line in text.lines), (0, len(source.text))]
    spans = [word_at(source, offset), *(Span(source, *stretch) for stretch in stretches if stretch[0] <= offset)]
    spans += (span for node, _ in path_at(program, source, offset) for span in _parts(node))
    around = (span for span in spans if span.holds(source, offset) and span.start < span.end)
    chain: list[Span] = []
    for span in sorted(around, key=lambda span: span.end - span.start):
        if not chain or (span != chain[-1] and span.start <= chain[-1].start and chain[-1].end <= span.end):
            chain.append(span)
    del chain[_MOST_INNER:-_MOST_OUTER]
    return chain or [Span(source, offset, offset)]


def _parts(node: nodes.Node) -> Iterator[Span]:
    """The node, and each list in it, such as all the arguments or all the statements."""
    yield node.span
    if isinstance(node, nodes.Attribute):
        yield span_between(node.open, node.close)
    for value in vars(node).values():
        if isinstance(value, list) and value and isinstance(value[0], nodes.Node):
            yield span_between(value[0].first, value[-1].last)
