"""Doc comments, read from the text only when one is shown."""

import re
from textwrap import dedent

from shadels.syntax.nodes import Decl
from shadels.syntax.tokens import Token

_TRAILING = re.compile(r"[ \t]*[;,]?[ \t]*(?://[/!]?<?([^\r\n]*)|/\*[*!]?<?([^\r\n]*?)\*/[ \t]*(?=[\r\n]|\Z))")
_LINE_MARK = re.compile(r"\s*//[/!]*(?!<)")
_DECORATION = re.compile(r"^[ \t]*\*(?= |$)", re.MULTILINE)


def doc_comment(declaration: Decl) -> str:
    """The comment just above a declaration, or else the one after it on its line."""
    if declaration.first.spelling is not None:
        return ""
    return _above(declaration.first) or _trailing(declaration.last)


def _above(first: Token) -> str:
    source = first.source
    number, column = source.line_column(first.start)
    if source.line_span(number).text[:column].strip() or number == 0:
        return ""
    above = source.line_span(number - 1)
    if above.text.rstrip().endswith("*/"):
        start = source.text.rfind("/*", 0, above.end)
        if start < 0 or source.line_span(source.line_column(start)[0]).text.strip()[:2] != "/*":
            return ""
        inside = source.text[start + 2 : source.text.rindex("*/", 0, above.end)].lstrip("*!").rstrip("*")
        head, *rest = _DECORATION.sub("", "\n".join(inside.splitlines())).split("\n")
        return f"{head.strip()}\n{dedent(chr(10).join(rest))}".strip()
    lines: list[str] = []
    while number and (mark := _LINE_MARK.match(line := source.line_span(number - 1).text)):
        lines.insert(0, line[mark.end() :])
        number -= 1
    return dedent("\n".join(lines)).strip()


def _trailing(last: Token) -> str:
    match = _TRAILING.match(last.source.text, last.end) if last.type not in ("BODY", "MEMBERS") else None
    return (match[1] or match[2] or "").strip() if match else ""
