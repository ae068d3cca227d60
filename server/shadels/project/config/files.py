"""One configuration file: its text parsed, and each mistake placed on its line."""

import os
import re
from typing import Any, NamedTuple
lazy import tomllib

lazy import json5

from shadels.project.config.formats import FORMATS, SHADELS_TOML, Content
from shadels.project.config.setting_tables import Keys, TableReader
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Source, Span

CODE = "configuration"
_STRING = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*\'"""
_TOKEN = re.compile(rf"#.*|//.*|/\*[\s\S]*?\*/|(?P<token>{_STRING}|[\w$.-]+|\S)")
# How tomllib and json5 say where they stopped.
_ERROR_PLACE = re.compile(r" ?\(at line (\d+), column \d+\)| ?\(at end of document\)|^<string>:(\d+) ")


class ConfigFile(NamedTuple):
    content: Content
    findings: list[Finding]
    # Paths that it names and that are not there; it is read again when one appears.
    absent: set[str]


def read_config(source: Source, workspace_folders: tuple[str, ...]) -> ConfigFile:
    folder, name = os.path.split(source.path)
    # Another tool's file is not ours to fail a build over.
    gravest = Severity.ERROR if name == SHADELS_TOML else Severity.WARNING
    try:
        table = _parse(source.text, name)
    except (ValueError, RecursionError) as error:
        return ConfigFile(Content(), [_syntax_finding(source, str(error), gravest)], set())
    reader = TableReader(folder, workspace_folders)
    content = FORMATS[name](reader, table)
    findings = [
        Finding(_place_of(mistake.keys, source), gravest if mistake.rejected else Severity.WARNING, CODE, str(mistake))
        for mistake in reader.mistakes
    ]
    return ConfigFile(content, findings, reader.absent)


def _parse(text: str, name: str) -> dict[str, Any]:
    if name == SHADELS_TOML:
        return tomllib.loads(text)
    table = json5.loads(text) if any(match["token"] for match in _TOKEN.finditer(text)) else {}
    if not isinstance(table, dict):
        raise ValueError("<string>:1 Expected settings between `{` and `}`")
    return table


def _syntax_finding(source: Source, error: str, severity: Severity) -> Finding:
    place = _ERROR_PLACE.search(error)
    number = place and (place[1] or place[2])
    line = int(number) - 1 if number else source.line_column(len(source.text.rstrip()))[0]
    reason = _ERROR_PLACE.sub("", error)
    message = f"{reason[:1].lower()}{reason[1:]}; none of this file's settings apply until that is mended"
    return Finding(source.line_span(line), severity, CODE, message)


def _place_of(keys: Keys, source: Source) -> Span:
    """Neither parser keeps positions, so follow the keys through the tokens as far as they lead."""
    tokens = [match for match in _TOKEN.finditer(source.text) if match["token"]]
    reached = -1
    for depth, key in enumerate(keys):
        if isinstance(key, str):
            found = _find_key(tokens, key, max(reached, 0), top_level=depth == 0)
        elif reached > 0 and tokens[reached - 1][0] == "[":
            # The n-th `[[name]]` of TOML.
            repeats = [at for at in range(reached, len(tokens)) if tokens[at][0] == tokens[reached][0]]
            found = repeats[key] if key < len(repeats) else None
        else:
            found = _find_item(tokens, key, reached + 1)
        reached = reached if found is None else found
    return source.line_span(0) if reached < 0 else Span(source, *tokens[reached].span())


def _find_key(tokens: list[re.Match[str]], key: str, start: int, top_level: bool) -> int | None:
    """The first use as a key. In JSON, a top-level key is told from a nested one of the same name by its depth."""
    depth, found = 0, []
    for at in range(start, len(tokens) - 1):
        text = tokens[at][0].strip("\"'")
        depth += (tokens[at][0] == "{") - (tokens[at][0] == "}")
        if tokens[at + 1][0] in ("=", ":", "]") and (f".{key}." in f".{text}." or key.endswith(f".{text}")):
            found.append((depth if top_level else 0, at))
    return min(found)[1] if found else None


def _find_item(tokens: list[re.Match[str]], index: int, start: int) -> int | None:
    depth = 0
    for at in range(start, len(tokens) - 1):
        text = tokens[at][0]
        depth += (text in ("[", "{")) - (text in ("]", "}"))
        if depth == 1 and text in ("[", ","):
            if index == 0:
                return at + 1
            index -= 1
    return None
