"""Builds the declarations that hold others, and those that name modules, types and attributes."""

from typing import Any

from shadels.syntax import nodes as n
from shadels.syntax.outlining.pieces import Braces, Members
from shadels.syntax.parsing.build_declarations import decorate, modifier, typedefs, variables
from shadels.syntax.parsing.build_lists import Children, last_token
from shadels.syntax.tokens import Token

# Containers


def _members(end: Token) -> Members:
    return end.members if isinstance(end, Braces) else Members.of([])


def inline_members(c: Children) -> Braces:
    return Braces(c[2], Members.of(c[1]))


def subscript(c: Children) -> n.SubscriptDecl:
    keyword, generics, parts, end = c
    return n.SubscriptDecl(
        keyword, end, keyword, _members(end), parts.parameters, parts.result,
        generics=generics, constraints=parts.constraints,
    )  # fmt: skip


def property_(c: Children) -> n.PropertyDecl:
    return n.PropertyDecl(c[0], c[3], c[2], _members(c[3]), c[1])


def modern_property(c: Children) -> n.PropertyDecl:
    return n.PropertyDecl(c[0], c[4], c[1], _members(c[4]), c[3])


def namespace(c: Children) -> n.NamespaceDecl:
    keyword, path, end = c
    *outer, innermost = path or [None]
    declared = n.NamespaceDecl(keyword, end, innermost, end.members)
    for token in reversed(outer):
        declared = n.NamespaceDecl(keyword, end, token, Members.of([declared]))
    return declared


def buffer(c: Children) -> n.BufferDecl:
    keyword, token, semantics, end = c
    return n.BufferDecl(keyword, end, token, end.members, keyword, semantics)


def extension(c: Children) -> n.ExtensionDecl:
    keyword, generics, target, bases, constraints, end = c
    return n.ExtensionDecl(keyword, end, None, end.members, target, bases, generics=generics, constraints=constraints)


_AGGREGATES = {
    "struct": n.StructDecl,
    "class": n.ClassDecl,
    "interface": n.InterfaceDecl,
    "enum": n.EnumDecl,
    "attribute_interface": n.AttributeInterfaceDecl,
    "attribute_class": n.AttributeClassDecl,
}


def no_aggregate_name(_: Children) -> Any:
    return None, (), None


def generic_aggregate_name(c: Children) -> Any:
    return c[0], c[1], None


def specialized_aggregate_name(c: Children) -> Any:
    return c[0], (), c[1][1]


def aggregate_head(c: Children) -> n.AggregateDecl:
    keyword, decorations, (token, generics, specialization), bases, constraints = c
    declared = _AGGREGATES[keyword.text](
        keyword, keyword, token, Members.of([]), keyword, bases,
        specialization=specialization, generics=generics, constraints=constraints,
    )  # fmt: skip
    decorate(declared, decorations)
    declared.first = keyword
    for each in declared.attributes:
        each.after_keyword = True
    return declared


def defined_aggregate(c: Children) -> Any:
    declared, end = c
    declared.members, declared.last = end.members, end
    return declared


def undefined_aggregate(c: Children) -> Any:
    declared, _, declared.alias, declared.last = c
    declared.defined = False
    return declared


def scoped_enum_kind(c: Children) -> Any:
    keyword = c[0]
    return modifier([keyword.retyped("MODIFIER", "class")]) + c[1]


def enum(c: Children) -> Any:
    cases = c[5] + c[6:-1]
    return defined_aggregate([aggregate_head([*c[:4], ()]), Braces(c[-1], Members.of(cases))])


def enum_case(c: Children) -> n.EnumCaseDecl:
    attributes, token, _, value = c
    declared = n.EnumCaseDecl(token, last_token(token, value), token, value)
    decorate(declared, attributes)
    return declared


def _name_of(aggregate: n.AggregateDecl) -> n.Name:
    return n.Name(aggregate.keyword, aggregate.keyword, aggregate.keyword)


def aggregate_variables(c: Children) -> list[n.Decl]:
    aggregate, declarators, end = c
    return [aggregate, *variables([_name_of(aggregate), declarators, end])] if declarators else [aggregate]


def aggregate_typedef(c: Children) -> list[n.Decl]:
    return [c[1], *typedefs(c[0], _name_of(c[1]), c[2], c[3])]


# Other declarations

_MODULE_REFERENCES = {
    "import": n.ImportDecl,
    "__import": n.ImportDecl,
    "__include": n.IncludeDecl,
    "module": n.ModuleDecl,
    "implementing": n.ImplementingDecl,
}


def empty_declaration(c: Children) -> list[n.Decl]:
    if len(c) == 1:
        return []
    declared = n.EmptyDecl(c[1], c[1], None)
    decorate(declared, c[0])
    return [declared]


def type_alias(c: Children) -> n.TypeAliasDecl:
    return n.TypeAliasDecl(c[0], c[6], c[1], c[5], generics=c[2], constraints=c[3])


def associated_type(c: Children) -> n.AssocTypeDecl:
    return n.AssocTypeDecl(c[0], c[4], c[1], c[2], constraints=c[3])


def using(c: Children) -> n.UsingDecl:
    return n.UsingDecl(c[0], c[3], None, c[2])


def module_reference(c: Children) -> n.ModuleReference:
    return _MODULE_REFERENCES[c[0].text](c[0], c[2], None, c[1])


def technique(c: Children) -> n.EffectDecl:
    return n.EffectDecl(c[0], c[2], c[1])


def attribute_syntax(c: Children) -> n.AttributeDecl:
    keyword, _, parts, parameters, _, _, attribute_class, end = c
    return n.AttributeDecl(keyword, end, parts[-1], parts, parameters[0] if parameters else [], attribute_class)


def verify(c: Children) -> n.VerifyDecl:
    return n.VerifyDecl(c[0], c[4], None, c[2])
