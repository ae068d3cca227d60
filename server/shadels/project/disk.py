"""Folders as last seen, and a record of everything looked at, by which changes are noticed."""

import os
import time
from collections.abc import Iterable
from functools import cached_property

from shadels.project.dialects import SHADER_EXTENSIONS, extension_of
from shadels.project.files import text_or_nothing
from shadels.project.finding.include_names import included_names
from shadels.project.paths import folder_and_above

# Past this, reading a whole folder for the sake of one file in it is not worth the wait.
MAX_NEIGHBOURS = 400
# None for a path that does not exist.
type Stamp = tuple[int, int, int, int] | None
_UNSETTLED = (0, 0, -1, 0)
_CLOCK_TICK_NS = 50_000_000


def stamp_of(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except OSError, ValueError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def settled_stamp_of(path: str) -> Stamp:
    """A second change within one tick of the file system's clock would not show, so a fresh path is read once more."""
    stamp = stamp_of(path)
    return _UNSETTLED if stamp and abs(time.time_ns() - stamp[0]) < _CLOCK_TICK_NS else stamp


def changed_among(stamps: dict[str, Stamp]) -> list[str]:
    """Safe to call from another thread."""
    return [path for path, stamp in stamps.copy().items() if stamp_of(path) != stamp]


class _Listing:
    def __init__(self, folder: str) -> None:
        try:
            self.names = frozenset(os.listdir(folder))
        except OSError, ValueError:
            self.names = frozenset()

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for name in sorted(self.names):
            spellings.setdefault(name.lower(), []).append(name)
        return spellings


class Disk:
    def __init__(self) -> None:
        self.stamps: dict[str, Stamp] = {}
        self._listings: dict[str, _Listing] = {}
        self._includers: dict[str, dict[str, list[str]]] = {}
        # Open buffers and the folders above them count as present, saved or not.
        self._buffers: set[str] = set()
        self._buffer_folders: set[str] = set()

    def watch(self, path: str) -> None:
        """Call before reading, so that a change during the read is noticed too."""
        self.stamps[path] = settled_stamp_of(path)

    def absorb(self, path: str) -> bool:
        """Take in a change to a file or folder. True if it altered a folder's names, or which of them include which."""
        listing, includers = self._listings.pop(path, None), self._includers.pop(path, None)
        if listing is None:
            if path in self.stamps:
                self.watch(path)
            return False
        return listing.names != self.names_in(path) or (includers is not None and includers != self.includers_in(path))

    def set_buffers(self, paths: Iterable[str]) -> None:
        self._buffers = set(paths)
        self._buffer_folders = {above for path in self._buffers for above in folder_and_above(os.path.dirname(path))}

    def is_buffer(self, path: str) -> bool:
        return path in self._buffers

    def names_in(self, folder: str) -> frozenset[str]:
        return self._listing(folder).names

    def includers_in(self, folder: str) -> dict[str, list[str]]:
        """By `name_key`, the shaders directly in a folder that may include a file of that name."""
        if folder not in self._includers:
            names = sorted(name for name in self.names_in(folder) if extension_of(name) in SHADER_EXTENSIONS)
            includers = self._includers[folder] = {}
            for name in names if len(names) <= MAX_NEIGHBOURS else ():
                if (path := os.path.join(folder, name)) not in self.stamps:
                    self.watch(path)
                for key in included_names(text_or_nothing(path)):
                    includers.setdefault(key, []).append(path)
        return self._includers[folder]

    def find(self, folder: str, name: str, *, any_case: bool = False) -> str | None:
        """The file that a name with forward slashes leads to from a folder, spelled as it is on disk."""
        if os.path.isabs(name):
            drive, name = os.path.splitdrive(name)
            folder = os.path.abspath(drive + os.sep)
        places = [folder]
        for part in name.split("/"):
            if part == "..":
                places = [os.path.dirname(os.path.realpath(at) if os.path.islink(at) else at) for at in places]
            elif part not in ("", "."):
                places = [os.path.join(at, entry) for at in places for entry in self._entries(at, part, any_case)]
        return next((path for path in places if path in self._buffers or not os.path.isdir(path)), None)

    def _entries(self, folder: str, name: str, any_case: bool) -> list[str]:
        listing = self._listing(folder)
        path = os.path.join(folder, name)
        found = [name] if name in listing.names or path in self._buffers or path in self._buffer_folders else []
        # The system's own answer covers folders that cannot be listed, and file systems that ignore case.
        if any_case or (not found and os.path.exists(path)):
            found += [other for other in listing.spellings.get(name.lower(), ()) if other != name]
            return found or ([name] if os.path.exists(path) else [])
        return found

    def _listing(self, folder: str) -> _Listing:
        if folder not in self._listings:
            self.watch(folder)
            self._listings[folder] = _Listing(folder)
        return self._listings[folder]
