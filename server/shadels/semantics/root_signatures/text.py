"""The joined string of a root signature, and the way back from its characters to the source."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token, span_between, string_value

_CHARACTER = re.compile(r"\\(?:x[0-9a-fA-F]{1,2}|[0-7]{1,3}|\r\n|[\s\S])|[\s\S]")


class JoinedString:
    """Adjacent string tokens, which may come out of macros."""

    def __init__(self, parts: Sequence[Token]) -> None:
        self.parts = parts
        self.text = ""
        self._starts = []
        for part in parts:
            self._starts.append(len(self.text))
            self.text += string_value(part)

    @property
    def span(self) -> Span:
        return span_between(self.parts[0], self.parts[-1])

    def used_at(self, start: int, end: int) -> Span:
        """Where a range of the text is in the code: its characters, or the use of the macro that made them."""
        first, last = self._part(start), self._part(max(start, end - 1))
        if not any(part.spelling for part in self.parts[first : last + 1]) and (span := self.written_at(start, end)):
            return span
        return span_between(self.parts[first], self.parts[last])

    def written_at(self, start: int, end: int) -> Span | None:
        """The characters themselves, in a `#define` if need be. A range that leaves its `#define` is cut short."""
        first = self._written(self._part(start if end > start else start - 1), start, end)
        last = self._written(self._part(max(start, end) - 1), start, end)
        if first and last and first.source is last.source and first.end <= last.start:
            between = first.source.text[first.end : last.start]
            if "#" not in between:
                return Span(first.source, first.start, last.end)
        return first

    def editable_at(self, start: int, end: int) -> Span | None:
        """Like `written_at`, but only if replacing the span replaces just that range."""
        span = self.written_at(start, end)
        return span if span and span.text == self.text[start:end] else None

    def index_of(self, source: Source, offset: int) -> int | None:
        """The position in the text of a cursor that is between the quotes of one of the parts."""
        for start, part in zip(self._starts, self.parts, strict=True):
            origin = _origin(part)
            offsets = _offsets(origin) if origin and origin.span.holds(source, offset) else None
            if offsets and offsets[0] <= offset <= offsets[-1]:
                return start + bisect_right(offsets, offset) - 1
        return None

    def _part(self, index: int) -> int:
        return max(0, bisect_right(self._starts, index) - 1)

    def _written(self, part: int, start: int, end: int) -> Span | None:
        origin = _origin(self.parts[part])
        if origin is None:
            return None
        offsets = _offsets(origin)
        first, last = (min(max(0, index - self._starts[part]), len(offsets) - 1) for index in (start, end))
        return Span(origin.source, offsets[first], offsets[last])


def _origin(token: Token) -> Token | None:
    """The string as somebody typed it. There is none for the result of `#`, or for a macro from the command line."""
    while token.spelling:
        token = token.spelling
    typed = token.type == "STRING" and token.span.text == token.text and not token.source.path.startswith("<")
    return token if typed else None


def _offsets(token: Token) -> list[int]:
    """Where each character of a string's value is written, then where the last one ends."""
    text = token.text
    if text.startswith("R"):
        return list(range(token.start + text.index("(") + 1, token.start + text.rindex(")") + 1))
    content = text[1:].removesuffix('"')
    kept = (match.start() for match in _CHARACTER.finditer(content) if match[0] not in ("\\\n", "\\\r\n"))
    return [token.start + 1 + offset for offset in (*kept, len(content))]
