"""Results that are slow to compute and the same for every run, kept in the user's private cache folder."""

import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from platformdirs import user_cache_dir

from shadels import __version__

_Value = TypeVar("_Value")


def cached(name: str, inputs: str, compute: Callable[[], _Value]) -> _Value:
    """What `compute` returns, from disk if `inputs` are as they were. A missing or damaged file only costs time."""
    folder = user_cache_dir("shadels", appauthor=False)
    key = zlib.crc32(f"{__version__} {sys.version} {inputs}".encode())
    path = os.path.join(folder, f"{name}-{key:08x}.pickle")
    with suppress(OSError), open(path, "rb") as file:
        checksum, payload = file.read(4), file.read()
        if _is_private(file.fileno()) and checksum == _checksum(payload) and payload:
            stored: _Value = pickle.loads(payload)
            return stored
    value = compute()
    with suppress(OSError):
        _store(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


def _is_private(descriptor: int) -> bool:
    """Loading a pickle runs code, so nobody else may have written it."""
    status = os.fstat(descriptor)
    return sys.platform == "win32" or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)


def _checksum(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def _store(path: str, payload: bytes) -> None:
    from tempfile import NamedTemporaryFile

    folder = os.path.dirname(path)
    os.makedirs(folder, mode=0o700, exist_ok=True)
    with NamedTemporaryFile(dir=folder, delete=False) as file:
        file.write(_checksum(payload) + payload)
    os.replace(file.name, path)
