"""Arithmetic on absolute, normalised paths. Nothing here touches the disk."""

import os
from collections.abc import Iterable, Iterator


def is_untitled(path: str) -> bool:
    """Whether this names an editor buffer with no place on disk, such as `untitled:Untitled-1`."""
    scheme, colon, _ = path.partition(":")
    return bool(colon) and len(scheme) > 1 and "/" not in scheme and "\\" not in scheme


def absolute(path: str, base: str = "") -> str:
    """Paths in settings are written on one system and read on another, so either slash will do."""
    return os.path.abspath(os.path.join(base, os.path.expanduser(path.replace("\\", "/"))))


def folder_and_above(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)


def is_inside(path: str, folder: str) -> bool:
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(os.path.join(folder, "")))


def with_slashes(path: str) -> str:
    return path.replace("\\", "/")


def nearest_first(paths: Iterable[str], origin: str) -> list[str]:
    """Those that share the most folders with the origin, a folder, come first, and of those the shallowest."""
    above = list(folder_and_above(origin))

    def distance(path: str) -> tuple[int, int, str]:
        return sum(not is_inside(path, folder) for folder in above), path.count(os.sep), path

    return sorted(paths, key=distance)


def shown(path: str, base: str) -> str:
    """The path as a message gives it: relative if it lies in the base folder."""
    return os.path.relpath(path, base) if is_inside(path, base) else path
