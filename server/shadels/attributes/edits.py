"""Fixes that add or remove attributes. None is offered for text that a macro produced."""

import re

from shadels.semantics.attributes.uses import AttributeUse
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token

_BLANKS = re.compile(r"[ \t]*")
_COMMA_AFTER = re.compile(r"\s*,?\s*")


def is_as_written(*tokens: Token) -> bool:
    return all(token.spelling is None and token.span.text == token.text for token in tokens)


def removal(use: AttributeUse, *, safe: bool = False) -> tuple[Fix, ...]:
    span = _removed_span(use)
    return (Fix(f"Remove `{use.node.name}`", (Edit(span, ""),), safe),) if span else ()


def move_after(use: AttributeUse, keyword: Token) -> tuple[Fix, ...]:
    span = _removed_span(use)
    if span is None or not is_as_written(keyword):
        return ()
    written = f"[[{use.node.span.text}]]" if use.node.double else f"[{use.node.span.text}]"
    edits = (Edit(span, ""), Edit(Span(keyword.source, keyword.end, keyword.end), f" {written}"))
    return (Fix(f"Move `{use.node.name}` after `{keyword.text}`", edits),)


def insertion(target: nodes.Decl, text: str) -> Edit | None:
    """Puts text before a declaration, on a line of its own if the declaration starts one."""
    first = target.first
    if target.name is None or first.source is not target.name.source or not is_as_written(target.name):
        return None
    source, start = first.source, first.start
    before = source.text[_line_start(source, start) : start]
    return Edit(Span(source, start, start), text + (" " if before.strip() else line_end(source) + before))


def line_end(source: Source) -> str:
    return "\r\n" if "\r\n" in source.text else "\n"


def _line_start(source: Source, offset: int) -> int:
    start = offset - source.line_column(offset)[1]
    return min(offset, start + source.text.startswith("\ufeff", start))


def _after(pattern: re.Pattern[str], source: Source, offset: int) -> int:
    match = pattern.match(source.text, offset)
    return match.end() if match else offset


def _removed_span(use: AttributeUse) -> Span | None:
    node = use.node
    if use.is_imagined or not is_as_written(node.open, node.first, node.last, node.close):
        return None
    source = node.open.source
    group = [each for each in use.target.attributes if each.open is node.open]
    if len(group) > 1:
        if node is group[-1]:
            return Span(source, group[-2].last.end, node.last.end)
        return Span(source, node.first.start, _after(_COMMA_AFTER, source, node.last.end))
    start, end = node.open.start, _after(_BLANKS, source, node.close.end)
    line, line_start = source.line_column(end)[0], _line_start(source, start)
    if end < source.line_span(line).end:
        return Span(source, start, end)
    if before := source.text[line_start:start].rstrip():
        return Span(source, line_start + len(before), end)
    return Span(source, line_start, source.line_span(line + 1).start)
