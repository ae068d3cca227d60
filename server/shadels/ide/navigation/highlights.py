"""The other places in the file that name what is under the cursor, and whether each reads it or writes it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from shadels.ide.mentions.compiled import identity_of
from shadels.ide.mentions.macro_uses import definitions_in, macro_uses
from shadels.ide.mentions.subjects import subject_at
from shadels.ide.mentions.survey import Sighting, Survey
from shadels.ide.mentions.usages import extent_of, spellings_of
from shadels.semantics.contracts.signature import direction_of, this_direction
from shadels.semantics.inference.calls import redeclarations, resolve_call
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.program import Program
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.source import Span


class Access(Enum):
    TEXT = auto()
    READ = auto()
    WRITE = auto()


class Highlight(NamedTuple):
    span: Span
    access: Access


def highlights(program: Program, offset: int) -> list[Highlight]:
    subject, source = subject_at(program, offset), program.source
    if subject is None:
        return []
    if subject.is_macro:
        defined = definitions_in(source, subject.word.text)
        spans = macro_uses(program, source, subject.word.text)
        return [Highlight(span, Access.WRITE if span in defined else Access.READ) for span in spans]
    symbol = subject.symbol
    if symbol is None:
        return [Highlight(span, Access.TEXT) for span in subject.places]
    survey = Survey(program, spellings_of(symbol), extent_of(symbol, program) or Span(source, 0, len(source.text)))
    survey.read(program.context)
    # Reading inactive branches takes longer, and editors ask at every move of the cursor.
    survey.settle(branches=subject.word not in survey.sightings)
    wanted = {identity_of(each) for each in (symbol, *redeclarations(symbol))}
    found = {
        span: _access(sighting, symbol)
        for span, here in survey.sightings.items()
        for sighting in here
        if span.source is source and not wanted.isdisjoint(sighting.identities)
    }
    return sorted((Highlight(*pair) for pair in found.items()), key=lambda each: each.span.start)


def _access(sighting: Sighting, symbol: Symbol) -> Access:
    node = sighting.occurrence.node
    if not isinstance(symbol.decl, (nodes.VarDecl, nodes.PropertyDecl)):
        return Access.TEXT
    if isinstance(node, nodes.Decl):
        return Access.WRITE if isinstance(node, nodes.VarDecl) and node.initializer else Access.TEXT
    return Access.WRITE if sighting.holder and node in _written_in(sighting.holder) else Access.READ


def _written_in(holder: Symbol) -> set[nodes.Node]:
    """Writing `a.b[i].c` writes to `a`, `b` and `c`, and only reads `i`."""
    memo = holder.body_scope.memo if getattr(holder.decl, "body", None) else holder.memo
    if _written_in not in memo:
        parts = [target for node, scope in walk(holder.decl, holder.scope) for target in _targets(node, scope)]
        for part in parts:
            if isinstance(part, (nodes.Member, nodes.Index)) and part.base:
                parts.append(part.base)
            elif isinstance(part, nodes.Paren):
                parts.append(part.inner)
        memo[_written_in] = set(parts)
    written: set[nodes.Node] = memo[_written_in]
    return written


def _targets(node: nodes.Node, scope: Scope) -> Iterator[nodes.Expr]:
    if isinstance(node, nodes.Assign):
        yield node.target
    elif isinstance(node, (nodes.Unary, nodes.Postfix)) and node.operator.text in ("++", "--"):
        yield node.operand
    elif isinstance(node, nodes.Call) and (callee := resolve_call(node, scope).callee):
        pairs = zip(node.arguments, callee.symbol.parameters, strict=False)
        yield from (argument for argument, parameter in pairs if direction_of(parameter).writes)
        # Every HLSL method may write to its object, so only Slang's `[mutating]` tells anything.
        this = None if scope.is_hlsl else this_direction(callee.symbol)
        if this and this.writes and isinstance(node.callee, nodes.Member) and node.callee.base:
            yield node.callee.base
