"""A member that needs an object is used without one: in a static method, or through its type."""

from collections.abc import Iterator

from shadels.checks.calls.immutability import CODE
from shadels.checks.registry import check_node
from shadels.semantics.attributes.catalog import is_declaration_file
from shadels.semantics.conformance.supplies import is_in_interface
from shadels.semantics.contracts.call_sites import callee_expression, callee_span
from shadels.semantics.contracts.signature import is_in_template, is_instance_member
from shadels.semantics.inference.declared import this_type
from shadels.semantics.inference.expressions import meaning, resolve
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.walk import children
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity

# Their operands are only looked at for their types.
_UNEVALUATED = frozenset("sizeof alignof countof decltype __decltype fwd_diff bwd_diff __fwd_diff __bwd_diff".split())


@check_node(nodes.FuncDecl)
def member_in_static_method(decl: nodes.FuncDecl, scope: Scope) -> Iterator[Finding]:
    method = scope.symbol(decl)
    if not (decl.body and method.is_static and this_type(scope)) or is_declaration_file(scope.program):
        return
    # In an interface slangc crashes instead of saying so.
    is_rejected = not (is_in_template(method.header_scope) or is_in_interface(method))
    for use in _uses_of_this(decl.body.block, method.body_scope, method):
        message = f"`{use.name.text}` needs an object, but `{method.name}` is static; pass one in, or remove `static`"
        yield Finding(use.span, Severity.ERROR if is_rejected else Severity.WARNING, CODE, message)


@check_node(nodes.Call)
def method_called_on_type(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    callee = callee_expression(call)
    if not isinstance(callee, nodes.Member) or callee.base is None or not meaning(callee.base, scope).is_type:
        return
    found = [reference.symbol for reference in resolve(callee, scope)]
    # Inside a struct, `Base::method()` is a call on `this`.
    if found and all(is_instance_member(each) and not each.is_builtin for each in found) and not this_type(scope):
        message = f"`{callee.name.text}` is not static, so it must be called on an object and not on its type"
        yield Finding(callee_span(call), Severity.ERROR, CODE, message)


def _uses_of_this(root: nodes.Node, start: Scope, method: Symbol) -> Iterator[nodes.Name]:
    pending = [(root, start)]
    while pending:
        node, scope = pending.pop()
        if isinstance(node, nodes.Name):
            found = resolve(node, scope)
            is_member = found and all(is_instance_member(reference.symbol) for reference in found)
            if scope.enclosing(nodes.CallableDecl) is method and (is_member or node.name.text == "this"):
                yield node
        elif not (isinstance(node, (nodes.Call, nodes.Unary)) and node.first.text in _UNEVALUATED):
            pending += children(node, scope)
