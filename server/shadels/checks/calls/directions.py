"""`out` or `inout` stands on a variable that is not a parameter."""

from collections.abc import Iterator

from shadels.checks.calls.immutability import CODE
from shadels.checks.modifier_edits import modifier_removal
from shadels.checks.registry import check_node
from shadels.semantics.names.scopes import LocalScope, Scope
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity


@check_node(nodes.VarDecl)
def direction_on_variable(decl: nodes.VarDecl, scope: Scope) -> Iterator[Finding]:
    if not decl.modifiers or isinstance(decl, nodes.ParamDecl):
        return
    is_field = scope.owner is not None and isinstance(scope.owner.decl, nodes.AggregateDecl)
    # Slang takes GLSL's global `in` and `out` variables.
    if not (scope.is_hlsl or is_field or isinstance(scope, LocalScope)):
        return
    for modifier in decl.modifiers:
        if modifier.name.text in ("in", "out", "inout"):
            message = f"`{modifier.name.text}` is only for parameters; remove it"
            yield Finding(modifier.span, Severity.ERROR, CODE, message, fixes=modifier_removal(modifier))
