"""What completion, hover and signature help answer with. All docs are Markdown, made with `markup`."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from shadels.syntax.source import Span


class ItemKind(Enum):
    ATTRIBUTE = auto()
    CLASS = auto()
    CONSTANT = auto()
    ENUM = auto()
    ENUM_CASE = auto()
    FIELD = auto()
    FILE = auto()
    FOLDER = auto()
    FUNCTION = auto()
    INTERFACE = auto()
    KEYWORD = auto()
    MACRO = auto()
    METHOD = auto()
    MODULE = auto()
    PROPERTY = auto()
    STRUCT = auto()
    TYPE_PARAMETER = auto()
    VALUE = auto()
    VARIABLE = auto()


TYPE_KINDS = (ItemKind.TYPE_PARAMETER, ItemKind.STRUCT, ItemKind.CLASS, ItemKind.ENUM, ItemKind.INTERFACE)


class Item(NamedTuple):
    label: str
    kind: ItemKind
    # One line of plain text.
    detail: str = ""
    # Called only for an item whose docs are shown. `str` gives none.
    doc: Callable[[], str] = str
    # What to insert if not the label, and what to insert instead where the editor has snippets.
    text: str | None = None
    snippet: str | None = None
    # Inserting it leaves the cursor where there is more to complete.
    leads_on: bool = False
    # Its type is the one that is expected here.
    suits: bool = False


class Completions(NamedTuple):
    # The text that an item replaces. It holds the cursor.
    span: Span
    # The likeliest first.
    items: Sequence[Item] = ()
    # Typing on may bring items that were left out.
    is_incomplete: bool = False


class Explanation(NamedTuple):
    span: Span
    markdown: str


class SignatureParameter(NamedTuple):
    # Where it stands in its signature's label.
    start: int
    end: int
    doc: str = ""


class Signature(NamedTuple):
    label: str
    parameters: Sequence[SignatureParameter]
    doc: str = ""
    # The position of the parameter that the cursor's argument is for, if it has one.
    active_parameter: int | None = None


class Signatures(NamedTuple):
    overloads: Sequence[Signature]
    active: int = 0
