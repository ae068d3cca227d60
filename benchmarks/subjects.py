"""What is measured, and how figures are taken and shown."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.client import SHADELS, Client, Json

_LOOP = re.compile(r"\s*for\s*\(\s*u?int\s+(\w+)\s*=")


class Subject(NamedTuple):
    path: Path
    root: Path
    include_dirs: tuple[Path, ...] = ()

    @property
    def text(self) -> str:
        return self.path.read_text(encoding="utf-8-sig")

    @property
    def settings(self) -> Json:
        folders = [str(folder.resolve()) for folder in self.include_dirs]
        return {"slang.additionalSearchPaths": folders, "shadels": {"includeDirs": folders}}

    @contextmanager
    def opened(self) -> Iterator[tuple[Client, str]]:
        """In shadels, once it has been checked."""
        client = Client([*SHADELS, "serve"], self.root, self.settings)
        try:
            uri = client.open(self.path, self.text)
            client.wait_checked(uri)
            yield client, uri
        finally:
            client.close()


def without_comments(text: str) -> str:
    return re.sub(r"//[^\n]*|/\*.*?\*/", lambda match: re.sub(r"[^\n]", " ", match[0]), text, flags=re.DOTALL)


def loops(text: str) -> list[tuple[int, int]]:
    """The line and the counter's column of each `for` loop outside `#if` blocks."""
    found, depth = [], 0
    for number, line in enumerate(without_comments(text).split("\n")):
        depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
        if depth == 0 and (match := _LOOP.match(line)):
            found.append((number, match.start(1)))
    return found


class Stopwatch:
    def __init__(self) -> None:
        # In milliseconds.
        self.times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.times[name].append(1000 * (time.perf_counter() - began))


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    print(f"| {' | '.join(heading)} |\n|---|{'---:|' * (len(heading) - 1)}")
    for name, *figures in rows:
        print(f"| {name} | {' | '.join(f'{each:,.{int(each < 100)}f}' for each in figures)} |")
    print(flush=True)
