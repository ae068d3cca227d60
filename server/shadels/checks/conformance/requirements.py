"""A member of a Slang interface is of a kind that cannot be a requirement."""

from collections.abc import Iterator

from shadels.checks.conformance.unmet import CODE
from shadels.checks.registry import check_node
from shadels.semantics.contracts.places import is_constant
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import ScalarType
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity


@check_node(nodes.InterfaceDecl)
def impossible_requirement(decl: nodes.InterfaceDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl:
        return
    for member in scope.symbol(decl).member_scope.symbols():
        if message := _why_impossible(member):
            yield Finding(member.span, Severity.ERROR, CODE, message)


def _why_impossible(member: Symbol) -> str | None:
    decl, name = member.decl, member.name
    if isinstance(decl, nodes.VarDecl):
        if not (member.is_static and is_constant(member)):
            return f"an interface cannot hold the field `{name}`; make it a `property` or `static const`"
        type = symbol_type(member)
        if isinstance(type, ScalarType) and type.kind == "float":
            return f"a required constant must be an integer or a `bool`; make `{name}` a static method"
    if isinstance(decl, nodes.ConstructorDecl) and decl.body:
        return "a constructor in an interface cannot have a default body; end it with `;`"
    return None
