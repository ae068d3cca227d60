"""Folders of files for tests that need a disk."""

from textwrap import dedent


def write_tree(folder, files):
    """Text is dedented, bytes are written as they are, and None deletes."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink()
        else:
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder
