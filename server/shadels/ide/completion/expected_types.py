"""The types that would suit the expression being typed, by which completion ranks its items."""

from itertools import islice

from shadels.ide.half_typed.expressions import meaning_of, operand_meaning, operand_start
from shadels.ide.half_typed.text import open_brackets
from shadels.semantics.cursor import path_at
from shadels.semantics.inference.declared import parameter_types, reference_type, symbol_type
from shadels.semantics.inference.expressions import type_of
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import ArrayType, Type, is_known
from shadels.syntax import nodes
from shadels.syntax.tokens import Token

_DEEPEST_LIST = 8


def expected_types(tokens: list[Token], scope: Scope) -> list[Type]:
    """`tokens` lead up to the expression. There are several types where a call has overloads."""
    rule = _BY_PREVIOUS_TOKEN.get(tokens[-1].text) if tokens else None
    return [type for type in dict.fromkeys(rule(tokens, scope)) if is_known(type)] if rule else []


def _left_side(tokens: list[Token], scope: Scope) -> list[Type]:
    # In `Mode mode = `, the new variable may not be in scope yet, but its type is.
    start = operand_start(tokens[:-1])
    before_name = tokens[:start]
    declared = meaning_of(before_name[operand_start(before_name) :], scope)
    if not declared.is_type:
        return [operand_meaning(tokens[:-1], scope).type]
    type = declared.type
    for _ in (token for token in tokens[start:] if token.text == "["):
        type = ArrayType(type, None)
    return [type]


def _result(tokens: list[Token], scope: Scope) -> list[Type]:
    function = scope.enclosing(nodes.FuncDecl)
    return [symbol_type(function)] if function else []


def _subject(tokens: list[Token], scope: Scope) -> list[Type]:
    path = path_at(scope.program, tokens[-1].source, tokens[-1].start)
    subjects = [(node.subject, around) for node, around in path if isinstance(node, nodes.SwitchStmt)]
    return [type_of(subject, around) for subject, around in subjects[-1:] if isinstance(subject, nodes.Expr)]


def _other_flags(tokens: list[Token], scope: Scope) -> list[Type]:
    return [operand_meaning(tokens[:-1], scope).type]


def _item(type: Type, position: int) -> list[Type]:
    """Of an initializer list."""
    return [type.element] if isinstance(type, ArrayType) else [*map(reference_type, fields(type)[position:][:1])]


def _parameter(tokens: list[Token], scope: Scope) -> list[Type]:
    brackets = open_brackets(tokens)
    bracket, position = next(brackets, (0, 0))
    if tokens[bracket].text == "{":
        is_too_deep = any(islice(brackets, _DEEPEST_LIST, None))
        wholes = [] if is_too_deep else expected_types(tokens[:bracket], scope)
        return [type for whole in wholes for type in _item(whole, position)]
    callee = operand_meaning(tokens[:bracket], scope).references if tokens[bracket].text == "(" else ()
    return [type for each in callee if each.symbol.is_callable for type in parameter_types(each)[position:][:1]]


_BY_PREVIOUS_TOKEN = {
    **dict.fromkeys(("=", "==", "!=", "+=", "-=", "|=", "&="), _left_side),
    **dict.fromkeys(("(", "{", ","), _parameter),
    **dict.fromkeys(("|", "&"), _other_flags),
    "return": _result,
    "case": _subject,
}
