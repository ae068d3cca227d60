"""The fix that writes the members which a type lacks, each as its interface declares it."""

import re
from collections.abc import Sequence

from shadels.attributes.edits import is_as_written, line_end
from shadels.semantics.contracts.places import accessors_of
from shadels.semantics.contracts.signature import Direction, direction_of
from shadels.semantics.inference.declared import reference_type
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import VOID, Reference, is_numeric
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Span
from shadels.syntax.tokens import tokens_in

_NOT_COPIED = re.compile(r"\b(?:public|internal|__synthesized)\b ?|\[MaybeDifferentiable\] ?")


def stubs_fix(declaration: Symbol, requirements: Sequence[Reference]) -> tuple[Fix, ...]:
    decl = declaration.decl
    closing = (
        next((token for token in reversed(tokens_in(decl.span)[-2:]) if token.text == "}"), None)
        if requirements
        else None
    )
    if closing is None or isinstance(decl, nodes.EnumDecl) or not is_as_written(decl.first, decl.name or decl.first):
        return ()
    source = closing.source
    line = source.line_span(source.line_column(decl.first.start)[0]).text
    outer, newline = line[: len(line) - len(line.lstrip())], line_end(source)
    indent = outer + ("\t" if "\n\t" in source.text else "    ")
    prefix = "public " if decl.has_modifier("public") else ""
    stubs = dict.fromkeys(_stub(requirement, prefix) for requirement in requirements)
    start = len(source.text[: closing.start].rstrip())
    text = "".join(f"{newline}{indent}{stub}" for stub in stubs) + newline + outer
    return (Fix("Add the missing members", (Edit(Span(source, start, closing.start), text),)),)


def _stub(requirement: Reference, visibility: str) -> str:
    symbol, decl = requirement.symbol, requirement.symbol.decl
    if isinstance(decl, nodes.AssocTypeDecl):
        bounds = _spelled(decl.bases[0].first.start, decl.bases[-1].last.end, requirement) if decl.bases else ""
        return f"{visibility}struct {symbol.name}{f' : {bounds}' if bounds else ''} {{}}"
    start = decl.attributes[-1].close.end if decl.attributes else decl.first.start
    attributes = _spelled(decl.first.start, start, requirement)
    head = _spelled(start, decl.last.end, requirement).partition("{")[0].rstrip("; ")
    return f"{attributes} {visibility}{head}{_body(requirement)}".lstrip()


def _body(requirement: Reference) -> str:
    symbol = requirement.symbol
    if isinstance(symbol.decl, nodes.VarDecl):
        return " = 0;" if is_numeric(reference_type(requirement)) else " = {};"
    if isinstance(symbol.decl, nodes.ContainerDecl):
        return " { get { return {}; } set {} }" if "set" in accessors_of(symbol) else " { get { return {}; } }"
    statements = [f"{each.name} = {{}};" for each in symbol.parameters if direction_of(each) is Direction.OUT]
    if isinstance(symbol.decl, nodes.FuncDecl) and reference_type(requirement) is not VOID:
        statements.append("return {};")
    return f" {{ {' '.join(statements)} }}" if statements else " {}"


def _spelled(start: int, end: int, requirement: Reference) -> str:
    """A part of the requirement's text on one line, without comments, and with the interface's arguments filled in."""
    interface = requirement.symbol.owner
    assert interface
    arguments = {each.name: str(requirement.bindings.get(each, each.name)) for each in interface.generics}
    text, previous = "", None
    for token in tokens_in(Span(requirement.symbol.decl.first.source, start, end)):
        text += " " * (previous is not None and previous.end < token.start) + arguments.get(token.text, token.text)
        previous = token
    return _NOT_COPIED.sub("", text).strip()
