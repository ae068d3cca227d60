"""The words that an argument may be: stages, domains, image formats, capabilities and the like."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from shadels.semantics.attributes.declarations import word_of
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment


class Choice(NamedTuple):
    word: str
    doc: str
    decl: nodes.Decl


class Choices(Protocol):
    def holds(self, word: str) -> bool | None:
        """None if that cannot be told."""

    def choices(self) -> list[Choice]:
        """Those that are worth offering."""


class ValueSet:
    """An enum of a declaration file, with the cases of those that it derives from.

    `a = "text"` is spelled as that text, and `a = b` is another name for `b`.
    """

    def __init__(self, enum: nodes.EnumDecl, bases: Sequence[ValueSet]) -> None:
        self.enum = enum
        self._bases = bases
        self._any_case = enum.has_modifier("__anyCase")

    def holds(self, word: str) -> bool:
        return self.meaning(word) is not None

    def meaning(self, word: str, any_case: bool = False) -> str | None:
        """The case that a word stands for, or None if it is not in the set."""
        any_case = any_case or self._any_case
        case = self._loose_cases.get(_loosely(word)) if any_case else self._cases.get(word)
        if case is None:
            return next(filter(None, (base.meaning(word, any_case) for base in self._bases)), None)
        return word_of(case.value) if case.value else case.first.text

    def choices(self) -> list[Choice]:
        return self._choices

    @cached_property
    def _choices(self) -> list[Choice]:
        if self.enum.has_modifier("__internal"):
            return []
        shared = doc_comment(self.enum)
        own = [Choice(word, doc_comment(case) or shared, case) for word, case in self._cases.items()]
        inherited = [choice for base in self._bases for choice in base.choices()]
        return list({choice.word: choice for choice in (*inherited, *own)}.values())

    @cached_property
    def _cases(self) -> dict[str, nodes.EnumCaseDecl]:
        return {
            word_of(case.value) if isinstance(case.value, nodes.StringLiteral) else case.first.text: case
            for case in self.enum.members
            if isinstance(case, nodes.EnumCaseDecl)
        }

    @cached_property
    def _loose_cases(self) -> dict[str, nodes.EnumCaseDecl]:
        return {_loosely(word): case for word, case in self._cases.items()}


def _loosely(word: str) -> str:
    return word.lower().replace("-", "").replace("_", "")
