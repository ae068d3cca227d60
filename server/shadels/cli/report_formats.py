"""Findings for another program to read."""

import json
import os
from collections.abc import Sequence
from typing import Any
lazy from pathlib import Path
lazy from urllib.parse import quote

from shadels import __version__
from shadels.cli.reports import Place, Report
from shadels.cli.terminal import printable
from shadels.project.paths import with_slashes
from shadels.syntax.findings import Severity

_SARIF_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning"}
_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def as_json(reports: Sequence[Report]) -> str:
    rows = (
        {
            "path": report.place.shown_path,
            "line": report.place.line,
            "column": report.place.column,
            "endLine": report.place.end_line,
            "endColumn": report.place.end_column,
            "severity": report.severity,
            "code": report.code,
            "message": report.message,
        }
        for report in reports
    )
    return "[" + ",\n ".join(map(json.dumps, rows)) + "]\n"


def as_github(reports: Sequence[Report]) -> str:
    return "".join(f"{printable(_annotation(report))}\n" for report in reports)


def _annotation(report: Report) -> str:
    place = report.place
    properties = {"file": with_slashes(place.shown_path), "line": place.line, "endLine": place.end_line}
    # GitHub refuses columns on an annotation that spans lines.
    if place.line == place.end_line:
        properties |= {"col": place.column, "endColumn": place.end_column}
    properties["title"] = f"shadels ({report.code})"
    listed = ",".join(f"{name}={str(value).translate(_GITHUB_PROPERTY)}" for name, value in properties.items())
    return f"::{_SARIF_LEVELS.get(report.severity, 'notice')} {listed}::{report.message.translate(_GITHUB_MESSAGE)}"


def as_sarif(reports: Sequence[Report]) -> str:
    rules = [
        {"id": code, "help": {"text": f"Run `shadels explain {code}`."}}
        for code in sorted({report.code for report in reports})
    ]
    run = {
        "tool": {"driver": {"name": "shadels", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(report) for report in reports],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _sarif_result(report: Report) -> dict[str, Any]:
    return {
        "ruleId": report.code,
        "level": _SARIF_LEVELS.get(report.severity, "note"),
        "message": _sarif_message(report.message),
        "locations": [_sarif_location(report.place)],
        "relatedLocations": [
            {"id": number, "message": _sarif_message(message), **_sarif_location(place)}
            for number, (place, message) in enumerate(report.related)
        ],
    }


def _sarif_message(text: str) -> dict[str, str]:
    """Even in SARIF's plain text, `{0}` is a placeholder and `[a](b)` is a link."""
    if "](" in text:
        text = text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _sarif_location(place: Place) -> dict[str, Any]:
    path = Path(place.shown_path)
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))},
            "region": {
                "startLine": place.line,
                "startColumn": place.column,
                "endLine": place.end_line,
                "endColumn": place.end_column,
            },
        }
    }
