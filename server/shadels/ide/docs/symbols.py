"""What there is to say about a declaration: its kind, its comment and its value."""

import re
from collections.abc import Iterator

from shadels.ide.answers import Item, ItemKind
from shadels.ide.markup import code_block, paragraphs, prose
from shadels.semantics.constants import Constant, Kind, value_of
from shadels.semantics.describe import describe
from shadels.semantics.inference.calls import redeclarations
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import Reference, ScalarType
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
lazy from shadels.semantics.conformance.links import requirements_met_by

_KINDS: dict[type, ItemKind] = {
    nodes.Decl: ItemKind.VARIABLE,
    nodes.CallableDecl: ItemKind.FUNCTION,
    nodes.PropertyDecl: ItemKind.PROPERTY,
    nodes.NamespaceDecl: ItemKind.MODULE,
    nodes.AggregateDecl: ItemKind.STRUCT,
    nodes.ClassDecl: ItemKind.CLASS,
    nodes.InterfaceDecl: ItemKind.INTERFACE,
    nodes.EnumDecl: ItemKind.ENUM,
    nodes.EnumCaseDecl: ItemKind.ENUM_CASE,
    nodes.TypeDefDecl: ItemKind.CLASS,
    nodes.AssocTypeDecl: ItemKind.TYPE_PARAMETER,
    nodes.GenericParamDecl: ItemKind.TYPE_PARAMETER,
}
_AS_MEMBER = {ItemKind.VARIABLE: ItemKind.FIELD, ItemKind.FUNCTION: ItemKind.METHOD}
_DOXYGEN = [
    (re.compile(rf"^[ \t]*[\\@]{command}[ \t]+", re.MULTILINE), words)
    for command, words in (
        (r"t?param(?:\[[\w, ]*\])?[ \t]+(\w+)", r"- `\1`: "),
        ("returns?", "- Returns: "),
        ("brief", ""),
    )
]


def symbol_item(overloads: tuple[Reference, ...]) -> Item:
    first = overloads[0]
    symbol = first.symbol
    detail = describe(first) + (f" ({more})" if (more := other_overloads(overloads)) else "")
    return Item(symbol.name, _kind_of(symbol), detail, lambda: prose(doc_of(symbol)))


def other_overloads(overloads: tuple[Reference, ...]) -> str:
    """As in "+2 overloads". A prototype and its definition count once."""
    count = len(distinct_overloads(overloads)) - 1
    return f"+{count} overload{'s' * (count > 1)}" if count > 0 else ""


def distinct_overloads(overloads: tuple[Reference, ...]) -> list[Reference]:
    callables = [each for each in overloads if each.symbol.is_callable]
    repeated: set[Symbol] = set()
    for each in callables if len(callables) > 1 else ():
        if each.symbol not in repeated and not getattr(each.symbol.decl, "body", None):
            repeated.update(redeclarations(each.symbol))
    return [each for each in callables if each.symbol not in repeated]


def declaration_page(reference: Reference) -> str:
    symbol = reference.symbol
    value = shown_value(value_of(symbol)) if _may_be_constant(symbol) else None
    text = f"{describe(reference)} = {value}" if value else describe(reference)
    return paragraphs(code_block(text, symbol.scope.program.options.dialect), prose(doc_of(symbol)))


def doc_of(symbol: Symbol) -> str:
    """Its comment, with Doxygen's commonest commands in plain words."""
    doc = _comment_on(symbol)
    for command, words in _DOXYGEN:
        doc = command.sub(words, doc)
    return doc


def _comment_on(symbol: Symbol) -> str:
    """Its own, or else the one that it shares with another declaration."""
    own = doc_comment(symbol.decl)
    if not own and isinstance(symbol.decl, nodes.ParamDecl) and symbol.owner:
        return _said_of_parameter(_comment_on(symbol.owner), symbol.name)
    return own or next(filter(None, (doc_comment(other.decl) for other in _sharing_a_doc(symbol))), "")


def shown_value(constant: Constant) -> str | None:
    value = constant.value
    if constant.kind is not Kind.KNOWN:
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        is_double = isinstance(constant.type, ScalarType) and constant.type.bits == 64
        return repr(value if is_double else float(f"{value:.7g}"))
    return f'"{value}"' if isinstance(value, str) else str(value)


def _kind_of(symbol: Symbol) -> ItemKind:
    kind = next(_KINDS[each] for each in type(symbol.decl).__mro__ if each in _KINDS)
    if kind is ItemKind.VARIABLE and symbol.decl.has_modifier("const") and symbol.is_static:
        return ItemKind.CONSTANT
    is_member = symbol.owner and isinstance(symbol.owner.decl, (nodes.AggregateDecl, nodes.ExtensionDecl))
    return _AS_MEMBER.get(kind, kind) if is_member else kind


def _may_be_constant(symbol: Symbol) -> bool:
    decl = symbol.decl
    return isinstance(decl, nodes.EnumCaseDecl) or (type(decl) is nodes.VarDecl and decl.has_modifier("const"))


def _sharing_a_doc(symbol: Symbol) -> Iterator[Symbol]:
    if not symbol.is_callable:
        return
    if symbol.is_builtin:
        namesakes = symbol.scope.named(symbol.name)
        if symbol in namesakes:
            yield from reversed(namesakes[: namesakes.index(symbol)])
        yield from namesakes
        return
    yield from redeclarations(symbol)
    yield from requirements_met_by(symbol)


def _said_of_parameter(doc: str, name: str) -> str:
    """Doxygen's `\\param[in] name text`, which runs to the next command or blank line."""
    said = re.search(rf"[\\@]param(?:\[[\w, ]*\])?\s+{re.escape(name)}\b((?:(?!\n\s*[\\@\n]).)*)", doc, re.DOTALL)
    return " ".join(said[1].split()) if said else ""
