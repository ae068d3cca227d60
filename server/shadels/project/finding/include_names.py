"""A quick look at what a text includes, without preprocessing it: comments and inactive code count too."""

import os
import re

INCLUDE = re.compile(r'#[ \t]*include\w*[ \t]*(?P<quote>["<])(?P<name>[^">\r\n]+)')
# A key that no file has. It stands for every include out of a Unity package.
ANY_UNITY_PACKAGE = "packages/"


def name_key(path: str) -> str:
    """What every way of naming a file has in common: its last part, in lower case."""
    return os.path.basename(path.replace("\\", "/")).lower()


def included_names(text: str) -> frozenset[str]:
    names = [match["name"] for match in INCLUDE.finditer(text)]
    return frozenset((*map(name_key, names), *(ANY_UNITY_PACKAGE for name in names if name.startswith("Packages/"))))
