"""What one word means at each place where it is written, in the files that have been read.

Compiled code is resolved. An inactive `#if` branch is resolved in a draft of its file in which that branch is taken.
What is left after that is guessed from the scope around it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from shadels.ide.mentions.compiled import (
    Identity,
    identity_of,
    is_unresolved,
    mentions_in,
    pragma_mentions,
    written_span,
)
from shadels.ide.mentions.other_files import may_be_cpp, program_of, scope_of
from shadels.ide.mentions.unparsed_words import guess_meaning
from shadels.project.contexts import Context
from shadels.project.drafts import Draft
from shadels.semantics.names.modules import FileScope
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.program import Program
from shadels.syntax.notes import Inactive
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.source import Source, Span
from shadels.syntax.written_text import Decisions, written_text

# Each draft takes all the branches that do not exclude each other, so this bounds the length of an `#elif` chain.
_MOST_DRAFTS = 12


class Basis(Enum):
    COMPILED = auto()
    DRAFTED = auto()
    GUESSED = auto()


class Sighting(NamedTuple):
    # Where it is written. In a macro's body, one place has a sighting for each use of the macro.
    span: Span
    occurrence: Occurrence
    # All that it may refer to.
    identities: frozenset[Identity]
    basis: Basis
    # The declaration in which it stands.
    holder: Symbol | None


class Survey:
    def __init__(self, program: Program, words: Iterable[str], within: Span | None = None) -> None:
        self.program = program
        self.words = tuple(words)
        self.within = within
        self.sightings: dict[Span, list[Sighting]] = defaultdict(list)
        self.symbols: dict[Identity, Symbol] = {}
        self.contexts: dict[Context, FileScope] = {}
        # The first context in which each file that has the word was read.
        self.homes: dict[Source, Context] = {}
        self.inactive: set[Span] = set()
        self._settled: set[Span] = set()
        self._with_branches: set[Source] = set()
        self._dormant: dict[Source, Decisions] = {}

    def read(self, context: Context) -> None:
        """The compiled code of a file and of all that it includes."""
        if context not in self.contexts:
            scope = self.contexts[context] = scope_of(self.program, context)
            for source in [self.within.source] if self.within else scope.outline.sources():
                if source not in self.homes and self.is_written_in(source):
                    self.homes[source] = context
            self._take(scope, self.within, Basis.COMPILED, lambda source: source)

    def wake(self, header: Source, include: Span) -> None:
        """Take in a header that is only reached through an `#include` in an inactive branch."""
        for context, scope in self.contexts.items():
            if header not in self.homes and (start := _skipped_from(scope.outline, include)) is not None:
                self.homes[header] = context
                self._dormant[header] = written_text(include.source).decisions_to_reach(include.start, start)
                self._with_branches.add(include.source)

    def settle(self, *, branches: bool = True, only: Span | None = None) -> None:
        """Work out the places that compiled code did not explain."""
        pending = [span for source in self.homes for span in self.unexplained(source) if span not in self._settled]
        pending = [span for span in pending if only in (None, span)]
        self._settled.update(pending)
        skipped = {span: needed for span in pending if (needed := self._decisions_for(span)) is not None}
        self.inactive.update(skipped)
        if branches:
            self._read_branches(skipped)
        for span in pending:
            is_open = span not in self.sightings and (branches or span not in skipped)
            context = self._context_of(span) if is_open else None
            if context and (found := guess_meaning(program_of(self.program, context), span)):
                self._add(span, found, Basis.GUESSED, None)

    def is_written_in(self, source: Source) -> bool:
        return any(word in source.text and written_text(source).places_of(word) for word in self.words)

    def places_in(self, source: Source) -> Iterator[Span]:
        within = self.within
        for word in self.words:
            for start in written_text(source).places_of(word):
                if within is None or within.holds(source, start):
                    yield Span(source, start, start + len(word))

    def unexplained(self, source: Source) -> Iterator[Span]:
        return (span for span in self.places_in(source) if span not in self.sightings)

    def is_outside_programs(self, span: Span) -> bool:
        """As a ShaderLab property is."""
        return self._context_of(span) is None

    def _take(self, scope: FileScope, within: Span | None, basis: Basis, original: Callable[[Source], Source]) -> None:
        def add(occurrence: Occurrence, holder: Symbol | None) -> None:
            source, start, end = written_span(occurrence.token)
            span = Span(original(source), start, end)
            # A draft may break code that is fine as it is compiled.
            if basis is Basis.COMPILED or (
                span.source in self.homes and (occurrence.references or span not in self.sightings)
            ):
                self._add(span, occurrence, basis, holder)

        for word in self.words:
            for mentions in mentions_in(scope, word, within):
                for occurrence in mentions.occurrences:
                    add(occurrence, mentions.holder)
            for occurrence in pragma_mentions(scope.outline, scope, word):
                add(occurrence, None)

    def _add(self, span: Span, occurrence: Occurrence, basis: Basis, holder: Symbol | None) -> None:
        symbols = {identity_of(reference.symbol): reference.symbol for reference in occurrence.references}
        for identity, symbol in symbols.items():
            self.symbols.setdefault(identity, symbol)
        self.sightings[span].append(Sighting(span, occurrence, frozenset(symbols), basis, holder))

    def _context_of(self, span: Span) -> Context | None:
        home = self.homes[span.source]
        if home.regions is None or home.root is not span.source:
            return home
        blocks = (context for context in self.contexts if context.root is span.source)
        return next((each for each in blocks if any(a <= span.start < b for a, b in each.regions or ())), None)

    def _decisions_for(self, span: Span) -> Decisions | None:
        """What would make it compiled. None if it is, or if it lies outside all programs."""
        source, text = span.source, written_text(span.source)
        if source in self._dormant:
            return {**text.decisions_to_reach(span.start, span.start), **self._dormant[source]}
        context = self._context_of(span)
        start = _skipped_from(self.contexts[context].outline, span) if context else None
        return None if start is None else text.decisions_to_reach(span.start, start)

    def _read_branches(self, needs: dict[Span, Decisions]) -> None:
        self._with_branches.update(span.source for span in needs)
        # What another place needed may have taken a declaration away, so a failure is tried again on its own.
        alone: set[Span] = set()
        for _ in range(_MOST_DRAFTS):
            if not needs:
                return
            together = [needed for span, needed in needs.items() if span not in alone]
            decisions = _merged(together) if together else next(iter(needs.values()))
            taken = [span for span, needed in needs.items() if needed.items() <= decisions.items()]
            self._read_draft(decisions, taken)
            alone.update(taken)
            needs = {
                span: needed for span, needed in needs.items() if needed != decisions and not self._is_resolved(span)
            }

    def _is_resolved(self, span: Span) -> bool:
        return any(not is_unresolved(each.occurrence) for each in self.sightings.get(span, ()))

    def _read_draft(self, decisions: Decisions, wanted: list[Span]) -> None:
        texts = {source: written_text(source).decided(decisions) for source in self._with_branches}
        compiled = {source for scope in self.contexts.values() for source in scope.outline.sources()}
        draft = Draft(
            self.program.workspace,
            {file: text for file, text in texts.items() if text != file.text},
            # A branch for the host would bring in its C++ headers.
            hides=lambda source: may_be_cpp(source) and source not in compiled,
        )
        contexts = dict.fromkeys(filter(None, map(self._context_of, wanted)))
        drafted = [context._replace(root=draft.stand_in(context.root)) for context in contexts]
        program = Program(draft, drafted[0].root, drafted[0])
        within = self.within and self.within._replace(source=draft.stand_in(self.within.source))
        for context in drafted:
            self._take(scope_of(program, context), within, Basis.DRAFTED, draft.original)


def _merged(needs: list[Decisions]) -> Decisions:
    """The first, and as many others as agree with it and with each other."""
    decisions: dict[str, bool] = {}
    for needed in needs:
        if all(decisions.get(key, value) == value for key, value in needed.items()):
            decisions |= needed
    return decisions


def _skipped_from(outline: Outline, span: Span) -> int | None:
    """Where the inactive lines around it start. A guarded header is only inactive if it is so every time."""
    readings = _skipped_lines(outline, span.source, span.source.version)
    around = [[lines.start for lines in reading if lines.start <= span.start <= lines.end] for reading in readings]
    return max(map(max, around)) if around and all(around) else None


@lru_cache(maxsize=16)
def _skipped_lines(outline: Outline, source: Source, version: int) -> list[list[Span]]:
    """For each time that the outline reads the file."""
    readings = (each for each in outline.closure if each.source is source or source in each.inlined)
    return [[note.span for note in reading.notes(Inactive, source)] for reading in readings]
