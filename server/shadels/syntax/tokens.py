"""Tokens, and the lexer that both dialects share."""

import re
from string import ascii_letters, digits
from sys import intern

from shadels.syntax.source import Anchor, Source, Span


class Token:
    """One token, placed where the user wrote it: a token out of a macro's body spans the use of that macro."""

    __slots__ = ("anchor", "length", "offset", "spelling", "text", "type")

    def __init__(
        self, type: str, text: str, anchor: Anchor, offset: int, length: int, spelling: Token | None = None
    ) -> None:
        # A terminal of the grammar.
        self.type = type
        # Empty for a token that the parser supplied to get past a syntax error.
        self.text = text
        self.anchor = anchor
        self.offset = offset
        self.length = length
        # For a token that a macro produced: its origin in the `#define`.
        self.spelling = spelling

    def __repr__(self) -> str:
        return f"{self.type}({self.text!r})"

    @property
    def source(self) -> Source:
        return self.anchor.source

    @property
    def start(self) -> int:
        return self.anchor.offset + self.offset

    @property
    def end(self) -> int:
        return self.anchor.offset + self.offset + self.length

    @property
    def span(self) -> Span:
        start = self.anchor.offset + self.offset
        return Span(self.anchor.source, start, start + self.length)

    @property
    def is_word(self) -> bool:
        return _KIND_BY_INITIAL.get(self.text[:1]) == "NAME" and self.type != "STRING"

    def retyped(self, type: str, text: str | None = None) -> Token:
        return Token(type, self.text if text is None else text, self.anchor, self.offset, self.length, self.spelling)

    def blank_after(self, type: str) -> Token:
        """A token that was not written, placed just after this one."""
        return Token(type, "", self.anchor, self.offset + self.length, 0)

    def split(self) -> tuple[Token, Token]:
        """Its first character, and the rest."""
        width = 1 if self.spelling is None else 0
        rest = self.text[1:] or self.text
        return (
            Token(terminal_of(self.text[0]), self.text[0], self.anchor, self.offset, width or self.length),
            Token(terminal_of(rest), rest, self.anchor, self.offset + width, self.length - width),
        )

    def through(self, last: Token, type: str, text: str) -> Token:
        """One token in the place of several."""
        span = span_between(self, last)
        return Token(type, text, self.anchor, self.offset, span.end - span.start, self.spelling)


def span_between(first: Token, last: Token) -> Span:
    """From one token to another, or just the first if an `#include` lies between them."""
    if first.anchor.source is not last.anchor.source:
        return first.span
    return Span(first.anchor.source, first.start, max(first.end, last.end))


_PUNCTUATION = {
    "(": "LPAR", ")": "RPAR", "[": "LSQB", "]": "RSQB", "{": "LBRACE", "}": "RBRACE",
    ";": "SEMICOLON", ",": "COMMA", ":": "COLON", "::": "SCOPE", "?": "QUESTION", ".": "DOT", "...": "ELLIPSIS",
    "->": "ARROW", "=>": "FAT_ARROW", "=": "EQUAL", "==": "EQUAL_EQUAL", "<": "LESS", ">": "GREATER",
    "*": "STAR", "&": "AMPERSAND", "#": "HASH", "##": "PASTE", "$": "DOLLAR",
    **dict.fromkeys(("+", "-"), "SIGN"),
    **dict.fromkeys(("!", "~"), "PREFIX"),
    **dict.fromkeys(("++", "--"), "STEP"),
    **dict.fromkeys(("/", "%", "|", "^", "&&", "||", "<<", ">>", "<=", ">=", "!="), "INFIX"),
    **dict.fromkeys(("+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="), "UPDATE"),
}  # fmt: skip
_KEYWORDS = "if else for while do switch case default break continue return discard struct class enum typedef"
FIXED_TERMINALS = (
    _PUNCTUATION | {word: word.upper() for word in _KEYWORDS.split()} | {"true": "NUMBER", "false": "NUMBER"}
)
_KIND_BY_INITIAL = dict.fromkeys(ascii_letters + "_", "NAME") | dict.fromkeys(digits + ".'", "NUMBER") | {'"': "STRING"}

LINE_COMMENT = r"//[^\r\n\\]*+(?:\\(?:\r\n|[\s\S])?[^\r\n\\]*+)*+"
BLOCK_COMMENT = r"/\*[^*]*+\*++(?:[^/*][^*]*+\*++)*+/"
TRIVIA = rf"(?:[\s\ufeff]++|{LINE_COMMENT}|{BLOCK_COMMENT}|\\[ \t]*[\r\n])*+"
RAW_STRING = r'R"(?P<fence>[^()\s\\"]{0,16})\([\s\S]*?\)(?P=fence)"'
# An unclosed string ends with its line.
STRING = r'"(?:[^"\\\r\n]++|\\(?:\r\n|[\s\S]))*+"?'
CHARACTER = r"'(?:[^'\\\r\n]|\\[^\r\n][^'\r\n]{0,12})'"
# A dot followed by a swizzle is no part of the number: `1.xxx`, `2.0.xxx`.
_NUMBER = (
    r"0[xX][0-9a-fA-F_]*(?:\.[0-9a-fA-F]*(?=[pP\#]))?(?:[pP][+-]?\d+|\#INF)?\w*"
    r"|(?:\d[\d_]*(?:\.(?![xyzwrgba])\d*)?|\.\d+)(?:[eE][+-]?\d+|\#INF)?\w*"
)
_OPERATOR = r"<<=|>>=|\.\.\.|::|->|=>|\+\+|--|&&|\|\||<<|>>|\#\#|[-+*/%&|^<>=!]="
TOKEN = re.compile(
    rf"{TRIVIA}(?P<text>{RAW_STRING}|[^\W\d]\w*|[(),;\[\]{{}}]|{_NUMBER}|{STRING}|{CHARACTER}|/\*[\s\S]*|{_OPERATOR}|.)"
)
WORD = re.compile(r"[^\W\d]\w*")

_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{1,2})|([0-7]{1,3})|(\r\n|[\s\S]))")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", "\n": "", "\r\n": ""}
_INTEGER = re.compile(r"(0[xX][0-9a-fA-F]+|0[bB][01]+|\d+)([uUlLzZ]*)")
_FLOAT = re.compile(r"((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?:[fFhHlL]{1,2}|[fF]\d\d)?")


def terminal_of(text: str) -> str:
    kind = FIXED_TERMINALS.get(text) or _KIND_BY_INITIAL.get(text[0])
    if kind is None:
        return "NAME" if text[0].isalpha() else "UNKNOWN"
    if text[0] == "R" and text[-1] == '"':
        return "STRING"
    return "UNKNOWN" if text == "'" else kind


def tokenize(anchor: Anchor, start: int, end: int) -> list[Token]:
    """The tokens of a range of the anchor's source, as written: no directive is obeyed and no macro expanded."""
    tokens = []
    base = anchor.offset
    fixed = FIXED_TERMINALS.get
    for match in iter(TOKEN.scanner(anchor.source.text, start, end).match, None):  # type: ignore[attr-defined]
        text = intern(match[1])
        tokens.append(Token(fixed(text) or terminal_of(text), text, anchor, match.start(1) - base, len(text)))
    return tokens


def tokens_in(span: Span) -> list[Token]:
    """Like `tokenize`, for a passing look: the tokens are only good until the next edit."""
    return tokenize(Anchor(span.source, span.start), span.start, span.end)


def is_unclosed_string(token: Token) -> bool:
    return token.text.startswith('"') and _ESCAPE.sub("", token.text).count('"') < 2


def string_value(token: Token) -> str:
    """What a string token stands for, without its quotes and escapes."""
    text = token.text
    if text.startswith("R"):
        return text[text.index("(") + 1 : text.rindex(")")]
    return _ESCAPE.sub(_unescape, text[1:].removesuffix('"'))


def _unescape(match: re.Match[str]) -> str:
    hexadecimal, octal, other = match.groups()
    if other is not None:
        return _ESCAPED.get(other, other)
    return chr(int(hexadecimal, 16) if hexadecimal else int(octal, 8))


def number_value(token: Token) -> int | float | None:
    """What a NUMBER token stands for (`true` and `false` give a bool), or None if it is malformed."""
    text = token.text.replace("_", "")
    if text in ("true", "false"):
        return text == "true"
    try:
        if match := _INTEGER.fullmatch(text):
            return int(match[1], 8 if match[1].isdigit() and match[1].startswith("0") else 0)
        if text.startswith("'"):
            return ord(_ESCAPE.sub(_unescape, text[1:-1])[0])
        match = _FLOAT.fullmatch(text)
        return float(match[1]) if match else None
    except ValueError:
        return None
