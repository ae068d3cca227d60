"""Folders of files for tests that need a disk."""

import os
from itertools import count
from textwrap import dedent

_MOMENTS = count(1_000_000_000)


def write_tree(folder, files):
    """Text is dedented, bytes are written as they are, and None deletes."""
    for name, content in files.items():
        path = folder / name
        existing = next(above for above in path.parents if above.exists())
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink()
        else:
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
            _age(path)
        _age(existing)
    return folder


def _age(path):
    """A test makes several changes within one tick of the file system's clock, which no user does."""
    moment = next(_MOMENTS)
    os.utime(path, (moment, moment))
