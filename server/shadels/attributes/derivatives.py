"""Whether a custom derivative has the signature that its original calls for."""

from __future__ import annotations

from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.contracts.differentiability import is_detached
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import VOID, ScalarType, Type, element_of, is_numeric
from shadels.syntax import nodes


def mismatch(use: AttributeUse, direction: str, original: str, derivative: str) -> str | None:
    """Why no overload fits, or "". Only parameter counts and plain floating-point types are compared.

    `original` and `derivative` are each `target` or the name of the parameter that names the function.
    """
    pairs = [(one, other) for one in _functions(use, original) for other in _functions(use, derivative)]
    if not pairs or not all(_are_comparable(*pair) for pair in pairs):
        return None
    reasons = [_why_not(direction, *pair) for pair in pairs]
    return reasons[0] if all(reasons) else ""


def _functions(use: AttributeUse, word: str) -> list[Symbol]:
    if argument := use.argument(word):
        return [reference.symbol for reference in resolve(argument, use.argument_scope)]
    return [use.symbol] if word == "target" and use.symbol else []


def _are_comparable(one: Symbol, other: Symbol) -> bool:
    """`this`, generics, defaults and the built-ins' sketched signatures can each make more calls fit."""
    return _takes_this(one) == _takes_this(other) and all(
        isinstance(each.decl, nodes.FuncDecl)
        and not (each.is_builtin or each.decl.generics)
        and not any(parameter.initializer for parameter in each.decl.parameters)
        for each in (one, other)
    )


def _takes_this(function: Symbol) -> bool:
    return not (function.owner is None or function.is_static or isinstance(function.owner.decl, nodes.NamespaceDecl))


def _why_not(direction: str, original: Symbol, derivative: Symbol) -> str:
    wanted, found = len(original.parameters), len(derivative.parameters)
    if direction == "backward":
        # An `out` parameter that is not differentiable is left out, and a differentiable result adds one.
        if any(parameter.decl.has_modifier("out") for parameter in original.parameters):
            return ""
        result = symbol_type(original)
        if _is_differentiable(original):
            wanted += 1
        elif result is not VOID and (_is_floating(result) or not isinstance(element_of(result), ScalarType)):
            wanted = min(max(found, wanted), wanted + 1)
    role = "substitute" if direction == "primal" else f"{direction} derivative"
    lead = f"as the {role} of `{original.name}`, `{derivative.name}` must"
    if found != wanted:
        return f"{lead} take {wanted} parameter{'s' * (wanted != 1)}, not {found}"
    for mine, theirs in zip(original.parameters, derivative.parameters, strict=False):
        if direction != "primal" and _is_differentiable(mine) and is_numeric(symbol_type(theirs)):
            return f"{lead} take `{theirs.name}` as a `DifferentialPair<{symbol_type(mine)}>`"
    if direction == "forward" and _is_differentiable(original) and is_numeric(symbol_type(derivative)):
        return f"{lead} return a `DifferentialPair<{symbol_type(original)}>`"
    return ""


def _is_differentiable(symbol: Symbol) -> bool:
    """Of a parameter or a function's result."""
    return not is_detached(symbol) and _is_floating(symbol_type(symbol))


def _is_floating(type: Type) -> bool:
    element = element_of(type)
    return is_numeric(type) and isinstance(element, ScalarType) and element.kind == "float"
