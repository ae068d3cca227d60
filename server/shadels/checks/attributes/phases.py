"""Each attribute is looked up, and held against its declaration."""

from collections.abc import Iterator

from shadels.attributes.notation import is_half_typed, is_whole
from shadels.attributes.phases import phase_findings
from shadels.checks.registry import check_file, check_node
from shadels.semantics.attributes.uses import attributes_of
from shadels.semantics.names.scopes import LocalScope, Scope
from shadels.semantics.program import Program
from shadels.semantics.walk import declarations
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
lazy from shadels.attributes.unknown import unknown_attribute


@check_file()
def attributes_outside_bodies(program: Program) -> Iterator[Finding]:
    """These depend on much that they do not mention, such as prototypes and entry points, so none is kept."""
    for symbol in declarations(program.scope, program.source):
        yield from _findings(symbol.decl, symbol.scope)
        for parameter in getattr(symbol.decl, "parameters", ()):
            if parameter.attributes:
                yield from _findings(parameter, symbol.parameter_scope)


@check_node(nodes.Stmt, nodes.Decl)
def attributes_in_bodies_and_includes(node: nodes.Stmt | nodes.Decl, scope: Scope) -> Iterator[Finding]:
    if not node.attributes:
        return
    if node.first.source is not scope.program.source or any(isinstance(each, LocalScope) for each in scope.chain()):
        yield from _findings(node, scope)


def _findings(target: nodes.Stmt | nodes.Decl, scope: Scope) -> Iterator[Finding]:
    for use in attributes_of(target, scope):
        found = [] if is_half_typed(target) else phase_findings(use)
        yield from found
        if use.declaration is None and use.node.name and is_whole(use.node) and not found:
            yield unknown_attribute(use)
