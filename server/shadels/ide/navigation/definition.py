"""Go to definition: of a name, a member, an operator, an attribute, a macro, an import or an include."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from shadels.ide.half_typed.text import word_at
from shadels.semantics.attributes.uses import attributes_of, find_attribute
from shadels.semantics.cursor import path_at, scope_at
from shadels.semantics.inference.calls import redeclarations, resolve_call
from shadels.semantics.names.lookup import lookup
from shadels.semantics.names.modules import module_source
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.occurrences import Occurrence, constructor_called, occurrence_at
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.notes import IncludeLink, Macro
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token, string_value

_OPERATIONS = (nodes.Binary, nodes.Assign, nodes.Unary, nodes.Postfix, nodes.Index)


def definition(program: Program, offset: int) -> list[Span]:
    """Where the thing under the cursor is declared, likeliest first."""
    for find in (_included_file, _macro, _name, _other_syntax, _name_in_a_macro):
        if spans := list(dict.fromkeys(find(program, offset))):
            return spans
    return []


def _included_file(program: Program, offset: int) -> Iterator[Span]:
    line = _line_at(program.source, offset)
    for link in program.outline.notes(IncludeLink, program.source):
        if link.target and line.start <= link.span.start <= line.end and offset <= link.span.end:
            yield Span(link.target, 0, 0)


def _macro(program: Program, offset: int) -> Iterator[Span]:
    source = program.source
    word = word_at(source, offset).text
    macro = program.outline.macros_at(source, offset).get(word)
    if macro is None and _line_at(source, offset).text.lstrip().startswith("#"):
        # As in `#ifndef GUARD`, a directive may speak of a macro that is only defined later.
        macro = next((later for later in program.outline.notes(Macro) if later.name.text == word), None)
    # Without arguments, the name of a function-like macro is an ordinary name.
    if macro and _is_in_a_file(macro.name) and (macro.parameters is None or not occurrence_at(program, source, offset)):
        yield macro.name.span


def _name(program: Program, offset: int) -> Iterator[Span]:
    found = occurrence_at(program, program.source, offset)
    if found:
        yield from _places(_meant_by(found))


def _name_in_a_macro(program: Program, offset: int) -> Iterator[Span]:
    """A macro's body has no meaning until it is used, but its names usually mean what they would where it stands."""
    source = program.source
    for macro in program.outline.notes(Macro, source):
        for before, token in pairwise([macro.name, *macro.body]):
            is_free = before.text not in (".", "::", "##") and token.text in macro.words
            if is_free and token.is_word and token.span.holds(source, offset):
                yield from _places(found.symbol for found in lookup(scope_at(program, source, offset), token.text))


def _meant_by(found: Occurrence) -> list[Symbol]:
    symbols = [reference.symbol for reference in found.references]
    constructor = constructor_called(found)
    # A user's enum is made by a constructor that all enums share.
    if constructor and (symbols[0].is_builtin or not constructor.symbol.is_builtin):
        return [constructor.symbol, *symbols]
    return [*symbols, *(other for symbol in symbols[:1] for other in redeclarations(symbol))]


def _places(symbols: Iterable[Symbol]) -> Iterator[Span]:
    for symbol in symbols:
        name = symbol.decl.name
        if name:
            # A name that a macro declares is written in its `#define`, unless it is pasted together.
            origin = name.spelling
            if origin and _is_in_a_file(origin) and origin.span.text == name.text:
                yield origin.span
            yield name.span


def _is_in_a_file(token: Token) -> bool:
    return not token.source.path.startswith("<")


def _line_at(source: Source, offset: int) -> Span:
    return source.line_span(source.line_column(offset)[0])


def _other_syntax(program: Program, offset: int) -> Iterator[Span]:
    source = program.source
    path = path_at(program, source, offset)
    if not path:
        return
    node, scope = path[-1]
    if isinstance(node, nodes.ModuleReference):
        if target := module_source(program, node):
            yield Span(target, 0, 0)
    elif isinstance(node, nodes.Name) and node.name.text in ("this", "This"):
        holder = scope.enclosing(nodes.AggregateDecl, nodes.ExtensionDecl)
        yield from [holder.span] if holder else []
    elif isinstance(node, nodes.JumpStmt) and node.label:
        labels = (around.label for around, _ in path if isinstance(around, nodes.LabelStmt))
        yield from (label.span for label in labels if label.text == node.label.text)
    elif isinstance(node, nodes.Attribute):
        uses = attributes_of(*path[-2])
        declarations = (use.declaration for use in uses if use.node is node and node.name_span.holds(source, offset))
        yield from (declared.span for declared in declarations if declared)
    elif isinstance(node, nodes.StringLiteral) and isinstance(path[-2][0], nodes.Attribute):
        patch = find_attribute(*path[-3], "PatchConstantFuncAttribute")
        if patch and patch.node is path[-2][0]:
            yield from _places(found.symbol for found in lookup(scope, string_value(node.first)))
    elif isinstance(node, _OPERATIONS) and (callee := resolve_call(node, scope).callee):
        yield from _places([callee.symbol])
