"""Awkward edits, and how time and memory grow with size."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import generated
from benchmarks.client import SHADELS, Client
from benchmarks.subjects import Stopwatch, Subject, loops, print_table

_ROUNDS = 9


def _written(folder: Path, name: str, text: str) -> Subject:
    path = folder / name / f"{name}.slang"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return Subject(path, path.parent)


def _edit(
    client: Client, uri: str, site: tuple[int, int], line: int, text: str, edited: str = ""
) -> tuple[float, float]:
    """Medians of: typing `text` at the start of a line until a hover at `site`, and until the diagnostics."""
    watch, edited = Stopwatch(), edited or uri
    shift = len(text) if (edited, line) == (uri, site[0]) else 0
    for _ in range(_ROUNDS):
        client.diagnostics.pop(uri)
        with watch("diagnostics"):
            with watch("hover"):
                client.replace(edited, line, 0, 0, text)
                client.at("hover", uri, site[0], site[1] + shift)
            client.wait_checked(uri)
        client.diagnostics.pop(uri)
        client.replace(edited, line, 0, len(text), "")
        client.wait_checked(uri)
    return median(watch.times["hover"]), median(watch.times["diagnostics"])


def _middle_loop(subject: Subject) -> tuple[int, int]:
    sites = loops(subject.text)
    return sites[len(sites) // 2]


def _awkward_rows(large: Subject, imported: Path, folder: Path) -> Iterator[tuple[str, float, float]]:
    site = _middle_loop(large)
    with large.opened() as (client, uri):
        client.replace(uri, 0, 0, 0, "\n")
        client.wait_checked(uri)
        site = site[0] + 1, site[1]
        yield "A `#define` at the top", *_edit(client, uri, site, 0, "#define ADDED 1")
        yield "A declaration at the top", *_edit(client, uri, site, 0, "static const int added = 1;")
        yield "An opened brace", *_edit(client, uri, site, site[0], "{")
        yield "An opened comment", *_edit(client, uri, site, site[0], "/*")
        text = imported.read_text(encoding="utf-8-sig") + "\nint added(int a\n) { return a; }\n"
        module = client.open(imported, text)
        client.wait_checked(module)
        yield (
            "A signature in a much-imported module",
            *_edit(client, uri, site, text.count("\n") - 1, ", int b", module),
        )
    function = _written(folder, "function", generated.long_function(2000))
    with function.opened() as (client, uri):
        site = _middle_loop(function)
        yield "In a 2,000-line function", *_edit(client, uri, site, site[0], "[loop]")
    table = _written(folder, "table", generated.long_initializer(100_000))
    with table.opened() as (client, uri):
        yield "In a 100,000-element initializer", *_edit(client, uri, _middle_loop(table), 5000, "1,")


def awkward_edits(large: Subject, imported: Path, folder: Path) -> None:
    print_table(("Awkward edit, ms", "to hover", "to diagnostics"), _awkward_rows(large, imported, folder))


def _size_row(name: str, subject: Subject) -> tuple[str | float, ...]:
    watch, site = Stopwatch(), _middle_loop(subject)
    opening = subject.opened()
    with watch("open"):
        client, uri = opening.__enter__()
    hover, diagnostics = _edit(client, uri, site, site[0], "[loop]")
    megabytes = client.megabytes()
    opening.__exit__(None, None, None)
    with watch("check"):
        subprocess.run([*SHADELS, "check", str(subject.root)], check=True, capture_output=True)
    return name, watch.times["open"][0], hover, diagnostics, megabytes, watch.times["check"][0]


def _tree(folder: Path, files: int) -> Subject:
    main = _written(folder, f"tree{files}", "import part0;\n" + generated.module(100))
    for number in range(files - 1):
        path = main.root / f"group{number // 50}" / f"part{number}.slang"
        path.parent.mkdir(exist_ok=True)
        path.write_text(generated.module(50).replace("Surface", "Part").replace("blend", "mix"), encoding="utf-8")
    return main


def sizes(folder: Path) -> None:
    subjects = {f"{n:,} lines": _written(folder, f"lines{n}", generated.module(n)) for n in (10_000, 100_000)}
    subjects |= {f"{n:,} files": _tree(folder, n) for n in (500, 5000)}
    heading = "Size", "start to diagnostics, ms", "edit to hover, ms", "edit to diagnostics, ms", "peak MB", "check, ms"
    print_table(heading, (_size_row(name, subject) for name, subject in subjects.items()))


def memory(large: Subject) -> None:
    """Every tenth pair of edits is outside a body, and each is followed by a hover and by diagnostics."""
    sites, rows = loops(large.text), []
    with large.opened() as (client, uri):
        for pair in range(1, 5001):
            site = sites[pair % len(sites)]
            line, text = (site[0], f"int v{pair};") if pair % 10 else (0, f"static int g{pair};")
            for end, replacement in ((0, text), (len(text), "")):
                client.replace(uri, line, 0, end, replacement)
                client.at("hover", uri, *site)
                client.wait_checked(uri)
            if pair in (500, 2500, 5000):
                rows.append((f"{2 * pair:,}", client.megabytes("VmRSS")))
    print_table(("Edits", "MB in use"), rows)
