"""Go to the declaration of a value's type."""

from collections.abc import Iterator

from shadels.ide.mentions.subjects import subject_at
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.declared import reference_type
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import AssociatedType, NamedType, ParameterType, ThisType, Type
from shadels.syntax import nodes
from shadels.syntax.source import Span


def type_definition(program: Program, offset: int) -> list[Span]:
    """The user's own types are what is sought, so `StructuredBuffer<Light>` and `Light[4]` both lead to `Light`."""
    subject = subject_at(program, offset)
    found = subject and subject.occurrence
    if not found:
        return []
    if found.call:
        type = resolve_call(found.call, found.scope).result
    elif found.references:
        type = reference_type(found.references[0])
    elif isinstance(found.node, nodes.Expr):
        type = meaning(found.node, found.scope).type
    else:
        return []
    symbols = [*_declarations(type)] or [*_alias_of(found.symbol)]
    return list(dict.fromkeys(symbol.span for symbol in symbols))


def _declarations(type: object) -> Iterator[Symbol]:
    if isinstance(type, ThisType):
        type = type.interface
    if isinstance(type, (NamedType, ParameterType, AssociatedType)) and not type.symbol.is_builtin:
        yield type.symbol
    elif isinstance(type, Type):
        for part in type.parts():
            yield from _declarations(part)


def _alias_of(symbol: Symbol | None) -> Iterator[Symbol]:
    """The `Color` of `Color c;`, where that is only another name for a built-in type."""
    written = symbol and (getattr(symbol.decl, "type", None) or getattr(symbol.decl, "result", None))
    if symbol and written:
        named = (reference.symbol for reference in meaning(written, symbol.type_scope).references)
        yield from (each for each in named if each.is_type and not each.is_builtin)
