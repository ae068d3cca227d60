"""Completion and hover inside the string of a root signature, also while that sits in a `#define`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shadels.ide.answers import Explanation
from shadels.semantics.program import Program
from shadels.semantics.root_signatures.text import JoinedString
from shadels.semantics.root_signatures.uses import root_signature_uses
from shadels.syntax.notes import Macro
from shadels.syntax.source import Span
lazy from shadels.ide.root_signature_words import explanation, suggestions

# What gives away a macro that nothing in this file uses yet: its name, or a clause in its text.
_TELLING_NAME = re.compile(r"root_?sig|(?:^|_)RS(?:_|\d*$)", re.IGNORECASE)
_TELLING_TEXT = re.compile(
    r"\b(?:RootFlags|RootConstants|DescriptorTable|StaticSampler|CBV|SRV|UAV) *\(", re.IGNORECASE
)


class Suggestion(NamedTuple):
    label: str
    # One of clause, option, value and register.
    kind: str
    doc: str
    # In the syntax of LSP snippets.
    snippet: str
    # What it replaces.
    span: Span


def root_signature_completions(program: Program, offset: int) -> list[Suggestion] | None:
    """None unless the cursor is inside a root signature."""
    place = _place(program, offset)
    if place is None:
        return None
    string, index = place
    start, end, found = suggestions(string.text, index, program)
    span = string.editable_at(start, end) if start < end else None
    return [Suggestion(*suggestion, span or Span(program.source, offset, offset)) for suggestion in found]


def root_signature_hover(program: Program, offset: int) -> Explanation | None:
    place = _place(program, offset)
    if place is None:
        return None
    string, index = place
    found = explanation(string.text, index, program)
    span = string.written_at(found[0], found[1]) if found else None
    return Explanation(span, found[2]) if found and span else None


def _place(program: Program, offset: int) -> tuple[JoinedString, int] | None:
    source = program.source
    line = source.line_span(source.line_column(offset)[0])
    if not program.scope.is_hlsl or '"' not in source.text[line.start : offset] + source.text[offset : line.end]:
        return None
    strings = [use.string for use in root_signature_uses(program)]
    return _first_holding(strings, program, offset) or _first_holding(
        list(_in_macros(program, offset)), program, offset
    )


def _first_holding(strings: Sequence[JoinedString], program: Program, offset: int) -> tuple[JoinedString, int] | None:
    indices = ((string, string.index_of(program.source, offset)) for string in strings)
    return next(((string, index) for string, index in indices if index is not None), None)


def _in_macros(program: Program, offset: int) -> Iterator[JoinedString]:
    for macro in program.outline.notes(Macro, program.source):
        if macro.body and macro.body[0].start <= offset <= macro.body[-1].end:
            string = JoinedString([token for token in macro.body if token.type == "STRING"])
            if _TELLING_NAME.search(macro.name.text) or _TELLING_TEXT.search(string.text):
                yield string
