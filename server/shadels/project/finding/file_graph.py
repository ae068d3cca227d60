"""Which files of the project include or import which. It goes by their text, so inactive `#if` branches count too."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from shadels.project.finding.include_names import INCLUDE, name_key
from shadels.project.finding.module_names import ModuleName, module_file_names, names_after
from shadels.project.workspace import Workspace
from shadels.syntax.notes import IncludeLink
from shadels.syntax.source import Source, Span

_COMPUTED_INCLUDE = re.compile(r"#[ \t]*include[ \t]+\w")
_TEXTS_KEPT = 1 << 14


class _Link(NamedTuple):
    # The `name_key` of a file that it may lead to.
    key: str
    name: ModuleName
    # `"` or `<` for an `#include`, and None for a module.
    quote: str | None


class FileGraph:
    """Good until the workspace's revision changes. A link is only resolved once its file's name is asked about."""

    def __init__(self, workspace: Workspace, also: Iterable[Source]) -> None:
        self._workspace = workspace
        self._targets: dict[tuple[Source, _Link], Source | None] = {}
        self._links_to: dict[str, list[tuple[Source, _Link]]] = defaultdict(list)
        self.indexed = dict.fromkeys(filter(None, map(workspace.read, workspace.shader_files())))
        self.files = list(dict.fromkeys([*also, *self.indexed]))
        known, keys = set(self.files), {name_key(file.path) for file in self.files}
        for file in self.files:
            for link in self._links_from(file):
                self._links_to[link.key].append((file, link))
                # The index leaves out C++ headers, and all that lies outside the project.
                if link.key not in keys and (target := self._target(file, link)) and target not in known:
                    known.add(target)
                    self.files.append(target)

    def users(self, source: Source) -> Iterator[Source]:
        """The files that include it, import it or implement it, or that ask for its name and find nothing."""
        links = self._links_to[name_key(source.path)]
        return (file for file, link in links if self._target(file, link) in (source, None))

    def includers(self, source: Source) -> Iterator[Source]:
        links = self._links_to[name_key(source.path)]
        return (file for file, link in links if link.quote and self._target(file, link) is source)

    def included(self, source: Source) -> Iterator[Source]:
        return filter(None, (self._target(source, link) for link in self._links_from(source) if link.quote))

    def includes_in(self, source: Source) -> Iterator[tuple[Span, Source]]:
        """Each `#include` that names a file, with that file."""
        for match in INCLUDE.finditer(source.text):
            if target := self._target(source, _include(match)):
                yield Span(source, *match.span()), target

    def _links_from(self, source: Source) -> list[_Link]:
        written, has_computed = _written_links(source, source.version)
        if not has_computed:
            return written
        outlines = (self._workspace.outline(*context) for context in self._workspace.contexts(source))
        notes = (note for outline in outlines for note in outline.notes(IncludeLink, source))
        return [*written, *(_Link(name_key(note.name), note.name, "<" if note.angled else '"') for note in notes)]

    def _target(self, source: Source, link: _Link) -> Source | None:
        if (source, link) not in self._targets:
            workspace = self._workspace
            options = workspace.own_contexts(source)[0].options
            self._targets[source, link] = (
                workspace.find_include(str(link.name), source, link.quote == "<", options)
                if link.quote
                else workspace.find_module(link.name, source, options)
            )
        return self._targets[source, link]


def _include(match: re.Match[str]) -> _Link:
    return _Link(name_key(match["name"]), match["name"], match["quote"])


@lru_cache(maxsize=_TEXTS_KEPT)
def _written_links(source: Source, version: int) -> tuple[list[_Link], bool]:
    """Also whether a macro names any file that it includes."""
    text = source.text
    links = list(map(_include, INCLUDE.finditer(text)))
    for keyword in ("import", "__include", "implementing"):
        for name in names_after(keyword, text):
            hashable = name if isinstance(name, str) else tuple(name)
            links += [_Link(key, hashable, None) for key in dict.fromkeys(map(name_key, module_file_names(name)))]
    return links, _COMPUTED_INCLUDE.search(text) is not None
