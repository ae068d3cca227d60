"""Finding the file that an `#include` or an `import` names: as the compiler would, and then as the build might."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from shadels.project.disk import Disk
from shadels.project.indexing import Indexes
from shadels.project.paths import folder_and_above, is_inside, nearest_first, with_slashes
from shadels.project.roots import Root
from shadels.syntax.options import Options


class Request(NamedTuple):
    # Spellings of one name, with forward slashes, in the order that the compiler tries them.
    names: tuple[str, ...]
    # The folder of the file that asks.
    folder: str
    # Whether the compiler looks in that folder: it does not for `<name>`.
    beside: bool
    include_dirs: tuple[str, ...]
    virtual_dirs: tuple[tuple[str, str], ...]
    infer: bool

    @property
    def folders(self) -> tuple[str, ...]:
        """Where the compiler looks."""
        return (self.folder, *self.include_dirs) if self.beside else self.include_dirs


def request_for(names: Sequence[str], folder: str, options: Options, *, angled: bool, infer: bool) -> Request:
    spellings = tuple(map(with_slashes, names))
    return Request(spellings, folder, not angled, options.include_dirs, options.virtual_dirs, infer)


def module_file_names(name: str | Sequence[str]) -> list[str]:
    """`a.b_c` is `a/b_c.slang` or `a/b-c.slang`."""
    path = name if isinstance(name, str) else "/".join(name)
    if path.lower().endswith(".slang"):
        return [path]
    return list(dict.fromkeys((f"{path}.slang", f"{path.replace('_', '-')}.slang")))


class FileSearch:
    def __init__(
        self, disk: Disk, indexes: Indexes, roots_of: Callable[[str], list[Root]], buffers: Callable[[], list[str]]
    ) -> None:
        self._disk = disk
        self._indexes = indexes
        self._roots_of = roots_of
        self._buffers = buffers
        self._answers: dict[Request, str | None] = {}

    def find(self, request: Request) -> str | None:
        if request not in self._answers:
            self._answers[request] = next(filter(None, self._candidates(request)), None)
        return self._answers[request]

    def reconsider(self) -> bool:
        """Ask everything again, now that files have come or gone. True if any answer is different."""
        before, self._answers = self._answers, {}
        if any(self.find(request) != answer for request, answer in before.items()):
            # Starting afresh also sheds the names that were only ever half typed.
            self._answers = {}
            return True
        return False

    def _candidates(self, request: Request) -> Iterator[str | None]:
        """Cheapest and surest first: the index is only built if all else fails."""
        yield from self._as_configured(request, any_case=False)
        if not request.infer:
            return
        yield from self._as_configured(request._replace(beside=True), any_case=True)
        roots = self._roots_of(request.folder)
        for folder in self._folders_above(request.folder, roots):
            yield from (self._disk.find(folder, name.lstrip("/"), any_case=True) for name in request.names)
        yield self._nearest_ending_in(request.names, request.folder, roots)

    def _as_configured(self, request: Request, any_case: bool) -> Iterator[str | None]:
        for name in request.names:
            for prefix, folder in sorted(request.virtual_dirs, key=lambda pair: -len(pair[0])):
                if name.lstrip("/").lower().startswith(prefix := prefix.strip("/").lower() + "/"):
                    yield self._disk.find(folder, name.lstrip("/")[len(prefix) :], any_case=any_case)
            for folder in (request.folder,) if os.path.isabs(name) else request.folders:
                yield self._disk.find(folder, name, any_case=any_case)

    @staticmethod
    def _folders_above(folder: str, roots: list[Root]) -> Iterator[str]:
        for above in folder_and_above(folder):
            if any(root.guessed or is_inside(above, root.folder) for root in roots):
                yield above

    def _nearest_ending_in(self, names: Sequence[str], origin: str, roots: list[Root]) -> str | None:
        endings = tuple("/" + name.rpartition("../")[2].removeprefix("./").lstrip("/").lower() for name in names)
        for index in self._indexes.available(roots):
            paths = [path for ending in endings for path in index.named(ending.rpartition("/")[2])] + self._buffers()
            if matches := [path for path in paths if with_slashes(path).lower().endswith(endings)]:
                return nearest_first(matches, origin)[0]
        return None
