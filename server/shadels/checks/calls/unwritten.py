"""An `out` parameter is read, or its function returns, before anything has been written to it."""

import re
from collections.abc import Iterator

from shadels.checks.calls.immutability import CODE
from shadels.checks.calls.pragmas import is_turned_off
from shadels.checks.registry import check_node
from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.contracts.first_writes import Lapse, LapseKind, lapses_of
from shadels.semantics.contracts.signature import Direction, direction_of, is_in_template
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType, ScalarType, is_known
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity, unless_a_macro_explains

_MESSAGES = {
    LapseKind.READ: "the `out` parameter `{name}` is read before it is written; declare it `inout` to get its value",
    LapseKind.RETURN: "the `out` parameter `{name}` has not been written when the function returns here",
    LapseKind.BRANCH: "the `out` parameter `{name}` is only written on one side of this condition",
}
_CONDITIONAL = re.compile(r"#\s*if")
_MESH_OUTPUTS = ("vertices", "indices", "primitives", "payload")


@check_node(nodes.CallableDecl)
def unwritten_output(decl: nodes.CallableDecl, scope: Scope) -> Iterator[Finding]:
    if decl.body is None or not any(parameter.modifiers for parameter in decl.parameters):
        return
    if is_turned_off(scope.program, "41015", "41018", "-Wparameter-usage"):
        return
    function = scope.symbol(decl)
    for parameter in filter(_is_followed, function.parameters):
        if decl.body.obscures(parameter.name):
            continue
        for lapse in _reported(lapses_of(parameter, function), parameter):
            message = _MESSAGES[lapse.kind].format(name=parameter.name)
            related = (Related(parameter.span, f"`{parameter.name}` is declared here"),)
            yield Finding(lapse.span, _severity(function), CODE, message, related)


def _is_followed(parameter: Symbol) -> bool:
    if direction_of(parameter) is not Direction.OUT or any(map(parameter.decl.has_modifier, _MESH_OUTPUTS)):
        return False
    type = symbol_type(parameter)
    if parameter.scope.is_hlsl:
        is_enum = isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.EnumDecl)
        return (is_enum or isinstance(type, ScalarType)) and not is_in_template(parameter.scope)
    return is_known(type) and not str(type).startswith("Output")


def _reported(lapses: list[Lapse], parameter: Symbol) -> list[Lapse]:
    if not parameter.scope.is_hlsl:
        return [lapse for lapse in lapses if lapse.kind is not LapseKind.BRANCH]
    if find_attribute(parameter.decl, parameter.scope, "MaybeUnusedAttribute"):
        lapses = [lapse for lapse in lapses if lapse.kind is not LapseKind.RETURN]
    # DXC stops at the first certain one.
    return [lapse for lapse in lapses if lapse.kind is not LapseKind.BRANCH][:1] or lapses


def _severity(function: Symbol) -> Severity:
    """The write may be in a branch that the engine switches on, or in a macro of a header that is missing."""
    program = function.scope.program
    if program.has_unresolved or _CONDITIONAL.search(function.decl.span.text):
        return unless_a_macro_explains(Severity.WARNING, program.options)
    return Severity.WARNING
