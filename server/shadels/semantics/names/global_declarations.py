"""Finds global declarations by a word in them, in the order that the compiler reads them."""

from collections.abc import Iterator, Sequence

from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program, per_program
from shadels.syntax import nodes
from shadels.syntax.notes import IncludeLink
from shadels.syntax.source import Source, Span


def globals_mentioning(scope: MemberScope, words: Sequence[str] | None) -> Iterator[Symbol]:
    """A superset of those whose header has one of the words, or all for None. It looks into namespaces and buffers."""
    if words is None:
        found = list(scope.members)
    else:
        wanted = [decl for word in words for decl in scope.members.mentioning(word)]
        wanted += [decl for word in ("namespace", "cbuffer", "tbuffer") for decl in scope.members.candidates(word)]
        found = sorted(dict.fromkeys(wanted), key=lambda decl: reading_order(scope.program, decl.span))
    for symbol in map(scope.symbol, found):
        yield symbol
        if isinstance(symbol.decl, (nodes.NamespaceDecl, nodes.BufferDecl)):
            yield from globals_mentioning(symbol.member_scope, words)


@per_program
def attribute_words(program: Program, classes: tuple[str, ...]) -> list[str]:
    """Words of which any use of these attribute classes has one, however it is spelled."""
    names = [each.name for name in classes for each in catalog_of(program).marked(name)]
    return list({word for name in names for word in (name.partition("::")[0], name.replace("::", "_"))})


def reading_order(program: Program, span: Span) -> tuple[int, ...]:
    """A sort key: the offset of each `#include` on the way to the span, then its own."""
    links = _first_includes(program)
    offsets = {span.source: span.start}
    while (link := links.get(span.source)) and link.span.source not in offsets:
        span = link.span
        offsets[span.source] = span.start
    return tuple(reversed(offsets.values()))


@per_program
def _first_includes(program: Program) -> dict[Source, IncludeLink]:
    links = reversed(list(program.outline.notes(IncludeLink)))
    return {link.target: link for link in links if link.target and link.target is not program.outline.source}
