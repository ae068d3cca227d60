"""Finding where a function's body ends, without reading it if that can be avoided."""

from shadels.syntax.pieces import BodyText
from shadels.syntax.preprocessor import Preprocessor
from shadels.syntax.scanning import block_end, next_directive
from shadels.syntax.tokens import Token


def read_body(reader: Preprocessor, brace: Token, end: int | None = None) -> tuple[BodyText, int]:
    """Read on from an opening brace to its partner, or to `end`. Also returns how many braces were left open."""
    text = reader.source.text
    if is_written(brace, reader):
        if end is None:
            stop = block_end(text, brace.start, reader.stop)
        else:
            stop = end if next_directive(text, brace.start, end) is None else None
        if stop is not None and (content := _unread(reader, brace, stop)):
            reader.position = stop
            return content, 0
    return _read_tokens(reader, brace, end)


def is_written(token: Token, reader: Preprocessor) -> bool:
    """Whether the token came straight from the text at which the reader stands."""
    return (
        token.spelling is None and not reader.pending and token.source is reader.source and token.end == reader.position
    )


def _unread(reader: Preprocessor, brace: Token, end: int) -> BodyText | None:
    content = BodyText(Token("BODY", "{", brace.anchor, brace.offset, end - brace.start), reader.options, [])
    content.macros = macros = reader.table.reachable_from(content.words)
    if not all(macro.is_tame for macro in macros.values()):
        return None
    if macros:
        content.words = content.words.union(*(macro.words for macro in macros.values()))
    return content


def _read_tokens(reader: Preprocessor, brace: Token, end: int | None) -> tuple[BodyText, int]:
    tokens = [brace]
    depth = 1
    first_note, side_effects = len(reader.notes), reader.side_effects
    seen_before, reader.expander.seen = reader.expander.seen, set()
    stop, reader.stop = reader.stop, reader.stop if end is None else end
    while (depth or end is not None) and (token := reader.next()):
        tokens.append(token)
        depth += (token.type == "LBRACE") - (token.type == "RBRACE")
    if end is not None:
        reader.stop, depth = stop, 0
    content = BodyText(brace.through(tokens[-1], "BODY", "{"), reader.options, [])
    content.tokens = tokens
    content.words = frozenset(reader.expander.seen).union(token.text for token in tokens)
    reader.expander.seen = seen_before
    if reader.side_effects == side_effects:
        content.notes += reader.notes[first_note:]
        del reader.notes[first_note:]
    return content, depth
