"""A file as it is written, whichever branches are active: its comments, strings, directives and conditionals."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from shadels.syntax.preprocessing.directives import Directive, directive_at
from shadels.syntax.preprocessing.scanning import next_directive
from shadels.syntax.source import Source
from shadels.syntax.tokens import BLOCK_COMMENT, CHARACTER, LINE_COMMENT, RAW_STRING, STRING

COMMENT_OR_STRING = re.compile(
    rf"(?=[/R\"'])(?:{LINE_COMMENT}|{BLOCK_COMMENT}|/\*[\s\S]*|{RAW_STRING}|{STRING}|{CHARACTER})"
)
_NUMBER_AND_DOT = re.compile(r"(?<![\w.])\d+\.\Z")
_SIMPLE_CONDITION = re.compile(r"(!?)(?:(defined)\(?)?(\w+)\)?")
_TEXTS_KEPT = 1024
# Whether each condition is to hold, by the key that `Branch.condition` gives it.
type Decisions = Mapping[str, bool]


class Line(NamedTuple):
    """A directive, with the lines that continue it."""

    start: int
    end: int
    directive: Directive


class Branch(NamedTuple):
    # The `#if`, `#elif` or `#else`.
    line: Line
    # Where the next directive of its conditional starts.
    end: int
    earlier: tuple[Branch, ...]

    @property
    def condition(self) -> tuple[str, bool] | None:
        """A key that is the same for a simple condition and its opposite, and which of the two this is."""
        name = self.line.directive.name
        text = "".join(token.text for token in self.line.directive.operands)
        if name in ("ifdef", "ifndef"):
            return f"defined {text}", name == "ifdef"
        if simple := _SIMPLE_CONDITION.fullmatch(text):
            return " ".join(filter(None, simple.groups()[1:])), not simple[1]
        return None if name == "else" else (text, True)


class WrittenText:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._places: dict[str, list[int]] = {}

    @cached_property
    def quoted(self) -> list[tuple[int, int]]:
        """The comments and the strings."""
        return [match.span() for match in COMMENT_OR_STRING.finditer(self._source.text)]

    @cached_property
    def lines(self) -> list[Line]:
        text, lines, position = self._source.text, [], 0
        while (start := next_directive(text, position, len(text))) is not None:
            directive = directive_at(self._source, start)
            position = start + directive.length
            lines.append(Line(start, position, directive))
        return lines

    @cached_property
    def branches(self) -> list[Branch]:
        """Inner ones come before those around them."""
        branches = []
        unclosed: list[tuple[Line, tuple[Branch, ...]]] = []
        for line in self.lines:
            name = line.directive.name
            if name in ("if", "ifdef", "ifndef"):
                unclosed.append((line, ()))
            elif name in ("elif", "else", "endif") and unclosed:
                opener, earlier = unclosed.pop()
                branches.append(Branch(opener, line.start, earlier))
                if name != "endif":
                    unclosed.append((line, (*earlier, branches[-1])))
        return branches + [Branch(line, len(self._source.text), earlier) for line, earlier in reversed(unclosed)]

    def places_of(self, word: str) -> list[int]:
        """Where it starts as a whole token."""
        if word not in self._places:
            self._places[word] = [start for start in self._whole_words(word) if not self.is_quoted(start)]
        return self._places[word]

    def is_quoted(self, offset: int) -> bool:
        index = bisect_right(self.quoted, offset, key=itemgetter(0))
        return index > 0 and offset < self.quoted[index - 1][1]

    def directive_around(self, offset: int) -> Directive | None:
        index = bisect_right(self.lines, offset, key=itemgetter(0))
        return self.lines[index - 1].directive if index and offset < self.lines[index - 1].end else None

    def decisions_to_reach(self, offset: int, skipped_from: int) -> Decisions:
        """What activates the text at an offset, which lies in lines that are skipped from `skipped_from` on."""
        decisions = {}
        for branch in self.branches:
            # Deciding an include guard for good would let its header be read again and again.
            if branch.line.end <= offset < branch.end and (skipped_from <= branch.line.end or not self.guards(branch)):
                for each in (*branch.earlier, branch):
                    if condition := each.condition:
                        decisions[condition[0]] = condition[1] == (each is branch)
        return decisions

    def decision_to_include(self, name: str, start: int) -> bool | None:
        """What the condition at `start` must be for the first `#include` of a name to be read, if it matters."""
        includes = (line for line in self.lines if line.directive.name == "include")
        offset = next((line.start for line in includes if name in line.directive.operand_text), -1)
        for branch in self.branches:
            is_around = branch.line.end <= offset < branch.end and not self.guards(branch)
            if is_around and any(each.line.start == start for each in (*branch.earlier, branch)):
                return branch.line.start == start
        return None

    def guards(self, branch: Branch) -> Directive | None:
        """The `#define X` with which an `#ifndef X` begins."""
        index = bisect_right(self.lines, branch.line.start, key=itemgetter(0))
        following = self.lines[index].directive if index < len(self.lines) else None
        name = following.operands[0].text if following and following.name == "define" and following.operands else ""
        return following if branch.condition == (f"defined {name}", False) else None

    def decided(self, decisions: Decisions) -> str:
        """The text with those conditions replaced by `0` or `1`. Every offset stays as it is."""
        text = self._source.text
        for branch in self.branches:
            if (condition := branch.condition) and condition[0] in decisions:
                start, end, _ = branch.line
                fixed = f"#{'elif' if branch.earlier else 'if'} {int(decisions[condition[0]] == condition[1])}"
                if len(fixed) <= end - start:
                    text = text[:start] + fixed.ljust(end - start) + text[end:]
        return text

    def _whole_words(self, word: str) -> Iterator[int]:
        text = self._source.text
        if word not in text:
            return
        # With the word first, the search runs at the speed of `str.find`.
        for match in re.finditer(rf"{re.escape(word)}(?<!\w{re.escape(word)})(?!\w)", text):
            start = match.start()
            is_suffix = word[0] not in "xyzwrgba" and _NUMBER_AND_DOT.search(text, max(0, start - 20), start)
            if not is_suffix:
                yield start


def written_text(source: Source) -> WrittenText:
    """Good until the next edit."""
    return _written_text(source, source.version)


@lru_cache(maxsize=_TEXTS_KEPT)
def _written_text(source: Source, version: int) -> WrittenText:
    return WrittenText(source)
