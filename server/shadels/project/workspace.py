"""The one object through which every other layer reads files and learns how they are compiled."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from shadels.project.dialects import SHADER_EXTENSIONS, dialect_of, extension_of
from shadels.project.disk import Disk
from shadels.project.indexing import Indexes
from shadels.project.paths import is_untitled
from shadels.project.roots import Root, roots_around
from shadels.project.search import FileSearch, module_file_names, request_for
from shadels.project.settings import Settings
from shadels.project.sources import Sources, difference
from shadels.syntax.options import Dialect, Options
from shadels.syntax.source import Source

if TYPE_CHECKING:
    from shadels.syntax.outline import Outline
    from shadels.syntax.outline_cache import OutlineCache

Regions = tuple[tuple[int, int], ...]


class Context(NamedTuple):
    """What to compile in order to see a file."""

    root: Source
    options: Options
    regions: Regions | None = None


class Workspace:
    def __init__(self, roots: Iterable[str] = (), flags: Settings | None = None) -> None:
        self.revision = 0
        self.roots = tuple(map(os.path.abspath, roots))
        self.flags = flags or Settings()
        self.disk = Disk()
        self.indexes = Indexes()
        self.sources = Sources(self.disk)
        self.search = FileSearch(self.disk, self.indexes, self.roots_around, self._buffer_paths)

    @cached_property
    def _outlines(self) -> OutlineCache:
        from shadels.syntax.outline_cache import OutlineCache

        return OutlineCache(self.find_include)

    def read(self, path: str) -> Source | None:
        return self.sources.read(_normal(path))

    def open(self, path: str, text: str, language_id: str | None = None) -> Source:
        path = _normal(path)
        source = self.sources.loaded(path) or self.sources.add(path, text)
        self.sources.open[source] = language_id
        self.replace_text(source, text)
        self._files_came_or_went()
        return source

    def close(self, path: str) -> None:
        source = self.sources.loaded(_normal(path))
        if source is None or source not in self.sources.open:
            return
        del self.sources.open[source]
        if (text := self.sources.text_on_disk(source.path)) is None:
            self.sources.remove(source)
        else:
            self.replace_text(source, text)
        self._files_came_or_went()

    def edit(self, source: Source, start: int, end: int, text: str) -> None:
        if not self._outlines.edit(source, start, end, text):
            self.revision += 1

    def replace_text(self, source: Source, text: str) -> None:
        if text != source.text:
            self.edit(source, *difference(source.text, text))

    def contexts(self, source: Source) -> list[Context]:
        dialect = self.flags.dialect or dialect_of(source.path, self.sources.open.get(source)) or Dialect.HLSL
        return [Context(source, self.flags.options(dialect))]

    def outline(self, source: Source, options: Options, regions: Regions | None = None) -> Outline:
        return self._outlines.outline(source, options, regions)

    def find_include(self, name: str, includer: Source, angled: bool, options: Options) -> Source | None:
        return self._find([name], includer, options, angled)

    def find_module(self, name: str | Sequence[str], importer: Source, options: Options) -> Source | None:
        return self._find(module_file_names(name), importer, options, angled=False)

    def shader_files(self) -> list[str]:
        files = [path for root in self.roots for path in self.indexes.complete(Root(root)).files]
        return sorted({*(path for path in files if extension_of(path) in SHADER_EXTENSIONS), *self._buffer_paths()})

    def roots_around(self, folder: str) -> list[Root]:
        return roots_around(folder, self.roots, self.disk)

    def _find(self, names: list[str], asker: Source, options: Options, angled: bool) -> Source | None:
        folder = (*self.roots, os.getcwd())[0] if is_untitled(asker.path) else os.path.dirname(asker.path)
        path = self.search.find(request_for(names, folder, options, angled=angled, infer=not options.exact))
        return None if path is None else self.sources.read(path)

    def _buffer_paths(self) -> list[str]:
        return [source.path for source in self.sources.open]

    def _files_came_or_went(self) -> None:
        self.revision += 1
        self.disk.set_buffers(self._buffer_paths())
        if self.search.reconsider():
            self._outlines.forget()


def _normal(path: str) -> str:
    return path if is_untitled(path) else os.path.abspath(path)
