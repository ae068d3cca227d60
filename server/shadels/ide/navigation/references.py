"""Find all references, across the project."""

from shadels.ide.mentions.compiled import identity_of
from shadels.ide.mentions.macro_uses import definitions_in, macro_files, macro_uses
from shadels.ide.mentions.subjects import subject_at
from shadels.ide.mentions.survey import Sighting
from shadels.ide.mentions.usages import Usages, in_order
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import NamedType
from shadels.syntax import nodes
from shadels.syntax.source import Span


def references(program: Program, offset: int, *, with_declarations: bool = True) -> list[Span]:
    subject = subject_at(program, offset)
    if subject is None:
        return []
    if subject.is_macro:
        name = subject.word.text
        files = macro_files(program, name)
        hidden = set() if with_declarations else {span for file in files for span in definitions_in(file, name)}
        return in_order(span for file in files for span in macro_uses(program, file, name) if span not in hidden)
    if subject.symbol is None:
        return list(subject.places[not with_declarations :])
    found = sightings_of(program, subject.symbol)
    spans = [each.span for each in found if with_declarations or not each.occurrence.is_declaration]
    is_constructor = isinstance(subject.symbol.decl, nodes.ConstructorDecl)
    return in_order([*spans, subject.word] if is_constructor and with_declarations else spans)


def sightings_of(program: Program, symbol: Symbol) -> list[Sighting]:
    """A constructor is used wherever a call of its type's name selects it."""
    type = symbol_type(symbol) if isinstance(symbol.decl, nodes.ConstructorDecl) else None
    is_constructor = isinstance(type, NamedType)
    named = Usages(program, [type.symbol if isinstance(type, NamedType) else symbol]).sightings()
    return [each for each in named if each.span.source.path[0] != "<" and (not is_constructor or _calls(each, symbol))]


def _calls(sighting: Sighting, constructor: Symbol) -> bool:
    call = sighting.occurrence.call
    callee = resolve_call(call, sighting.occurrence.scope).callee if call else None
    return callee is not None and identity_of(callee.symbol) == identity_of(constructor)
