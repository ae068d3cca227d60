"""The one object through which every other layer reads files and learns how they are compiled."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from shadels.project.config.configuration import Configuration
from shadels.project.config.formats import FORMATS
from shadels.project.config.settings import Settings
from shadels.project.contexts import Context, Regions, contexts_of, contexts_on_its_own
from shadels.project.dialects import SHADER_EXTENSIONS, SHADERLAB, STAGE_EXTENSIONS, extension_of
from shadels.project.disk import MAX_NEIGHBOURS, Disk, changed_among
from shadels.project.engines.literate import LITERATE, code_blocks
from shadels.project.finding.include_names import included_names
from shadels.project.finding.indexing import Indexes
from shadels.project.finding.links import Links
from shadels.project.finding.module_names import ModuleName, module_file_names, names_after, says
from shadels.project.finding.roots import Root, is_catch_all, roots_around
from shadels.project.finding.search import FileSearch, Request
from shadels.project.paths import folder_and_above, is_untitled, with_slashes
from shadels.project.sources import Sources, difference
from shadels.syntax.findings import Finding
from shadels.syntax.options import Dialect, Options
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.outline_cache import OutlineCache
from shadels.syntax.source import Source

__all__ = ["Context", "Workspace"]


class Workspace:
    def __init__(self, roots: Iterable[str] = (), flags: Settings | None = None, variant: str | None = None) -> None:
        # Goes up on every change, except an edit that stayed inside one function body.
        self.revision = 0
        self.roots = tuple(map(os.path.abspath, roots))
        # From the command line: the strongest layer of settings.
        self.flags = flags or Settings()
        self.editor_sections: Mapping[str, Any] = {}
        self.selected_variant = variant
        self.disk = Disk()
        self.indexes = Indexes()
        self.sources = Sources(self.disk)
        self._search = FileSearch(self.disk, self.indexes, self.roots_around, self._buffer_paths)
        self._outlines = OutlineCache(self.find_include)
        self._links = Links()
        self._contexts: dict[Source, list[Context]] = {}
        self._own_contexts: dict[Source, list[Context]] = {}
        self._named_modules: dict[Source, list[Source]] = {}
        self._included_names: dict[Source, frozenset[str]] = {}

    @cached_property
    def configuration(self) -> Configuration:
        return Configuration(self)

    # Texts

    def read(self, path: str) -> Source | None:
        """The open buffer, or else the file. If neither can be had, `sources.failures` says why."""
        return self.sources.read(_normal(path))

    def open(self, path: str, text: str, language_id: str | None = None) -> Source:
        path = _normal(path)
        # The user may have just made this file, and others with it.
        self.files_changed(changed_among(self.disk.stamps))
        source = self.sources.loaded(path) or self.sources.add(path, text)
        self.sources.open[source] = language_id
        self.replace_text(source, text)
        self._buffer_came_or_went(source)
        return source

    def close(self, path: str) -> None:
        source = self.sources.loaded(_normal(path))
        if source is not None and source in self.sources.open:
            del self.sources.open[source]
            self._read_again(source)
            self._buffer_came_or_went(source)

    def edit(self, source: Source, start: int, end: int, text: str) -> None:
        stayed_in_body = self._outlines.edit(source, start, end, text)
        if os.path.basename(source.path) in FORMATS:
            self._reconfigure()
        # Any edit to ShaderLab moves the regions that are compiled.
        elif not stayed_in_body or extension_of(source.path) == SHADERLAB:
            self._changed(source)

    def replace_text(self, source: Source, text: str) -> None:
        if text != source.text:
            self.edit(source, *difference(source.text, text))

    # How a file is compiled

    def contexts(self, source: Source) -> list[Context]:
        """One, except for the program blocks of ShaderLab."""
        if source not in self._contexts:
            self._contexts[source] = contexts_of(self, source)
        return self._contexts[source]

    def own_contexts(self, source: Source) -> list[Context]:
        """As if nothing included the file."""
        if source not in self._own_contexts:
            self._own_contexts[source] = contexts_on_its_own(self, source)
        return self._own_contexts[source]

    def outline(self, source: Source, options: Options, regions: Regions | None = None) -> Outline:
        if source.path.endswith(LITERATE):
            regions = code_blocks(source.text)
        return self._outlines.outline(source, options, regions)

    # Finding files

    def find_include(self, name: str, includer: Source, angled: bool, options: Options) -> Source | None:
        return self._follow(self.request([name], includer, options, angled=angled), includer)

    def find_module(self, name: ModuleName, importer: Source, options: Options) -> Source | None:
        """By the parts of a dotted name, or by the string that stands for one."""
        found = self._follow(self.request(module_file_names(name), importer, options), importer)
        if found is None and says("implementing", name, importer.text):
            # A module's name is what its `module` line says, whatever its file is called.
            nearby = filter(None, map(self.read, self._slang_files_around(importer)))
            if found := next((file for file in nearby if says("module", name, file.text)), None):
                self._links.add(importer, found)
        return found

    def request(self, names: Sequence[str], asker: Source, options: Options, *, angled: bool = False) -> Request:
        folder = self.folder_of(asker.path)
        infer = not options.exact and self.configuration.settings(asker.path).infer_paths is not False
        beside = [] if angled else [folder]
        if options.dialect is Dialect.HLSL and not angled and not infer:
            # DXC also looks beside every file that is open above the includer.
            beside += [self.folder_of(above.path) for above in self._links.leading_to(asker)]
        folders = tuple(dict.fromkeys((*beside, *options.include_dirs)))
        return Request(tuple(map(with_slashes, names)), folder, folders, options.virtual_dirs, infer)

    def locate(self, request: Request) -> str | None:
        return self._search.find(request)

    def shader_files(self) -> list[str]:
        """Every shader in the project, open or not. This waits for the index."""
        buffers = self._buffer_paths()
        roots = self.indexed_roots() or [root for path in buffers for root in self.roots_around(self.folder_of(path))]
        return sorted({*buffers, *(path for root in roots for path in self.shaders_under(root))})

    def shaders_under(self, root: Root) -> list[str]:
        return [
            path
            for path in self.indexes.complete(root).files
            if (extension := extension_of(path)) in SHADER_EXTENSIONS
            or (extension in STAGE_EXTENSIONS and self.configuration.settings(path).dialect)
        ]

    def dependents(self, source: Source) -> list[Source]:
        """The other open files whose findings may rest on this one."""
        users = {source, *self._links.leading_to(source)}
        return [
            file
            for file in self.sources.open
            if file is not source
            for context in self.contexts(file)[:1]
            if context.root in users or not users.isdisjoint(map(self.sources.loaded, context.options.declarations))
        ]

    def names_included_by(self, source: Source) -> frozenset[str]:
        if source not in self._included_names:
            self._included_names[source] = included_names(source.text)
        return self._included_names[source]

    def modules_named_by(self, source: Source, options: Options) -> list[Source]:
        """What it may import or `__include`, judging by its text alone."""
        if source not in self._named_modules:
            names = names_after("import", source.text) + names_after("__include", source.text)
            self._named_modules[source] = [*filter(None, (self.find_module(name, source, options) for name in names))]
        return self._named_modules[source]

    def folder_of(self, path: str) -> str:
        """An untitled buffer counts as lying in the first root."""
        if is_untitled(path):
            return self.roots[0] if self.roots else os.getcwd()
        return os.path.dirname(path)

    def roots_around(self, folder: str) -> list[Root]:
        return roots_around(folder, self.roots, self.disk)

    def indexed_roots(self) -> list[Root]:
        return [Root(folder) for folder in self.roots if not is_catch_all(folder)]

    # Settings

    def set_roots(self, folders: Iterable[str]) -> None:
        before, self.roots = self.roots, tuple(map(os.path.abspath, folders))
        self.indexes.drop(set(before) - set(self.roots))
        self._reconfigure()

    def set_editor_settings(self, sections: Mapping[str, Any]) -> list[str]:
        """Take the sections as the editor sent them, and say what is wrong in them."""
        if sections != self.editor_sections:
            self.editor_sections = sections
            self._reconfigure()
        return self.configuration.editor_mistakes()

    def select_variant(self, name: str | None) -> None:
        """None goes back to the default."""
        self.selected_variant = name
        self._reconfigure()

    def configuration_findings(self) -> list[Finding]:
        """The mistakes in the configuration files of the roots, and of every file that has been looked at."""
        for root in self.roots:
            self.configuration.contents_above(root)
        return self.configuration.findings()

    # Changes from outside

    def changes_on_disk(self) -> list[str]:
        """The files and folders that differ from when we read them. Safe to call from another thread."""
        return list({*changed_among(self.disk.stamps), *self.indexes.changes()})

    def files_changed(self, paths: Iterable[str]) -> bool:
        """Take in files or folders that were made, changed or deleted. True if any result may be different."""
        before = self.revision
        changed = {os.path.abspath(path) for path in paths}
        changed |= set(map(os.path.dirname, changed))
        layout_differs = self.indexes.absorb(changed)
        for path in changed:
            layout_differs |= self.disk.absorb(path)
            self._source_changed(path)
        if any(map(self.configuration.is_outdated_by, changed)):
            self._reconfigure()
        if layout_differs:
            self._search_again()
        return self.revision != before

    def index_arrived(self) -> bool:
        """Call when a scan ends. True if answers were given without it, which are now put right."""
        if awaited := self.indexes.adopt_finished():
            self._search_again()
            self._changed()
        return awaited

    def _source_changed(self, path: str) -> None:
        source = self.sources.loaded(path)
        if self.sources.failures.pop(path, None) is not None:
            self._reconfigure()
        if source is not None and source not in self.sources.open:
            self._read_again(source)

    def _read_again(self, source: Source) -> None:
        text = self.sources.text_on_disk(source.path)
        if text is None or self.sources.relinked(source):
            self.sources.remove(source)
            self._links.remove(source)
            self._changed(source)
            self._forget_outlines()
        elif text != source.text:
            self.replace_text(source, text)
            # Nobody is typing in this file, so nobody else would pass on an edit that stayed inside a body.
            self._changed(source)

    def _buffer_came_or_went(self, source: Source) -> None:
        self.disk.set_buffers(self._buffer_paths())
        self._changed(source)
        if self.sources.failures.pop(source.path, None) is not None and source in self.sources.open:
            self._forget_outlines()
        if os.path.basename(source.path) in FORMATS:
            self._reconfigure()
        if self._search.reconsider(source.path):
            self._forget_outlines()

    def _search_again(self) -> None:
        if self._search.reconsider():
            self._forget_outlines()
        before = {source: self._contexts.pop(source) for source in list(self._contexts)}
        self._own_contexts.clear()
        if any(self.contexts(source) != before[source] for source in self.sources.open if source in before):
            self._changed()

    def _reconfigure(self) -> None:
        self.__dict__.pop("configuration", None)
        self._own_contexts.clear()
        self._search.forget()
        self._forget_outlines()

    def _forget_outlines(self) -> None:
        self._outlines.forget()
        self._named_modules.clear()
        self._changed()

    def _changed(self, source: Source | None = None) -> None:
        self.revision += 1
        self._contexts.clear()
        if source is not None:
            self._own_contexts.pop(source, None)
            self._included_names.pop(source, None)
            self._named_modules.pop(source, None)

    def _follow(self, request: Request, asker: Source) -> Source | None:
        path = self.locate(request)
        if target := None if path is None else self.sources.read(path):
            self._links.add(asker, target)
        return target

    def _slang_files_around(self, source: Source) -> list[str]:
        """The open ones, and those in its folder and the one above."""
        folders = islice(folder_and_above(self.folder_of(source.path)), 2)
        nearby = [os.path.join(folder, name) for folder in folders for name in sorted(self.disk.names_in(folder))]
        return [path for path in (*self._buffer_paths(), *nearby) if path.endswith(".slang")][:MAX_NEIGHBOURS]

    def _buffer_paths(self) -> list[str]:
        return [source.path for source in self.sources.open]


def _normal(path: str) -> str:
    return path if is_untitled(path) else os.path.abspath(path)
