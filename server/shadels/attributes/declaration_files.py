"""Mistakes in a file of declarations."""

from collections.abc import Iterable, Iterator

from shadels.attributes import conformance
from shadels.attributes.arguments import CHECKS_BY_TYPE
from shadels.attributes.rule_names import RuleNames, class_names, is_class, mistake, names_of_kind, unknown
from shadels.semantics.attributes.catalog import TRAITS, Catalog
from shadels.semantics.attributes.declarations import Clause, bases_of, members_of, trait_name, word_of
from shadels.semantics.types import numeric_type
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
from shadels.syntax.nodes import Decl


def declaration_mistakes(catalog: Catalog, decls: Iterable[Decl]) -> Iterator[Finding]:
    for decl in decls:
        names = RuleNames(catalog, decl)
        if isinstance(decl, nodes.ExtensionDecl) and not is_class(catalog, trait_name(decl)):
            yield unknown(decl.target.span, "attribute class", trait_name(decl), class_names(catalog))
            continue
        for modifier in decl.modifiers:
            if modifier.name.text.startswith("__"):
                yield from names.clause_mistakes(Clause(modifier, decl))
        if isinstance(decl, nodes.AttributeDecl):
            yield from _attribute(names, decl)
        elif isinstance(decl, (*TRAITS, nodes.ExtensionDecl)):
            yield from _trait(names)
        elif isinstance(decl, (nodes.EnumDecl, nodes.StructDecl)):
            yield from _bases_of_same_kind(catalog, decl)
        elif isinstance(decl, nodes.VarDecl):
            yield from names.member_mistakes(decl)
        elif not isinstance(decl, nodes.EmptyDecl):
            message = "a declaration file holds only attributes, their classes and interfaces, enums and constants"
            yield mistake((decl.name or decl.first).span, message)


def _attribute(names: RuleNames, decl: nodes.AttributeDecl) -> Iterator[Finding]:
    catalog = names.catalog
    for parameter in decl.parameters:
        type = word_of(parameter.type) if parameter.type else ""
        if (
            parameter.name
            and parameter.type
            and not (type in CHECKS_BY_TYPE or numeric_type(type) or catalog.value_set(type))
        ):
            known = [*CHECKS_BY_TYPE, "int", "uint", "float", "bool", *names_of_kind(catalog, nodes.EnumDecl)]
            yield unknown(parameter.type.span, "type", type, known)
    for attribute in names.attributes:
        yield from conformance.missing_parameters(attribute, attribute.traits, attribute.span)
        if not attribute.targets and not attribute.is_internal:
            yield mistake(attribute.span, f"`{attribute.name}` fits nothing: give it an `__attributeTarget(...)`")


def _trait(names: RuleNames) -> Iterator[Finding]:
    yield from conformance.base_mistakes(names.catalog, names.owner)
    yield from conformance.unmet_requirements(names)
    yield from conformance.override_mistakes(names.catalog, names.owner)
    yield from conformance.endless_methods(names)
    for member in members_of(names.owner):
        if isinstance(member, nodes.VerifyDecl):
            yield from names.clause_mistakes(Clause(member, names.owner))
        else:
            yield from names.member_mistakes(member)


def _bases_of_same_kind(catalog: Catalog, decl: nodes.EnumDecl | nodes.StructDecl) -> Iterator[Finding]:
    what = "value set" if isinstance(decl, nodes.EnumDecl) else "target class"
    for base in bases_of(decl):
        if not catalog.find(word_of(base), type(decl)):
            yield unknown(base.span, what, word_of(base), names_of_kind(catalog, type(decl)))
