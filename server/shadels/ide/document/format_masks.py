"""A shader disguised as C++, so that clang-format lays it out well and cannot touch what it does not understand.

The text is cut into atoms, which formatting leaves as they are: a token, a comment, a directive, an attribute, a
semantic. Each has a mask of about its width, and all masks are ASCII.
"""

import re
from typing import NamedTuple

from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token, tokens_in
from shadels.syntax.written_text import written_text

_CLOSER_OF = {"(": ")", "[": "]", "{": "}", "<": ">"}
_CONDITIONALS = ("if", "ifdef", "ifndef", "elif", "else", "endif")
_TYPES = ("struct", "class", "enum")
_OTHER_CONTAINERS = frozenset(
    "interface extension __extension cbuffer tbuffer property __subscript attribute_class attribute_interface".split()
)
# C++ gives these a meaning that they do not have here.
_ONLY_NAMES = frozenset(
    "public private protected internal import module export using new delete try throw register typename signals slots"
    " requires concept in out and or not xor".split()
)
_STAND_INS = {"__generic": "template", "=>": "==", "$": "_"}
_BEFORE_A_BLOCK = {
    **dict.fromkeys(("get", "set", "ref"), "t f()"),
    **dict.fromkeys(("__target_switch", "__stage_switch"), "switch (x)"),
    **dict.fromkeys(("defer", "catch"), "if (x)"),
}
_BLANKS = re.compile(r"[ \t]*")


class Atom(NamedTuple):
    start: int
    # The same as `start` for a `;` that only C++ needs.
    end: int
    mask: str
    # The space before it is the user's, as when semantics are lined up.
    keeps_gap: bool = False


def atoms_of(source: Source) -> list[Atom]:
    text = written_text(source)
    tokens, atoms, position = [], [], 0
    for start, end, directive in text.lines:
        tokens += tokens_in(Span(source, position, start))
        mask = f"#{directive.name}" if directive.name in _CONDITIONALS else "#pragma"
        atoms.append(
            Atom(start, start + len(source.text[start:end].rstrip()), mask + " x" * (len(directive.operands) > 0))
        )
        position = end
    tokens += tokens_in(Span(source, position, len(source.text)))
    atoms += _Masker(source, [token for token in tokens if not token.text.startswith("/*")]).atoms()
    for start, end in text.quoted:
        if source.text[start] == "/":
            end = start + len(source.text[start:end].rstrip()) if source.text[start + 1] == "/" else end
            atoms.append(Atom(start, end, _comment(Span(source, start, end))))
    outermost: list[Atom] = []
    for atom in sorted(atoms, key=lambda atom: (atom.start, atom.end > atom.start, -atom.end)):
        if not outermost or atom.start >= outermost[-1].end:
            outermost.append(atom)
        elif atom.end > outermost[-1].end:
            outermost[-1] = outermost[-1]._replace(end=atom.end)
    return outermost


def _filler(span: Span, used: int = 0) -> str:
    return "x" * max(1, len(span.text.partition("\n")[0]) - used)


def _ends_line(span: Span) -> bool:
    blanks = _BLANKS.match(span.source.text, span.end)
    return span.source.text[blanks.end() if blanks else span.end :][:1] in ("", "\r", "\n")


def _comment(span: Span) -> str:
    """What ends its line is masked as a line comment, so that it still does."""
    return f"// {_filler(span, 3)}" if _ends_line(span) else f"/*{_filler(span, 4)}*/"


class _Masker:
    def __init__(self, source: Source, tokens: list[Token]) -> None:
        self._source = source
        self._tokens = tokens
        self._atoms: list[Atom] = []
        # For each open brace, whether C++ wants a `;` after its partner.
        self._braces: list[bool] = []
        # The tokens of the statement so far, without its attributes.
        self._statement: list[str] = []
        self._questions = 0

    def atoms(self) -> list[Atom]:
        index = 0
        while index < len(self._tokens):
            index = self._attribute(index) or self._header(index) or self._annotation(index) or self._token(index)
        return self._atoms

    def _text(self, index: int) -> str:
        return self._tokens[index].text if 0 <= index < len(self._tokens) else ""

    def _is_word(self, index: int) -> bool:
        return index < len(self._tokens) and self._tokens[index].is_word

    def _span(self, first: int, stop: int) -> Span:
        return Span(self._source, self._tokens[first].start, self._tokens[stop - 1].end)

    def _past_partner(self, index: int) -> int | None:
        opener, depth = self._text(index), 0
        for at in range(index, len(self._tokens)):
            text = self._text(at)
            depth += (text == opener) - (text == _CLOSER_OF[opener]) - 2 * (opener == "<" and text == ">>")
            if depth <= 0:
                return at + 1
            if text == ";" and opener != "{":
                break
        return None

    def _next_of(self, index: int, *texts: str) -> int:
        return next((at for at in range(index, len(self._tokens)) if self._text(at) in texts), len(self._tokens))

    def _attribute(self, index: int) -> int | None:
        stop = self._past_partner(index) if self._text(index) == "[" else None
        if stop is None:
            return None
        before = self._statement[-1] if self._statement else ""
        is_apart = self._tokens[index - 1].end < self._tokens[index].start
        # Nothing else in brackets starts a statement or a parameter, or stands apart before a word.
        if (
            before in ("", "(", ",", "else", "do", ":")
            or self._text(index + 1) == "["
            or (is_apart and self._is_word(stop))
        ):
            span = self._span(index, stop)
            self._atoms.append(Atom(span.start, span.end, _comment(span)))
            return stop
        return None

    def _header(self, index: int) -> int | None:
        """Of a container that C++ does not have, a `where` clause, or a block with a syntax of its own."""
        word, following = self._text(index), self._text(index + 1)
        if word in ("spirv_asm", "sampler_state") and following == "{" and (stop := self._past_partner(index + 1)):
            return self._add(index, stop, _filler(self._span(index, stop)))
        if word == "where" and self._is_word(index + 1):
            return self._add_remark(index, self._next_of(index, "{", ";"))
        is_generic_type = word in _TYPES and self._text(index + 2) == "<"
        is_first = all(each.isidentifier() for each in self._statement) and following not in ("=", ".", ";")
        if is_generic_type or (word in _OTHER_CONTAINERS and is_first and (following != "(" or word == "__subscript")):
            stop = self._next_of(index, "{", ";")
            if self._text(stop) == "{":
                self._statement.append("struct")
                return self._add(index, stop, f"struct {_filler(self._span(index, stop), 7)}")
        return None

    def _annotation(self, index: int) -> int | None:
        """A semantic, a register, or the type after a name. Labels, bases and `?:` are left to clang-format."""
        if self._text(index) != ":" or self._questions or not self._is_word(index + 1):
            return None
        statement = self._statement
        if not statement[1:] or statement[0] == "case" or any(word in _TYPES for word in statement):
            return None
        stop = index + 2
        while True:
            if self._text(stop) in (".", "::", "&", ":") and self._is_word(stop + 1):
                stop += 2
            elif self._text(stop) in ("(", "<", "[") and (past := self._past_partner(stop)):
                stop = past
            else:
                return self._add_remark(index, stop)

    def _token(self, index: int) -> int:
        token = self._tokens[index]
        text = token.text
        if text in _BEFORE_A_BLOCK and self._text(index + 1) == "{":
            mask = _BEFORE_A_BLOCK[text]
        elif text in _ONLY_NAMES or not text.isascii() or token.type in ("STRING", "UNKNOWN"):
            mask = _filler(token.span)
        else:
            mask = _STAND_INS.get(text, text)
        self._add(index, index + 1, mask)
        self._follow(index)
        return index + 1

    def _follow(self, index: int) -> None:
        text, statement = self._text(index), self._statement
        self._questions += (text == "?") - (text == ":" and self._questions > 0)
        if text == "{":
            self._braces.append(any(word in _TYPES for word in statement) and statement[-1] not in (")", "="))
        elif text == "}" and self._braces and self._braces.pop() and not self._has_tail(index):
            self._atoms.append(Atom(self._tokens[index].end, self._tokens[index].end, ";"))
        if text in ("{", "}", ";") or (text == ":" and statement[:1] in (["case"], ["default"])):
            self._statement, self._questions = [], 0
        else:
            statement.append(text)

    def _has_tail(self, closer: int) -> bool:
        """A `;` or a variable."""
        return self._text(closer + 1) == ";" or (self._is_word(closer + 1) and self._text(closer + 2) in tuple(";,[=:"))

    def _add(self, first: int, stop: int, mask: str) -> int:
        self._atoms.append(Atom(*self._span(first, stop)[1:], mask))
        return stop

    def _add_remark(self, first: int, stop: int) -> int:
        span = self._span(first, stop)
        self._atoms.append(Atom(span.start, span.end, f"/*{_filler(span, 4)}*/", keeps_gap=True))
        return stop
