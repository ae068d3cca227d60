"""Finding where a function's body ends, without reading it if that can be avoided."""

from shadels.syntax.outlining.pieces import BodyText
from shadels.syntax.outlining.statements import Statement
from shadels.syntax.preprocessing.macros import MacroTable
from shadels.syntax.preprocessing.preprocessor import Preprocessor
from shadels.syntax.preprocessing.scanning import LONG_TABLE, block_end, next_directive
from shadels.syntax.tokens import Token

# In characters. Parsing a shorter one whole is as quick as reusing its statements.
_SHORT_BODY = 300
_BRACKETS = frozenset({"LBRACE", "RBRACE", "LPAR", "RPAR"})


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
    return _read_now(reader, brace, end)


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
    content.keeps_statements = _is_being_edited(brace) and content.brace.length > _SHORT_BODY
    if content.keeps_statements or content.brace.length > LONG_TABLE:
        content.read = _read_later
    return content


def _is_being_edited(brace: Token) -> bool:
    return brace.source.version > 0


def _read_later(content: BodyText) -> list[Token]:
    source, start, end = content.brace.span
    reader = Preprocessor(source, content.options, MacroTable(content.macros), lambda *_: None, [(start + 1, end)])
    reader.anchor = content.brace.anchor
    brace = Token("LBRACE", "{", reader.anchor, content.brace.offset, 1)
    tokens, _ = _tokens_from(brace, reader, to_the_end=True, by_statement=content.keeps_statements)
    content.notes += reader.notes
    return tokens


def _read_now(reader: Preprocessor, brace: Token, end: int | None) -> tuple[BodyText, int]:
    first_note, side_effects = len(reader.notes), reader.side_effects
    seen_before, reader.expander.seen = reader.expander.seen, set()
    stop, reader.stop = reader.stop, reader.stop if end is None else end
    tokens, depth = _tokens_from(brace, reader, to_the_end=end is not None, by_statement=_is_being_edited(brace))
    if end is not None:
        reader.stop, depth = stop, 0
    content = BodyText(brace.through(tokens[-1], "BODY", "{"), reader.options, [])
    content.tokens = tokens
    content.words = frozenset(reader.expander.seen).union(token.text for token in tokens)
    reader.expander.seen = seen_before
    if reader.side_effects == side_effects:
        content.notes += reader.notes[first_note:]
        del reader.notes[first_note:]
        content.macros = reader.table.among(content.words)
        content.keeps_statements = _is_being_edited(brace)
    return content, depth


def _tokens_from(brace: Token, reader: Preprocessor, to_the_end: bool, by_statement: bool) -> tuple[list[Token], int]:
    tokens = [brace]
    depth, parentheses = 1, 0
    while depth or to_the_end:
        may_start_statement = by_statement and not parentheses and tokens[-1].text in (";", "{", "}")
        token = (_reused_statement(reader) if may_start_statement else None) or reader.next()
        if token is None:
            break
        tokens.append(token)
        if token.type in _BRACKETS:
            depth += (token.type == "LBRACE") - (token.type == "RBRACE")
            parentheses += (token.type == "LPAR") - (token.type == "RPAR")
            parentheses *= token.type != "LBRACE"
    return tokens, depth


def _reused_statement(reader: Preprocessor) -> Statement | None:
    """Also gives what follows an anchor of its own, so that it can be reused next time."""
    if reader.pending:
        return None
    reader.anchor = reader.source.anchor(reader.skip_trivia())
    statement = reader.anchor.statement
    if statement is None or statement.options != reader.options or statement.end > reader.stop:
        return None
    if reader.table.among(statement.words) != statement.macros:
        return None
    reader.position = statement.end
    reader.expander.seen |= statement.words
    return statement
