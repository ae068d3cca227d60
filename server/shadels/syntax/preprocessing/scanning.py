"""Skipping over text without making tokens, which is what keeps the outline cheap."""

import re
from functools import cache
from typing import NamedTuple

from shadels.syntax.preprocessing.directives import starts_line
from shadels.syntax.tokens import BLOCK_COMMENT, CHARACTER, LINE_COMMENT, RAW_STRING, STRING


def _next_of(characters: str) -> re.Pattern[str]:
    """Matches up to the next of these characters that is outside comments and strings."""
    plain = rf"[^{characters}/\"'R]++"
    quoted = rf"{RAW_STRING}|{STRING}|{CHARACTER}|[/'R]"
    return re.compile(rf"(?:{plain}|{LINE_COMMENT}|{BLOCK_COMMENT}|/\*[\s\S]*+|{quoted})*+[{characters}]")


LONG_TABLE = 4000
_NEXT_BRACE = _next_of("{}#")
_NEXT_PARENTHESIS = _next_of("()")
_NEXT_HASH = _next_of("#")
_INDENTED_LINE = re.compile(rf"{BLOCK_COMMENT}|(?<=[\r\n])([ \t]*+)(?![\s#/{{]|\w+[ \t]*:(?!:)|case\b)(.)")


def block_end(text: str, start: int, stop: int) -> int | None:
    """Just past the brace that closes the one at `start`, unless a directive or `stop` comes first."""
    depth = 0
    while match := _NEXT_BRACE.match(text, start, stop):
        start = match.end()
        found = text[start - 1]
        if found == "#":
            if starts_line(text, start - 1):
                return None
            continue
        depth += 1 if found == "{" else -1
        if depth == 0:
            return start
    return None


def call_end(text: str, start: int, stop: int) -> int | None:
    """Just past the parenthesis that closes the one at `start`."""
    depth = 0
    while match := _NEXT_PARENTHESIS.match(text, start, stop):
        start = match.end()
        depth += 1 if text[start - 1] == "(" else -1
        if depth == 0:
            return start
    return None


def next_directive(text: str, start: int, stop: int) -> int | None:
    while match := _NEXT_HASH.match(text, start, stop):
        start = match.end()
        if starts_line(text, start - 1):
            return start - 1
    return None


def table_end(text: str, start: int, stop: int) -> int | None:
    """Just past a well-formed initializer of plain numbers, if it is so long that nobody will look at each."""
    if stop - start < LONG_TABLE or text.find(";", start, start + LONG_TABLE // 4) >= 0:
        return None
    match = _table().match(text, start, stop)
    return match.end() if match and match.end() - start > LONG_TABLE and ";" not in match[0] else None


@cache
def _table() -> re.Pattern[str]:
    gap = rf"(?:\s++|{LINE_COMMENT}|{BLOCK_COMMENT})*+"
    item = r"[-+]?+(?:\d|\.\d)(?:[eE][-+]|[\w.])*+"
    for _ in range(2):
        items = rf"{gap}(?:(?:{item}){gap}(?:,{gap}|(?=[}})])))++"
        item = rf"{item}|\{{{items}\}}|(?:float|half|double|u?int)[1-4x]*+\({items}\)"
    return re.compile(rf"\{{{gap}(?:(?:{item}){gap}(?:,{gap}|(?=\}})))++\}}")


def line_start(text: str, offset: int) -> int:
    start = text.rfind("\n", 0, offset) + 1
    return text.rfind("\r", start, offset) + 1 or start


def indentation(text: str, offset: int) -> int:
    """Of the line that holds the offset."""
    line = text[line_start(text, offset) : offset].expandtabs(4)
    return len(line) - len(line.lstrip())


class Dedent(NamedTuple):
    end: int
    is_closed: bool


def indented_end(text: str, start: int, stop: int, indent: int) -> Dedent:
    """Where a block that opens at `start` ends by its layout: at the first line indented no deeper than its header."""
    for match in _INDENTED_LINE.finditer(text, start, stop):
        if match[2] and len(match[1].expandtabs(4)) <= indent:
            is_closed = match[2] == "}" and len(match[1].expandtabs(4)) == indent
            return Dedent(match.end() if is_closed else match.start(), is_closed)
    return Dedent(stop, False)
