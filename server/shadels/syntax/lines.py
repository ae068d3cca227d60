"""Where the lines of a text start. Only LF, CRLF and CR end a line."""

import re
from bisect import bisect_left

LINE_END = re.compile(r"\r\n?|\n")


class LineIndex:
    """Starts from `_gap` on are stored `_shift` too low, so typing in one place never touches the lines below."""

    def __init__(self, text: str) -> None:
        self._starts = [0, *(match.end() for match in LINE_END.finditer(text))]
        self._gap = 1
        self._shift = 0

    def __len__(self) -> int:
        return len(self._starts)

    def start(self, line: int) -> int:
        return self._starts[line] + (self._shift if line >= self._gap else 0)

    def line_at(self, offset: int) -> int:
        return self._count_before(offset + 1) - 1

    def all_starts(self) -> list[int]:
        self._move_gap(len(self._starts))
        return self._starts

    def follow_edit(self, text: str, start: int, end: int, growth: int) -> None:
        """`text` is the new one. A character either side is read again, because an edit can split or join a CRLF."""
        first, last = max(1, self._count_before(start)), self._count_before(end + 2)
        self._move_gap(last)
        stop = end + growth + 1
        found = LINE_END.finditer(text, max(0, start - 1), stop + 1)
        self._starts[first:last] = middle = [match.end() for match in found if match.end() <= stop]
        self._gap, self._shift = first + len(middle), self._shift + growth

    def _count_before(self, offset: int) -> int:
        count = bisect_left(self._starts, offset, 0, self._gap)
        return count if count < self._gap else bisect_left(self._starts, offset - self._shift, self._gap)

    def _move_gap(self, gap: int) -> None:
        low, high = sorted((gap, self._gap))
        change = self._shift if gap > self._gap else -self._shift
        if change:
            self._starts[low:high] = [start + change for start in self._starts[low:high]]
        self._gap = gap
