"""What indentation says about broken code. It is never asked about code that parses."""

from shadels.syntax.notes import Problem
from shadels.syntax.outlining.statements import written_tokens
from shadels.syntax.preprocessing.scanning import indentation, line_start
from shadels.syntax.tokens import Token

_CONTINUATIONS = frozenset({"{", "}", ")", "]", "else", ""})


def _indent(token: Token) -> int:
    return indentation(token.source.text, token.start)


def _starts_line(token: Token) -> bool:
    text = token.source.text
    return not text[line_start(text, token.start) : token.start].strip()


def with_balanced_braces(tokens: list[Token]) -> tuple[list[Token], list[Problem]]:
    """The tokens of a body, with braces supplied or dropped until they pair up."""
    kinds = [token.type for token in tokens]
    unclosed = kinds.count("LBRACE") - kinds.count("RBRACE")
    if not unclosed:
        return tokens, []
    tokens = written_tokens(tokens)
    balanced: list[Token] = []
    problems: list[Problem] = []
    open_braces: list[int] = []

    def close() -> None:
        brace = balanced[open_braces.pop()]
        problems.append(Problem(brace, "syntax", "this `{` is never closed; add a `}`"))
        balanced.append(balanced[-1].blank_after("RBRACE"))

    for token in tokens:
        if unclosed > 0 and len(open_braces) > 1 and _leaves_block(token, balanced, open_braces[-1]):
            close()
            unclosed -= 1
        if token.type == "RBRACE":
            is_deeper = _starts_line(token) and _indent(token) > _indent(balanced[open_braces[-1]])
            if unclosed < 0 and token is not tokens[-1] and (is_deeper or len(open_braces) == 1):
                problems.append(Problem(token, "syntax", "this `}` closes nothing; remove it"))
                unclosed += 1
                continue
            if len(open_braces) > 1 or token is tokens[-1]:
                open_braces.pop()
        elif token.type == "LBRACE":
            open_braces.append(len(balanced))
        balanced.append(token)
    while open_braces:
        close()
    return balanced, problems


def _leaves_block(token: Token, before: list[Token], brace: int) -> bool:
    if token.type == "RBRACE":
        return _starts_line(token) and _indent(token) < _indent(before[brace])
    return token.type == "SEMICOLON" and not _opens_block(before, brace)


def likely_new_start(tokens: list[Token], error: int) -> Token | None:
    """The token at or before an error that starts a line as if the statement above had ended."""
    start = error
    while (
        start
        and tokens[start - 1].type not in ("SEMICOLON", "RBRACE", "STATEMENT")
        and not _opens_block(tokens, start - 1)
    ):
        start -= 1
    found = None
    for index in range(start + 1, error + 1):
        token, previous = tokens[index], tokens[index - 1]
        follows_attribute = previous.text == "]" and tokens[start if found is None else found].text == "["
        if token.text in _CONTINUATIONS or token.start == previous.start or not _starts_line(token):
            continue
        if follows_attribute and found is None:
            start = index
        elif not follows_attribute and _indent(token) <= _indent(tokens[start]):
            found = index
    return None if found is None else tokens[found]


def _opens_block(tokens: list[Token], index: int) -> bool:
    return tokens[index].type == "LBRACE" and (index == 0 or tokens[index - 1].type not in ("EQUAL", "COMMA"))
