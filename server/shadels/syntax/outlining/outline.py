"""A file as compiled with some macros: its members, and what its directives did."""

from collections.abc import Iterator
from functools import cached_property

from shadels.syntax.notes import Inactive, IncludeLink, Macro, Note, Pragma, Problem, Undefine
from shadels.syntax.options import Options
from shadels.syntax.outlining.pieces import Body, Members, Piece
from shadels.syntax.preprocessing.macros import Changes
from shadels.syntax.preprocessing.predefined import predefined_macros
from shadels.syntax.source import Source


class Outline:
    def __init__(self, source: Source, options: Options) -> None:
        self.source = source
        self.options = options
        self.members = Members([])
        # Every piece of this file in order, at any depth, without those of the outlines that it includes.
        self.pieces: list[Piece] = []
        # In order. Those that arose inside a reusable piece stay with that piece.
        self.own_notes: list[Note] = []
        # Headers that were read as part of this file because they are not whole declarations.
        self.inlined: set[Source] = set()
        self.is_balanced = True
        self.edited_bodies: set[Body] = set()
        # Any includer whose macros among `consulted` are `inputs` can reuse it, and then applies `changes`.
        self.consulted: set[str] = set()
        self.inputs: dict[str, Macro] = {}
        self.fingerprint = 0
        self.changes: Changes = {}

    @cached_property
    def closure(self) -> list[Outline]:
        """Itself and the outlines that it includes, each once."""
        included = (link.outline for link in self.own_notes if isinstance(link, IncludeLink) and link.outline)
        return [*dict.fromkeys([self, *(each for outline in included for each in outline.closure)])]

    @cached_property
    def _sources(self) -> set[Source]:
        return {source for outline in self.closure for source in (outline.source, *outline.inlined)}

    @cached_property
    def own_problems(self) -> list[Problem]:
        return [note for note in self.own_notes if isinstance(note, Problem)]

    @cached_property
    def own_pragmas(self) -> list[Pragma]:
        return [note for note in self.own_notes if isinstance(note, Pragma)]

    def sources(self) -> set[Source]:
        """Its own and all that it includes."""
        return self._sources

    def notes[Kind: Note](self, kind: type[Kind], source: Source | None = None) -> Iterator[Kind]:
        """The notes of this kind, from the given file or from all, in no particular order."""
        for outline in self.closure:
            if source is None or source is outline.source or source in outline.inlined:
                for note in outline._notes_that_may_be(kind):
                    if isinstance(note, kind) and (source is None or note.token.anchor.source is source):
                        yield note

    def active(self, source: Source, offsets: list[int]) -> list[int]:
        """Those of the offsets that no false `#if` skips."""
        if not offsets:
            return offsets
        skipped = [note.span for note in self.notes(Inactive, source)]
        defines = [note.span.start for note in self.notes(Macro, source)]
        # What holds a `#define` that took effect was only skipped on a second reading.
        skipped = [span for span in skipped if not any(span.holds(source, start) for start in defines)]
        return [at for at in offsets if not any(span.holds(source, at) for span in skipped)]

    def _notes_that_may_be(self, kind: type[Note]) -> Iterator[Note]:
        yield from self.own_notes
        if kind.arises_in_pieces:
            yield from self._notes_of_heads
            for body in self._bodies_with_notes | self.edited_bodies:
                yield from body.content.notes

    @cached_property
    def _notes_of_heads(self) -> list[Note]:
        return [note for piece in self.pieces for note in piece.notes]

    @cached_property
    def _bodies_with_notes(self) -> set[Body]:
        return {body for piece in self.pieces if (body := piece.body) and body.content.notes}

    def macros_at(self, source: Source, offset: int) -> dict[str, Macro]:
        """The macros in force there, when this outline is the file being compiled."""
        macros: dict[str, Macro | None] = {**predefined_macros(self.options)}
        self.replay(macros, source, offset)
        return {name: macro for name, macro in macros.items() if macro and not name.startswith("#")}

    def replay(self, macros: dict[str, Macro | None], source: Source, offset: int) -> None:
        """Make the changes that happen before the offset."""
        for note in self.own_notes:
            if note.token.anchor.source is source and note.token.start > offset:
                return
            if isinstance(note, Macro | Undefine):
                macros[note.token.text] = note if isinstance(note, Macro) else None
            elif isinstance(note, IncludeLink) and note.outline:
                if source is not self.source and source in note.outline.sources():
                    note.outline.replay(macros, source, offset)
                    return
                macros.update(note.outline.changes)
