"""Every text in use: editor buffers, and files as last read. One file is one Source, by whatever path it is reached."""

import os

from shadels.project.disk import Disk
from shadels.project.files import FileError, read_file
from shadels.project.paths import is_untitled
from shadels.syntax.source import Source


class Sources:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._identities: dict[str, str] = {}
        self._by_identity: dict[str, Source] = {}
        # Each open buffer, with the editor's language id.
        self.open: dict[Source, str | None] = {}
        # Why a path could not be read.
        self.failures: dict[str, str] = {}

    def loaded(self, path: str) -> Source | None:
        return self._by_identity.get(self._identity(path))

    def read(self, path: str) -> Source | None:
        source = self.loaded(path)
        if source is None and path not in self.failures and (text := self.text_on_disk(path)) is not None:
            source = self.add(path, text)
        return source

    def text_on_disk(self, path: str) -> str | None:
        if is_untitled(path):
            return None
        self._disk.watch(path)
        try:
            return read_file(path).text
        except FileError as error:
            self.failures[path] = str(error)
            return None

    def add(self, path: str, text: str) -> Source:
        source = self._by_identity[self._identity(path)] = Source(path, text)
        return source

    def remove(self, source: Source) -> None:
        self._by_identity.pop(self._identity(source.path), None)
        del self._identities[source.path]

    def relinked(self, source: Source) -> bool:
        """Whether a link on its path leads somewhere else than it did."""
        return self._identity(source.path) != _identity_of(source.path)

    def _identity(self, path: str) -> str:
        if path not in self._identities:
            self._identities[path] = _identity_of(path)
        return self._identities[path]


def _identity_of(path: str) -> str:
    return path if is_untitled(path) or "\0" in path else os.path.normcase(os.path.realpath(path))


def difference(old: str, new: str) -> tuple[int, int, str]:
    """The one edit that turns a text into another, sparing what they share at both ends."""
    start = _shared_length(old, new)
    tail = _shared_length(old[start:][::-1], new[start:][::-1])
    return start, len(old) - tail, new[start : len(new) - tail]


def _shared_length(first: str, second: str) -> int:
    # Bisecting compares slices at C speed, where os.path.commonprefix loops over characters.
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle - 1)
    return low
