"""Completion of an attribute's name and of the words that its arguments take."""

import re
from collections.abc import Iterator
from functools import partial

from shadels.attributes.help import argument_choices, example_arguments, fitting_declarations
from shadels.attributes.phases import phase_findings
from shadels.ide.answers import Completions, Item, ItemKind
from shadels.ide.docs.attributes import general_page
from shadels.ide.half_typed.attribute_place import AttributePlace, Site
from shadels.ide.half_typed.text import TypedText, open_brackets, texts_after
from shadels.ide.markup import placeholder, prose, snippet_text
from shadels.semantics.attributes.catalog import standard_catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter
from shadels.semantics.attributes.uses import STRING_TYPES, AttributeUse, attributes_of, imagined_use
from shadels.semantics.constants import Kind, value_of
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.lookup import is_type_or_namespace
from shadels.semantics.names.scopes import LocalScope, Symbol
from shadels.semantics.types import SCALARS, UNKNOWN, NamedType, ScalarType
from shadels.syntax import nodes
from shadels.syntax.options import Dialect
from shadels.syntax.source import Span

_REST_OF_VALUE = re.compile(r"[\w-]*")


def attribute_names(typed: TypedText, place: AttributePlace, site: Site) -> list[Item]:
    """Only what could be written here without a finding."""
    following = next(texts_after(typed.source, typed.word.end), None)
    has_arguments = following is not None and following["text"] == "("
    offered = [
        (declaration, label)
        for declaration in fitting_declarations(site.target, site.scope, site.node)
        if (label := _label(declaration, place.name)) and _fits_brackets(declaration, place, site)
        if site.target or typed.in_directive or _may_follow(declaration, typed, site)
    ]
    offered.sort(key=lambda pair: (_rank(pair[0]), pair[1].lower(), not pair[1].islower()))
    target = site.target or nodes.EmptyDecl(place.bracket, place.bracket, None)
    items = [_name_item(label, imagined_use(each, target, site.scope), has_arguments) for each, label in offered]
    labels = {item.label for item in items}
    return items + [item for item in _hints_already_given(place, site) if item.label not in labels]


def argument_words(use: AttributeUse, parameter: Parameter, typed: TypedText) -> Completions:
    """Inside quotes the bare words, and elsewhere each as it must be written."""
    assert use.declaration
    is_string = parameter.type in STRING_TYPES
    is_enum = use.declaration.catalog.value_set(parameter.type) is not None
    is_qualified = typed.before() in (".", "::")
    if (typed.string and not is_string) or (is_qualified and not is_enum):
        return Completions(typed.word)
    items = [
        Item(
            f"{parameter.type}.{word}" if is_enum and not is_qualified else word,
            ItemKind.ENUM_CASE if isinstance(decl, nodes.EnumCaseDecl) else ItemKind.FUNCTION,
            doc=partial(prose, doc),
            text=f'"{word}"' if is_string and not typed.string else None,
        )
        for word, doc, decl in argument_choices(use, parameter)
    ]
    rest = _REST_OF_VALUE.match(typed.source.text, typed.offset)
    return Completions(
        Span(typed.source, typed.string.start + 1, rest.end()) if typed.string and rest else typed.word, items
    )


def could_be_argument(use: AttributeUse, parameter: Parameter, symbol: Symbol) -> bool:
    """Whether an argument may begin with this declaration's name."""
    decl = symbol.decl
    if parameter.type in (*STRING_TYPES, "Word") or symbol is use.symbol:
        return False
    if parameter.type == "Function":
        return symbol.is_callable or is_type_or_namespace(symbol)
    if parameter.type not in SCALARS:
        return not symbol.is_callable
    if isinstance(decl, nodes.AggregateDecl) and not isinstance(decl, nodes.EnumDecl):
        return any(member.has_modifier("const") for member in decl.members.mentioning("static"))
    if isinstance(decl, (nodes.VarDecl, nodes.GenericParamDecl)):
        return not symbol.is_type and value_of(symbol).kind is not Kind.NOT_CONSTANT and _may_be_scalar(symbol)
    return isinstance(decl, (nodes.EnumDecl, nodes.EnumCaseDecl, nodes.NamespaceDecl))


def _may_be_scalar(variable: Symbol) -> bool:
    type = symbol_type(variable)
    return (
        isinstance(type.symbol.decl, nodes.EnumDecl)
        if isinstance(type, NamedType)
        else type is UNKNOWN or isinstance(type, ScalarType)
    )


def _hints_already_given(place: AttributePlace, site: Site) -> Iterator[Item]:
    """Repeating a statement's bare hint draws no warning, so it stays on that short list: last, and marked."""
    for use in attributes_of(site.target, site.scope) if isinstance(site.target, nodes.Stmt) else ():
        declaration = use.declaration
        if declaration is None or use.node is site.node or use.arguments or phase_findings(use):
            continue
        if (label := _label(declaration, place.name)) and _fits_brackets(declaration, place, site):
            yield Item(label, ItemKind.ATTRIBUTE, "already on this statement", partial(general_page, declaration))


def _rank(declaration: AttributeDeclaration) -> tuple[bool, ...]:
    """The user's own come first, then those that make an entry point, then those that both compilers know."""
    roles = (not declaration.nearest(role) for role in ("__namesStage", "__requiredBy"))
    is_shared = all(standard_catalog(dialect).declarations(declaration.name) for dialect in Dialect)
    return declaration.is_builtin, *roles, not is_shared


def _label(declaration: AttributeDeclaration, qualifier: str) -> str | None:
    """The rest of its name. To Slang, `::` and `_` are the same."""
    name = declaration.name
    if declaration.catalog.dialect is Dialect.SLANG and not declaration.is_builtin and "::" not in name:
        qualifier = qualifier.replace("::", "_")
    return name[len(qualifier) :] if name.startswith(qualifier) else None


def _fits_brackets(declaration: AttributeDeclaration, place: AttributePlace, site: Site) -> bool:
    if not site.scope.is_hlsl:
        return not isinstance(site.target, (nodes.EnumCaseDecl, nodes.GenericParamDecl))
    if isinstance(site.target, nodes.AggregateDecl) and place.bracket.start < site.target.keyword.start:
        return False
    if not place.double:
        return "::" not in declaration.name and not place.follows_comma
    keeps_arguments = "::" in declaration.name or declaration.nearest("__standardArguments")
    return bool(keeps_arguments or not declaration.is_builtin or not declaration.parameters)


def _may_follow(declaration: AttributeDeclaration, typed: TypedText, site: Site) -> bool:
    """With nothing after the brackets yet, the surroundings still say what kind of thing can come."""
    ancestry = declaration.catalog.target_ancestry
    if isinstance(site.scope, LocalScope):
        return any("Stmt" in ancestry(target) for target in declaration.targets)
    if any(typed.tokens[index].text == "(" for index, _ in open_brackets(typed.tokens)):
        return any("ParamDecl" in ancestry(target) or target in ancestry("ParamDecl") for target in declaration.targets)
    return any({"Stmt", "ParamDecl"}.isdisjoint(ancestry(target)) for target in declaration.targets)


def _name_item(label: str, use: AttributeUse, has_arguments: bool) -> Item:
    declaration = use.declaration
    assert declaration
    item = Item(label, ItemKind.ATTRIBUTE, declaration.signature, partial(general_page, declaration))
    examples = [] if has_arguments or not declaration.parameters else example_arguments(use)
    if not examples:
        return item
    pairs = list(zip(declaration.parameters, examples, strict=False))
    # Where the words are listed, a default would only hide the others.
    is_listed = [bool(argument_choices(use, parameter)) for parameter, _ in pairs]
    stops = [
        _tab_stop(number, parameter, None if listed else example or parameter.name)
        for number, ((parameter, example), listed) in enumerate(zip(pairs, is_listed, strict=True), 1)
    ]
    return item._replace(snippet=f"{snippet_text(label)}({', '.join(stops)})", leads_on=is_listed[0])


def _tab_stop(number: int, parameter: Parameter, default: str | None) -> str:
    stop = placeholder(number, (default or "").strip('"'))
    return f'"{stop}"' if parameter.type in STRING_TYPES else stop
