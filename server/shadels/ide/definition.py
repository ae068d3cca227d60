"""Go to definition: of a name, a member, an operator, an attribute, a macro, an import or an include."""

from __future__ import annotations

from collections.abc import Iterator

from shadels.semantics.calls import resolve_call
from shadels.semantics.cursor import path_at
from shadels.semantics.modules import module_source
from shadels.semantics.occurrences import Occurrence, occurrence_at
from shadels.semantics.program import Program
from shadels.semantics.scopes import Symbol
from shadels.syntax import nodes
from shadels.syntax.directives import IncludeLink
from shadels.syntax.source import Span
from shadels.syntax.tokens import WORD


def definition(program: Program, offset: int) -> list[Span]:
    """Where the thing under the cursor is declared, the likeliest place first. Built-ins have no place."""
    for find in (_included_file, _macro, _name, _other_syntax):
        if spans := list(dict.fromkeys(find(program, offset))):
            return spans
    return []


def _included_file(program: Program, offset: int) -> Iterator[Span]:
    for link in program.outline.notes(IncludeLink, program.source):
        if link.target and link.span.holds(program.source, offset):
            yield Span(link.target, 0, 0)


def _macro(program: Program, offset: int) -> Iterator[Span]:
    source = program.source
    line = source.line_span(source.line_column(offset)[0])
    for word in WORD.finditer(source.text, line.start, line.end):
        if word.start() <= offset <= word.end() and (macro := program.outline.macros_at(source, offset).get(word[0])):
            yield macro.name.span


def _name(program: Program, offset: int) -> Iterator[Span]:
    if found := occurrence_at(program, program.source, offset):
        yield from (symbol.span for symbol in _meant_by(found) if not symbol.is_builtin)


def _meant_by(found: Occurrence) -> list[Symbol]:
    return [reference.symbol for reference in found.references]


def _other_syntax(program: Program, offset: int) -> Iterator[Span]:
    source = program.source
    path = path_at(program, source, offset)
    if not path:
        return
    node, scope = path[-1]
    if isinstance(node, nodes.ModuleReference):
        if target := module_source(program, node):
            yield Span(target, 0, 0)
    elif isinstance(node, nodes.JumpStmt) and node.label:
        labels = (around.label for around, _ in path if isinstance(around, nodes.LabelStmt))
        yield from (label.span for label in labels if label.text == node.label.text)
    elif isinstance(node, nodes.Expr):
        callee = resolve_call(node, scope).callee
        if callee and not callee.symbol.is_builtin:
            yield callee.symbol.span
