"""Folding ranges. They come from the text, so inactive branches and half-typed code fold too."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shadels.syntax.preprocessing.directives import starts_line
from shadels.syntax.source import Source
from shadels.syntax.written_text import COMMENT_OR_STRING, written_text

_LANDMARK = re.compile(rf"[(){{}}]|#[ \t]*(?:if|el|endif)|{COMMENT_OR_STRING.pattern}")
_IMPORT = re.compile(r"^[ \t]*(?:#[ \t]*include\b|(?:__exported\s+)?import\s|__include\s)", re.MULTILINE)
_REGION = re.compile(r"(?:#[ \t]*pragma[ \t]+|//[ \t]*#)(end)?region\b")
_OPENER_OF = {")": "(", "}": "{"}


class Fold(NamedTuple):
    # Lines. The first stays visible.
    first: int
    last: int
    # "comment", "imports" or "region".
    kind: str | None = None


def folding_ranges(source: Source) -> list[Fold]:
    """Editors keep one fold for each line, so the longest that starts there is given."""
    found = (*_brackets(source), *_directives(source), *_comments(source), *_imports(source), *_regions(source))
    return list({fold.first: fold for fold in sorted(found, key=lambda f: f[:2]) if fold.first < fold.last}.values())


def _line(source: Source, offset: int) -> int:
    return source.line_column(offset)[0]


def _brackets(source: Source) -> Iterator[Fold]:
    text = source.text
    opened: list[int] = []
    # The branches of an `#if` may each open the same block.
    before_branches: list[list[int]] = []
    for match in _LANDMARK.finditer(text):
        mark = match[0]
        if mark in ("(", "{"):
            opened.append(match.start())
        elif mark in _OPENER_OF:
            while mark == "}" and opened and text[opened[-1]] == "(":
                opened.pop()
            if opened and text[opened[-1]] == _OPENER_OF[mark]:
                start = opened.pop()
                if "\n" in text[start : match.start()]:
                    yield Fold(
                        _header_line(source, start), _line(source, match.start()) - starts_line(text, match.start())
                    )
        elif mark[0] == "#":
            if mark.endswith("el") and before_branches:
                opened = before_branches[-1].copy()
            elif mark.endswith("endif"):
                del before_branches[-1:]
            else:
                before_branches.append(opened.copy())


def _header_line(source: Source, opener: int) -> int:
    """A brace on a line of its own folds with the line above, which says what the block is."""
    line = _line(source, opener)
    if line == 0 or not starts_line(source.text, opener):
        return line
    above = source.line_span(line - 1).text.strip()
    return line - 1 if above and above[0] not in "#/" and above[-1] not in ";{}," else line


def _directives(source: Source) -> Iterator[Fold]:
    text = written_text(source)
    yield from (Fold(_line(source, line.start), _line(source, line.end)) for line in text.lines)
    for branch in text.branches:
        yield Fold(_line(source, branch.line.end), _line(source, branch.end) - 1, "region")


def _comments(source: Source) -> Iterator[Fold]:
    text, lone_lines = source.text, []
    for start, end in written_text(source).quoted:
        if text.startswith("/*", start):
            yield Fold(_line(source, start), _line(source, end), "comment")
        elif text[start] == "/" and starts_line(text, start) and not _REGION.match(text, start):
            lone_lines.append(_line(source, start))
    yield from _runs(lone_lines, "comment")


def _imports(source: Source) -> Iterator[Fold]:
    starts = (match.end() - 1 for match in _IMPORT.finditer(source.text))
    return _runs((_line(source, start) for start in starts if not written_text(source).is_quoted(start)), "imports")


def _runs(lines: Iterable[int], kind: str) -> Iterator[Fold]:
    runs: list[Fold] = []
    for line in lines:
        if runs and runs[-1].last == line - 1:
            runs[-1] = Fold(runs[-1].first, line, kind)
        else:
            runs.append(Fold(line, line, kind))
    return iter(runs)


def _regions(source: Source) -> Iterator[Fold]:
    opened = []
    for match in _REGION.finditer(source.text) if "region" in source.text else ():
        if not match[1]:
            opened.append(_line(source, match.start()))
        elif opened:
            yield Fold(opened.pop(), _line(source, match.start()), "region")
