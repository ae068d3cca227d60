"""Which files a module's name stands for, and a quick look at the modules that a text names."""

import re
from collections.abc import Sequence

from shadels.project.engines.literate import LITERATE
from shadels.syntax.nodes import ModuleReference

type ModuleName = str | Sequence[str]
_BUILTIN_MODULES = frozenset({"core", "glsl", "slang/neural", "experimental/workgraph"})
_NAME = r'\s+(?:"(?P<path>[^"\n]+)"|(?P<dotted>[\w.]+))\s*;'
# Each starts with a literal, which makes the search many times faster than an alternative or a `\b` would.
_REFERENCES = {keyword: re.compile(keyword + _NAME) for keyword in ("import", "__include", "implementing", "module")}


def module_name(reference: ModuleReference) -> ModuleName | None:
    """None while it is half typed."""
    path = reference.path
    if not path or not all(part.text for part in path):
        return None
    # The string is a path, in which a backslash escapes nothing.
    return path[0].text.strip('"') if path[0].type == "STRING" else tuple(part.text for part in path)


def is_builtin_module(name: ModuleName) -> bool:
    """Whether it ships with the compiler."""
    return _path_of(name).removesuffix(".slang") in _BUILTIN_MODULES


def module_file_names(name: ModuleName) -> list[str]:
    """`a.b_c` is `a/b_c.slang` or `a/b-c.slang`, or failing those the literate form of either."""
    path = _path_of(name)
    if path.lower().endswith((".slang", LITERATE)):
        return [path]
    stems = dict.fromkeys((path, path.replace("_", "-")))
    return [stem + extension for extension in (".slang", LITERATE) for stem in stems]


def says(keyword: str, name: ModuleName, text: str) -> bool:
    """Whether the text has `keyword name;` in any spelling of the name."""
    return any(_plain(name) == _plain(other) for other in names_after(keyword, text))


def names_after(keyword: str, text: str) -> list[ModuleName]:
    """Without preprocessing: comments and inactive code count too."""
    return [match["path"] or match["dotted"].split(".") for match in _REFERENCES[keyword].finditer(text)]


def _path_of(name: ModuleName) -> str:
    return name if isinstance(name, str) else "/".join(name)


def _plain(name: ModuleName) -> str:
    return _path_of(name).removesuffix(".slang").replace("-", "_")
