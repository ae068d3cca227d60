"""Draws a layout as rows of 16 bytes, with dots where no field is."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from shadels.semantics.abi import ROW
from shadels.semantics.layout.offsets import Layout

_CHARACTERS_PER_BYTE = 4
_MOST_ELEMENTS = 4
_MOST_BOXES = 200
_MOST_ROWS = 32
_SKIPPED = "⋮"


class _Box(NamedTuple):
    label: str
    start: int
    end: int


def drawing(layout: Layout, name: str) -> str:
    """`name` labels a layout that has no fields of its own."""
    boxes = list(islice(_boxes(layout, "" if layout.fields else name, 0), _MOST_BOXES))
    # A row is drawn if something starts or ends in it. Those in between all look alike.
    edges = {0} | {byte // ROW for box in boxes if box.label != _SKIPPED for byte in (box.start, box.end - 1)}
    rows = sorted(edges | {row + 1 for row in edges if row + 2 in edges})
    last_row = (layout.size - 1) // ROW
    margin = len(str(last_row * ROW))
    lines = []
    for index, row in enumerate(rows[:_MOST_ROWS]):
        if index and row != rows[index - 1] + 1:
            lines.append(_SKIPPED.rjust(margin))
        lines.append(f"{row * ROW:>{margin}} {_row(boxes, row * ROW, layout.size)}")
    if rows[:_MOST_ROWS][-1] < last_row:
        lines.append(_SKIPPED.rjust(margin))
    return "\n".join(lines)


def _boxes(layout: Layout, label: str, start: int) -> Iterator[_Box]:
    if layout.fields:
        for field in layout.fields:
            yield from _boxes(field.layout, f"{label}.{field.symbol.name}".lstrip("."), start + field.offset)
    elif layout.element:
        count, stride = layout.length, layout.stride
        for index in range(count) if count <= _MOST_ELEMENTS else (0, 1, count - 1):
            yield from _boxes(layout.element, f"{label}[{index}]", start + index * stride)
        if count > _MOST_ELEMENTS:
            yield _Box(_SKIPPED, start + 2 * stride, start + (count - 1) * stride)
    elif layout.size:
        yield _Box(label, start, start + layout.size)


def _row(boxes: list[_Box], start: int, size: int) -> str:
    cells = ["·"] * (min(ROW, size - start) * _CHARACTERS_PER_BYTE)
    for box in boxes:
        first, last = (min(max(0, byte - start), ROW) * _CHARACTERS_PER_BYTE for byte in (box.start, box.end))
        if first < last:
            room = last - first - 2
            label = box.label if len(box.label) <= room else f"…{box.label[1 - room :]}"
            opening, closing = "[" if box.start >= start else " ", "]" if box.end <= start + ROW else " "
            cells[first:last] = f"{opening}{label:<{room}}{closing}"
    return "".join(cells).rstrip()
