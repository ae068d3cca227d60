"""Names that `##` puts together or takes as a part, which no edit of whole words can rename."""

import re
from collections.abc import Iterator

from shadels.ide.mentions.compiled import written_span
from shadels.ide.mentions.macro_uses import macros_written_in, pasting_patterns
from shadels.ide.mentions.other_files import file_graph, scope_of
from shadels.ide.mentions.usages import Usages
from shadels.ide.rename.refusal import Refusal, place_of
from shadels.semantics.names.modules import reachable
from shadels.semantics.program import Program
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import Piece
from shadels.syntax.preprocessing.scanning import line_start
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import WORD, Token


def check_not_pasted(usages: Usages) -> None:
    name = usages.symbol.name
    for sighting in usages.sightings():
        token = sighting.occurrence.token
        if token.spelling and sighting.span.text != token.text:
            raise Refusal(f"at {place_of(token.span)}, a macro puts `{name}` together with `##`")
    renamed = usages.spans()
    for scope in usages.survey.contexts.values():
        _check_not_a_part(scope.outline, name, renamed)


def check_macro_not_pasted(program: Program, files: list[Source], name: str) -> None:
    graph = file_graph(program)
    roots = reachable(files, graph.includers)
    together = reachable(roots, graph.included)
    patterns = {pattern for source in together for pattern in pasting_patterns(source)}
    if not patterns:
        return
    macros = [macro for source in together for macro in macros_written_in(source)]
    # The words that expand to this macro without any pasting.
    carriers = set(reachable([name], lambda word: (macro.name.text for macro in macros if word in macro.words)))
    pasters = {macro.name.text for macro in macros if "##" in macro.words}
    may_be_made = any(re.fullmatch(pattern, name) for pattern in patterns)
    for context in dict.fromkeys(each for root in roots for each in program.workspace.contexts(root)):
        outline = scope_of(program, context).outline
        _check_not_a_part(outline, name, None)
        for reading in outline.closure if may_be_made else ():
            for piece in reading.pieces:
                looked_up = piece.consulted | (piece.body.words if piece.body else frozenset())
                if name in looked_up and looked_up & pasters and carriers.isdisjoint(_written_words(piece)):
                    raise Refusal(f"near {place_of(piece.span)}, a macro puts `{name}` together with `##`")


def _written_words(piece: Piece) -> list[str]:
    """From the start of its line, since macros that expand to nothing stand before its first token."""
    source, start, end = piece.span
    return WORD.findall(source.text, line_start(source.text, start), end)


def _check_not_a_part(outline: Outline, name: str, renamed: list[Span] | None) -> None:
    """Without `renamed`, every argument of that spelling is being renamed."""
    for token in _pasted_tokens(outline, name):
        arguments = (span for span in renamed or () if token.span.holds(span.source, span.start))
        is_argument = name in WORD.findall(token.span.text) if renamed is None else any(arguments)
        if is_argument or written_span(token) in (renamed or ()):
            raise Refusal(f"at {place_of(token.span)}, a macro pastes `{name}` into `{token.text}` with `##`")


def _pasted_tokens(outline: Outline, part: str) -> Iterator[Token]:
    if not any("##" in source.text for source in outline.sources()):
        return
    for piece in (piece for reading in outline.closure for piece in reading.pieces):
        body = piece.body
        tokens = [*piece.tokens, *(body.content.tokens if body and any(part in word for word in body.words) else ())]
        for token in tokens:
            if token.spelling and part in token.text and token.is_word and token.spelling.span.text != token.text:
                yield token
