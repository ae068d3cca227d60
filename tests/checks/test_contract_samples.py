"""Variations on interfaces and calls. A sample starts at `// ---`, and its markers are those of the real compiler.

A `beyond` marker is a finding of ours on which the compiler is silent, and a `missed` one is a known gap. Set SLANGC or
DXC to a compiler's path to hold the markers against it.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support import findings_of

FOLDER = Path(__file__).parent / "contract_samples"
MODULES = {f"lib/{path.name}": path.read_text() for path in (FOLDER / "lib").iterdir()}
MARKER = re.compile(r"//~ (error|warning) ([\w-]+)(?: (beyond|missed))?$")
COMPILERS = {
    ".slang": (
        "SLANGC",
        ["-no-codegen", "-I", FOLDER],
        r"(?P<severity>error|warning)\[.*\n *--> .*sample\.slang:(?P<line>\d+)",
    ),
    ".hlsl": ("DXC", ["-T", "lib_6_8", "-fcgl"], r"sample\.hlsl:(?P<line>\d+):\d+: (?P<severity>error|warning)"),
}
SAMPLES = [
    pytest.param(path.suffix, text, id=f"{path.name}: {text.splitlines()[0].removeprefix('// --- ')}")
    for path in sorted(FOLDER.glob("*.*"))
    for text in re.split(r"^(?=// --- )", path.read_text(), flags=re.MULTILINE)[1:]
]


def markers(text, without):
    found = ((number, MARKER.search(line)) for number, line in enumerate(text.splitlines(), 1))
    return {(number, marker[1], marker[2]) for number, marker in found if marker and marker[3] != without}


def gravest(reports):
    """A line with an error and a warning counts as an error."""
    return {
        report for report in reports if report[1] == "error" or not any(r[:2] == (report[0], "error") for r in reports)
    }


@pytest.mark.parametrize(("suffix", "text"), SAMPLES)
def test_findings_are_the_marked_ones(suffix, text):
    found = findings_of(text, f"sample{suffix}", MODULES, exact=True)
    lines = {(f.span.source.line_column(f.span.start)[0] + 1, f.severity.value, f.code) for f in found}
    assert gravest(lines) == markers(text, without="missed")


@pytest.mark.parametrize(("suffix", "text"), SAMPLES)
def test_the_compiler_agrees(suffix, text, tmp_path):
    variable, flags, report = COMPILERS[suffix]
    if variable not in os.environ:
        pytest.skip(f"{variable} is not set")
    path = tmp_path / f"sample{suffix}"
    path.write_text(text)
    output = subprocess.run([os.environ[variable], *flags, path], capture_output=True, text=True, check=False).stderr
    reported = {(int(match["line"]), match["severity"]) for match in re.finditer(report, output)}
    assert gravest(reported) == {marker[:2] for marker in markers(text, without="beyond")}
