"""A derivative has to pass through a function that has none."""

from collections.abc import Iterator

from shadels.attributes.edits import is_as_written
from shadels.checks.calls.immutability import CODE
from shadels.checks.modifier_edits import attribute_addition
from shadels.checks.registry import check_node
from shadels.semantics.contracts.call_sites import CallSite, callee_span
from shadels.semantics.contracts.differentiability import (
    ATTRIBUTE_FOR,
    Derivative,
    lacks_derivative,
    promised_derivative,
    supplied_derivative,
)
from shadels.semantics.contracts.signature import lambda_around
from shadels.semantics.describe import text_of
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity
from shadels.syntax.source import Span
lazy from shadels.semantics.contracts.derivative_flow import blocked_calls

_OPERATORS = {"fwd_diff": Derivative.FORWARD, "bwd_diff": Derivative.BACKWARD}


@check_node(nodes.CallableDecl)
def call_without_derivative(decl: nodes.CallableDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.attributes or decl.body is None:
        return
    function = scope.symbol(decl)
    wanted = promised_derivative(function)
    if not wanted:
        return
    blocked = blocked_calls(function, wanted)
    if blocked and not supplied_derivative(function, scope):
        yield from (_blocked(site, function, wanted) for site in blocked)


@check_node(nodes.Call)
def derivative_of_plain_function(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    wanted = _OPERATORS.get(call.callee.name.text) if isinstance(call.callee, nodes.Name) else None
    if wanted is None or scope.is_hlsl or len(call.arguments) != 1:
        return
    found = [reference.symbol for reference in resolve(call.arguments[0], scope)]
    if found and all(
        each.is_callable and not each.is_builtin and lacks_derivative(each, wanted, scope) for each in found
    ):
        message = f"`{found[0].name}` has no {wanted.name.lower()} derivative; mark it `{ATTRIBUTE_FOR[wanted]}`"
        yield Finding(call.arguments[0].span, Severity.ERROR, CODE, message, fixes=_marking(found[0], wanted))


@check_node(nodes.Unary)
def needless_no_diff(expr: nodes.Unary, scope: Scope) -> Iterator[Finding]:
    if expr.operator.text != "no_diff":
        return
    if isinstance(expr.operand, nodes.Name) and any(found.symbol.is_local for found in resolve(expr.operand, scope)):
        message = f"`no_diff` is only for calls and subscripts; write `detach({expr.operand.name.text})`"
        yield Finding(expr.operator.span, Severity.ERROR, CODE, message)
    if not isinstance(expr.operand, nodes.Call):
        return
    function = scope.enclosing(nodes.FuncDecl, nodes.ConstructorDecl, nodes.AccessorDecl)
    if function is None or lambda_around(scope):
        return
    if not isinstance(function.decl, nodes.AccessorDecl) and lacks_derivative(function, Derivative.FORWARD, scope):
        message = (
            f"`no_diff` is only for differentiable functions; remove it, or mark `{function.name}` `[Differentiable]`"
        )
        yield Finding(expr.operator.span, Severity.ERROR, CODE, message)


def _blocked(site: CallSite, function: Symbol, wanted: Derivative) -> Finding:
    call, callee = site.call, site.callee.symbol if site.callee else None
    cure = "write `no_diff` before the call"
    if callee and not callee.is_builtin:
        cure = f"mark it `{ATTRIBUTE_FOR[wanted]}`, or {cure}"
    name = callee.name if callee else text_of(call.callee)
    message = f"`{function.name}` is differentiable, but `{name}` has no {wanted.name.lower()} derivative; {cure}"
    start = Span(call.first.source, call.first.start, call.first.start)
    fixes = _marking(callee, wanted) if callee else ()
    if is_as_written(call.first, call.last):
        edits = (Edit(start, "(no_diff "), Edit(Span(start.source, call.last.end, call.last.end), ")"))
        fixes += (Fix("Add `no_diff`", edits),)
    return Finding(callee_span(call), Severity.ERROR, CODE, message, fixes=fixes)


def _marking(function: Symbol, wanted: Derivative) -> tuple[Fix, ...]:
    if promised_derivative(function):
        return ()
    return attribute_addition(function, ATTRIBUTE_FOR[wanted], f" to `{function.name}`")
