"""The value of an `#if` or `#elif` condition."""

import re
from collections.abc import Callable

from shadels.syntax import nodes
from shadels.syntax.findings import Severity
from shadels.syntax.notes import Doubt, Problem
from shadels.syntax.operators import Number, apply_binary, apply_unary
from shadels.syntax.options import Dialect, Options
from shadels.syntax.preprocessing.directives import Directive
from shadels.syntax.preprocessing.macros import Expander
from shadels.syntax.tokens import Token, number_value
lazy from shadels.syntax.parsing.parser import parse

_FEATURE_TESTS = {"__has_feature", "__has_extension", "__has_attribute", "__has_builtin", "__has_cpp_attribute"}
_UNSIGNED = re.compile(r"\d\w*[uU][lL]*")


class _Invalid(Exception):
    pass


def holds(directive: Directive, expander: Expander, options: Options, exists: Callable[[list[Token]], bool]) -> bool:
    """A faulty condition is false, and leaves a problem in the expander's notes. `exists` looks for a header."""
    tokens = _answer_questions(directive.operands, expander, exists)
    tokens = _answer_questions(expander.expand(tokens), expander, exists)
    tokens = [_unset(token, expander, options) if token.is_word else token for token in tokens]
    if len(tokens) == 1 and tokens[0].text in ("0", "1"):
        return tokens[0].text == "1"
    if not tokens and directive.name == "elif" and options.dialect is Dialect.SLANG:
        expander.notes.append(Problem(directive.hash, "preprocessor", "`#elif` has no condition", Severity.WARNING))
        return True

    parsed = parse("expression_start", tokens, options) if tokens else None
    try:
        if parsed is None or parsed.problems:
            raise _Invalid(parsed.problems[0].message if parsed else "it is empty")
        return bool(_value(parsed.result, options.dialect))
    except (_Invalid, ArithmeticError) as error:
        doubt = Doubt.MACRO if any(token.is_word for token in directive.operands) else Doubt.NONE
        message = f"the condition of `#{directive.name}` is not an integer expression: {error}"
        expander.notes.append(Problem(directive.hash, "preprocessor", message, doubt=doubt))
        return False


def _answer_questions(tokens: list[Token], expander: Expander, exists: Callable[[list[Token]], bool]) -> list[Token]:
    """Replace `defined X`, `__has_include(...)` and their like by numbers."""
    answered: list[Token] = []
    texts = [token.text for token in tokens]
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        is_call = texts[index : index + 1] == ["("] and ")" in texts[index:]
        end = texts.index(")", index) + 1 if is_call else index + 1
        operand = tokens[index + is_call : end - is_call]
        if token.text == "defined" and len(operand) == 1 and operand[0].is_word:
            expander.seen.add(operand[0].text)
            answer = operand[0].text in expander.macros
        elif token.text == "__has_include" and is_call:
            answer = exists(operand)
        elif token.text in _FEATURE_TESTS and is_call:
            answer = texts[index + 1] == "hlsl_vk_buffer_pointer"
        else:
            answered.append(token)
            continue
        answered.append(token.retyped("NUMBER", str(int(answer))))
        index = end
    return answered


def _unset(token: Token, expander: Expander, options: Options) -> Token:
    if token.text == "defined":
        expander.notes.append(Problem(token, "preprocessor", "`defined` needs a macro name"))
    elif options.dialect is Dialect.HLSL and token.type == "NUMBER":
        return token
    elif options.dialect is Dialect.SLANG:
        message = f"`{token.text}` is not defined, so it counts as 0 here"
        expander.notes.append(Problem(token, "preprocessor", message, Severity.WARNING, Doubt.MACRO))
    return token.retyped("NUMBER", "0")


class _Unsigned(int):
    """A value that makes the other operand unsigned too, as in `-1 > 0u`."""


def _as_integer(value: Number, dialect: Dialect, is_unsigned: bool) -> int:
    """Slang counts in 32 bits, always signed. DXC counts in 64."""
    if dialect is Dialect.HLSL and is_unsigned:
        return _Unsigned(value % 2**64)
    half = 2**31 if dialect is Dialect.SLANG else 2**63
    return int(value + half) % (2 * half) - half


def _value(expression: nodes.Expr, dialect: Dialect) -> int:
    if isinstance(expression, nodes.Literal):
        value = number_value(expression.first)
        if isinstance(value, int):
            return _as_integer(value, dialect, value >= 2**63 or _UNSIGNED.fullmatch(expression.first.text) is not None)
    if isinstance(expression, nodes.Paren):
        return _value(expression.inner, dialect)
    if isinstance(expression, nodes.Unary):
        operator, operand = expression.operator.text, _value(expression.operand, dialect)
        return _as_integer(apply_unary(operator, operand), dialect, isinstance(operand, _Unsigned) and operator != "!")
    if isinstance(expression, nodes.Conditional):
        return _value(expression.then if _value(expression.condition, dialect) else expression.otherwise, dialect)
    if isinstance(expression, nodes.Binary):
        left, operator = _value(expression.left, dialect), expression.operator.text
        if operator == ("||" if left else "&&"):
            return bool(left)
        right = _value(expression.right, dialect)
        is_unsigned = isinstance(left, _Unsigned) or (isinstance(right, _Unsigned) and operator not in ("<<", ">>"))
        result = apply_binary(operator, *(_as_integer(each, dialect, is_unsigned) for each in (left, right)))
        return _as_integer(result, dialect, is_unsigned and not isinstance(result, bool))
    if isinstance(expression, nodes.Call):
        raise _Invalid(f"`{expression.first.span.text}` is not a function-like macro")
    raise _Invalid(f"`{expression.span.text}` is not allowed")
