"""Guessing the macro with which a build switches off the C++ half of the headers that it shares with shaders."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from shadels.project.dialects import HEADER_EXTENSIONS, extension_of
from shadels.syntax.notes import IncludeLink, Macro
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.source import Source
from shadels.syntax.written_text import written_text

if TYPE_CHECKING:
    from shadels.project.contexts import Context
    from shadels.project.workspace import Workspace

# Each attempt preprocesses a whole shader.
_MOST_MACROS_TRIED = 3
_HEADERS_KEPT = 4096
_ONLY_IN_CPP = (
    *("std::", "glm::", "DirectX::", "namespace DirectX", "public:", "private:", "noexcept", "alignas("),
    *("<cstdint>", "<stdint.h>", "<cmath>", "<vector>", "<DirectXMath.h>", "<glm/"),
)
_OTHER_LANGUAGE = re.compile(r"cplusplus|cpp|host|cpu|glsl|^gl_|metal|msl|pssl|cuda|^_msc|^_win", re.IGNORECASE)
_SHADER_LANGUAGE = re.compile(r"hlsl|slang|shader|gpu", re.IGNORECASE)


def without_cpp(workspace: Workspace, context: Context) -> Context:
    """With the macro defined that leaves the least C++ in sight, if the context reads any."""
    root, options, _ = context
    if options.exact or options.engine or not ("include" in root.text or _cpp_in(root, root.version)):
        return context
    outline = workspace.outline(*context)
    places = list(_active_cpp(outline))
    best, fewest = context, len(places)
    for name in islice(_switches(outline, places), _MOST_MACROS_TRIED if places else 0):
        attempt = context._replace(options=options._replace(defines=(*options.defines, (name, "1"))))
        if (count := len(list(_active_cpp(workspace.outline(*attempt))))) < fewest:
            best, fewest = attempt, count
        if not fewest:
            break
    return best


def _active_cpp(outline: Outline) -> Iterator[tuple[Source, int]]:
    return ((file, at) for file in outline.sources() for at in outline.active(file, _cpp_in(file, file.version)))


@lru_cache(maxsize=_HEADERS_KEPT)
def _cpp_in(source: Source, version: int) -> list[int]:
    marks = [mark for mark in _ONLY_IN_CPP if extension_of(source.path) in HEADER_EXTENSIONS and mark in source.text]
    offsets = (match.start() for mark in marks for match in re.finditer(re.escape(mark), source.text))
    return [offset for offset in offsets if not written_text(source).is_quoted(offset)]


def _switches(outline: Outline, places: list[tuple[Source, int]]) -> Iterator[str]:
    """The unset macros that are tested on the way to those places, likeliest first."""
    links = {link.target: link.span for link in outline.notes(IncludeLink)}
    on_the_way = set(places)
    for source in {source for source, _ in places}:
        while link := links.pop(source, None):
            source = link.source
            on_the_way.add((source, link.start))
    tested = {name for source, offset in on_the_way for name in _tested_around(source, offset)}
    tested -= {"defined", *(macro.name.text for macro in outline.notes(Macro)), *dict(outline.options.defines)}
    names = (name for name in tested if not _OTHER_LANGUAGE.search(name))
    yield from sorted(names, key=lambda name: (not _SHADER_LANGUAGE.search(name), name))


def _tested_around(source: Source, offset: int) -> Iterator[str]:
    for branch in written_text(source).branches:
        if branch.line.end <= offset < branch.end:
            for each in (*branch.earlier, branch):
                yield from (token.text for token in each.line.directive.operands if token.type == "NAME")
