"""Which files a module's name stands for, and a quick look at the modules that a text names."""

import re
from collections.abc import Sequence

from shadels.syntax.nodes import ModuleReference
from shadels.syntax.tokens import string_value

ModuleName = str | Sequence[str]
_BUILTIN_MODULES = frozenset({"core", "glsl", "slang/neural", "experimental/workgraph"})
_NAME = r'\s+(?:"(?P<path>[^"\n]+)"|(?P<dotted>[\w.]+))\s*;'
# Each starts with a literal, which makes the search many times faster than an alternative or a `\b` would.
_REFERENCES = {keyword: re.compile(keyword + _NAME) for keyword in ("import", "__include", "implementing")}


def module_name(reference: ModuleReference) -> ModuleName | None:
    """None while it is half typed."""
    path = reference.path
    if not path or not all(part.text for part in path):
        return None
    return string_value(path[0]) if path[0].type == "STRING" else tuple(part.text for part in path)


def is_builtin_module(name: ModuleName) -> bool:
    """Whether it ships with the compiler."""
    return _path_of(name).removesuffix(".slang") in _BUILTIN_MODULES


def module_file_names(name: ModuleName) -> list[str]:
    """`a.b_c` is `a/b_c.slang` or `a/b-c.slang`."""
    path = _path_of(name)
    if path.lower().endswith(".slang"):
        return [path]
    return list(dict.fromkeys((f"{path}.slang", f"{path.replace('_', '-')}.slang")))


def names_after(keyword: str, text: str) -> list[ModuleName]:
    """Without preprocessing: comments and inactive code count too."""
    return [match["path"] or match["dotted"].split(".") for match in _REFERENCES[keyword].finditer(text)]


def _path_of(name: ModuleName) -> str:
    return name if isinstance(name, str) else "/".join(name)
