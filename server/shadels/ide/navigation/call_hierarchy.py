"""Who calls a function, and what it calls. Naming a function in an attribute counts as calling it."""

from collections.abc import Iterable
from typing import NamedTuple

from shadels.ide.document.symbols import Heading, heading_of
from shadels.ide.mentions.compiled import Identity, identity_of, mentions_of
from shadels.ide.mentions.subjects import subject_at
from shadels.ide.navigation.references import sightings_of
from shadels.semantics.inference.calls import redeclarations, resolve_call
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.occurrences import Occurrence, occurrence_at
from shadels.semantics.program import Program
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.source import Span


class Calls(NamedTuple):
    # The caller or the callee.
    other: Heading
    # In the caller.
    places: list[Span]


def callable_at(program: Program, offset: int) -> Symbol | None:
    """The function that is declared or called under the cursor."""
    subject = subject_at(program, offset)
    found = (subject and subject.occurrence) or occurrence_at(program, program.source, offset)
    symbol = _callee(found) if found else None
    return _definition(symbol) if symbol and not symbol.is_builtin else None


def incoming_calls(program: Program, function: Symbol) -> list[Calls]:
    """A call through an interface counts for the requirement and for each implementation."""
    return _grouped(
        (sighting.holder, sighting.occurrence.token.span)
        for sighting in sightings_of(program, function)
        if sighting.holder and not sighting.occurrence.is_declaration
    )


def outgoing_calls(function: Symbol) -> list[Calls]:
    named = ((_callee(each), each) for each in mentions_of(function, None).occurrences if not each.is_declaration)
    calls = [(callee, each.token.span) for callee, each in named if callee]
    for node, scope in walk(function.decl, function.scope):
        is_operation = isinstance(node, (nodes.Binary, nodes.Assign, nodes.Unary, nodes.Postfix, nodes.Index))
        if is_operation and isinstance(node, nodes.Expr) and (callee := resolve_call(node, scope).callee):
            calls.append((callee.symbol, getattr(node, "operator", node).span))
    return _grouped((_definition(callee), span) for callee, span in calls if not callee.is_builtin)


def _callee(found: Occurrence) -> Symbol | None:
    symbol = found.symbol
    if symbol and symbol.is_type and found.call:
        constructor = resolve_call(found.call, found.scope)
        return constructor.callee.symbol if constructor.callee and constructor.certain else None
    return symbol if symbol and symbol.is_callable else None


def _definition(function: Symbol) -> Symbol:
    if getattr(function.decl, "body", None):
        return function
    return next((each for each in redeclarations(function) if getattr(each.decl, "body", None)), function)


def _grouped(pairs: Iterable[tuple[Symbol, Span]]) -> list[Calls]:
    groups: dict[Identity, Calls] = {}
    for symbol, span in pairs:
        places = groups.setdefault(identity_of(symbol), Calls(heading_of(symbol), [])).places
        if all(span[1:] != place[1:] for place in places):
            places.append(span)
    return list(groups.values())
