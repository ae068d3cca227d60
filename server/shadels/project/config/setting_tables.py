"""Reading a table of settings, whichever format it came in. A mistake costs only the value that holds it."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
lazy from difflib import get_close_matches

from shadels.folders import STDLIB
from shadels.project.config import setting_values as values
from shadels.project.config.setting_values import BadValue, expected
from shadels.project.config.settings import Settings, parse_define
from shadels.project.finding.gitignore import Patterns, patterns_in
from shadels.project.paths import absolute, with_slashes

type Keys = tuple[str | int, ...]
_VARIABLE = re.compile(r"\$\{([^}]*)\}")


class Mistake(NamedTuple):
    keys: Keys
    message: str
    # The value was thrown away, as opposed to being merely suspect.
    rejected: bool

    def __str__(self) -> str:
        return f"`{'.'.join(key for key in self.keys if isinstance(key, str))}`: {self.message}"


class Group(NamedTuple):
    """Settings for some files, or for all."""

    settings: Settings
    files: Patterns | None = None

    def applies_to(self, path: str) -> bool:
        return self.files is None or bool(self.files.verdict(path))


def key_form(key: str) -> str:
    """`includeDirs`, `include_dirs` and `include-dirs` are one key."""
    return key.lower().replace("_", "").replace("-", "")


class TableReader:
    def __init__(self, folder: str, workspace_folders: tuple[str, ...]) -> None:
        """Relative paths start at `folder`. The first workspace folder is `${workspaceFolder}`."""
        self.mistakes: list[Mistake] = []
        # Paths that were named but are not there.
        self.absent: set[str] = set()
        self._folder = folder
        self._keys: Keys = ()
        self._variables = {
            **{f"workspaceFolder:{os.path.basename(root)}": root for root in workspace_folders},
            **dict.fromkeys(("workspaceFolder", "workspaceRoot"), workspace_folders[0]),
            "userHome": os.path.expanduser("~"),
        }
        self._readers: dict[str, Callable[[Any], Any]] = {
            "include_dirs": lambda value: self.each(value, lambda item: self._path(item, "folder")),
            "declarations": lambda value: self.each(value, lambda item: self._path(item, "file")),
            "defines": self._defines,
            "virtual_dirs": self._virtual_dirs,
            "severity": self._severities,
            "dialect": values.dialect,
            "profile": values.profile,
            "entry": values.entry,
            "stage": values.stage,
            "target": values.target,
            "hlsl_version": values.hlsl_version,
            "enable_16bit_types": values.boolean,
            "exact": values.boolean,
            "infer_paths": values.boolean,
        }

    @contextmanager
    def at(self, key: str | int) -> Iterator[None]:
        """A BadValue raised in here is recorded against the key, and reading goes on after it."""
        outer, self._keys = self._keys, (*self._keys, key)
        try:
            yield
        except BadValue as error:
            self.mistakes.append(Mistake(self._keys, str(error), rejected=True))
        finally:
            self._keys = outer

    def doubt(self, message: str) -> None:
        self.mistakes.append(Mistake(self._keys, message, rejected=False))

    def get(self, table: Mapping[str, Any], key: str, read: Callable[[Any], Any], default: Any = None) -> Any:
        """A null, like an absent key, gives the default."""
        for written, value in table.items():
            if key_form(written) == key_form(key) and value is not None:
                with self.at(written):
                    return read(value)
        return default

    def settings(self, table: Mapping[str, Any], fields: Mapping[str, str]) -> Settings:
        """`fields` says which field of Settings each key sets."""
        found = {field: self.get(table, key, self._readers[field]) for key, field in fields.items()}
        return Settings(**{field: value for field, value in found.items() if value is not None})

    def group(self, value: object, fields: Mapping[str, str]) -> Group:
        table = self.table(value)
        # Patterns that cannot be read must match nothing, not everything.
        files = None if table.get("files") is None else self.get(table, "files", self.patterns, self.patterns([]))
        return Group(self.settings(table, fields), files)

    def check_keys(self, table: Iterable[str], known: Collection[str], *, closed: bool) -> None:
        """A table that is not closed may hold other tools' keys, so there only a near miss is a mistake."""
        forms = {key_form(key): key for key in known}
        for key in table:
            if key_form(key) not in forms:
                near = get_close_matches(key_form(key), forms, n=1, cutoff=0.6 if closed else 0.9)
                with self.at(key):
                    if near:
                        self.doubt(f"no such setting; did you mean `{forms[near[0]]}`?")
                    elif closed:
                        self.doubt(f"no such setting here; the settings are {', '.join(known)}")

    def table(self, value: object) -> Mapping[str, Any]:
        # Lua cannot tell an empty table from an empty list, so Neovim sends either.
        if not isinstance(value, dict) and value != []:
            raise expected("a table", value)
        return dict(value)

    def each(self, value: object, read: Callable[[Any], Any]) -> tuple[Any, ...]:
        if not isinstance(value, list) and value != {}:
            raise expected("a list", value)
        return tuple(self._read_items(enumerate(value or ()), read).values())

    def each_named(self, value: object, read: Callable[[Any], Any]) -> dict[str, Any]:
        return self._read_items(iter(self.table(value).items()), read)

    def patterns(self, value: object) -> Patterns:
        lines = self.each(values.listed(value), values.text)
        try:
            return patterns_in(self._folder, [re.sub(r"^\./", "/", with_slashes(line)) for line in lines])
        except ValueError as error:
            raise BadValue(f"expected patterns as in `.gitignore`: {error}") from None

    def _read_items(self, items: Iterator[tuple[Any, Any]], read: Callable[[Any], Any]) -> dict[Any, Any]:
        found = {}
        for key, item in items:
            if item is not None:
                with self.at(key):
                    found[key] = read(item)
        return found

    def _path(self, value: object, kind: str) -> str:
        path = absolute(_VARIABLE.sub(self._variable, values.text(value)), self._folder)
        if not (os.path.isdir if kind == "folder" else os.path.isfile)(path):
            self.absent.add(path)
            self.doubt(f"there is no {kind} `{path}`")
        return path

    def _variable(self, match: re.Match[str]) -> str:
        name = match[1]
        value = os.environ.get(name[4:]) if name.startswith("env:") else self._variables.get(name)
        if value is None:
            raise BadValue(f"`{match[0]}` has no value here")
        return value

    def _defines(self, value: object) -> dict[str, str]:
        if isinstance(value, list):
            return dict(map(parse_define, self.each(value, values.define)))
        if not isinstance(value, dict):
            raise expected("a list of `NAME=value`, or a table", value)
        defines: dict[str, str] = {}
        for name, body in value.items():
            with self.at(name):
                if isinstance(body, list | dict):
                    raise expected("a string, a number, true or false", body)
                body = "" if body is None else int(body) if isinstance(body, bool) else body
                defines.update([parse_define(values.define(f"{name}={body}"))])
        return defines

    def _severities(self, value: object) -> dict[str, Any]:
        severities = self.each_named(value, values.severity)
        for code in severities:
            # A project's own rules bring codes of their own, so only a near miss of ours is a mistake.
            if meant := _mistyped_code(code):
                with self.at(code):
                    self.doubt(f"no finding has this code; did you mean `{meant}`?")
        return severities

    def _virtual_dirs(self, value: object) -> dict[str, str]:
        folders = self.each_named(value, lambda item: self._path(item, "folder"))
        return {with_slashes(prefix): folder for prefix, folder in folders.items()}


def _mistyped_code(code: str) -> str | None:
    codes = [page.stem for page in (STDLIB / "findings").iterdir()]
    return None if code in codes else next(iter(get_close_matches(code.lower(), codes, n=1, cutoff=0.85)), None)
