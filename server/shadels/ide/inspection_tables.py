"""An inspection as tables of plain text."""

from collections.abc import Iterable, Iterator, Sequence

from shadels.ide.docs.signature_text import fact_text
from shadels.ide.inspection import Record
from shadels.semantics.contracts.signature import Fact

_LONGEST_VALUE = 60
_NO_SLOT = "not set"


def as_lines(inspection: Record) -> list[str]:
    sections = {
        "Entry points": _entry_points(inspection["entryPoints"]),
        "Bindings": _bindings(inspection["bindings"]),
        "Layouts": _layouts(inspection["layouts"]),
        "Lowered signatures": _signatures(inspection["signatures"]),
    }
    lines = []
    for title, content in sections.items():
        lines += ["", title, *(f"  {line}".rstrip() for line in list(content) or ["(none)"])]
    return lines[1:]


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [[str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths, strict=True)) for row in cells] if len(cells) > 1 else []


def _entry_points(entries: list[Record]) -> list[str]:
    rows = ((each["name"], each["stage"] or "?", " ".join(map(_attribute, each["attributes"]))) for each in entries)
    return _table(("name", "stage", "attributes"), rows)


def _attribute(attribute: Record) -> str:
    arguments = ", ".join(map(_argument, attribute["arguments"]))
    return f"[{attribute['name']}({arguments})]" if arguments else f"[{attribute['name']}]"


def _argument(argument: Record) -> str:
    value, text = argument["value"], argument["text"]
    shown = text if value is None or isinstance(value, str) else str(value)
    return shown if len(shown) <= _LONGEST_VALUE else f"{shown[:_LONGEST_VALUE]}..."


def _bindings(bindings: list[Record]) -> list[str]:
    def slots(listed: list[Record]) -> str:
        return "; ".join(each["text"] for each in listed) or _NO_SLOT

    rows = (
        (b["name"], b["type"], slots(b["direct3d"]), "push constant" if b["pushConstant"] else slots(b["vulkan"]))
        for b in bindings
    )
    return _table(("name", "type", "Direct3D", "Vulkan"), rows)


def _layouts(layouts: list[Record]) -> Iterator[str]:
    """The rules that agree share a table."""
    tables: dict[tuple[str, ...], list[str]] = {}
    for layout in layouts:
        subject = layout["name"] if layout["name"] == layout["type"] else f"{layout['name']} ({layout['type']})"
        table = _table(("offset", "size", "padding", "type", "name"), _field_rows(layout, ""))
        tables.setdefault((f"{subject}: {layout['size']} bytes", *table), []).append(layout["rules"])
    for (title, *table), rules in tables.items():
        yield f"{title} under {', '.join(rules)}"
        yield from (f"  {line}" for line in table)


def _field_rows(holder: Record, prefix: str) -> Iterator[Sequence[object]]:
    for field in holder["fields"]:
        name = prefix + field["name"]
        yield field["offset"], field["size"], field["padding"] or "", field["type"], name
        yield from _field_rows(field, f"{name}[0]." if "length" in field else f"{name}.")


def _signatures(signatures: list[Record]) -> Iterator[str]:
    """The targets that agree share an entry."""
    entries: dict[tuple[int, str, tuple[str, ...]], list[str]] = {}
    for signature in signatures:
        facts = tuple(
            f"{parameter['name']}: {fact_text(Fact(**fact))}"
            for parameter in signature["parameters"]
            for fact in parameter["facts"]
        )
        entries.setdefault((signature["line"], signature["text"], facts), []).append(signature["target"])
    for (_, text, facts), targets in entries.items():
        yield f"{', '.join(targets)}: {text}"
        yield from (f"    {fact.replace('`', '')}" for fact in facts)
