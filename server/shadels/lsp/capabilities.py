"""What the client says it can do."""

from functools import reduce
from typing import Any


def capability(declared: object, path: str) -> Any:
    """By its dotted name in lsprotocol's spelling. None if it, or anything above it, is absent."""
    return reduce(lambda part, name: getattr(part, name, None), path.split("."), declared)
