"""What the word under the cursor stands for."""

from typing import NamedTuple

from shadels.ide.half_typed.text import word_at
from shadels.ide.mentions.macro_uses import is_macro_at
from shadels.ide.mentions.survey import Survey
from shadels.semantics.cursor import path_at
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.program import Program
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.source import Span
from shadels.syntax.tokens import FIXED_TERMINALS
from shadels.syntax.written_text import written_text


class Subject(NamedTuple):
    word: Span
    # Set for a name in code, also if it resolves to nothing.
    occurrence: Occurrence | None = None
    is_macro: bool = False
    # For a label or a macro's parameter, which have no symbol: all places, the declaration first.
    places: tuple[Span, ...] = ()

    @property
    def symbol(self) -> Symbol | None:
        return self.occurrence.symbol if self.occurrence else None


def subject_at(program: Program, offset: int) -> Subject | None:
    word = word_at(program.source, offset)
    if not word.text.isidentifier() or word.text in FIXED_TERMINALS:
        return None
    text = written_text(word.source)
    directive = text.directive_around(word.start)
    if directive and word.start < directive.hash.end:
        return None
    if not text.is_quoted(word.start):
        if places := _macro_parameter(word):
            return Subject(word, places=places)
        if is_macro_at(program, word):
            return Subject(word, is_macro=True)
    if directive and directive.name not in ("define", "pragma"):
        return None
    # A name in a macro's body gets its meaning from wherever the macro is used.
    survey = Survey(program, [word.text], None if directive else word)
    survey.read(program.context)
    if word not in survey.sightings:
        survey.settle(only=word)
    sightings = sorted(survey.sightings.get(word, ()), key=lambda each: not each.identities)
    if sightings:
        return Subject(word, sightings[0].occurrence)
    places = _label(program, word)
    return Subject(word, places=places) if places else None


def _macro_parameter(word: Span) -> tuple[Span, ...]:
    directive = written_text(word.source).directive_around(word.start)
    macro = directive.definition if directive else None
    if directive and isinstance(macro, Macro) and word.text in (macro.parameters or ()) and word != macro.name.span:
        return tuple(token.span for token in directive.operands[1:] if token.text == word.text)
    return ()


def _label(program: Program, word: Span) -> tuple[Span, ...]:
    for node, scope in reversed(path_at(program, word.source, word.start)):
        if isinstance(node, nodes.LabelStmt) and node.label.text == word.text:
            jumps = (inner.label for inner, _ in walk(node.body, scope) if isinstance(inner, nodes.JumpStmt))
            places = (node.label.span, *(label.span for label in jumps if label and label.text == word.text))
            return places if word in places else ()
    return ()
