"""Every mention of a name in compiled code: the ordinary ones, and those in attributes, strings and pragmas."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.attributes.uses import AttributeUse, attributes_of
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names import lookup
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.occurrences import Occurrence, occurrences_among
from shadels.semantics.types import UNKNOWN, Reference
from shadels.semantics.walk import Placed, walk
from shadels.syntax import nodes
from shadels.syntax.notes import Pragma
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import Container, Entry, Members, Piece, attribute_key
from shadels.syntax.source import Span
from shadels.syntax.tokens import Token
from shadels.syntax.written_text import written_text

# Unity's pragmas whose first word names a function.
_ENTRY_PRAGMAS = frozenset("kernel vertex fragment geometry hull domain surface".split())
# DXC's ray-tracing subobjects, whose strings name functions and other subobjects.
_SUBOBJECTS = frozenset({"TriangleHitGroup", "ProceduralPrimitiveHitGroup", "SubobjectToExportsAssociation"})


class Identity(NamedTuple):
    """What a declaration is known by in every program: where its name is written."""

    path: str
    offset: int
    name: str


class Mentions(NamedTuple):
    """Those in one declaration, without its members."""

    holder: Symbol
    occurrences: list[Occurrence]
    # Itself if it has members, and the types that its body declares.
    containers: list[Symbol]


def identity_of(symbol: Symbol) -> Identity:
    if isinstance(symbol.decl, nodes.NamespaceDecl):
        return Identity("", 0, qualified_name(symbol))
    span = written_span(symbol.decl.name or symbol.decl.first)
    return Identity(span.source.path, span.start, symbol.name)


def written_span(token: Token) -> Span:
    """For a token out of a macro's body, its place in the `#define`."""
    return (token.spelling or token).span


def is_unresolved(found: Occurrence) -> bool:
    """Not so for `float3`, a swizzle or a built-in attribute, which have a meaning but no declaration."""
    node = found.node
    if found.references or not isinstance(node, nodes.Expr):
        return False
    return isinstance(node, nodes.StringLiteral) or meaning(node, found.scope).type is UNKNOWN


def mentions_in(scope: MemberScope, word: str | None, within: Span | None = None) -> Iterator[Mentions]:
    """Of one word or of all, in a scope and the containers in it. Only declarations that have the word are parsed."""
    members = scope.members
    for entry in members.all_entries():
        if members.is_parsed_with_container or (_overlaps(entry, within) and (word is None or _has(entry, word))):
            for decl in entry.declarations:
                found = mentions_of(scope.symbol(decl), word)
                yield found
                for container in found.containers:
                    yield from mentions_in(container.member_scope, word, within)


def mentions_of(symbol: Symbol, word: str | None) -> Mentions:
    body = symbol.decl.body if isinstance(symbol.decl, nodes.CallableDecl) else None
    reads_body = body is not None and (word is None or word in body.words)
    memo = symbol.body_scope.memo if reads_body else symbol.memo
    if (mentions_of, word) not in memo:
        placed = list(_header(symbol) if body and not reads_body else walk(symbol.decl, symbol.scope))
        containers = [scope.symbol(node) for node, scope in placed if isinstance(node, nodes.ContainerDecl)]
        memo[mentions_of, word] = Mentions(symbol, _occurrences(placed, word), containers)
    found: Mentions = memo[mentions_of, word]
    return found


def pragma_mentions(outline: Outline, scope: Scope, word: str) -> Iterator[Occurrence]:
    """As in `#pragma kernel Blur`."""
    for pragma in outline.notes(Pragma):
        words = pragma.text.split()
        if words[1:2] == [word] and words[0] in _ENTRY_PRAGMAS:
            directive = written_text(pragma.span.source).directive_around(pragma.span.start)
            if directive:
                yield _naming(directive.operands[1], scope)


def _overlaps(entry: Entry, within: Span | None) -> bool:
    if within is None:
        return True
    first, last = entry.tokens[0], entry.tokens[-1]
    if first.anchor.source is within.source:
        return first.start <= within.end and (last.source is not within.source or within.start <= last.end)
    # A header may be included between a container's braces.
    return isinstance(entry, Container) and any(isinstance(each, Members) for each in entry.members.entries)


def _has(entry: Entry, word: str) -> bool:
    if word in entry.words or f'"{word}"' in entry.words:
        return True
    if isinstance(entry, Container):
        return any(_has(inner, word) for inner in entry.members.all_entries())
    body = entry.body if isinstance(entry, Piece) else None
    return body is not None and word in body.words


def _header(function: Symbol) -> Iterator[Placed]:
    """What `walk` gives before the body, which stays unparsed."""
    yield function.decl, function.scope
    for child in function.decl.children():
        yield from walk(
            child, function.parameter_scope if isinstance(child, nodes.ParamDecl) else function.header_scope
        )


def _occurrences(placed: list[Placed], word: str | None) -> list[Occurrence]:
    found: list[Occurrence] = []
    plain_words: set[nodes.Node] = set()
    for node, scope in placed:
        if isinstance(node, (nodes.Decl, nodes.Stmt)):
            for use in attributes_of(node, scope):
                found += _in_attribute(use, word)
                plain_words.update(_plain_words(use))
            if isinstance(node, nodes.VarDecl) and node.type and node.type.first.text in _SUBOBJECTS:
                strings = node.initializer.children() if node.initializer else ()
                found += (each for string in strings for each in _in_string(string, scope, word))
    return found + [each for each in occurrences_among(placed, word) if each.node not in plain_words]


def _in_attribute(use: AttributeUse, word: str | None) -> Iterator[Occurrence]:
    node = use.node
    first, last = node.parts[0], node.parts[-1]
    if last.text and word in (None, last.text):
        name = first.through(last, "NAME", node.name) if first is not last else last
        yield Occurrence(name, tuple(Reference(symbol, {}) for symbol in _declarers(use)), node, use.scope)
    if use.is_a("PatchConstantFuncAttribute") and (argument := use.argument("function")):
        yield from _in_string(argument, use.scope, word)


def _declarers(use: AttributeUse) -> list[Symbol]:
    """The user's struct or `attribute_syntax` behind an attribute."""
    declaration = use.declaration
    if declaration is None or declaration.is_builtin or declaration.decl.name is None:
        return []
    decl = declaration.decl
    key = attribute_key(declaration.name) if isinstance(decl, nodes.AttributeDecl) else declaration.decl.name.text
    levels = lookup.search(use.scope, lambda members: members.candidates(key))
    return next(([symbol] for level in levels for symbol in level if symbol.decl is decl), [])


def _plain_words(use: AttributeUse) -> Iterator[nodes.Node]:
    """Arguments that look like names but declare nothing, as in `[require(spirv)]`."""
    for position, argument in enumerate(use.node.arguments or ()):
        parameter = use.declaration and use.declaration.parameter_at(position)
        if parameter and parameter.type == "Word":
            yield from nodes.descendants(argument)


def _in_string(node: nodes.Node, scope: Scope, word: str | None) -> Iterator[Occurrence]:
    if isinstance(node, nodes.StringLiteral) and len(node.parts) == 1:
        string = node.parts[0]
        name = string.text[1:-1]
        if name.isidentifier() and word in (None, name):
            written = string.spelling or string
            inside = Token("NAME", name, written.anchor, written.offset + 1, len(name))
            token = Token("NAME", name, string.anchor, string.offset, string.length, inside)
            yield _naming(token if string.spelling else inside, scope)._replace(node=node)


def _naming(token: Token, scope: Scope) -> Occurrence:
    references = lookup.lookup(scope, token.text)
    return Occurrence(token, references, nodes.Name(token, token, token), scope, len(references) < 2)
