"""When indexes are built: on first need, and in an editor without keeping the user waiting."""

import threading
import time
from collections.abc import Collection, Iterable
from typing import Protocol

from shadels.project.disk import changed_among
from shadels.project.finding.index import FileIndex
from shadels.project.finding.roots import Root

# An ordinary project is scanned well within this, so its first answers are already complete.
PATIENCE_SECONDS = 0.5
# The user may be typing by then, and the old index is nearly right.
RESCAN_PATIENCE_SECONDS = 0.02


class IndexObserver(Protocol):
    """Called on the scanning thread."""

    def scanned(self, root: Root, folders: int) -> None: ...

    def finished(self, root: Root) -> None: ...


class _Scan(threading.Thread):
    def __init__(self, root: Root, observer: IndexObserver, patience: float) -> None:
        super().__init__(name="index", daemon=True)
        self.root = root
        self.observer = observer
        self.deadline = time.monotonic() + patience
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
        self._outdated: dict[Root, FileIndex] = {}
        self._scans: dict[Root, _Scan] = {}

    def start(self, root: Root) -> None:
        if self.observer is not None and root not in self._built and root not in self._scans:
            patience = RESCAN_PATIENCE_SECONDS if root in self._outdated else PATIENCE_SECONDS
            self._scans[root] = _Scan(root, self.observer, patience)
            self._scans[root].start()

    def complete(self, root: Root) -> FileIndex:
        """Waits as long as it takes."""
        if root not in self._built:
            if scan := self._scans.pop(root, None):
                scan.done.wait()
            self._built[root] = (scan and scan.index) or FileIndex(root)
            self._outdated.pop(root, None)
        return self._built[root]

    def available(self, roots: Iterable[Root]) -> Iterable[FileIndex]:
        """The index of each root in turn, or what there is of it while its scan takes long."""
        for root in roots:
            self.start(root)
            scan = self._scans.get(root)
            if scan is None or scan.done.wait(max(0, scan.deadline - time.monotonic())):
                yield self.complete(root)
            else:
                self.awaited.add(root)
                yield from filter(None, [self._outdated.get(root)])

    def adopt_finished(self) -> bool:
        """True if an answer was given without an index that is now there."""
        for root in [root for root, scan in self._scans.items() if scan.done.is_set()]:
            self.complete(root)
        before, self.awaited = self.awaited, self.awaited & self._scans.keys()
        return before != self.awaited

    def changes(self) -> list[str]:
        """Safe to call from another thread."""
        return [path for index in self._built.copy().values() for path in changed_among(index.stamps)]

    def absorb(self, paths: Collection[str]) -> bool:
        """True if the changes altered which files there are, or which include which."""
        differences = [index.absorb(path) for index in self._built.values() for path in paths]
        for root in [root for root, index in self._built.items() if index.is_outdated]:
            self._outdated[root] = self._built.pop(root)
        return any(differences)

    def drop(self, folders: Iterable[str]) -> None:
        for folder in folders:
            for table in (self._built, self._outdated, self._scans):
                table.pop(Root(folder), None)
            self.awaited.discard(Root(folder))
