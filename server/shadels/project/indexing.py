"""When indexes are built: on first need, and in an editor without keeping the user waiting."""

import threading
import time
from collections.abc import Collection, Iterable
from typing import Protocol

from shadels.project.disk import changed_among
from shadels.project.index import FileIndex
from shadels.project.roots import Root

# An ordinary project is scanned well within this, so its first answers are already complete.
PATIENCE_SECONDS = 0.5


class IndexObserver(Protocol):
    """Called on the scanning thread."""

    def scanned(self, root: Root, folders: int) -> None: ...

    def finished(self, root: Root) -> None: ...


class _Scan(threading.Thread):
    def __init__(self, root: Root, observer: IndexObserver) -> None:
        super().__init__(name="index", daemon=True)
        self.root = root
        self.observer = observer
        self.deadline = time.monotonic() + PATIENCE_SECONDS
        self.index: FileIndex | None = None
        self.done = threading.Event()

    def run(self) -> None:
        try:
            index = FileIndex(self.root, lambda folders: self.observer.scanned(self.root, folders))
            index.includers  # noqa: B018 (read here, so that the editor's thread does not have to)
            self.index = index
        finally:
            self.done.set()
            self.observer.finished(self.root)


class Indexes:
    def __init__(self) -> None:
        # With an observer, scans run in the background.
        self.observer: IndexObserver | None = None
        # The roots for which an answer was given without the index.
        self.awaited: set[Root] = set()
        self._built: dict[Root, FileIndex] = {}
        self._scans: dict[Root, _Scan] = {}

    def start(self, root: Root) -> None:
        if self.observer is not None and root not in self._built and root not in self._scans:
            self._scans[root] = _Scan(root, self.observer)
            self._scans[root].start()

    def complete(self, root: Root) -> FileIndex:
        """Waits as long as it takes."""
        if root not in self._built:
            if scan := self._scans.pop(root, None):
                scan.done.wait()
            self._built[root] = (scan and scan.index) or FileIndex(root)
        return self._built[root]

    def available(self, roots: Iterable[Root]) -> Iterable[FileIndex]:
        """The index of each root in turn, leaving out those whose scan is taking long."""
        for root in roots:
            self.start(root)
            scan = self._scans.get(root)
            if scan is None or scan.done.wait(max(0, scan.deadline - time.monotonic())):
                yield self.complete(root)
            else:
                self.awaited.add(root)

    def changes(self) -> list[str]:
        """Safe to call from another thread."""
        return [path for index in self._built.copy().values() for path in changed_among(index.stamps)]

    def absorb(self, paths: Collection[str]) -> bool:
        """True if the changes altered which files there are, or which include which."""
        differences = [index.absorb(path) for index in self._built.values() for path in paths]
        self._built = {root: index for root, index in self._built.items() if not index.is_outdated}
        return any(differences)

    def drop(self, folders: Iterable[str]) -> None:
        for folder in folders:
            self._built.pop(Root(folder), None)
            self._scans.pop(Root(folder), None)
