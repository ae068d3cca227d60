"""The expression that ends just before a `.` or a `(`. It is parsed alone, so the lines around it do not matter."""

from shadels.ide.half_typed.text import begins_line, generic_opener_of, opener_of
from shadels.semantics.inference.expressions import Meaning, meaning
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import UNKNOWN
from shadels.syntax.parsing.parser import parse_expression
from shadels.syntax.preprocessing.macros import Expander
from shadels.syntax.tokens import Token

SEPARATORS = (".", "::", "->")
_BEFORE_AN_EXPRESSION = ("return", "throw", "try", "no_diff", "new", "defer")


def operand_start(tokens: list[Token]) -> int:
    """Where the last chain of names, members, calls and subscripts starts. The length, if there is none."""
    start = len(tokens)
    while (part := _part_start(tokens, start)) is not None:
        if tokens[part].text in ("(", "[", "<"):
            start = part
            if part and tokens[part - 1].text == ")" and tokens[part].text == "(":
                break
        elif part and tokens[part - 1].text in SEPARATORS:
            start = part - 1
        else:
            return part
    return start


def operand_meaning(tokens: list[Token], scope: Scope) -> Meaning:
    """Of the operand that the tokens end with."""
    operand = tokens[operand_start(tokens) :]
    found = meaning_of(operand, scope)
    if found.type is UNKNOWN and not found.references:
        # The line above may be half typed, and only seem to lead into this one.
        line = max((index for index, token in enumerate(operand) if begins_line(token)), default=0)
        return meaning_of(operand[line:], scope) if line else found
    return found


def meaning_of(tokens: list[Token], scope: Scope) -> Meaning:
    if not tokens:
        return Meaning(UNKNOWN)
    program = scope.program
    macros = program.outline.macros_at(tokens[0].source, tokens[0].start)
    return meaning(parse_expression(Expander(macros, []).expand(tokens), program.options), scope)


def _part_start(tokens: list[Token], end: int) -> int | None:
    """Of the name, literal or bracketed group that ends there."""
    if end == 0:
        return None
    last = tokens[end - 1]
    if last.text in (")", "]"):
        return opener_of(tokens, end - 1)
    if last.text in (">", ">>"):
        return generic_opener_of(tokens, end - 1)
    is_operand = last.type in ("NAME", "NUMBER", "STRING") and last.text not in _BEFORE_AN_EXPRESSION
    return end - 1 if is_operand else None
