"""Results that are slow to compute and the same for every run, kept in the user's private cache folder."""

import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
lazy from tempfile import NamedTemporaryFile

from platformdirs import user_cache_dir

# Enough for several versions side by side, such as an editor's and the command line's.
_FILES_KEPT = 48


def cached[Value](name: str, inputs: str, compute: Callable[[], Value]) -> Value:
    """What `compute` returns, from disk if `inputs` are as they were. A missing or damaged file only costs time."""
    folder = user_cache_dir("shadels", appauthor=False)
    key = zlib.crc32(f"{sys.version} {inputs}".encode(), _front_end_checksum())
    path = os.path.join(folder, f"{name}-{key:08x}.pickle")
    with suppress(OSError), open(path, "rb") as file:
        checksum, payload = file.read(4), file.read()
        if _is_private(file.fileno()) and checksum == _checksum(payload) and payload:
            stored: Value = pickle.loads(payload)
            return stored
    value = compute()
    with suppress(OSError):
        _store(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


@cache
def _front_end_checksum() -> int:
    """The code that computes what is cached can change while the version number stays."""
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("syntax/**/*.py"))))


def _is_private(descriptor: int) -> bool:
    """Loading a pickle runs code, so nobody else may have written it."""
    status = os.fstat(descriptor)
    return sys.platform == "win32" or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)


def _checksum(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(4)


def _store(path: str, payload: bytes) -> None:
    folder = os.path.dirname(path)
    os.makedirs(folder, mode=0o700, exist_ok=True)
    with NamedTemporaryFile(dir=folder, delete=False) as file:
        file.write(_checksum(payload) + payload)
    os.replace(file.name, path)
    for outdated in sorted(Path(folder).glob("*.pickle"), key=os.path.getmtime)[:-_FILES_KEPT]:
        outdated.unlink()
