"""Completion of the path in an `#include` and of the module in an `import`."""

import os
import re
from collections.abc import Iterator

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.ide.completion.context import FilePath
from shadels.ide.half_typed.text import TypedText
from shadels.project.dialects import SHADER_EXTENSIONS, SHARED_EXTENSIONS, extension_of
from shadels.project.finding.module_names import module_file_names, names_after
from shadels.project.finding.search import Request
from shadels.project.paths import with_slashes
from shadels.semantics.program import Program
from shadels.syntax.notes import IncludeLink
from shadels.syntax.source import Span

_REST_OF_NAME = re.compile(r"[\w.+-]*")


def paths(program: Program, typed: TypedText, context: FilePath) -> Completions:
    is_dotted = not context.opener
    written = context.written.replace(".", "/") if is_dotted else with_slashes(context.written)
    folder, slash, name = written.rpartition("/")
    request = program.workspace.request([folder + slash], program.source, program.options, angled=context.opener == "<")
    items: dict[str, Item] = {}
    for entry, is_folder in _entries(program, request, is_dotted):
        if item := _item(entry, is_folder, context):
            items.setdefault(item.label, item)
    rest = _REST_OF_NAME.match(typed.source.text, typed.offset)
    span = Span(typed.source, typed.offset - len(name), rest.end() if rest and not is_dotted else typed.word.end)
    return Completions(span, list(items.values()))


def _item(entry: str, is_folder: bool, context: FilePath) -> Item | None:
    extension = extension_of(entry)
    is_shader = extension == ".slang" if context.is_module else extension in SHADER_EXTENSIONS | SHARED_EXTENSIONS
    if entry.startswith(".") or not (is_folder or is_shader):
        return None
    if context.opener:
        return (
            Item(entry, ItemKind.FOLDER, text=f"{entry}/", leads_on=True) if is_folder else Item(entry, ItemKind.FILE)
        )
    name = (entry if is_folder else os.path.splitext(entry)[0]).replace("-", "_")
    return Item(name, ItemKind.FOLDER if is_folder else ItemKind.MODULE) if name.isidentifier() else None


def _entries(program: Program, request: Request, is_dotted: bool) -> Iterator[tuple[str, bool]]:
    """The names in each folder that the written part may lead to, and whether they are folders."""
    workspace, written = program.workspace, request.names[0]
    places = [*request.through_virtual_dirs(written), *((root, written) for root in _roots(program, request))]
    if is_dotted:
        places += [(root, rest.replace("_", "-")) for root, rest in places if "_" in rest]
    for folder in dict.fromkeys(os.path.normpath(os.path.join(*place)) for place in places):
        inside = os.path.join(folder, "")
        for name in sorted(workspace.disk.names_in(folder)):
            if inside + name != program.source.path:
                yield name, os.path.isdir(inside + name)
        for unsaved in workspace.sources.open:
            if unsaved.path.startswith(inside) and unsaved is not program.source:
                name, separator, _ = unsaved.path.removeprefix(inside).partition(os.sep)
                yield name, bool(separator)
    for prefix, _ in request.virtual_dirs:
        rest = f"{prefix.strip('/')}/"
        if rest.startswith(written.lstrip("/")) and (name := rest[len(written.lstrip("/")) :].partition("/")[0]):
            yield name, True


def _roots(program: Program, request: Request) -> Iterator[str]:
    yield from request.folders
    if not request.infer:
        return
    # Where the file's other includes and imports were found shows which folders its build passes to the compiler.
    workspace, source = program.workspace, program.source
    found = [(link.name, link.target) for link in program.outline.notes(IncludeLink, source)]
    for module in names_after("import", source.text):
        found.append((module_file_names(module)[0], workspace.find_module(module, source, program.options)))
    for name, target in found:
        if target and ".." not in name:
            yield os.path.join(target.path, *[os.pardir] * len(with_slashes(name).strip("/").split("/")))
    yield request.folder
    yield from (root.folder for root in workspace.roots_around(request.folder))
