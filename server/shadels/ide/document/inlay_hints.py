"""Inlay hints: parameter names and `out` marks at calls, deduced types, and the offsets of fields."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.ide.mentions.compiled import mentions_in
from shadels.ide.mentions.other_files import programs_of
from shadels.semantics.attributes.lookup import find_declaration
from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.inference.calls import resolve_call, takes
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.generics import is_pack
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.program import Program
from shadels.semantics.types import is_known
from shadels.syntax import nodes
from shadels.syntax.source import Span
lazy from shadels.ide.docs.layout import offset_hints


class Wanted(NamedTuple):
    parameter_names: bool = True
    deduced_types: bool = True
    out_arguments: bool = True
    field_offsets: bool = False


class Hint(NamedTuple):
    position: int
    label: str
    # "parameter", "type" or "offset".
    kind: str
    tooltip: str | None = None


def inlay_hints(program: Program, span: Span, wanted: Wanted) -> list[Hint]:
    found = (hint for each in programs_of(program) for hint in _hints(each, span, wanted))
    by_place: dict[tuple[int, str], set[Hint]] = {}
    for hint in found:
        if span.start <= hint.position <= span.end:
            by_place.setdefault((hint.position, hint.kind), set()).add(hint)
    # A macro may put one argument to several uses, and then no one label is right.
    return sorted(hints.pop() for hints in by_place.values() if len(hints) == 1)


def _hints(program: Program, span: Span, wanted: Wanted) -> Iterator[Hint]:
    for mentions in mentions_in(program.scope, None, span):
        for found in mentions.occurrences:
            if found.call:
                yield from _at_call(found, found.call, span, wanted) if _is_written(found, span) else ()
            elif isinstance(found.node, nodes.VarDecl):
                yield from _deduced(found, found.node) if wanted.deduced_types and _is_written(found, span) else ()
            elif isinstance(found.node, nodes.Attribute) and wanted.parameter_names and _is_written(found, span):
                yield from _at_attribute(found.node, found.scope)
    if wanted.field_offsets:
        yield from (Hint(at, label, "offset", tip) for at, label, tip in offset_hints(program, span.start, span.end))


def _is_written(found: Occurrence, span: Span) -> bool:
    return found.token.spelling is None and found.token.source is span.source


def _at_call(found: Occurrence, call: nodes.Call, span: Span, wanted: Wanted) -> Iterator[Hint]:
    target = resolve_call(call, found.scope)
    if target.callee is None or call.last.end < span.start or span.end < call.open.start:
        return
    fitting = [each.symbol for each in target.candidates if takes(each.symbol, len(call.arguments))]
    # A constructor that does not fit may not be meant at all, since the compiler writes others.
    if not target.certain and isinstance(target.callee.symbol.decl, nodes.ConstructorDecl):
        return
    callees = [target.callee.symbol] if target.certain else fitting
    for position, argument in enumerate(call.arguments):
        labels = {_label(callee, position, argument, wanted) for callee in callees}
        if len(labels) == 1 and (label := labels.pop()) and not isinstance(argument, nodes.Missing):
            yield Hint(argument.span.start, label, "parameter")


def _label(callee: Symbol, position: int, argument: nodes.Expr, wanted: Wanted) -> str:
    if position >= len(callee.parameters) or is_pack(parameter := callee.parameters[position]):
        return ""
    direction = direction_of(parameter)
    mark = str(direction) if wanted.out_arguments and direction.writes else ""
    # The `x` and `y` of `max` and `dot` tell nothing.
    is_telling = not (callee.is_builtin and len(parameter.name) == 1) and _adds_to(argument, parameter.name)
    return f"{mark} {parameter.name}:".strip() if wanted.parameter_names and is_telling else mark


def _adds_to(argument: nodes.Expr, name: str) -> bool:
    """Not if the argument is already called that, as `light`, `scene.light` and `gLight` are."""
    written = argument.last.text if isinstance(argument, (nodes.Name, nodes.Member)) else ""
    plain = name.strip("_").lower()
    return bool(plain) and not (written.lower() == plain or (len(plain) > 2 and plain in written.lower()))


def _at_attribute(attribute: nodes.Attribute, scope: Scope) -> Iterator[Hint]:
    declaration = find_declaration(attribute.name, scope, attribute.first)
    if declaration and len(declaration.parameters) > 1:
        for argument, parameter in zip(attribute.arguments or (), declaration.parameters, strict=False):
            if (
                not isinstance(argument, nodes.Missing)
                and len(parameter.name) > 1
                and _adds_to(argument, parameter.name)
            ):
                yield Hint(argument.span.start, f"{parameter.name}:", "parameter")


def _deduced(found: Occurrence, decl: nodes.VarDecl) -> Iterator[Hint]:
    if found.symbol and decl.initializer and (decl.type is None or decl.type.first.text == "auto"):
        type = symbol_type(found.symbol)
        # `let light = Light(...)` says its type already.
        is_said = isinstance(decl.initializer, nodes.Call) and decl.initializer.callee.span.text == str(type)
        if is_known(type) and not is_said:
            yield Hint(found.token.end, f": {type}", "type")
