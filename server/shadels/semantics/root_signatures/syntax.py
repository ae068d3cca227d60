"""Reads the text of a root signature into clauses. Positions count characters of that text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shadels.semantics.root_signatures.words import DESCRIPTOR_TABLE, ROOT_FLAGS, SIGNATURE
from shadels.syntax.parsing.tables import END, Tables, parser_for

# DXC skips the space character and no other: a tab or a line break is a token that fits nowhere.
_LEXEME = re.compile(
    r"(?P<REGISTER>[btus][0-9]\w*)|(?P<WORD>[A-Za-z_]\w*)"
    r"|(?P<NUMBER>[-+]?(?:[0-9]+\.?|\.[0-9])[0-9]*(?:[eE][-+][0-9])?\w*)"
    r"|(?P<LPAR>\()|(?P<RPAR>\))|(?P<COMMA>,)|(?P<EQUAL>=)|(?P<BAR>\|)|(?P<STRAY>[^\S ]+|[^ ])",
    re.ASCII,
)
_VALUES = ("WORD", "REGISTER", "NUMBER")


class Lexeme(NamedTuple):
    type: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Setting(NamedTuple):
    """`name = a | b`, or values with no name."""

    name: Lexeme | None
    values: list[Lexeme]

    @property
    def start(self) -> int:
        return (self.name or self.values[0]).start

    @property
    def end(self) -> int:
        return self.values[-1].end


class Clause(NamedTuple):
    name: Lexeme
    arguments: list[Clause | Setting]
    end: int

    @property
    def start(self) -> int:
        return self.name.start


class Repair(NamedTuple):
    title: str
    start: int
    end: int
    text: str


class Fault(NamedTuple):
    start: int
    end: int
    message: str
    repairs: Sequence[Repair] = ()
    # The earlier part that this one clashes with.
    other: Lexeme | Setting | Clause | None = None


def lexemes(text: str) -> list[Lexeme]:
    return [Lexeme(match.lastgroup or "", match[0], match.start()) for match in _LEXEME.finditer(text)]


def open_clauses(before: Sequence[Lexeme]) -> list[Lexeme]:
    """The names of the clauses that are still open after these lexemes, outermost first."""
    names: list[Lexeme] = []
    for index, lexeme in enumerate(before):
        if lexeme.type == "LPAR":
            names.append(before[max(0, index - 1)])
        elif lexeme.type == "RPAR":
            del names[-1:]
    return names


class _Builder:
    def signature(self, children: list[Clause | Lexeme]) -> list[Clause]:
        return [child for child in children if isinstance(child, Clause)]

    def clause(self, children: list[Clause | Setting | Lexeme]) -> Clause:
        name, *rest = children
        assert isinstance(name, Lexeme)
        return Clause(name, [child for child in rest if not isinstance(child, Lexeme)], children[-1].end)

    def setting(self, children: list[Lexeme]) -> Setting:
        if len(children) > 1 and children[1].type == "EQUAL":
            return Setting(children[0], children[2::2])
        return Setting(None, children[::2])


def parse(text: str) -> list[Clause] | Fault:
    """The clauses, or the first syntax error."""
    parser = _tables().start("signature")
    found = lexemes(text)
    for index, lexeme in enumerate([*found, Lexeme(END, "", len(text))]):
        is_end = index == len(found)
        if not _tables().accepts(parser, lexeme.type):
            return _syntax_error(found[:index], None if is_end else lexeme)
        clauses: list[Clause] = parser.feed_token(lexeme, is_end)  # type: ignore[arg-type]
    return clauses


@cache
def _tables() -> Tables:
    return parser_for("root_signature.lark", ["signature"], _Builder())


def _syntax_error(before: list[Lexeme], found: Lexeme | None) -> Fault:
    """Say in the author's terms why `found`, or the end of the text, cannot follow."""
    if found and found.type == "STRAY":
        if found.text.isspace():
            repair = Repair("Replace with a space", found.start, found.end, " ")
            return Fault(
                found.start, found.end, "a root signature allows plain spaces, but no tab or line break", [repair]
            )
        return Fault(found.start, found.end, f"`{found.text}` has no meaning in a root signature")
    enclosing = open_clauses(before)
    last = before[-1] if before else None
    if last and last.type == "WORD" and not enclosing:
        return Fault(
            last.start, last.end, f"expected a parameter with its arguments, such as `CBV(b0)`, not `{last.text}`"
        )
    if last and last.type in ("EQUAL", "BAR"):
        return Fault(last.start, last.end, f"a value is missing after `{last.text}`")
    if found is None:
        name, end = enclosing[-1], before[-1].end
        repair = Repair("Add `)`", end - (before[-1].type == "COMMA"), end, ")" * len(enclosing))
        return Fault(name.start, name.end, f"`{name.text}(` is never closed: add `)`", [repair])
    if last and last.type in (*_VALUES, "RPAR") and found.type in _VALUES:
        missing = _separator(before, enclosing)
        repair = Repair(f"Add `{missing.strip()}`", last.end, found.start, missing)
        return Fault(found.start, found.end, f"`{missing.strip()}` is missing before `{found.text}`", [repair])
    if last and last.type == "COMMA" and found.type in ("COMMA", "RPAR") and (enclosing or found.type == "COMMA"):
        return Fault(last.start, last.end, "nothing follows this `,`", [Repair("Remove `,`", last.start, last.end, "")])
    if found.type == "RPAR":
        return Fault(
            found.start, found.end, "this `)` closes nothing", [Repair("Remove `)`", found.start, found.end, "")]
        )
    wanted = "" if enclosing else ": expected a parameter such as `CBV(b0)`"
    return Fault(found.start, found.end, f"unexpected `{found.text}`{wanted}")


def _separator(before: list[Lexeme], enclosing: list[Lexeme]) -> str:
    """What most likely belongs between the last lexeme and a value that follows it directly."""
    last = before[-1].text
    if any(kind.option(last) for kind in (*SIGNATURE.children, *DESCRIPTOR_TABLE.children)):
        return " = "
    return " | " if enclosing and SIGNATURE.child(enclosing[-1].text) is ROOT_FLAGS else ", "
