"""A file's text, its lines, and positions that survive edits."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from shadels.syntax.lines import LINE_END, LineIndex

if TYPE_CHECKING:
    from shadels.syntax.outlining.pieces import Piece
    from shadels.syntax.outlining.statements import Statement
    from shadels.syntax.preprocessing.directives import Directive

_anchor_offset = attrgetter("offset")


class Span(NamedTuple):
    """A range of characters in the current text of a source."""

    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def holds(self, source: Source, offset: int) -> bool:
        """The end counts, since a cursor just after a name is on that name."""
        return source is self.source and self.start <= offset <= self.end


class Anchor:
    """A point that moves with edits. Tokens count from one, so reusing them costs no work per token.

    It also remembers what was read from here, until an edit touches the text that the reading saw.
    """

    __slots__ = ("directive", "offset", "pieces", "reach", "source", "statement")

    def __init__(self, source: Source, offset: int) -> None:
        self.source = source
        self.offset = offset
        self.reach = 0
        self.pieces: tuple[Piece, ...] = ()
        self.directive: Directive | None = None
        self.statement: Statement | None = None

    def watch(self, length: int) -> None:
        """Forget what was read from here once an edit touches this much text."""
        self.reach = max(self.reach, length)
        self.source.longest_reach = max(self.source.longest_reach, length)


class Source:
    """The text of one file or editor buffer. Offsets and columns count code points, and lines start at 0."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.version = 0
        self._anchors: list[Anchor] = []
        self.longest_reach = 0

    def __repr__(self) -> str:
        return f"Source({self.path!r})"

    def anchor(self, offset: int) -> Anchor:
        anchors = self._anchors
        index = bisect_left(anchors, offset, key=_anchor_offset)
        if index == len(anchors) or anchors[index].offset != offset:
            anchors.insert(index, Anchor(self, offset))
        return anchors[index]

    def edit(self, start: int, end: int, text: str) -> None:
        """Replace a range. Go through `Workspace.edit`, which also updates what was derived from the text."""
        self.text = "".join((self.text[:start], text, self.text[end:]))
        self.version += 1
        growth = len(text) - (end - start)
        self._move_anchors(start, end, growth)
        if "_lines" in vars(self):
            self._lines.follow_edit(self.text, start, end, growth)

    def line_column(self, offset: int) -> tuple[int, int]:
        line = self._lines.line_at(offset)
        return line, offset - self._lines.start(line)

    def line_span(self, line: int) -> Span:
        """A line without its line end. Past the last line it is the end of the text."""
        if line >= len(self._lines):
            return Span(self, len(self.text), len(self.text))
        start = self._lines.start(line)
        line_end = LINE_END.search(self.text, start)
        return Span(self, start, line_end.start() if line_end else len(self.text))

    @property
    def line_starts(self) -> list[int]:
        """For a pass over the whole text."""
        return self._lines.all_starts()

    @cached_property
    def _lines(self) -> LineIndex:
        return LineIndex(self.text)

    def _move_anchors(self, start: int, end: int, growth: int) -> None:
        anchors = self._anchors
        first = bisect_left(anchors, start, key=_anchor_offset)
        last = bisect_left(anchors, end, key=_anchor_offset)
        for anchor in anchors[bisect_left(anchors, start - self.longest_reach, key=_anchor_offset) : first]:
            if anchor.offset + anchor.reach >= start:
                anchor.reach, anchor.pieces, anchor.directive, anchor.statement = 0, (), None, None
        for anchor in anchors[last:]:
            anchor.offset += growth
        del anchors[first:last]
