"""Findings for a person to read."""

from collections import Counter
from collections.abc import Iterator, Sequence
lazy from unicodedata import combining, east_asian_width

from shadels.cli.reports import Place, Report
from shadels.cli.terminal import printable, wants_colour
from shadels.syntax.findings import Severity

_COLOURS = {Severity.ERROR: "1;31", Severity.WARNING: "1;33", Severity.INFORMATION: "1;34", Severity.HINT: "1;36"}
_NOUNS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFORMATION: "note", Severity.HINT: "hint"}
_BOLD = "1"
_DIM = "2"
# How much of a very long line is shown, before and after the start of the finding.
_BEFORE = 100
_AFTER = 120


def as_text(reports: Sequence[Report]) -> str:
    colour = wants_colour()
    return "".join(f"{line}\n" for report in reports for line in _lines(report, colour))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def summary(shown: Sequence[Report], hidden: Sequence[Report], files: int) -> str:
    line = f"Checked {counted(files, 'file')}: {_tally(shown) or 'no findings'}."
    if hidden:
        line += f" Not shown: {_tally(hidden)} (see `--show`)."
    if fixable := sum(report.has_safe_fix for report in shown):
        line += f" `--fix` mends {fixable}."
    if shown:
        line += f"\n`shadels explain {shown[0].code}` says more, and likewise for any other code."
    return line


def _tally(reports: Sequence[Report]) -> str:
    counts = Counter(report.severity for report in reports)
    return ", ".join(counted(counts[severity], _NOUNS[severity]) for severity in Severity if counts[severity])


def _lines(report: Report, colour: bool) -> Iterator[str]:
    def styled(text: str, style: str) -> str:
        return f"\x1b[{style}m{printable(text)}\x1b[0m" if colour else printable(text)

    accent = _COLOURS[report.severity]
    where, code = styled(f"{_where(report.place)}:", _BOLD), styled(f"[{report.code}]", _DIM)
    yield f"{where} {styled(f'{report.severity}:', accent)} {printable(report.message)} {code}"
    number = f"{report.place.line:5}"
    margin = " " * len(number)
    if report.source_line.strip():
        before, marked, after = _excerpt(report)
        yield f"{styled(f'{number} |', _DIM)} {before}{marked}{after}".rstrip()
        yield f"{styled(f'{margin} |', _DIM)} {' ' * _width(before)}{styled('^' * max(1, _width(marked)), accent)}"
    yield from (printable(f"{margin} = {_where(place)}: {message}") for place, message in report.related)
    yield from (printable(f"{margin} = fix: {title}") for title in report.fix_titles)


def _where(place: Place) -> str:
    return f"{place.shown_path}:{place.line}:{place.column}"


def _excerpt(report: Report) -> list[str]:
    """The line before, under and after the carets."""
    line, place = report.source_line, report.place
    start = place.column - 1
    first, last = max(0, start - _BEFORE), start + _AFTER
    end = min(last, place.end_column - 1 if place.end_line == place.line else len(line))
    parts = ("..." * (first > 0) + line[first:start], line[start:end], line[end:last] + "..." * (last < len(line)))
    return [printable(part).replace("\t", "    ") for part in parts]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text if not combining(character))
