"""The file to which a new declaration of the project's own is added, and what it takes to start one."""

import os
from typing import NamedTuple

from shadels.project.paths import folder_and_above, is_inside, is_untitled
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Edit
from shadels.syntax.options import Options
from shadels.syntax.source import Source, Span

_CONFIGURATION = "shadels.toml"
_FIRST_FILE = "shadels-attributes.slang"


class DeclarationFile(NamedTuple):
    source: Source
    # To have the configuration list it.
    edits: tuple[Edit, ...] = ()
    # The paths among those that do not exist yet.
    creates: tuple[str, ...] = ()


def declaration_file(workspace: Workspace, shader: Source, options: Options) -> DeclarationFile | None:
    if options.declarations:
        listed = next(filter(None, map(workspace.read, options.declarations)), None)
        return DeclarationFile(listed) if listed else None
    if is_untitled(shader.path):
        return None
    above = (os.path.join(folder, _CONFIGURATION) for folder in folder_and_above(os.path.dirname(shader.path)))
    present = next(filter(None, map(workspace.read, above)), None)
    root = next((root for root in workspace.roots if is_inside(shader.path, root)), None)
    configuration = present or (Source(os.path.join(root, _CONFIGURATION), "") if root else None)
    if configuration is None or "declarations" in configuration.text:
        return None
    path = os.path.join(os.path.dirname(configuration.path), _FIRST_FILE)
    if workspace.read(path):
        return None
    line_end = "\r\n" if "\r\n" in configuration.text else "\n"
    listing = Edit(Span(configuration, 0, 0), f'declarations = ["{_FIRST_FILE}"]{line_end}')
    return DeclarationFile(Source(path, ""), (listing,), (path,) if present else (path, configuration.path))
