"""Memory layout for hovers and inlay hints."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.ide.docs.layout_drawing import drawing
from shadels.semantics.layout.offsets import Field, round_up
from shadels.semantics.layout.uses import BufferLayout, layouts_of
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program
from shadels.semantics.walk import declarations
from shadels.syntax import nodes


class OffsetHint(NamedTuple):
    # Just after the field's name.
    position: int
    label: str
    tooltip: str


def layout_markdown(symbol: Symbol) -> str | None:
    """For a struct or a buffer, its rows under each set of rules. For a field of one, its offset and size."""
    if places := _places(symbol):
        return "  \n".join(places.values())
    drawings: dict[tuple[str, str], list[str]] = {}
    for found in layouts_of(symbol):
        drawings.setdefault((_summary(found), drawing(found.layout, str(found.type))), []).append(found.packing.name)
    sections = (
        f"**{', '.join(names)}**: {summary}\n```text\n{rows}\n```" for (summary, rows), names in drawings.items()
    )
    return "\n\n".join(sections) or None


def offset_hints(program: Program, start: int, end: int) -> Iterator[OffsetHint]:
    """For the fields in a range of the program's file. Where the rules disagree, the label lists each offset."""
    for symbol in declarations(program.scope, program.source):
        span = symbol.span
        if span.source is program.source and start <= span.end <= end and (places := _places(symbol)):
            offsets = " | ".join(dict.fromkeys(str(offset) for offset, _ in places))
            yield OffsetHint(span.end, f"@{offsets}", "; ".join(places.values()))


def _places(symbol: Symbol) -> dict[tuple[int, int], str]:
    """Each offset and size that a field has, with a sentence that says under which rules."""
    if not isinstance(symbol.decl, nodes.VarDecl) or symbol.is_local or symbol.owner is None:
        return {}
    rules: dict[tuple[int, int], list[str]] = {}
    for found in layouts_of(symbol.owner):
        field: Field | None = next((field for field in found.layout.fields if field.symbol is symbol), None)
        if field:
            rules.setdefault((field.offset, field.layout.size), []).append(found.packing.name)
    return {place: f"Offset {place[0]}, size {place[1]} ({', '.join(names)})" for place, names in rules.items()}


def _summary(found: BufferLayout) -> str:
    layout = found.layout
    padding, stride = layout.size - layout.data_size, round_up(layout.size, layout.alignment)
    summary = f"{layout.size} bytes" + (f", {padding} of them padding" if padding > 0 else "")
    return summary if stride == layout.size else f"{summary}; {stride} with the padding after it"
