"""The text just before the cursor, as written. Half-typed code has no reliable tree, but it does have tokens."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.preprocessing.directives import starts_line
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import (
    BLOCK_COMMENT,
    CHARACTER,
    LINE_COMMENT,
    RAW_STRING,
    STRING,
    TOKEN,
    Token,
    is_unclosed_string,
    tokens_in,
)

_QUOTED = rf"{LINE_COMMENT}|{BLOCK_COMMENT}|/\*[\s\S]*|{STRING}|{CHARACTER}"
_DIRECTIVE = rf"\#(?:[^\r\n/\\\"']++|\\[ \t]*(?:\r\n?|\n)|{_QUOTED}|[/\\'])*+"
_LANDMARK = re.compile(rf"(?=[;/R\"'#])(?:;|{RAW_STRING}|{_QUOTED}|(?<!\w){_DIRECTIVE})")
_COMMENT_OR_STRING = re.compile(_QUOTED)
_WORD_CHARACTERS = re.compile(r"\w*")
_OPENER_OF = {")": "(", "]": "[", "}": "{"}
_IN_GENERIC_ARGUMENTS = frozenset("< > >> , . :: : = + - *".split())
_BEFORE_A_LIST = ("=", "(", ",", "return")


class TypedText(NamedTuple):
    source: Source
    offset: int
    # The word that the cursor touches, which may be empty.
    word: Span
    # Those of the statement, declaration or directive, up to the word or the string.
    tokens: list[Token]
    # Also in the parts of a ShaderLab file that are no HLSL.
    in_comment: bool = False
    in_directive: bool = False
    # The string that holds the cursor, with its quotes.
    string: Token | None = None

    @property
    def prefix(self) -> str:
        return self.source.text[self.word.start : self.offset]

    def before(self, distance: int = 1) -> str:
        """The text of an earlier token."""
        return self.tokens[-distance].text if distance <= len(self.tokens) else ""


def typed_text(program: Program, offset: int) -> TypedText:
    source = program.source
    word = word_at(source, offset)
    regions = program.context.regions if source is program.context.root else None
    starts = [0] if regions is None else [start for start, end in regions if start <= offset <= end]
    if not starts:
        return TypedText(source, offset, word, [], in_comment=True)
    start = max(*starts, _declaration_start(program, offset))
    tokens: list[Token] = []
    directives: list[range] = []
    inside = None
    for landmark in _LANDMARK.finditer(source.text, start):
        if landmark.start() >= offset:
            break
        if landmark[0] == ";":
            start, directives = landmark.end(), []
        elif landmark.end() >= offset:
            inside = landmark
        elif landmark[0][0] == "#":
            directives.append(range(*landmark.span()))
    in_directive = inside is not None and inside[0][0] == "#"
    if inside and in_directive:
        start = inside.start()
        quoted = _COMMENT_OR_STRING.finditer(source.text, start, inside.end())
        inside = next((each for each in quoted if each.start() < offset <= each.end()), None)
    if inside and inside[0][0] == "/" and not (inside.end() == offset and _is_closed_comment(inside[0])):
        return TypedText(source, offset, word, [], in_comment=True)
    string = tokens_in(Span(source, *inside.span()))[0] if inside and inside[0][0] != "/" else None
    if string and string.end == offset and not is_unclosed_string(string):
        string = None
    tokens = tokens_in(Span(source, start, string.start if string else word.start))
    if not in_directive:
        tokens = _last_statement([t for t in tokens if not any(t.start in lines for lines in directives)])
    return TypedText(source, offset, word, tokens, False, in_directive, string)


def in_macro_body(typed: TypedText) -> TypedText | None:
    """With only the tokens of the body, if the cursor is in that of a `#define`."""
    if not typed.in_directive or len(typed.tokens) < 3 or typed.tokens[1].text != "define":
        return None
    name, *body = typed.tokens[2:]
    if body and body[0].text == "(" and body[0].start == name.end:
        closer = next((index for index, token in enumerate(body) if token.text == ")"), None)
        return None if closer is None else typed._replace(tokens=body[closer + 1 :])
    return typed._replace(tokens=body)


def word_at(source: Source, offset: int) -> Span:
    text, start = source.text, offset
    while start and (text[start - 1].isalnum() or text[start - 1] == "_"):
        start -= 1
    rest = _WORD_CHARACTERS.match(text, offset)
    return Span(source, start, rest.end() if rest else offset)


def texts_after(source: Source, offset: int) -> Iterator[re.Match[str]]:
    """The tokens from there on, read lazily. Each is the group `text` of a match."""
    while match := TOKEN.match(source.text, offset):
        offset = match.end()
        yield match


def begins_line(token: Token) -> bool:
    return starts_line(token.source.text, token.start)


def opener_of(tokens: list[Token], closer: int) -> int | None:
    """The position of the bracket that the one at `closer` closes."""
    closing = tokens[closer].text
    depth = 0
    for index in range(closer, -1, -1):
        depth += (tokens[index].text == closing) - (tokens[index].text == _OPENER_OF[closing])
        if depth == 0:
            return index
    return None


def open_brackets(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """For each bracket that is still open, innermost first: its position, and the commas directly inside it."""
    commas = 0
    for index in _outside_groups(tokens):
        commas += tokens[index].text == ","
        if tokens[index].text in _OPENER_OF.values():
            yield index, commas
            commas = 0


def open_angle(tokens: list[Token]) -> tuple[int, int] | None:
    """Like `open_brackets`, for the innermost `<` after a word, unless a bracket has opened since."""
    commas = 0
    for index in _outside_groups(tokens):
        commas += tokens[index].text == ","
        if tokens[index].text in _OPENER_OF.values():
            break
        if tokens[index].text == "<" and index and tokens[index - 1].is_word:
            return index, commas
    return None


def comma_separated(tokens: list[Token]) -> list[list[Token]]:
    """The items of a list whose last may be unfinished."""
    commas: list[int] = []
    for index in _outside_groups(tokens):
        if tokens[index].text == ",":
            commas.insert(0, index)
        elif tokens[index].text in _OPENER_OF.values():
            commas.clear()
    return [tokens[start + 1 : end] for start, end in pairwise([-1, *commas, len(tokens)])]


def _outside_groups(tokens: list[Token]) -> Iterator[int]:
    """The positions, from the last back, of the tokens that no pair of brackets encloses."""
    index = len(tokens) - 1
    while index >= 0:
        text = tokens[index].text
        if text in _OPENER_OF:
            index = opener_of(tokens, index) or 0
        elif text in (">", ">>"):
            index = generic_opener_of(tokens, index) or index
        else:
            yield index
        index -= 1


def generic_opener_of(tokens: list[Token], closer: int) -> int | None:
    """The position of the `<` that a `>` closes, if all between them could be generic arguments."""
    depth, index = 0, closer
    while index > 0:
        token = tokens[index]
        depth += {">": 1, ">>": 2, "<": -1}.get(token.text, 0)
        if depth == 0:
            # Spaces before both make it two comparisons, as in `f(a < b, c > d)`.
            is_spaced = tokens[index - 1].end < token.start and tokens[closer - 1].end < tokens[closer].start
            return index if tokens[index - 1].is_word and not is_spaced else None
        if token.text in (")", "]"):
            index = opener_of(tokens, index) or 0
        elif not (token.is_word or token.type == "NUMBER" or token.text in _IN_GENERIC_ARGUMENTS):
            break
        index -= 1
    return None


def _declaration_start(program: Program, offset: int) -> int:
    """A place before the cursor that is surely outside comments and strings, and as near as is cheap to find."""
    start, members = 0, program.outline.members
    while around := [decl for decl in members.at(program.source, offset) if decl.first.source is program.source]:
        # Recovery may have cut one half-typed declaration in two, so only a whole body or member list is trusted.
        decl = around[0]
        if isinstance(decl, nodes.CallableDecl) and decl.body and decl.body.start < offset:
            return decl.first.start
        if not isinstance(decl, nodes.ContainerDecl) or decl.first.end >= offset:
            break
        start, members = decl.first.start, decl.members
    return start


def _is_closed_comment(text: str) -> bool:
    return text.startswith("/*") and text[2:].endswith("*/")


def _last_statement(tokens: list[Token]) -> list[Token]:
    """What follows the last brace that is not part of an initializer list."""
    start = lists = 0
    for index, token in enumerate(tokens):
        if token.text == "{" and (lists or (index and tokens[index - 1].text in _BEFORE_A_LIST)):
            lists += 1
        elif token.text == "}" and lists:
            lists -= 1
        elif token.text in ("{", "}"):
            start = index + 1
    return tokens[start:]
