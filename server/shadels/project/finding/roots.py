"""Which folders make up the project that a file belongs to."""

import os
import re
from typing import NamedTuple

from shadels.project.disk import Disk
from shadels.project.files import text_or_nothing
from shadels.project.paths import absolute, folder_and_above, is_inside

_MARKERS = frozenset({".git", ".hg", ".p4config", "shadels.toml", "ProjectSettings"})


class Root(NamedTuple):
    folder: str
    # Nothing says that this is a project: it is merely where a lone file lies, so it gets only a short scan.
    guessed: bool = False


def roots_around(folder: str, workspace_folders: tuple[str, ...], disk: Disk) -> list[Root]:
    """The roots that hold a folder, innermost first, and then the other folders of the workspace."""
    holding = {root for root in workspace_folders if is_inside(folder, root)}
    marked = next((above for above in folder_and_above(folder) if _is_project(above, disk)), None)
    if marked is not None and not any(is_inside(marked, root) for root in holding):
        holding.add(marked)
    own = [Root(root, is_catch_all(root)) for root in sorted(holding, key=len, reverse=True)]
    if all(root.guessed for root in own):
        own = [Root(folder, guessed=True)]
    return own + [Root(root) for root in workspace_folders if root not in holding and not is_catch_all(root)]


def is_catch_all(folder: str) -> bool:
    """A home folder or the top of a drive holds many projects, and is none itself."""
    return folder in (os.path.dirname(folder), os.path.expanduser("~"))


def has_empty_submodule(folder: str, disk: Disk) -> bool:
    if ".gitmodules" not in disk.names_in(folder):
        return False
    paths = re.findall(r"^\s*path\s*=\s*(.*\S)", text_or_nothing(os.path.join(folder, ".gitmodules")), re.MULTILINE)
    return any(not disk.names_in(absolute(path, folder)) for path in paths)


def _is_project(folder: str, disk: Disk) -> bool:
    if is_catch_all(folder):
        return False
    names = disk.names_in(folder)
    return not _MARKERS.isdisjoint(names) or ("Config" in names and any(name.endswith(".uproject") for name in names))
