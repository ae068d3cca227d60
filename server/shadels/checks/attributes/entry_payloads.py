"""A ray payload's struct lacks the attribute that marks it as one."""

from collections.abc import Iterator

from shadels.attributes import rules
from shadels.checks.registry import check_node
from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.entry_points import entry_point_of
from shadels.semantics.attributes.uses import find_attribute, imagined_use
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related

_STAGES_WITH_PAYLOAD = ("anyhit", "closesthit", "miss")
_TRACE = "TraceRay"


@check_node(nodes.FuncDecl)
def unmarked_payloads(function: nodes.FuncDecl, scope: Scope) -> Iterator[Finding]:
    entry = entry_point_of(function, scope) if function.body and scope.program.options.profile else None
    if entry is None:
        return
    symbol = scope.symbol(function)
    received = symbol.parameters[:1] if entry.stage in _STAGES_WITH_PAYLOAD else []
    for payload in dict.fromkeys([*received, *_traced(function, scope)]):
        yield from _unmarked(payload)


def _traced(function: nodes.FuncDecl, scope: Scope) -> Iterator[Symbol]:
    if function.body and _TRACE in function.body.words:
        for node, where in walk(function, scope):
            if isinstance(node, nodes.Call) and node.callee.first.text == _TRACE and node.arguments:
                found = resolve(node.arguments[-1], where) if isinstance(node.arguments[-1], nodes.Name) else ()
                yield from (reference.symbol for reference in found if reference.symbol.is_local)


def _unmarked(payload: Symbol) -> Iterator[Finding]:
    type = symbol_type(payload)
    if not isinstance(type, NamedType) or not isinstance(type.symbol.decl, nodes.StructDecl) or type.symbol.is_builtin:
        return
    struct = type.symbol
    for declaration in catalog_of(payload.scope.program).marked("__requiredOnPayload"):
        wanted, clause = (
            imagined_use(declaration, struct.decl, struct.scope),
            declaration.nearest("__requiredOnPayload"),
        )
        if not clause or find_attribute(struct.decl, struct.scope, declaration.class_name):
            continue
        if rules.applies(clause, wanted) and (severity := rules.severity_of(clause, wanted)):
            message = f"`{struct.name}` is a ray payload, so it must be `struct [{declaration.name}] {struct.name}`"
            yield Finding(payload.span, severity, "attribute-missing", message, (Related(struct.span, "the struct"),))
