"""Applying the safe fixes to a file, leaving every other byte as it was."""

import re
import sys
from collections.abc import Iterable
from difflib import unified_diff
from typing import NamedTuple

from shadels.checks.runner import findings_for
from shadels.cli.terminal import printable, write
from shadels.project.files import Decoded, FileError, read_file, replace_file
from shadels.project.paths import with_slashes
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Edit, Finding
from shadels.syntax.source import Source

# Fixes that touch each other take a round each.
MAX_ROUNDS = 20
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_BARE_NEWLINE = re.compile(r"(?<!\r)\n")


class Mended(NamedTuple):
    path: str
    before: Decoded
    lossless: str
    fixes: int

    def save(self) -> None:
        _read_unchanged(self.path, self.before.text)
        replace_file(self.path, self.before.encode(self.lossless))

    def write_diff(self, label: str) -> None:
        bom = "\ufeff" if self.before.bom else ""
        old, new = _LINE.findall(bom + self.before.lossless), _LINE.findall(bom + self.lossless)
        label = printable(with_slashes(label).lstrip("/"))
        for line in unified_diff(old, new, f"a/{label}", f"b/{label}"):
            if sys.stdout.isatty():
                write(printable(line.rstrip("\r\n")) + "\n")
            else:
                # Down a pipe the bytes are the file's own, so that the patch applies.
                ending = "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
                sys.stdout.buffer.write((line + ending).encode("utf-8", "surrogateescape"))


def mend(workspace: Workspace, source: Source) -> Mended:
    """Fix the text in the workspace; nothing is written yet. Raises FileError."""
    before = _read_unchanged(source.path, source.text)
    lossless, count = before.lossless, 0
    newline = "\r\n" if "\r\n" in lossless else "\n"
    for _ in range(MAX_ROUNDS):
        if not (fixes := _separate_safe_fixes(findings_for(workspace, source), source)):
            break
        count += len(fixes)
        for span, text in sorted((edit for edits in fixes for edit in edits), key=lambda edit: -edit.span.start):
            text = _BARE_NEWLINE.sub(newline, text)
            lossless = lossless[: span.start] + text + lossless[span.end :]
            workspace.edit(source, span.start, span.end, text)
    return Mended(source.path, before, lossless, count)


def _read_unchanged(path: str, text: str) -> Decoded:
    decoded = read_file(path)
    if decoded.text != text:
        raise FileError("it changed while it was being checked")
    return decoded


def _separate_safe_fixes(findings: Iterable[Finding], source: Source) -> list[tuple[Edit, ...]]:
    chosen: list[tuple[Edit, ...]] = []
    for finding in findings:
        edits = next((fix.edits for fix in finding.fixes if fix.safe), ())
        taken = [span for others in chosen for span, _ in others]
        if edits and all(
            span.source is source and all(span.end < other.start or other.end < span.start for other in taken)
            for span, _ in edits
        ):
            chosen.append(edits)
    return chosen
