"""Semantic tokens: whole, for a range, and as the difference from the last answer."""

from itertools import count
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.ide.document.token_legend import MODIFIERS, TYPES
lazy from shadels.ide.document.semantic_tokens import semantic_tokens

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer
    from shadels.syntax.source import Span

_NUMBERS_PER_TOKEN = 5


def register(server: ShaderServer) -> None:
    legend = types.SemanticTokensLegend(TYPES, MODIFIERS)
    last_sent: dict[str, types.SemanticTokens] = {}
    result_ids = count()

    def whole(uri: str) -> types.SemanticTokens:
        opened = set(map(server.documents.uri, server.documents.versions))
        for closed in [each for each in last_sent if each not in opened]:
            del last_sent[closed]
        last_sent[uri] = types.SemanticTokens(_encoded(server, uri, None), str(next(result_ids)))
        return last_sent[uri]

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, legend)
    def full(params: types.SemanticTokensParams) -> types.SemanticTokens:
        return whole(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL_DELTA, legend)
    def delta(params: types.SemanticTokensDeltaParams) -> types.SemanticTokens | types.SemanticTokensDelta:
        old = last_sent.get(params.text_document.uri)
        new = whole(params.text_document.uri)
        if old is None or old.result_id != params.previous_result_id:
            return new
        return types.SemanticTokensDelta(_difference(list(old.data), list(new.data)), new.result_id)

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, legend)
    def in_range(params: types.SemanticTokensRangeParams) -> types.SemanticTokens:
        uri = params.text_document.uri
        span = server.documents.span(server.documents.source(uri), params.range)
        return types.SemanticTokens(_encoded(server, uri, span))


def _encoded(server: ShaderServer, uri: str, span: Span | None) -> list[int]:
    program = server.program_of(uri)
    text, width = program.source.text, server.documents.column_width
    line_starts, is_ascii = [*program.source.line_starts, len(text) + 1], text.isascii()
    data: list[int] = []
    line = previous = 0
    for start, length, type, modifiers in semantic_tokens(program, span):
        lines = 0
        while line_starts[line + 1] <= start:
            line, lines = line + 1, lines + 1
            previous = line_starts[line]
        if is_ascii:
            data += (lines, start - previous, length, type, modifiers)
        else:
            data += (lines, width(text[previous:start]), width(text[start : start + length]), type, modifiers)
        previous = start
    return data


def _difference(old: list[int], new: list[int]) -> list[types.SemanticTokensEdit]:
    """One edit, of whole tokens, which spares what the two share at both ends."""

    def shared(first: list[int], second: list[int]) -> int:
        pairs = enumerate(zip(first, second, strict=False))
        length = next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))
        return length - length % _NUMBERS_PER_TOKEN

    if old == new:
        return []
    start = shared(old, new)
    tail = shared(old[start:][::-1], new[start:][::-1])
    return [types.SemanticTokensEdit(start, len(old) - start - tail, new[start : len(new) - tail])]
