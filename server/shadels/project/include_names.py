"""A quick look at what a text includes, without preprocessing it: comments and inactive code count too."""

import os
import re

INCLUDE = re.compile(r'#[ \t]*include\w*[ \t]*(?P<quote>["<])(?P<name>[^">\r\n]+)')


def name_key(path: str) -> str:
    """What every way of naming a file has in common: its last part, in lower case."""
    return os.path.basename(path.replace("\\", "/")).lower()


def included_names(text: str) -> frozenset[str]:
    return frozenset(name_key(match["name"]) for match in INCLUDE.finditer(text))
