"""The result of a `[NoDiscard]` function is ignored."""

from collections.abc import Iterator

from shadels.attributes.edits import is_as_written
from shadels.checks.calls.immutability import CODE
from shadels.checks.registry import check_node
from shadels.semantics.attributes.uses import AttributeUse, find_attribute
from shadels.semantics.conformance.supplies import as_interface
from shadels.semantics.contracts.call_sites import call_site, callee_span, overloads
from shadels.semantics.contracts.places import without_parentheses
from shadels.semantics.inference.declared import reference_type
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import VOID, NamedType, Reference
from shadels.semantics.walk import scope_after
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.source import Span


@check_node(nodes.ExpressionStmt, nodes.ForStmt)
def discarded_result(statement: nodes.ExpressionStmt | nodes.ForStmt, scope: Scope) -> Iterator[Finding]:
    if isinstance(statement, nodes.ExpressionStmt):
        whole = statement.expression
    elif statement.step:
        whole, scope = statement.step, scope_after(statement.initializer, scope)
    else:
        return
    for call in _discarded_calls(whole, scope):
        site = call_site(call, scope) if any(map(_attribute, overloads(call, scope))) else None
        callee = site and site.callee
        if not callee or not (use := _attribute(callee)) or reference_type(callee) is VOID:
            continue
        # slangc loses sight of the attribute behind an interface value.
        severity = Severity.WARNING if scope.is_hlsl or as_interface(callee.receiver) else Severity.ERROR
        message = f"the result of `{callee.symbol.name}` is `[{use.node.name}]`; use it, or cast it to `void`"
        start = Span(call.first.source, call.first.start, call.first.start)
        can_cast = call is whole and is_as_written(call.first)
        fixes = (Fix("Cast the result to `void`", (Edit(start, "(void)"),)),) if can_cast else ()
        yield Finding(callee_span(call), severity, CODE, message, (Related(use.node.span, "asked for here"),), fixes)


def _discarded_calls(expr: nodes.Expr, scope: Scope) -> Iterator[nodes.Call]:
    expr = without_parentheses(expr)
    parts: list[nodes.Expr] = []
    if isinstance(expr, nodes.Call):
        yield expr
    elif isinstance(expr, nodes.Comma):
        parts = expr.items
    elif isinstance(expr, nodes.Conditional) and not scope.is_hlsl:
        parts = [expr.then, expr.otherwise]
    elif isinstance(expr, nodes.Binary) and expr.operator.text in ("&&", "||") and not scope.is_hlsl:
        parts = [expr.right]
    for part in parts:
        yield from _discarded_calls(part, scope)


def _attribute(callee: Reference) -> AttributeUse | None:
    """On the function, or in HLSL on the struct that it returns."""
    symbol = callee.symbol
    if symbol.is_builtin or not isinstance(symbol.decl, nodes.FuncDecl):
        return None
    result = reference_type(callee) if symbol.scope.is_hlsl else None
    holders = [symbol, result.symbol] if isinstance(result, NamedType) else [symbol]
    return next(filter(None, (find_attribute(each.decl, each.scope, "NoDiscardAttribute") for each in holders)), None)
