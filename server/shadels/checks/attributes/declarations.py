"""A declaration file, or an `attribute_syntax` in a shader, says something that cannot work."""

from collections.abc import Iterator

from shadels.attributes.arguments import softened
from shadels.checks.registry import check_file, check_node
from shadels.semantics.attributes.catalog import (
    Catalog,
    catalog_of,
    is_declaration_file,
    is_standard,
    project_declarations,
)
from shadels.semantics.attributes.declarations import Clause
from shadels.semantics.names.scopes import Scope
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
from shadels.syntax.options import Dialect
lazy from shadels.attributes.declaration_files import declaration_mistakes
lazy from shadels.attributes.rule_names import RuleNames


@check_file(reads_bodies=True)
def mistakes_in_declaration_file(program: Program) -> Iterator[Finding]:
    if not is_declaration_file(program) or is_standard(program.source):
        return
    decls, project = list(program.outline.members.in_source(program.source)), project_declarations(program)
    slang, hlsl = (list(declaration_mistakes(Catalog(dialect, project), decls)) for dialect in Dialect)
    # One file serves both dialects, and may speak of an attribute that only one of them has.
    yield from (finding for finding in slang if any(finding.span == other.span for other in hlsl))


@check_node(nodes.AttributeDecl)
def misspelled_target_class(decl: nodes.AttributeDecl, scope: Scope) -> Iterator[Finding]:
    """Slang has more classes than are declared here, so only a near miss is surely a mistake."""
    if is_declaration_file(scope.program):
        return
    names = RuleNames(catalog_of(scope.program), decl)
    for modifier in decl.modifiers:
        if modifier.name.text == "__attributeTarget":
            yield from (softened(each) for each in names.clause_mistakes(Clause(modifier, decl)) if each.fixes)
