"""Whether a custom derivative has the signature that its original calls for."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.contracts.differentiability import (
    Derivative,
    is_detached,
    lacks_derivative,
    promised_derivative,
)
from shadels.semantics.contracts.signature import Direction, direction_of
from shadels.semantics.inference.conversions import conversion_cost
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import VOID, NamedType, ScalarType, Type, as_type, element_of, is_known, is_numeric
from shadels.syntax import nodes

_PAIR = "DifferentialPair"
_PLAIN_DIRECTIONS = (Direction.IN, Direction.OUT, Direction.INOUT)


class _Slot(NamedTuple):
    """A parameter or the result that the derivative must have."""

    type: Type
    is_pair: bool
    direction: Direction = Direction.IN

    def __str__(self) -> str:
        prefix = "" if self.direction is Direction.IN else f"{self.direction} "
        return f"{prefix}{_PAIR}<{self.type}>" if self.is_pair else f"{prefix}{self.type}"


def mismatch(use: AttributeUse, kind: str, original: str, derivative: str) -> str | None:
    """Why no overload fits, or "". Of the types, only numbers and their pairs are compared.

    `original` and `derivative` are each `target` or the name of the parameter that names the function.
    """
    pairs = [(one, other) for one in _functions(use, original) for other in _functions(use, derivative)]
    if not pairs or not all(_is_plain_function(each) for pair in pairs for each in pair):
        return None
    reasons = [_why_not(kind, *pair) for pair in pairs]
    if kind == "primal" and derivative == "target" and not any(reasons):
        reasons = [_loses_derivative(*pair) for pair in pairs]
    return reasons[0] if all(reasons) else ""


def _functions(use: AttributeUse, word: str) -> list[Symbol]:
    if argument := use.argument(word):
        return [reference.symbol for reference in resolve(argument, use.argument_scope)]
    return [use.symbol] if word == "target" and use.symbol else []


def _is_plain_function(symbol: Symbol) -> bool:
    """Generics, defaults and the built-ins' sketched signatures can each make more calls fit."""
    decl = symbol.decl
    return (
        isinstance(decl, nodes.FuncDecl)
        and not (symbol.is_builtin or decl.generics)
        and not any(parameter.initializer for parameter in decl.parameters)
    )


def _why_not(kind: str, original: Symbol, derivative: Symbol) -> str:
    for each in (original, derivative):
        if each.owner and isinstance(each.owner.decl, nodes.InterfaceDecl):
            return f"`{each.name}` is a requirement of an interface; link the methods of each type that conforms"
    role = "substitute" if kind == "primal" else f"{kind} derivative"
    lead = f"as the {role} of `{original.name}`, `{derivative.name}` must"
    if _takes_this(original) != _takes_this(derivative):
        # A static one may take `this` as a parameter.
        return f"{lead} be `static` too" if original.is_static and original.owner is derivative.owner else ""
    demand = _unmet_by_parameters(kind, original, derivative)
    if not demand and kind == "forward":
        result = _Slot(symbol_type(original), _is_differentiable(original))
        demand = "" if _may_fill(result, symbol_type(derivative), original.scope) else f"return `{result}`"
    return demand and f"{lead} {demand}"


def _unmet_by_parameters(kind: str, original: Symbol, derivative: Symbol) -> str:
    slots, found = list(_slots(kind, original)), len(derivative.parameters)
    # The backward pass leaves out each output that is not differentiable, which we only know of numbers.
    outputs = [original, *(each for each in original.parameters if direction_of(each) is Direction.OUT)]
    unsure = [each for each in outputs if kind == "backward" and not _is_plain(symbol_type(each))]
    wanted = min(max(found, len(slots)), len(slots) + len(unsure))
    if found != wanted:
        return f"take {wanted} parameter{'s' * (wanted != 1)}, not {found}"
    if unsure and unsure != [original]:
        return ""
    for slot, parameter in zip(slots, derivative.parameters, strict=False):
        direction = direction_of(parameter)
        is_sure = _is_plain(slot.type) and direction in _PLAIN_DIRECTIONS and slot.direction in _PLAIN_DIRECTIONS
        if is_sure and not (direction is slot.direction and _may_fill(slot, symbol_type(parameter), original.scope)):
            return f"take `{parameter.name}` as `{slot}`"
    return ""


def _slots(kind: str, original: Symbol) -> Iterator[_Slot]:
    for parameter in original.parameters:
        type, direction, is_pair = symbol_type(parameter), direction_of(parameter), _is_differentiable(parameter)
        if kind != "backward":
            yield _Slot(type, is_pair and kind == "forward", direction)
        elif direction is not Direction.OUT:
            yield _Slot(type, is_pair, Direction.INOUT if is_pair else Direction.IN)
        elif is_pair:
            yield _Slot(type, False)
    if kind == "backward" and _is_differentiable(original):
        yield _Slot(symbol_type(original), False)


def _may_fill(slot: _Slot, type: Type, scope: Scope) -> bool:
    is_pair = isinstance(type, NamedType) and type.name == _PAIR and type.symbol.is_builtin and bool(type.arguments)
    inner = as_type(type.arguments[0]) if isinstance(type, NamedType) and is_pair else type
    if not (_is_plain(slot.type) and _is_plain(inner)):
        return True
    if slot.is_pair or is_pair or VOID in (slot.type, inner):
        return (slot.is_pair, slot.type) == (is_pair, inner)
    return conversion_cost(slot.type, inner, scope) is not None


def _loses_derivative(original: Symbol, substitute: Symbol) -> str:
    if promised_derivative(original) and lacks_derivative(substitute, Derivative.FORWARD, substitute.scope):
        return f"`{original.name}` is differentiable, so its substitute `{substitute.name}` must be too"
    return ""


def _takes_this(function: Symbol) -> bool:
    return not (function.owner is None or function.is_static or isinstance(function.owner.decl, nodes.NamespaceDecl))


def _is_plain(type: Type) -> bool:
    return type is VOID or (is_known(type) and is_numeric(type) and isinstance(element_of(type), ScalarType))


def _is_differentiable(symbol: Symbol) -> bool:
    """Of a parameter or a function's result."""
    type = symbol_type(symbol)
    element = element_of(type)
    return not is_detached(symbol) and _is_plain(type) and isinstance(element, ScalarType) and element.kind == "float"
