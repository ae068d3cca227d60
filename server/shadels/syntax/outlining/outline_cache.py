"""Keeps outlines across edits and between includers."""

from bisect import bisect_right
from collections import defaultdict

from shadels.syntax.notes import IncludeLink, Macro
from shadels.syntax.options import Options
from shadels.syntax.outlining.bodies import is_written, read_body
from shadels.syntax.outlining.cutter import Cutter, Imbalance
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import Piece
from shadels.syntax.preprocessing.macros import POSITIONAL, MacroTable
from shadels.syntax.preprocessing.predefined import predefined_macros
from shadels.syntax.preprocessing.preprocessor import FindInclude, Preprocessor
from shadels.syntax.source import Source

type Regions = tuple[tuple[int, int], ...] | None
_VARIANTS_KEPT = 16


class OutlineCache:
    def __init__(self, find_include: FindInclude) -> None:
        self._find_include = find_include
        # One file has several outlines if it is read under different options or macros.
        self._variants: dict[Source, list[tuple[Regions, Outline]]] = defaultdict(list)
        self._roots: dict[tuple[Source, Options, Regions], Outline] = {}
        self._macro_names: set[str] = set()

    def outline(self, source: Source, options: Options, regions: Regions = None) -> Outline:
        """`regions` limits the reading to those ranges of the text, in that order."""
        key = source, options, regions
        if key not in self._roots:
            table = MacroTable(predefined_macros(options))
            self._macro_names.update(table.macros)
            self._roots[key] = self._read(source, options, regions, table, 0)
        return self._roots[key]

    def edit(self, source: Source, start: int, end: int, text: str) -> bool:
        """Apply an edit. True if it stayed inside one function's body, so that all outlines remain good."""
        readers = self._outlines_reading(source)
        variants = self._variants[source]
        piece = None
        if len(variants) == 1 and variants[0][0] is None and not any(source in each.inlined for each in readers):
            piece = _piece_with_body_around(variants[0][1], start, end)
        old_end = piece.tokens[-1].end if piece else 0
        source.edit(start, end, text)
        if piece and self._reread_body(variants[0][1], piece, old_end + len(text) - (end - start), readers):
            return True
        self._drop(readers)
        return False

    def forget(self, source: Source | None = None) -> None:
        """Drop the outlines that hold this file, or all. Their unchanged pieces are still reused."""
        if source is None:
            self._variants.clear()
            self._roots.clear()
        else:
            self._drop(self._outlines_reading(source))

    def _outlines_reading(self, source: Source) -> set[Outline]:
        roots = (each for root in self._roots.values() if source in root.sources() for each in root.closure)
        kept = (outline for variants in self._variants.values() for _, outline in variants)
        return {outline for group in (roots, kept) for outline in group if source in outline.sources()}

    def _drop(self, outlines: set[Outline]) -> None:
        self._roots = {key: root for key, root in self._roots.items() if root not in outlines}
        for source in {outline.source for outline in outlines}:
            self._variants[source] = [variant for variant in self._variants[source] if variant[1] not in outlines]

    def _read(self, source: Source, options: Options, regions: Regions, table: MacroTable, depth: int) -> Outline:
        """Leaves the table as it stands after the file."""
        for known_regions, known in self._variants[source]:
            if (known_regions, known.options) == (regions, options) and (
                known.fingerprint == table.fingerprint or table.among(known.consulted) == known.inputs
            ):
                known.fingerprint = table.fingerprint
                table.apply(known.changes)
                return known

        # These reach a header only as macros, so shaders that differ in them can share it.
        for_headers = options._replace(defines=(), profile=None, entry=None, stage=None)

        def outline_of(link: IncludeLink) -> Outline:
            assert link.target is not None
            return self._read(link.target, for_headers, None, table, depth + 1)

        def cut(imbalance: Imbalance | None) -> tuple[Outline, Imbalance]:
            table.rewind(mark)
            reader = Preprocessor(source, options, table, self._find_include, regions)
            reader.include_depth = depth
            return Cutter(reader, outline_of, imbalance).run()

        mark, fingerprint = len(table.log), table.fingerprint
        outline, imbalance = cut(None)
        if any(imbalance):
            # What the first reading looked up decided that there would be a second.
            consulted = outline.consulted
            outline, _ = cut(imbalance)
            outline.is_balanced = False
            outline.consulted |= consulted
        replaced = table.replaced_since(mark)
        inputs = table.among(outline.consulted) | {name: replaced[name] for name in replaced.keys() & outline.consulted}
        outline.inputs = {name: macro for name, macro in inputs.items() if macro}
        outline.changes = {name: table.macros.get(name) for name in replaced}
        outline.fingerprint = fingerprint
        self._macro_names.update(replaced)
        self._variants[source] = [(regions, outline), *self._variants[source][: _VARIANTS_KEPT - 1]]
        return outline

    def _reread_body(self, outline: Outline, piece: Piece, end: int, readers: set[Outline]) -> bool:
        body, source = piece.body, outline.source
        assert body is not None
        macros: dict[str, Macro | None] = {**outline.inputs}
        outline.replay(macros, source, body.start)
        table = MacroTable({name: macro for name, macro in macros.items() if macro})
        reader = Preprocessor(source, outline.options, table, self._find_include, [(body.start, len(source.text))])
        reader.anchor = anchor = body.anchor
        brace = reader.next()
        if brace is None or brace.type != "LBRACE":
            return False
        content, unclosed = read_body(reader, brace)
        new_words = content.words - outline.consulted
        if (
            unclosed
            or reader.position != end
            or reader.side_effects
            or reader.conditionals
            or not is_written(content.brace, reader)
            or not POSITIONAL.isdisjoint(content.words)
            # The table above holds only the macros that the file already used.
            or not self._macro_names.isdisjoint(new_words)
        ):
            return False
        body.replace(content)
        piece.macros, piece.fingerprint = table.among(piece.consulted) | table.among(content.words), -1
        anchor.pieces = (piece,)
        anchor.watch(end - anchor.offset)
        outline.edited_bodies.add(body)
        for each in readers:
            each.consulted |= new_words
        return True


def _piece_with_body_around(outline: Outline, start: int, end: int) -> Piece | None:
    if not outline.is_balanced or outline.inlined or not POSITIONAL.isdisjoint(outline.consulted):
        return None
    index = bisect_right(outline.pieces, start, key=lambda piece: piece.tokens[0].start)
    piece = outline.pieces[index - 1] if index else None
    body = piece.body if piece else None
    if piece is None or body is None or piece.fingerprint is None:
        return None
    if not (body.start < start and end < body.end) or outline.source.text[body.start] != "{":
        return None
    # In anything but a well-formed function, the parse of the head may have looked into the braces.
    is_function = any(getattr(declaration, "body", None) is body for declaration in piece.declarations)
    return piece if is_function and not piece.parsed.problems else None
