"""One preprocessor line, read apart from its effect, so that an unchanged line is never read twice."""

import re

from shadels.syntax.notes import Doubt, Macro, Problem
from shadels.syntax.source import Source
from shadels.syntax.tokens import BLOCK_COMMENT, CHARACTER, LINE_COMMENT, STRING, Token, tokenize

_LINE = re.compile(
    rf"(?:[^\r\n/\\\"']++|\\[ \t]*(?:\r\n?|\n)|{BLOCK_COMMENT}|{LINE_COMMENT}|{STRING}|{CHARACTER}|[/\\'])*+"
)


class Directive:
    __slots__ = ("definition", "hash", "length", "name", "operands")

    def __init__(self, tokens: list[Token], length: int) -> None:
        self.name = tokens[1].text if len(tokens) > 1 else ""
        # The `#` and the name.
        self.hash = tokens[0].through(tokens[:2][-1], "HASH", f"#{self.name}")
        self.operands = tokens[2:]
        self.length = length
        self.definition = _definition(self.hash, self.operands) if self.name == "define" else None

    @property
    def end(self) -> Token:
        return Token("END", "", self.hash.anchor, self.length, 0)

    @property
    def operand_text(self) -> str:
        return spell(self.operands)


def directive_at(source: Source, offset: int) -> Directive:
    anchor = source.anchor(offset)
    if anchor.directive is None:
        line = _LINE.match(source.text, offset)
        end = line.end() if line else offset + 1
        anchor.directive = Directive(tokenize(anchor, offset, end), end - offset)
        # An unclosed comment would swallow the line end, were it closed further down.
        is_open = any(token.text.startswith("/*") for token in anchor.directive.operands)
        anchor.watch((len(source.text) if is_open else end) - offset)
    return anchor.directive


def starts_line(text: str, offset: int) -> bool:
    """Whether only blanks or a comment stand before this offset on its line."""
    while offset and text[offset - 1] in " \t\f\v\ufeff\xa0":
        offset -= 1
    return offset == 0 or text[offset - 1] in "\r\n" or text.endswith("*/", 0, offset)


def spell(tokens: list[Token]) -> str:
    """The tokens as text, with one space wherever anything stood between two."""
    parts: list[str] = []
    previous_end = None
    for token in tokens:
        written = token.spelling or token
        if parts and written.start != previous_end:
            parts.append(" ")
        parts.append(token.text)
        previous_end = written.end
    return "".join(parts)


def _definition(directive: Token, operands: list[Token]) -> Macro | Problem:
    if not operands or not operands[0].is_word:
        return Problem(operands[0] if operands else directive, "preprocessor", "`#define` needs a macro name")
    name, *rest = operands
    if not rest or rest[0].text != "(" or rest[0].start != name.end:
        return Macro(name, None, False, rest)
    texts = [token.text for token in rest]
    listed = " ".join(texts[1 : texts.index(")")]) if ")" in texts else "?"
    if not re.fullmatch(r"(?:(?:\w+ , )*(?:\w+|(?:\w+ )?\.\.\.))?", listed):
        return Problem(name, "preprocessor", f"the parameters of `{name.text}` must be names between commas, then `)`")
    parameters = tuple(part.strip(". ") or "__VA_ARGS__" for part in listed.split(",") if part)
    if len(set(parameters)) < len(parameters):
        return Problem(name, "preprocessor", f"two parameters of `{name.text}` have the same name")
    return Macro(name, parameters, listed.endswith("..."), rest[texts.index(")") + 1 :])


def misplaced_operator(macro: Macro) -> Problem | None:
    body = macro.body
    for token, following in zip(body, [*body[1:], None], strict=False):
        if token.type == "PASTE" and (token is body[0] or following is None):
            return Problem(token, "preprocessor", "`##` needs something to paste on either side")
        names_parameter = following and following.text in (*(macro.parameters or ()), "__VA_OPT__")
        if token.type == "HASH" and macro.parameters is not None and not names_parameter:
            # Unity's own preprocessor lets this pass.
            message = f"`#` must be followed by a parameter of `{macro.name.text}`"
            return Problem(token, "preprocessor", message, doubt=Doubt.PEDANTIC)
    return None
