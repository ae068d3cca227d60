"""Precedence, and C's arithmetic on constants, for `#if` and for constant expressions."""

import math
import operator
from collections.abc import Callable
from typing import Any

type Number = int | float

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >= is as", "<< >>", "+ -", "* / %")
PRECEDENCE = {text: level for level, texts in enumerate(_LEVELS) for text in texts.split()}


def _divide(left: Number, right: Number) -> Number:
    if isinstance(left, float) or isinstance(right, float):
        return left / right
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def _remainder(left: Number, right: Number) -> Number:
    if isinstance(left, float) or isinstance(right, float):
        return math.fmod(left, right)
    return left - _divide(left, right) * right


_BINARY: dict[str, Callable[[Any, Any], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "%": _remainder,
    "<<": lambda left, right: left << (right & 63),
    ">>": lambda left, right: left >> (right & 63),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": lambda left, right: bool(left and right),
    "||": lambda left, right: bool(left or right),
}
_UNARY: dict[str, Callable[[Any], Number]] = {
    "+": operator.pos,
    "-": operator.neg,
    "~": lambda operand: ~(operand + 0),
    "!": operator.not_,
}


def apply_binary(text: str, left: Number, right: Number) -> Number:
    """Raises ArithmeticError for a division by zero, and for an operator that does not apply."""
    return _apply(_BINARY.get(text), text, left, right)


def apply_unary(text: str, operand: Number) -> Number:
    return _apply(_UNARY.get(text), text, operand)


def _apply(function: Callable[..., Number] | None, text: str, *operands: Number) -> Number:
    if function is None:
        raise ArithmeticError(f"`{text}` is not allowed in a constant")
    try:
        result = function(*operands)
    except TypeError, ValueError:
        raise ArithmeticError(f"`{text}` does not apply to these values") from None
    if type(result) is int and not -(2**63) <= result < 2**64:
        return (result + 2**63) % 2**64 - 2**63
    return result
