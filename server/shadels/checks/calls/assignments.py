"""An assignment, `++` or `--` writes to something read-only, such as `this` in a method that is not `[mutating]`."""

from collections.abc import Iterator

from shadels.checks.calls.immutability import write_to_immutable
from shadels.checks.registry import check_node
from shadels.semantics.contracts.places import why_immutable
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.expressions import type_of
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import is_numeric
from shadels.syntax import nodes
from shadels.syntax.findings import Finding


@check_node(nodes.Assign, nodes.Unary, nodes.Postfix)
def unwritable_target(node: nodes.Assign | nodes.Unary | nodes.Postfix, scope: Scope) -> Iterator[Finding]:
    operator = node.operator.text
    if not isinstance(node, nodes.Assign) and operator not in ("++", "--"):
        return
    target = node.target if isinstance(node, nodes.Assign) else node.operand
    why = why_immutable(target, scope)
    if why is None:
        return
    # An operator that a user wrote need not write its operand.
    if is_numeric(type_of(target, scope)) or (operator == "=" and not resolve_call(node, scope).callee):
        yield write_to_immutable(target.span, f"`{operator}` writes to its operand", why)
