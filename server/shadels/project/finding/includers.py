"""Finding the shader that a header is compiled through."""

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from shadels.project.dialects import HEADER_EXTENSIONS, SHARED_EXTENSIONS, extension_of
from shadels.project.engines.unity import is_unity_file
from shadels.project.finding.include_names import INCLUDE, name_key
from shadels.project.paths import is_untitled, nearest_first
from shadels.syntax.options import Dialect, Options
from shadels.syntax.source import Source
from shadels.syntax.tokens import BLOCK_COMMENT, WORD

if TYPE_CHECKING:
    from shadels.project.workspace import Workspace

MAX_CLIMB = 200
_ENTRY_POINT = re.compile(r"\[\s*(?:numthreads|shader)\s*\(|main\s*\(|\)\s*:\s*(?:sv_|color|position)|technique")
_TEXTUAL_SLANG = re.compile(r'#[ \t]*(?:pragma[ \t]+once|include[ \t]*["<][^">\n]*\.slang[">])')
_COMMENT = re.compile(rf"//.*|{BLOCK_COMMENT}")
_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:if|el|endif|pragma|undef|error).*", re.MULTILINE)
_DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(?:.*\\\r?\n)*.*", re.MULTILINE)


def outermost_includers(workspace: Workspace, source: Source, options: Options) -> Iterator[Source]:
    """Files that nothing includes and that lead to the source, likeliest first. An `#if` may yet bar the way."""
    seen = {source}

    def climb(file: Source) -> Iterator[Source]:
        is_outermost = True
        for includer, _ in _includers(workspace, file, options):
            is_outermost = False
            if includer not in seen and len(seen) < MAX_CLIMB:
                seen.add(includer)
                yield from climb(includer)
        if is_outermost and file is not source and extension_of(file.path) not in SHARED_EXTENSIONS:
            yield file

    return climb(source)


def name_as_fragment(workspace: Workspace, source: Source, options: Options) -> str | None:
    """The name by which the source is included between braces, where it need not hold whole declarations."""
    for includer, include in _includers(workspace, source, options):
        preamble = _COMMENT.sub("", includer.text[: include.start()])
        if preamble.count("{") > preamble.count("}"):
            return include["name"]
    return None


def _includers(workspace: Workspace, source: Source, options: Options) -> Iterator[tuple[Source, re.Match[str]]]:
    if is_untitled(source.path):
        return
    everywhere = is_header(workspace, source, options)
    if options.exact and not everywhere:
        return
    key = name_key(source.path)
    for path in _candidates(workspace, source, everywhere):
        if (includer := workspace.read(path)) is None or includer is source:
            continue
        for match in INCLUDE.finditer(includer.text):
            if name_key(match["name"]) == key:
                # The includer's own settings say which of several files of this name it means.
                its_options = workspace.own_contexts(includer)[0].options
                if workspace.find_include(match["name"], includer, match["quote"] == "<", its_options) is source:
                    if everywhere or _depends_on(source.text, includer.text[: match.start()]):
                        yield includer, match
                    break


def _candidates(workspace: Workspace, source: Source, everywhere: bool) -> Iterator[str]:
    """What the user has open comes first, then the folder. The index is only built if those give nothing."""
    folder, key = os.path.dirname(source.path), name_key(source.path)
    opened = [file.path for file in workspace.sources.open if key in workspace.names_included_by(file)]
    yield from nearest_first(opened, folder)
    yield from workspace.disk.includers_in(folder).get(key, ())
    if everywhere:
        for index in workspace.indexes.available(workspace.roots_around(folder)):
            yield from nearest_first(index.includers.get(key, ()), folder)


def is_header(workspace: Workspace, source: Source, options: Options) -> bool:
    extension = extension_of(source.path)
    if extension in HEADER_EXTENSIONS:
        return True
    if options.profile or options.entry:
        return False
    # A Slang file with no entry point is a module, unless its project joins them by `#include`.
    if options.dialect is Dialect.SLANG and extension != ".hlsl":
        is_textual = not options.exact and _TEXTUAL_SLANG.search(source.text) is not None
        return is_textual and not _ENTRY_POINT.search(source.text.lower())
    if extension != ".hlsl":
        return False
    # Unity compiles no `.hlsl` file on its own.
    return is_unity_file(source.path, workspace.disk) or not _ENTRY_POINT.search(source.text.lower())


def _depends_on(text: str, preamble: str) -> bool:
    """Whether a shader needs what its includer puts before it. Switches that it merely tests are optional."""
    preamble = _CONDITION.sub("", _COMMENT.sub("", preamble))
    if _DEFINE.sub("", preamble).strip():
        return True
    code = _CONDITION.sub("", _COMMENT.sub("", text))
    supplied = set(_DEFINE.findall(preamble)) - set(_DEFINE.findall(code))
    return not supplied.isdisjoint(WORD.findall(code))
