"""Formatting through the user's clang-format. Only the space between atoms is taken from it, so no token changes."""

import html
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from shadels.ide.document.format_masks import Atom, atoms_of
from shadels.project.dialects import SHADERLAB, extension_of
from shadels.project.programs import ProgramError, run_program, trusted_program
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Edit
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import tokens_in

PROGRAM_SETTING = "shadels.format.clangFormat"
TIME_LIMIT_SECONDS = 10
_STYLE_FILES = (".clang-format", "_clang-format")
_REPLACEMENT = re.compile(r"<replacement offset='(\d+)' length='(\d+)'>(.*?)</replacement>", re.DOTALL)
_LINE_END = re.compile(r"\r\n?|\n")
_SPACE = re.compile(r"\s*")


class Style(NamedTuple):
    program: str = "clang-format"
    # As clang-format's `--style` takes them. The fallback is for files that no `.clang-format` governs.
    style: str = "file"
    fallback: str = "Microsoft"
    tab_size: int = 4
    uses_tabs: bool = False


def format_edits(workspace: Workspace, span: Span, style: Style) -> list[Edit]:
    """For the lines that a span touches. Raises ProgramError."""
    source = span.source
    if extension_of(source.path) == SHADERLAB:
        raise ProgramError("clang-format cannot format ShaderLab; move the code to an `.hlsl` file to format it")
    program = trusted_program(workspace, source, style.program, called="clang-format", setting=PROGRAM_SETTING)
    # With an empty atom at each end, the space there is a gap like any other.
    start = int(source.text.startswith("\ufeff"))
    atoms = [Atom(start, start, ""), *atoms_of(source), Atom(len(source.text), len(source.text), "")]
    gaps = [Span(source, left.end, right.start) for left, right in pairwise(atoms)]
    masked, starts, old = _masked(atoms, gaps)
    first, last = (source.line_span(source.line_column(at)[0]) for at in (span.start, max(span.start, span.end - 1)))
    inside = [index for index, gap in enumerate(gaps) if first.start <= gap.end and gap.start <= last.end]
    if not inside:
        return []
    begin = min(starts[inside[0]] + len(old[inside[0]]), starts[inside[-1]])
    folder = workspace.folder_of(source.path)
    arguments = [
        program,
        "--output-replacements-xml",
        f"--assume-filename={os.path.join(folder, 'shader.cpp')}",
        f"--style={_style_argument(style, folder)}",
        *([f"--offset={begin}", f"--length={starts[inside[-1]] - begin}"] if len(inside) < len(gaps) else []),
    ]
    finished = run_program(arguments, TIME_LIMIT_SECONDS, masked.encode("ascii"))
    if finished.status:
        raise ProgramError(f"clang-format failed: {finished.errors.decode(errors='replace').strip()[:300]}")
    new = _new_gaps(finished.output.decode(errors="replace"), starts, old)
    line_end = found[0] if (found := _LINE_END.search(source.text)) else "\n"
    # The gap after the last line belongs to the next.
    if len(inside) < len(gaps) and gaps[inside[-1]].end > last.end:
        inside.pop()
    changes = ((index, new[index].replace("\n", line_end)) for index in inside if new[index] != old[index])
    return [Edit(gaps[index], text) for index, text in changes if _may_change(atoms, gaps[index], index, text)]


def _masked(atoms: list[Atom], gaps: list[Span]) -> tuple[str, list[int], list[str]]:
    """The text for clang-format, and where each gap starts and what it is in that."""
    parts: list[str] = []
    starts, length = [], 0
    old = [re.sub(r"[^ \t\n]", " ", _LINE_END.sub("\n", gap.text)) for gap in gaps]
    for index, gap in enumerate(old):
        left, right = atoms[index].mask, atoms[index + 1].mask
        if not gap and _joins(left, right):
            gap = old[index] = " "
        parts += (left, gap)
        starts.append(length + len(left))
        length += len(left) + len(gap)
    return "".join(parts), starts, old


def _style_argument(style: Style, folder: str) -> str:
    folders = (Path(folder), *Path(folder).parents)
    if style.style != "file" or any(os.path.isfile(each / name) for each in folders for name in _STYLE_FILES):
        return style.style
    if not style.fallback.isalpha():
        return style.fallback
    tabs = f"TabWidth: {style.tab_size}, UseTab: {'ForIndentation' if style.uses_tabs else 'Never'}"
    return f"{{BasedOnStyle: {style.fallback}, IndentWidth: {style.tab_size}, {tabs}}}"


def _new_gaps(answer: str, starts: list[int], old: list[str]) -> list[str]:
    """Replacements that reach into an atom or insert more than space are dropped: sorting, new braces and the like."""
    new = old.copy()
    for offset, length, text in reversed(list(_replacements(answer))):
        index = bisect_right(starts, offset) - 1
        start = offset - starts[index]
        if start + length <= len(old[index]) and not text.strip():
            new[index] = new[index][:start] + text + new[index][start + length :]
    return new


def _replacements(answer: str) -> Iterator[tuple[int, int, str]]:
    for offset, length, text in _REPLACEMENT.findall(answer):
        yield int(offset), int(length), _LINE_END.sub("\n", html.unescape(text))


def _may_change(atoms: list[Atom], gap: Span, index: int, text: str) -> bool:
    left, right = atoms[index], atoms[index + 1]
    is_phantom = right.mask == ";" and right.start == right.end
    if right.keeps_gap or is_phantom or text == gap.text or not _SPACE.fullmatch(gap.text):
        return False
    source = gap.source.text
    before, after = source[left.start : left.end], source[right.start : right.end]
    # Without the space after it, a backslash would join the next line to a comment.
    if before.endswith("\\"):
        return False
    if before.startswith(("//", "#")) or after.startswith("#") or (before.startswith('"') and before.count('"') < 2):
        return not (before and after) or bool(_LINE_END.search(text)) == bool(_LINE_END.search(gap.text))
    return bool(text) or not _joins(before, after)


@lru_cache(maxsize=4096)
def _joins(left: str, right: str) -> bool:
    """Whether two atoms would be read as other tokens with no space between them."""
    if left.startswith("/*") or right.startswith(("//", "/*")):
        return left == "/"
    return _tokens(left) + _tokens(right) != _tokens(left + right)


def _tokens(text: str) -> list[str]:
    return [token.text for token in tokens_in(Span(Source("", text), 0, len(text)))]
