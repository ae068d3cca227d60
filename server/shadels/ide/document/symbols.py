"""A file's outline: its declarations, nested as they are written, and its macros."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shadels.ide.mentions.other_files import programs_of
from shadels.ide.symbol_kinds import Kind, is_deprecated, kind_of
from shadels.semantics.describe import describe, qualified_name, text_of
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.outlining.pieces import Container, Members
from shadels.syntax.source import Source, Span


class Heading(NamedTuple):
    name: str
    kind: Kind
    detail: str
    # All of the declaration, and the part of that which names it.
    span: Span
    name_span: Span
    is_deprecated: bool = False
    children: Sequence[Heading] = ()


def document_symbols(program: Program) -> list[Heading]:
    source = program.source
    found = {
        (heading.name_span, heading.name): heading
        for each in programs_of(program)
        for heading in (*_headings(each.scope, source), *map(macro_heading, each.outline.notes(Macro, source)))
        if not heading.name.startswith("#")
    }
    return sorted(found.values(), key=lambda heading: heading.name_span.start)


def heading_of(symbol: Symbol, children: Sequence[Heading] = ()) -> Heading:
    if heading_of not in symbol.memo:
        symbol.memo[heading_of] = _name(symbol), kind_of(symbol), _detail(symbol), is_deprecated(symbol)
    name, kind, detail, deprecated = symbol.memo[heading_of]
    name_span, whole = symbol.span, symbol.decl.span
    # A macro may put a name outside the span of its declaration.
    if whole.source is not name_span.source:
        whole = name_span
    whole = Span(whole.source, min(whole.start, name_span.start), max(whole.end, name_span.end))
    return Heading(name, kind, detail, whole, name_span, deprecated, children)


def macro_heading(macro: Macro) -> Heading:
    name = macro.name.span
    detail = "" if macro.parameters is None else f"({', '.join(macro.parameters)})"
    whole = name._replace(end=macro.body[-1].end if macro.body else name.end)
    return Heading(macro.name.text, Kind.MACRO, detail, whole, name)


def _headings(scope: MemberScope, source: Source) -> Iterator[Heading]:
    for entry in scope.members.all_entries():
        is_ours = entry.tokens[0].anchor.source is source
        # The file may be included between the braces of a container in another.
        if is_ours or (isinstance(entry, Container) and any(isinstance(e, Members) for e in entry.members.entries)):
            for symbol in map(scope.symbol, entry.declarations):
                has_members = isinstance(symbol.decl, nodes.ContainerDecl)
                children = list(_headings(symbol.member_scope, source)) if has_members else []
                if symbol.span.source is source and (symbol.name or has_members):
                    yield heading_of(symbol, children)
                else:
                    yield from children


def _name(symbol: Symbol) -> str:
    decl = symbol.decl
    if isinstance(decl, nodes.ExtensionDecl):
        return f"extension {text_of(decl.target)}"
    if isinstance(decl, nodes.FuncDecl) and decl.qualifier:
        return f"{text_of(decl.qualifier)}::{symbol.name}"
    return symbol.name or "(unnamed)"


def _detail(symbol: Symbol) -> str:
    """The declaration without the types around it, which the outline shows."""
    if isinstance(symbol.decl, (nodes.NamespaceDecl, nodes.EnumCaseDecl, nodes.AccessorDecl)):
        return ""
    return describe(symbol).replace(qualified_name(symbol), symbol.name, 1)
