"""Cuts what the preprocessor leaves into pieces, reusing each piece whose text and macros are unchanged."""

import re
from collections.abc import Callable
from typing import NamedTuple

from shadels.syntax import limits
from shadels.syntax.findings import Severity
from shadels.syntax.notes import Doubt, IncludeLink, Problem
from shadels.syntax.options import Dialect
from shadels.syntax.outlining.bodies import is_written, read_body
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import Body, Container, Entry, Members, Piece
from shadels.syntax.preprocessing.macros import POSITIONAL
from shadels.syntax.preprocessing.preprocessor import Preprocessor
from shadels.syntax.preprocessing.scanning import block_end, indentation, indented_end, line_start
from shadels.syntax.tokens import TRIVIA, WORD, Token
from shadels.syntax.words import GLSL_BLOCKS

_VARIANTS_KEPT = 4
_BOTH_CONTAINERS = {"struct", "class", "interface", "namespace", "cbuffer", "tbuffer"}
_CONTAINERS = {
    Dialect.HLSL: _BOTH_CONTAINERS,
    Dialect.SLANG: _BOTH_CONTAINERS
    | {"extension", "__extension", "property", "__subscript", "attribute_interface", "attribute_class"},
}
_TYPE_KEYWORDS = {"struct", "class", "enum", "interface", "attribute_interface", "attribute_class"}
_BEFORE_INITIALIZER = {"EQUAL", "COMMA", "LPAR", "LBRACE", "RETURN"}
_ANNOTATION = re.compile(rf"{TRIVIA}\w+\s+\w+(?:\[\w*\])?\s*=(?:[^;<>\"]|\"[^\"]*\")*;|\s*>\s*[;={{]")
_BUFFER_VARIABLE = re.compile(r"[ \t]*\w+[ \t]*;")
_DECLARATOR = re.compile(rf"(\w+){TRIVIA}[;,\[=:]")


class Imbalance(NamedTuple):
    """How many braces a first reading found unclosed, and how many closed nothing."""

    unclosed: int = 0
    stray: int = 0


class _Open(NamedTuple):
    head: Piece
    entries: list[Entry | Members]


class Cutter:
    """Given the imbalance that a first reading found, it lets indentation say where that many blocks end."""

    def __init__(
        self, reader: Preprocessor, outline_of: Callable[[IncludeLink], Outline], imbalance: Imbalance | None
    ) -> None:
        self._reader = reader
        self._outline_of = outline_of
        self._is_second_reading = imbalance is not None
        self._to_close, self._to_extend = imbalance or (0, 0)
        self._unclosed = self._stray = 0
        self._outline = Outline(reader.source, reader.options)
        self._entries: list[Entry | Members] = []
        self._open: list[_Open] = []
        # A `}` that ended a piece which lacks its `;`.
        self._closer: Token | None = None

    def run(self) -> tuple[Outline, Imbalance]:
        reader, outline = self._reader, self._outline
        outline.members = Members(self._entries)
        while reader.settle(self._include_whole):
            outline.consulted |= reader.expander.seen
            reader.expander.seen = set()
            if self._to_close and self._has_left_container():
                self._to_close -= 1
                self._abandon_container()
            elif piece := self._reused_piece() or self._read_piece():
                self._add(piece)
            if self._closer:
                self._close_container(self._closer)
        self._unclosed += len(self._open)
        while self._open:
            self._abandon_container()
        outline.consulted |= reader.expander.seen
        outline.own_notes, outline.inlined = reader.notes, reader.inlined
        return outline, Imbalance(self._unclosed, self._stray)

    def _include_whole(self, link: IncludeLink) -> bool:
        table = self._reader.table
        mark = len(table.log)
        included = self._outline_of(link)
        self._outline.consulted |= included.consulted
        ends_in_attribute = included.pieces and included.pieces[-1].tokens[-1].type == "RSQB"
        if (ends_in_attribute or not included.is_balanced) and not self._is_second_reading:
            table.rewind(mark)
            return False
        link.outline = included
        self._entries.append(included.members)
        return True

    def _add(self, piece: Piece) -> None:
        self._outline.pieces.append(piece)
        self._outline.consulted |= piece.consulted
        if body := piece.body:
            self._outline.consulted |= body.words
        if piece.opens_container:
            self._open.append(_Open(piece, self._entries))
            self._entries = []
        else:
            self._entries.append(piece)

    def _report(self, token: Token, message: str, code: str = "syntax") -> None:
        self._reader.notes.append(Problem(token, code, message))

    # Pieces

    def _reused_piece(self) -> Piece | None:
        reader = self._reader
        if reader.pending:
            return None
        for piece in reader.anchor.pieces:
            end = piece.tokens[-1].end
            if piece.options == reader.options and end <= reader.stop and self._sees_same_macros(piece):
                if piece.body and self._end_by_indentation(piece.tokens[0], piece.body):
                    return None
                reader.position = end
                return piece
        return None

    def _sees_same_macros(self, piece: Piece) -> bool:
        table = self._reader.table
        if piece.fingerprint != table.fingerprint:
            body = piece.body
            if table.among(piece.consulted) | (table.among(body.words) if body else {}) != piece.macros:
                return False
            piece.fingerprint = table.fingerprint
        return True

    def _read_piece(self) -> Piece | None:
        reader = self._reader
        anchor, first_note, side_effects = reader.anchor, len(reader.notes), reader.side_effects
        starts_in_text = not reader.pending
        depth = reader.floor = len(reader.conditionals)
        piece = Piece([], reader.options)
        is_whole = self._read_tokens(piece)
        if not piece.tokens:
            return None
        piece.consulted = piece.words.union(reader.expander.seen) if reader.expander.seen else piece.words
        words = piece.body.words if piece.body else frozenset()
        if (
            is_whole
            and starts_in_text
            and is_written(piece.tokens[-1], reader)
            and (reader.side_effects, len(reader.conditionals)) == (side_effects, depth)
            and POSITIONAL.isdisjoint(piece.consulted)
            and POSITIONAL.isdisjoint(words)
        ):
            piece.notes += reader.notes[first_note:]
            del reader.notes[first_note:]
            piece.macros = reader.table.among(piece.consulted) | reader.table.among(words)
            piece.fingerprint = reader.table.fingerprint
            anchor.pieces = (piece, *anchor.pieces[: _VARIANTS_KEPT - 1])
            anchor.watch(reader.position - anchor.offset)
        return piece

    def _read_tokens(self, piece: Piece) -> bool:
        """False if the piece had to be cut short, or its end depended on what follows."""
        reader, tokens = self._reader, piece.tokens
        lists = 0
        while token := reader.next():
            kind = token.type
            if kind == "SEMICOLON":
                tokens.append(token)
                return not lists
            if kind == "LBRACE":
                keyword = _keyword_of(tokens, reader.options.dialect) if not lists else None
                if keyword != "enum" and not (tokens and tokens[-1].type in _BEFORE_INITIALIZER):
                    if keyword is None:
                        return self._read_body(tokens, token) and not lists
                    piece.opens_container = len(self._open) < limits.CONTAINER_NESTING
                    if not piece.opens_container:
                        self._report(token, f"declarations nest deeper than {limits.CONTAINER_NESTING}", "limit")
                        return self._read_body(tokens, token) and False
                    tokens.append(token)
                    return True
                lists += 1
            elif kind == "RBRACE":
                if not lists:
                    self._closer = token
                    return False
                lists -= 1
                if not lists and _keyword_of(tokens, reader.options.dialect) == "enum":
                    tokens += self._tail(token, "enum")
                    return bool(tokens[-1].text == ";")
            elif kind == "LESS" and self._skip_annotation(tokens, token):
                continue
            tokens.append(token)
        return False

    def _read_body(self, tokens: list[Token], brace: Token) -> bool:
        end = (
            self._end_by_indentation(tokens[0] if tokens else brace, brace) if is_written(brace, self._reader) else None
        )
        if end is not None:
            natural_end = block_end(self._reader.source.text, brace.start, self._reader.stop)
            if self._to_extend and (not self._to_close or (natural_end or end) < end):
                self._to_extend -= 1
            else:
                self._to_close -= 1
        content, unclosed = read_body(self._reader, brace, end)
        self._unclosed += unclosed
        tokens.append(Body(content))
        return end is None and not unclosed

    def _end_by_indentation(self, first: Token, brace: Token) -> int | None:
        """Where a body ends, if its braces and its indentation disagree in the way that the file is unbalanced."""
        if not (self._to_close or self._to_extend) or first.source is not brace.source:
            return None
        text, stop = brace.source.text, self._reader.stop
        indent = indentation(text, first.start)
        end, is_closed = indented_end(text, brace.start, stop, indent)
        natural_end = block_end(text.replace("#", " ") if "#" in text[brace.start : end] else text, brace.start, stop)
        if natural_end is None or natural_end > end:
            return end if self._to_close else None
        closes_too_deep = indentation(text, natural_end - 1) > indent
        return end if self._to_extend and is_closed and closes_too_deep and natural_end < end else None

    def _skip_annotation(self, tokens: list[Token], less: Token) -> bool:
        """Drop an effect file's `< string name = "x"; >`, whose semicolons end nothing."""
        reader = self._reader
        if reader.options.dialect is not Dialect.HLSL or not tokens or tokens[-1].text == "template":
            return False
        if reader.pending or not (match := _ANNOTATION.match(reader.source.text, reader.position)):
            return False
        is_empty = match[0].lstrip().startswith(">")
        # `Texture2D<> t` and `f<>` are templates with default arguments.
        if is_empty and (len(tokens) < 2 or any(token.text in ("template", "=") for token in tokens)):
            return False
        while (token := reader.next()) and token.type != "GREATER":
            pass
        message = "effect annotations are ignored"
        reader.notes.append(Problem(less, "syntax", message, Severity.WARNING, Doubt.EFFECTS))
        return True

    # Containers

    def _has_left_container(self) -> bool:
        """Whether the next line is indented as if the innermost container had been closed."""
        reader = self._reader
        if not self._open or reader.pending or self._open[-1].head.tokens[0].source is not reader.source:
            return False
        text, head = reader.source.text, self._open[-1].head
        if text[line_start(text, reader.position) : reader.position].strip():
            return False
        indent, outer = indentation(text, reader.position), indentation(text, head.tokens[0].start)
        if text[reader.position] == "}":
            return indent < outer
        first = next((entry.tokens[0] for entry in self._entries if isinstance(entry, Entry)), None)
        if first is None:
            return indent <= outer and "namespace" not in head.words
        is_beside_head = line_start(text, first.start) <= head.tokens[-1].start
        return indent <= outer and (is_beside_head or indentation(text, first.start) > outer)

    def _abandon_container(self) -> None:
        brace = self._open[-1].head.tokens[-1]
        self._report(brace, "this `{` is never closed; add a `}`")
        last = self._outline.pieces[-1].tokens[-1]
        closer = Token("RBRACE", "", last.source.anchor(last.end), 0, 0)
        is_type = _keyword_of(self._open[-1].head.tokens, self._reader.options.dialect) in _TYPE_KEYWORDS
        self._finish_container([closer, closer.blank_after("SEMICOLON")] if is_type else [closer])

    def _close_container(self, closer: Token) -> None:
        self._closer = None
        if not self._open:
            self._stray += 1
            after_macro = self._outline.pieces and self._outline.pieces[-1].tokens[0].text.isupper()
            message = "this `}` closes nothing; remove it"
            self._reader.notes.append(
                Problem(closer, "syntax", message, doubt=Doubt.MACRO if after_macro else Doubt.NONE)
            )
            return
        keyword = _keyword_of(self._open[-1].head.tokens, self._reader.options.dialect)
        has_tail = keyword in _TYPE_KEYWORDS or (keyword in ("cbuffer", "tbuffer") and self._names_buffer())
        self._finish_container(self._tail(closer, keyword) if has_tail else [closer])

    def _names_buffer(self) -> bool:
        reader = self._reader
        is_slang = reader.options.dialect is Dialect.SLANG
        return is_slang and _BUFFER_VARIABLE.match(reader.source.text, reader.position, reader.stop) is not None

    def _finish_container(self, tail: list[Token]) -> None:
        entries = self._entries
        head, self._entries = self._open.pop()
        if head.container is None or not head.container.is_made_of(entries, tail):
            head.container = Container(head, Members(entries), tail)
        self._entries.append(head.container)
        self._outline.pieces.append(Piece(tail, self._reader.options))
        self._outline.consulted.update(token.text for token in tail)

    def _tail(self, closer: Token, keyword: str | None) -> list[Token]:
        """From the `}` of a type to the `;`, which Slang lets one leave out."""
        reader = self._reader
        text, start = reader.source.text, reader.skip_trivia()
        is_hlsl = reader.options.dialect is Dialect.HLSL
        following = reader.pending[-1].text if reader.pending else text[start : min(start + 1, reader.stop)]
        declarator = _DECLARATOR.match(text, start, reader.stop)
        on_same_line = line_start(text, start) <= reader.position
        has_declarator = reader.pending[-1].type == "NAME" and is_hlsl if reader.pending else declarator is not None
        if following == ";" or (has_declarator and keyword != "interface" and (is_hlsl or on_same_line)):
            tail = [closer]
            while tail[-1].type != "SEMICOLON" and (token := reader.next()):
                tail.append(token)
            return tail
        word = WORD.match(text, start)
        if word:
            reader.expander.seen.add(word[0])
        may_follow = following == "#" or (word is not None and (word[0] in reader.table.macros or word[0].isupper()))
        if is_hlsl and not may_follow:
            self._report(closer, f"expected `;` after the `}}` of this {keyword}")
        return [closer, closer.blank_after("SEMICOLON")]


def _keyword_of(head: list[Token], dialect: Dialect) -> str | None:
    """The word that makes what precedes a `{` an enum or a container."""
    containers = _CONTAINERS[dialect]
    before_brace = [token.text for token in head[-3:] if token.type != "LBRACE"][-2:]
    if (
        dialect is Dialect.SLANG
        and len(before_brace) == 2
        and before_brace[0] in GLSL_BLOCKS
        and before_brace[1].isidentifier()
    ):
        return "struct"
    found = None
    depth = angles = 0
    for index, token in enumerate(head):
        kind, text = token.type, token.text
        if kind == "LBRACE":
            break
        if kind in ("LPAR", "LSQB"):
            # `struct S make() {` is a function, and `float property(int x) {` too.
            if kind == "LPAR" and not depth and not angles and found and found != "__subscript":
                is_in_clause = any(earlier.text in (":", "where") for earlier in head[:index])
                found = found if is_in_clause else None
            depth += 1
        elif kind in ("RPAR", "RSQB"):
            depth -= 1
        elif text in ("<", ">", ">>"):
            angles = max(0, angles + (1 if text == "<" else -len(text)))
        elif (text in containers or text == "enum") and found != "enum" and not angles:
            # An attribute that lacks its `]` must not hide a struct.
            is_enclosed = depth > 0 and any(later.type in ("RPAR", "RSQB") for later in head[index:])
            found = found if is_enclosed else text
    return found
