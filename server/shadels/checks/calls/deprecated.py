"""A `[deprecated]` declaration is used."""

from collections.abc import Iterator, Sequence

from shadels.checks.calls.immutability import CODE
from shadels.checks.calls.pragmas import is_turned_off
from shadels.checks.registry import check_node
from shadels.semantics.attributes.uses import AttributeUse, find_attribute
from shadels.semantics.contracts.call_sites import callee_span
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.expressions import meaning, type_of
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType, Reference
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity
from shadels.syntax.source import Span


@check_node(nodes.Name, nodes.Member)
def deprecated_name(expr: nodes.Name | nodes.Member, scope: Scope) -> Iterator[Finding]:
    """Whichever overload is meant, so also where a function is passed and not called."""
    references = meaning(expr, scope).references
    if _any_is_marked(references) and all(_deprecation(found.symbol) for found in references):
        yield _finding(expr.name.span, references[0].symbol)


@check_node(nodes.Call)
def deprecated_overload(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    references = meaning(call.callee, scope).references
    if _any_is_marked(references) and not all(_deprecation(found.symbol) for found in references):
        yield from _chosen(call, callee_span(call), scope)


@check_node(nodes.Index, nodes.Binary)
def deprecated_operator(expr: nodes.Index | nodes.Binary, scope: Scope) -> Iterator[Finding]:
    operand = expr.base if isinstance(expr, nodes.Index) else expr.left
    # Only a named operand is looked at, since its type is known already and that of a call is costly.
    type = type_of(operand, scope) if isinstance(operand, (nodes.Name, nodes.Member)) else None
    if isinstance(type, NamedType) and not type.symbol.is_builtin:
        yield from _chosen(expr, expr.span if isinstance(expr, nodes.Index) else expr.operator.span, scope)


def _any_is_marked(references: Sequence[Reference]) -> bool:
    return any(found.symbol.decl.attributes and _deprecation(found.symbol) for found in references)


def _chosen(node: nodes.Expr, span: Span, scope: Scope) -> Iterator[Finding]:
    target = resolve_call(node, scope)
    if target.callee and target.certain and _deprecation(target.callee.symbol):
        yield _finding(span, target.callee.symbol)


def _deprecation(symbol: Symbol) -> AttributeUse | None:
    if _deprecation not in symbol.memo:
        is_ignored = symbol.is_builtin or is_turned_off(symbol.scope.program, "31200", "-Wdeprecated-declarations")
        found = None if is_ignored else find_attribute(symbol.decl, symbol.scope, "DeprecatedAttribute")
        symbol.memo[_deprecation] = found
    use: AttributeUse | None = symbol.memo[_deprecation]
    return use


def _finding(span: Span, symbol: Symbol) -> Finding:
    use = _deprecation(symbol)
    assert use
    advice = use.value("message")
    message = f"`{symbol.name}` is deprecated" + (f": {advice}" if advice else "")
    return Finding(span, Severity.WARNING, CODE, message, (Related(use.node.span, "marked here"),), deprecated=True)
