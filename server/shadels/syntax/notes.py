"""What reading a file yields besides tokens. Notes hold tokens, not spans, so that they move with edits."""

from enum import Enum, auto
from itertools import count
from typing import TYPE_CHECKING

from shadels.syntax.findings import Severity
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token

if TYPE_CHECKING:
    from shadels.syntax.outlining.outline import Outline

_serials = count()


class Note:
    __slots__ = ("token",)
    # Whether one can belong to a piece that is reused as a whole.
    arises_in_pieces = False

    def __init__(self, token: Token) -> None:
        self.token = token

    @property
    def span(self) -> Span:
        return self.token.span


class Doubt(Enum):
    NONE = auto()
    # A macro that the engine supplies could explain it.
    MACRO = auto()
    # Only worth saying when asked for exactly what the compiler says.
    PEDANTIC = auto()
    # As PEDANTIC, and only for DXC.
    STRICT_PASTE = auto()
    # As PEDANTIC, unless a pragma turns DXC's warning about effect syntax off.
    EFFECTS = auto()


class Problem(Note):
    __slots__ = ("code", "doubt", "message", "severity")
    arises_in_pieces = True

    def __init__(
        self, token: Token, code: str, message: str, severity: Severity = Severity.ERROR, doubt: Doubt = Doubt.NONE
    ) -> None:
        self.token = token
        self.code = code
        self.message = message
        self.severity = severity
        self.doubt = doubt


class Macro(Note):
    """A `#define`. One in a predefined or command-line macro has a source whose path is in angle brackets."""

    __slots__ = ("body", "fingerprint", "is_tame", "parameters", "variadic", "words")

    def __init__(self, name: Token, parameters: tuple[str, ...] | None, variadic: bool, body: list[Token]) -> None:
        self.token = name
        # None for an object-like macro. If it is variadic, the last takes the remaining arguments.
        self.parameters = parameters
        self.variadic = variadic
        self.body = body
        texts = [token.text for token in body]
        self.words = frozenset(texts).difference(parameters or ())
        # Using it changes neither which names are looked up nor where a block ends.
        self.is_tame = "##" not in self.words and texts.count("{") == texts.count("}")
        self.fingerprint = hash((next(_serials), name.text))

    @property
    def name(self) -> Token:
        return self.token

    def same_as(self, other: Macro) -> bool:
        return self.parameters == other.parameters and [t.text for t in self.body] == [t.text for t in other.body]


class Undefine(Note):
    __slots__ = ()


class Pragma(Note):
    __slots__ = ("text",)

    def __init__(self, token: Token, text: str) -> None:
        self.token = token
        # What follows the word `pragma`, without comments.
        self.text = text


class IncludeLink(Note):
    """An `#include`; its span is the name with its quotes."""

    __slots__ = ("angled", "name", "outline", "target")

    def __init__(self, token: Token, name: str, angled: bool, target: Source | None) -> None:
        self.token = token
        self.name = name
        self.angled = angled
        self.target = target
        # None if the file was not found, or continues a declaration and so was read as part of its includer.
        self.outline: Outline | None = None


class Inactive(Note):
    """The lines that a false condition skips."""

    __slots__ = ("end",)
    arises_in_pieces = True

    def __init__(self, token: Token, end: Token) -> None:
        self.token = token
        self.end = end

    @property
    def span(self) -> Span:
        return Span(self.token.source, self.token.end, self.end.start)
