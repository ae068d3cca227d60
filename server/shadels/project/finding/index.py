"""The shaders and headers under one root, and who includes whom."""

import os
from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from shadels.project.dialects import SHADER_EXTENSIONS, SHARED_EXTENSIONS, STAGE_EXTENSIONS, extension_of
from shadels.project.disk import Stamp, settled_stamp_of
from shadels.project.engines.literate import LITERATE
from shadels.project.engines.unity import PACKAGE_MANIFEST
from shadels.project.files import text_or_nothing
from shadels.project.finding.gitignore import GITIGNORE, Patterns, inherited_rules, is_ignored, rules_of
from shadels.project.finding.include_names import included_names, name_key
from shadels.project.finding.roots import Root

MAX_FOLDERS = 200_000
MAX_FOLDERS_OF_A_GUESS = 300
_INDEXED = (*SHADER_EXTENSIONS, *STAGE_EXTENSIONS, *SHARED_EXTENSIONS, LITERATE, PACKAGE_MANIFEST)
_NEVER_ENTERED = frozenset({"node_modules", "__pycache__", "site-packages"})


class _Folder(NamedTuple):
    inherited: tuple[Patterns, ...]
    rules: tuple[Patterns, ...]
    files: list[str]
    folders: list[str]
    links: list[str]

    @property
    def structure(self) -> object:
        """What decides which folders below it are scanned, and by which rules."""
        return self.folders, self.links, len(self.rules)


class FileIndex:
    """Building it touches nothing shared, so it can be done on another thread."""

    def __init__(self, root: Root, on_progress: Callable[[int], None] | None = None) -> None:
        self.stamps: dict[str, Stamp] = {}
        self.is_outdated = False
        self._folders: dict[str, _Folder] = {}
        self._included: dict[str, frozenset[str]] = {}
        self._walk(root, on_progress)

    @cached_property
    def files(self) -> list[str]:
        return [path for folder in self._folders.values() for path in folder.files]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name: dict[str, list[str]] = {}
        for path in self.files:
            by_name.setdefault(name_key(path), []).append(path)
        return by_name

    def named(self, name: str) -> list[str]:
        return self._by_name.get(name.lower(), [])

    @cached_property
    def includers(self) -> dict[str, list[str]]:
        """By `name_key`, the files that may include one of that name. Of C++ headers, only those that shaders reach."""
        includers: dict[str, list[str]] = {}
        pending = [path for path in self.files if extension_of(path) in SHADER_EXTENSIONS | STAGE_EXTENSIONS]
        while pending:
            path = pending.pop()
            for name in self._names_included_by(path):
                if name not in includers and extension_of(name) in SHARED_EXTENSIONS:
                    pending += self.named(name)
                includers.setdefault(name, []).append(path)
        return includers

    def absorb(self, path: str) -> bool:
        """Take in a change to a file or folder. True if it matters; `is_outdated` then says if a new scan is due."""
        if path not in self.stamps:
            return False
        if path in self._included:
            differs = self._included.pop(path) != self._names_included_by(path)
            if differs:
                self.__dict__.pop("includers", None)
            return differs
        self.stamps[path] = settled_stamp_of(path)
        before = self._folders.get(path)
        now = before and self._scan(path, before.inherited)
        # What is neither a shader nor a folder is a `.gitignore`.
        if not before or not now or now.structure != before.structure:
            self.is_outdated = True
        elif now.files != before.files:
            self._folders[path] = now
            for derived in ("files", "_by_name", "includers"):
                self.__dict__.pop(derived, None)
            return True
        return self.is_outdated

    def _names_included_by(self, path: str) -> frozenset[str]:
        if path not in self._included:
            self.stamps[path] = settled_stamp_of(path)
            self._included[path] = included_names(text_or_nothing(path))
        return self._included[path]

    def _walk(self, root: Root, on_progress: Callable[[int], None] | None) -> None:
        limit = MAX_FOLDERS_OF_A_GUESS if root.guessed else MAX_FOLDERS
        pending = deque([(root.folder, inherited_rules(root.folder))])
        # Links wait until last, so that a folder is known by its real path and a loop finds it already seen.
        linked: deque[tuple[str, tuple[Patterns, ...]]] = deque()
        seen = {os.path.realpath(root.folder)}
        real_paths = {root.folder: os.path.realpath(root.folder)}
        while (pending or linked) and len(self._folders) < limit:
            path, inherited = (pending or linked).popleft()
            if path not in real_paths:
                real = real_paths[path] = os.path.realpath(path)
                if real in seen or real_paths[root.folder].startswith(os.path.join(real, "")):
                    continue
                seen.add(real)
            self.stamps[path] = settled_stamp_of(path)
            folder = self._folders[path] = self._scan(path, inherited)
            linked.extend((link, folder.rules) for link in folder.links)
            for inner in folder.folders:
                real = real_paths[inner] = os.path.join(real_paths[path], os.path.basename(inner))
                if real not in seen:
                    seen.add(real)
                    pending.append((inner, folder.rules))
            if on_progress is not None:
                on_progress(len(self._folders))

    def _scan(self, path: str, inherited: tuple[Patterns, ...]) -> _Folder:
        files, folders, links = [], [], []
        rules = inherited
        try:
            with os.scandir(path) as entries:
                for entry in entries:
                    name = entry.name
                    if name == GITIGNORE:
                        self.stamps.setdefault(entry.path, settled_stamp_of(entry.path))
                        rules = rules_of(path) + inherited
                    elif name.startswith(".") or name in _NEVER_ENTERED:
                        continue
                    elif entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
                    elif entry.is_symlink() and os.path.isdir(entry.path):
                        links.append(entry.path)
                    elif name.lower().endswith(_INDEXED):
                        files.append(entry.path)
        except OSError:
            pass  # A folder that is gone or closed to us holds nothing that we could read.

        def kept(paths: list[str], ending: str) -> list[str]:
            return sorted(path for path in paths if not (rules and is_ignored(path + ending, rules)))

        return _Folder(inherited, rules, kept(files, ""), kept(folders, os.sep), kept(links, ""))
