"""The labelled cases in tests/cases; its README explains the markers."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from shadels.cli.main import run

CASES = Path(__file__).parent / "cases"
MARKER = re.compile(r"[ \t]*//~ (error|warning) ([\w-]+).*")
FILES = sorted(path for path in CASES.glob("*/*/*") if path.suffix in (".slang", ".hlsl"))


def flags_of(lines):
    flags = [] if lines[0] == "// unconfigured" else ["--exact"]
    for line in lines[:2]:
        if line.startswith("// args:"):
            flags += shlex.split(line.removeprefix("// args:"))
        elif line.startswith("// oracle:"):
            flags += [word for pair in re.findall(r"(-target|-entry|-stage) (\S+)", line) for word in pair]
    return flags


@pytest.mark.parametrize("case", FILES, ids=lambda path: path.relative_to(CASES).as_posix())
def test_case(case, tmp_path, monkeypatch, capsys):
    text = case.read_text(encoding="utf-8")
    lines = text.split("\n")
    (tmp_path / case.name).write_text(MARKER.sub("", text), encoding="utf-8")
    if (case.parent / "lib").is_dir():
        shutil.copytree(case.parent / "lib", tmp_path / "lib")
    monkeypatch.chdir(tmp_path)

    status = run(["check", "--format", "json", *flags_of(lines), case.name])

    rows = [row for row in json.loads(capsys.readouterr().out) if row["severity"] in ("error", "warning")]
    found = {(row["line"], row["severity"], row["code"]) for row in rows if row["path"] == case.name}
    marked = {(number, *marker.groups()) for number, line in enumerate(lines, 1) if (marker := MARKER.search(line))}
    # A marked line may have further findings, of its severity or warnings.
    allowed = {(line, level) for line, severity, _ in marked for level in (severity, "warning")}
    assert marked <= found, rows
    assert {finding[:2] for finding in found} <= allowed, rows
    assert status == any(row["severity"] == "error" for row in rows)
