"""The places that name a macro. Macros know no scopes, so this goes by the text of files that include each other."""

import re
from collections.abc import Iterator
from itertools import pairwise

from shadels.ide.mentions.compiled import mentions_in, written_span
from shadels.ide.mentions.other_files import file_graph, scope_of
from shadels.semantics.names.modules import reachable
from shadels.semantics.program import Program
from shadels.syntax.notes import Macro
from shadels.syntax.preprocessing.directives import Directive
from shadels.syntax.source import Source, Span
from shadels.syntax.written_text import written_text

_ABOUT_MACROS = frozenset("if ifdef ifndef elif undef".split())
# Unity's pragmas that define the words that follow them.
_DEFINING_PRAGMAS = ("multi_compile", "shader_feature", "dynamic_branch", "kernel")
_OPENING = re.compile(r"\s*\(")


def is_macro_at(program: Program, word: Span) -> bool:
    """Also where a directive speaks of a macro that is not defined, and in a branch that has its own definition."""
    name, text = word.text, written_text(word.source)
    directive = text.directive_around(word.start)
    if directive and not _may_name_macro(directive, word):
        return False
    if directive and (directive.name in _ABOUT_MACROS or word == directive.operands[0].span):
        return name != "defined"
    macro = program.outline.macros_at(word.source, word.start).get(name)
    # In `#define A A` the name comes out of the macro again, as an ordinary one.
    if macro and name in macro.words and word in _ordinary_uses(program, word.source, name):
        return False
    if macro:
        return macro.parameters is None or directive is not None or bool(_OPENING.match(word.source.text, word.end))
    is_defined = any(definitions_in(source, name) for source in program.outline.sources() if name in source.text)
    return is_defined and word not in _ordinary_uses(program, word.source, name)


def macro_files(program: Program, name: str) -> list[Source]:
    """The files with this word that are compiled together with the program's, or with another such file."""
    graph = file_graph(program)

    def compiled_with(source: Source) -> Iterator[Source]:
        together = reachable(reachable([source], graph.includers), graph.included)
        return (other for other in together if name in other.text and written_text(other).places_of(name))

    found = reachable([program.source], compiled_with)
    # One that no file defines comes from the host or the settings, and is the same macro in every file.
    if not any(definitions_in(source, name) for source in found):
        return [source for source in graph.files if name in source.text]
    return found


def macro_uses(program: Program, source: Source, name: str) -> list[Span]:
    """In one file, with the definitions."""
    text = written_text(source)
    spans = [Span(source, start, start + len(name)) for start in text.places_of(name)]
    ordinary = _ordinary_uses(program, source, name) if spans else set()
    return [
        span
        for span in spans
        if span not in ordinary
        and ((directive := text.directive_around(span.start)) is None or _may_name_macro(directive, span))
    ]


def definitions_in(source: Source, name: str) -> list[Span]:
    return [macro.name.span for macro in macros_written_in(source) if macro.name.text == name]


def macros_written_in(source: Source) -> Iterator[Macro]:
    """In active and inactive branches alike."""
    for line in written_text(source).lines:
        if line.directive.name == "define" and isinstance(line.directive.definition, Macro):
            yield line.directive.definition


def pasting_patterns(source: Source) -> Iterator[str]:
    """For each `a ## b ## c` in the file's macros, a regular expression for the words that it can make."""
    for macro in macros_written_in(source) if "##" in source.text else ():
        parts = [token.text for token in macro.body]
        pattern = ""
        for part, following in pairwise([*parts, ""]):
            if part != "##" and (pattern or following == "##"):
                pattern += r"\w*" if part in (macro.parameters or ()) else re.escape(part)
                if following != "##":
                    yield re.sub(r"(?:\\w\*)+", r"\\w*", pattern)
                    pattern = ""


def _may_name_macro(directive: Directive, word: Span) -> bool:
    operands = [token.text for token in directive.operands]
    if not operands or word.start < directive.operands[0].start:
        return False
    if directive.name == "define":
        macro = directive.definition
        index = next((n for n, token in enumerate(directive.operands) if token.start == word.start), 0)
        is_parameter = isinstance(macro, Macro) and word.text in (macro.parameters or ())
        return index == 0 or not (is_parameter or "##" in operands[index - 1 : index + 2])
    if directive.name == "pragma":
        return operands[0].startswith(_DEFINING_PRAGMAS) and word.start > directive.operands[0].start
    return directive.name in _ABOUT_MACROS or (directive.name == "include" and operands[0] != "<")


def _ordinary_uses(program: Program, source: Source, name: str) -> set[Span]:
    """Where the word reaches the parser unexpanded, and names a declaration."""
    contexts = [program.context] if source is program.source else program.workspace.contexts(source)
    return {
        written_span(occurrence.token)
        for context in contexts
        for mentions in mentions_in(scope_of(program, context), name, Span(source, 0, len(source.text)))
        for occurrence in mentions.occurrences
        if occurrence.references
    }
