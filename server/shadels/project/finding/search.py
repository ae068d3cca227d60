"""Finding the file that an `#include` or an `import` names: as the compiler would, and then as the build might."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from shadels.project.disk import Disk
from shadels.project.engines import unity, unreal
from shadels.project.finding.include_names import name_key
from shadels.project.finding.indexing import Indexes
from shadels.project.finding.roots import Root
from shadels.project.paths import folder_and_above, is_inside, nearest_first, with_slashes


class Request(NamedTuple):
    # Spellings of one name, with forward slashes, in the order that the compiler tries them.
    names: tuple[str, ...]
    # The folder of the file that asks.
    folder: str
    # Where the compiler looks.
    folders: tuple[str, ...]
    virtual_dirs: tuple[tuple[str, str], ...]
    # Whether to look further, wherever the build might have pointed the compiler.
    infer: bool

    @property
    def folders_sought(self) -> list[str]:
        return [*(folder for folder, _ in self.through_virtual_dirs(self.names[0])), *self.folders]

    def through_virtual_dirs(self, name: str) -> Iterator[tuple[str, str]]:
        """Each folder that a prefix of the name is mapped to, with the rest of the name. Longest prefix first."""
        name = name.lstrip("/")
        for prefix, folder in sorted(self.virtual_dirs, key=lambda pair: -len(pair[0])):
            prefix = f"{prefix.strip('/')}/".lstrip("/")
            if name.lower().startswith(prefix.lower()):
                yield folder, name[len(prefix) :]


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

    def forget(self) -> None:
        self._answers = {}

    def reconsider(self, path: str | None = None) -> bool:
        """Ask again, now that this file, or any files, have come or gone. True if any answer is different."""
        before = self._answers
        if path is not None:
            key = name_key(path)
            before = {request: answer for request, answer in before.items() if key in map(name_key, request.names)}
        self._answers = {request: answer for request, answer in self._answers.items() if request not in before}
        return any(self.find(request) != answer for request, answer in before.items())

    def _candidates(self, request: Request) -> Iterator[str | None]:
        """Cheapest and surest first: the index is only built if all else fails."""
        yield from self._as_configured(request, any_case=False)
        if not request.infer:
            return
        origin = request.folder
        yield from self._as_configured(request._replace(folders=(origin, *request.folders)), any_case=True)
        roots = self._roots_of(origin)
        name = request.names[0]
        if package := unity.package_of(name):
            yield from self._in_package(package, name.lstrip("/").split("/", 2)[2], origin, roots)
        for folder in self._folders_above(origin, roots):
            yield from (self._disk.find(folder, name.lstrip("/"), any_case=True) for name in request.names)
        if unity.is_editor_include(name):
            for folder in unity.editor_include_folders(origin, self._disk):
                yield self._disk.find(folder, name, any_case=True)
        if unreal.is_virtual(name) and not package:
            yield from (self._nearest_ending_in([ending], origin, roots) for ending in unreal.real_endings(name))
        yield self._nearest_ending_in(request.names, origin, roots)

    def _in_package(self, package: str, rest: str, origin: str, roots: list[Root]) -> Iterator[str | None]:
        for folder in unity.package_folders(package, origin, self._disk):
            yield self._disk.find(folder, rest, any_case=True)
        for index in self._indexes.available(roots):
            for folder in unity.declaring(package, map(os.path.dirname, index.named(unity.PACKAGE_MANIFEST))):
                yield self._disk.find(folder, rest, any_case=True)

    def _as_configured(self, request: Request, any_case: bool) -> Iterator[str | None]:
        for name in request.names:
            for folder, rest in request.through_virtual_dirs(name):
                yield self._disk.find(folder, rest, any_case=any_case)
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
