"""Colouring names by what they mean. Each declaration's colours are kept until an edit may have changed them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shadels.checks.staleness import changed_names
from shadels.ide.document.token_legend import MODIFIERS, TYPES
from shadels.ide.mentions.compiled import Mentions, mentions_of
from shadels.ide.mentions.macro_uses import macros_written_in
from shadels.ide.mentions.other_files import programs_of
from shadels.ide.symbol_kinds import Kind, is_deprecated, kind_of
from shadels.semantics.contracts.places import is_constant
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.program import Program, per_program
from shadels.semantics.types import UNKNOWN
from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import BodyText, Container, Entry, Members, Piece
from shadels.syntax.source import Source, Span
from shadels.syntax.written_text import written_text

_FILES_KEPT = 64
_TYPE_OF_KIND = {
    Kind.NAMESPACE: "namespace",
    Kind.STRUCT: "struct",
    Kind.CLASS: "class",
    Kind.INTERFACE: "interface",
    Kind.ENUM: "enum",
    Kind.ENUM_CASE: "enumMember",
    Kind.TYPE_ALIAS: "type",
    Kind.TYPE_PARAMETER: "typeParameter",
    Kind.BUFFER: "struct",
    Kind.FUNCTION: "function",
    Kind.METHOD: "method",
    Kind.PROPERTY: "property",
    Kind.FIELD: "property",
    Kind.VARIABLE: "variable",
    Kind.CONSTANT: "variable",
    Kind.PARAMETER: "parameter",
    Kind.ATTRIBUTE: "decorator",
}
_TYPE = {name: index for index, name in enumerate(TYPES)}
_BIT = {name: 1 << index for index, name in enumerate(MODIFIERS)}

# A start, a length, an index into TYPES, and a bit for each of MODIFIERS. Plain tuples, since there are thousands.
type Colour = tuple[int, int, int, int]


class _Coloured(NamedTuple):
    content: BodyText | None
    # Counted from the entry's first token.
    colours: list[Colour]


class _Memory:
    """The colours of one file in one compilation."""

    def __init__(self) -> None:
        self.program: Program | None = None
        self.outlines: list[Outline] = []
        self.entries: dict[Entry, _Coloured] = {}

    def follow(self, program: Program) -> None:
        if program is self.program:
            return
        outlines = program.outlines()
        is_comparable = self.program is not None and self.program.options == program.options
        changed = changed_names(self.outlines, outlines) if is_comparable else None
        kept = () if changed is None else _untouched(program.outline.members, changed)
        self.entries = {entry: self.entries[entry] for entry in kept if entry in self.entries}
        self.program, self.outlines = program, outlines


def semantic_tokens(program: Program, span: Span | None = None) -> list[Colour]:
    """In order, none overlapping another or spanning lines."""
    source = program.source
    span = span or Span(source, 0, len(source.text))
    by_start: dict[int, Colour] = {}
    for number, each in enumerate(programs_of(program)):
        memory = _memory_of(source, number)
        memory.follow(each)
        by_start.update((colour[0], colour) for colour in _macros(each))
        for base, colours in _colours_in(each.scope, span, memory):
            by_start.update({base + at: (base + at, length, type, bits) for at, length, type, bits in colours})
    return [by_start[start] for start in sorted(by_start) if span.start <= start < span.end]


@lru_cache(maxsize=_FILES_KEPT)
def _memory_of(source: Source, compilation: int) -> _Memory:
    return _Memory()


def _untouched(members: Members, changed: set[str]) -> Iterator[Entry]:
    for entry in members.all_entries():
        if changed.isdisjoint(entry.words):
            if isinstance(entry, Container):
                yield from _untouched(entry.members, changed)
            elif not (isinstance(entry, Piece) and entry.body and not changed.isdisjoint(entry.body.words)):
                yield entry


def _colours_in(scope: MemberScope, span: Span, memory: _Memory) -> Iterator[tuple[int, list[Colour]]]:
    for entry in scope.members.all_entries():
        first = entry.tokens[0]
        is_ours = first.anchor.source is span.source
        if is_ours and (first.start > span.end or entry.span.end < span.start):
            continue
        if is_ours:
            content = entry.body.content if isinstance(entry, Piece) and entry.body else None
            known = memory.entries.get(entry)
            # The `s` of `struct {...} s;` moves with edits inside the struct's methods.
            if known is None or known.content is not content or (isinstance(entry, Container) and entry.tail[2:]):
                known = memory.entries[entry] = _Coloured(content, list(_colours_of(entry, scope)))
            yield first.start, known.colours
        if isinstance(entry, Container) and (is_ours or any(isinstance(e, Members) for e in entry.members.entries)):
            for inner in _scopes_with_pieces(entry.declarations, scope):
                yield from _colours_in(inner, span, memory)


def _scopes_with_pieces(declarations: list[nodes.Decl], scope: MemberScope) -> Iterator[MemberScope]:
    """That of `b` in `namespace a::b {...}`, whose members are entries with colours of their own."""
    for decl in declarations:
        if isinstance(decl, nodes.ContainerDecl):
            inner = scope.symbol(decl).member_scope
            is_nested = decl.members.is_parsed_with_container
            yield from _scopes_with_pieces(list(decl.members), inner) if is_nested else [inner]


def _colours_of(entry: Entry, scope: MemberScope) -> Iterator[Colour]:
    base, source = entry.tokens[0].start, entry.tokens[0].source
    for decl in entry.declarations:
        for mentions in _with_parsed_members(scope.symbol(decl)):
            for found in mentions.occurrences:
                style = _style(found)
                for token in found.node.parts if isinstance(found.node, nodes.Attribute) else [found.token]:
                    if style and token.text and token.spelling is None and token.anchor.source is source:
                        yield token.start - base, token.length, *style


def _with_parsed_members(symbol: Symbol) -> Iterator[Mentions]:
    """Enums and local types belong to the entry around them."""
    mentions = mentions_of(symbol, None)
    yield mentions
    for scope in (container.member_scope for container in mentions.containers):
        for decl in scope.members if scope.members.is_parsed_with_container else ():
            yield from _with_parsed_members(scope.symbol(decl))


def _style(found: Occurrence) -> tuple[int, int] | None:
    node, symbol = found.node, found.symbol
    if isinstance(node, nodes.Attribute):
        return _TYPE["decorator"], 0
    if symbol:
        if _style not in symbol.memo:
            symbol.memo[_style] = _style_of(symbol)
        style: tuple[int, int] | None = symbol.memo[_style]
        return (style[0], style[1] | _BIT["declaration"]) if style and isinstance(node, nodes.Decl) else style
    # What is left with a type is a swizzle. Built-in types such as `float3` stay the keywords that grammars make them.
    if isinstance(node, nodes.Member) and meaning(node, found.scope).type is not UNKNOWN:
        return _TYPE["property"], _BIT["defaultLibrary"]
    return None


def _style_of(symbol: Symbol) -> tuple[int, int] | None:
    kind, decl = kind_of(symbol), symbol.decl
    if kind not in _TYPE_OF_KIND or isinstance(decl, nodes.AccessorDecl):
        return None
    holds = {
        "readonly": kind in (Kind.CONSTANT, Kind.ENUM_CASE)
        or (isinstance(decl, nodes.VarDecl) and is_constant(symbol)),
        "static": decl.has_modifier("static"),
        "deprecated": is_deprecated(symbol),
        "defaultLibrary": symbol.is_builtin,
    }
    return _TYPE[_TYPE_OF_KIND[kind]], sum(_BIT[name] for name, is_so in holds.items() if is_so)


def _macros(program: Program) -> Iterator[Colour]:
    source = program.source
    text = written_text(source)
    declared = {macro.name.start: macro.name.text for macro in macros_written_in(source)}
    for name in (_macro_names(program) & program.outline.consulted).union(declared.values()):
        for start in text.places_of(name):
            yield start, len(name), _TYPE["macro"], _BIT["declaration"] if start in declared else 0


@per_program
def _macro_names(program: Program) -> set[str]:
    defined = (macro.name.text for macro in program.outline.notes(Macro))
    return {name for name in (*defined, *dict(program.options.defines)) if name.isidentifier()}
