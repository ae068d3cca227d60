"""One variable is passed to two parameters, one of which is `noalias`."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from shadels.checks.calls.immutability import CODE
from shadels.checks.calls.pragmas import is_turned_off
from shadels.checks.registry import check_node
from shadels.semantics.contracts.call_sites import CallSite, call_site, callee_expression, overloads, writes_arguments
from shadels.semantics.contracts.places import Step, is_same_place, path_of, without_parentheses
from shadels.semantics.contracts.signature import Direction, Parameter, Role
from shadels.semantics.describe import text_of
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import is_numeric
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity

_UNWANTED = re.compile(r"dummy|unused|ignore|discard|^_+$", re.IGNORECASE)


class _Passed(NamedTuple):
    parameter: Parameter
    argument: nodes.Expr
    path: tuple[Step, ...]


@check_node(nodes.Call)
def aliased_arguments(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    if not call.arguments or not any(writes_arguments(found.symbol) for found in overloads(call, scope)):
        return
    site = call_site(call, scope)
    if site is None or is_turned_off(scope.program, "30051"):
        return
    blamed = set()
    for pair in combinations(_passed(site, scope), 2):
        if not is_same_place(pair[0].path, pair[1].path):
            continue
        # As slangc does, blame the first that is written.
        one, other = sorted(
            pair, key=lambda each: each.parameter.role is Role.THIS or not each.parameter.direction.writes
        )
        if one.argument not in blamed and (_slangc_warns(one, other, scope) or _one_write_is_lost(one, other, site)):
            blamed.add(one.argument)
            yield _finding(one, other)


def _passed(site: CallSite, scope: Scope) -> Iterator[_Passed]:
    arguments = site.arguments()
    callee, context = callee_expression(site.call), site.signature.context
    if context and isinstance(callee, nodes.Member) and callee.base:
        arguments.insert(0, (context, callee.base))
    elif context and isinstance(callee, nodes.Name) and site.callee and site.callee.symbol.name == callee.name.text:
        yield _Passed(context, callee, (Step("this"),))
    for parameter, argument in arguments:
        if path := path_of(_without_conversions(argument, scope), scope):
            yield _Passed(parameter, argument, path)


def _without_conversions(expr: nodes.Expr, scope: Scope) -> nodes.Expr:
    while True:
        expr = without_parentheses(expr)
        if isinstance(expr, nodes.Cast):
            expr = expr.operand
        elif isinstance(expr, nodes.Call) and len(expr.arguments) == 1 and _names_a_scalar(expr.callee, scope):
            expr = expr.arguments[0]
        else:
            return expr


def _names_a_scalar(expr: nodes.Expr, scope: Scope) -> bool:
    found = meaning(expr, scope)
    return found.is_type and is_numeric(found.type) and not found.type.parts()


def _slangc_warns(one: _Passed, other: _Passed, scope: Scope) -> bool:
    """It does so even if the other parameter only reads."""
    is_compared = all(step.is_plain for step in (*one.path, *other.path)) and other.parameter.role is Role.WRITTEN
    return not scope.is_hlsl and is_compared and one.parameter.direction.writes


def _one_write_is_lost(one: _Passed, other: _Passed, site: CallSite) -> bool:
    """No compiler says so, and which write wins depends on the target."""
    assert site.callee
    callee, second = site.callee.symbol, other.parameter
    if not (one.parameter.has("noalias") and second.direction.writes):
        return False
    if second.role is Role.THIS:
        # Nothing is known of `this` on an indirect call.
        return bool(second.facts)
    # In Slang only swizzles are added to what the compiler compares.
    if not callee.scope.is_hlsl and not all(step.is_plain or isinstance(step.key, str) for step in one.path):
        return False
    # One variable often takes all the outputs that are not wanted, above all those of `GetDimensions`.
    is_spare = (callee.is_builtin and callee.owner is not None) or _UNWANTED.search(text_of(one.argument))
    return second.has("noalias") and not (is_spare and one.parameter.direction is second.direction is Direction.OUT)


def _finding(one: _Passed, other: _Passed) -> Finding:
    first, second = (f"`{each.parameter.direction} {each.parameter.name}`" for each in (one, other))
    second = "`this`" if other.parameter.role is Role.THIS else second
    outcome = "which write wins" if other.parameter.direction.writes else "the value that is read"
    message = f"`{text_of(one.argument)}` is passed as both {first} and {second}, so {outcome} may depend on the target"
    related = (Related(other.argument.span, "it is also passed here"),)
    return Finding(one.argument.span, Severity.WARNING, CODE, f"{message}; pass a copy", related)
