"""Completion of an attribute's name and of the words that its arguments take."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from shadels.attributes.help import argument_choices, example_arguments, fitting_declarations
from shadels.attributes.phases import phase_findings
from shadels.ide.answers import Item, ItemKind
from shadels.ide.attribute_docs import attribute_page
from shadels.ide.attribute_place import AttributePlace, Site
from shadels.ide.markup import placeholder, prose, snippet_text
from shadels.ide.typed_text import TypedText, texts_after
from shadels.semantics.attribute_declarations import AttributeDeclaration, Parameter
from shadels.semantics.attribute_uses import STRING_TYPES, AttributeUse, attributes_of, imagined_use
from shadels.semantics.scopes import LocalScope
from shadels.syntax import nodes


def attribute_names(typed: TypedText, place: AttributePlace, site: Site) -> list[Item]:
    """Only what could be written here without a finding."""
    following = next(texts_after(typed.source, typed.word.end), None)
    has_arguments = following is not None and following["text"] == "("
    offered = [
        (declaration, label)
        for declaration in fitting_declarations(site.target, site.scope, site.node)
        if (label := _label(declaration, place.name)) and _fits_brackets(declaration, place, site)
        if site.target or _may_follow(declaration, typed, site)
    ]
    offered.sort(key=lambda pair: (pair[0].is_builtin, "::" in pair[1], pair[1].lower()))
    target = site.target or nodes.EmptyDecl(place.bracket, place.bracket, None)
    items = [_name_item(label, imagined_use(each, target, site.scope), has_arguments) for each, label in offered]
    labels = {item.label for item in items}
    return items + [item for item in _hints_already_given(place, site) if item.label not in labels]


def argument_words(use: AttributeUse, parameter: Parameter, typed: TypedText) -> Iterator[Item]:
    """Inside quotes the bare words, and elsewhere each as it must be written."""
    assert use.declaration
    is_string = parameter.type in STRING_TYPES
    is_enum = use.declaration.catalog.value_set(parameter.type) is not None
    is_qualified = typed.before() in (".", "::")
    if (typed.string and not is_string) or (is_qualified and not is_enum):
        return
    for word, doc, decl in argument_choices(use, parameter):
        kind = ItemKind.ENUM_CASE if isinstance(decl, nodes.EnumCaseDecl) else ItemKind.FUNCTION
        label = f"{parameter.type}.{word}" if is_enum and not is_qualified else word
        yield Item(
            label, kind, parameter.name, partial(prose, doc), f'"{word}"' if is_string and not typed.string else None
        )


def _hints_already_given(place: AttributePlace, site: Site) -> Iterator[Item]:
    """Repeating a statement's bare hint draws no warning, so it stays on that short list: last, and marked."""
    for use in attributes_of(site.target, site.scope) if isinstance(site.target, nodes.Stmt) else ():
        declaration = use.declaration
        if declaration and use.node is not site.node and not use.arguments and not phase_findings(use):
            if (label := _label(declaration, place.name)) and _fits_brackets(declaration, place, site):
                yield Item(label, ItemKind.ATTRIBUTE, "already on this statement", partial(attribute_page, declaration))


def _label(declaration: AttributeDeclaration, qualifier: str) -> str | None:
    """The rest of its name. To Slang, `::` and `_` are the same."""
    name = declaration.name
    if declaration.catalog.dialect == "slang" and not declaration.is_builtin and "::" not in name:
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
    catalog = declaration.catalog
    in_body = isinstance(site.scope, LocalScope)
    in_parameters = sum((token.text == "(") - (token.text == ")") for token in typed.tokens) > 0
    for target in declaration.targets:
        ancestry = catalog.target_ancestry(target)
        if in_body or in_parameters:
            fits = (
                target in catalog.target_ancestry("ParamDecl") or "ParamDecl" in ancestry
                if not in_body
                else "Stmt" in ancestry
            )
        else:
            fits = "Stmt" not in ancestry and "ParamDecl" not in ancestry
        if fits:
            return True
    return False


def _name_item(label: str, use: AttributeUse, has_arguments: bool) -> Item:
    declaration = use.declaration
    assert declaration
    item = Item(label, ItemKind.ATTRIBUTE, declaration.signature, partial(attribute_page, declaration))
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
