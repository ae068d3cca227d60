"""Running the real compiler, and turning what it prints into findings."""

import os
import re
import threading
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shadels.project.compiler_command import Command
from shadels.project.programs import ProgramError, run_program
from shadels.project.sources import difference
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Finding, Related, Severity
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import TOKEN

MAX_PRINTED_BYTES = 1 << 20
_SEVERITY = r"(?:fatal |internal )?(?P<severity>error|warning)"
_FORMS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # slangc since 2026: a title, a place, the line, and carets with the details.
        rf"^{_SEVERITY}\[\w+\]: (?P<text>.*)(?:\n *--> (?P<path>.+):(?P<line>\d+):(?P<column>\d+)"
        r"(?:(?:\n[ \d]*\|.*)*?\n *\|[ -]*\^[\^ -]*(?P<detail>.*))?)?",
        # Earlier versions of slangc.
        rf"^(?P<path>.*)\((?P<line>\d+)\): {_SEVERITY} \d+: (?P<text>.*)",
        # dxc, whose columns count bytes.
        rf"^(?:(?P<path>\S.*?):(?P<line>\d+):(?P<byte>\d+): |dxc failed : )?{_SEVERITY}: (?P<text>.*)",
    )
]
_FOLLOW_ON = ("compilation ceased", "import failed due to", "validation errors")


class Message(NamedTuple):
    severity: Severity
    text: str
    path: str
    # From 1, or 0 if not given.
    line: int
    column: int
    column_counts_bytes: bool


def run_compiler(command: Command, stop: threading.Event | None = None) -> list[Message]:
    """Raises ProgramError. Can run on any thread."""
    status, output, errors = run_program(command.arguments, command.timeout, stop=stop)
    printed = (errors + output)[:MAX_PRINTED_BYTES].decode("utf-8", "replace").replace("\r\n", "\n")
    messages = list(messages_in(printed))
    if status and not any(message.severity is Severity.ERROR for message in messages):
        raise ProgramError(f"`{command.compiler}` failed with status {status}: {printed.strip()[:300]}")
    return messages


def messages_in(printed: str) -> Iterator[Message]:
    for form in _FORMS:
        for match in form.finditer(printed):
            parts = match.groupdict()
            if not match["text"].startswith(_FOLLOW_ON):
                text = parts.get("detail") or match["text"]
                column = int(parts.get("column") or parts.get("byte") or 0)
                place = match["path"] or "", int(match["line"] or 0), column
                yield Message(Severity(match["severity"]), text.strip(), *place, "byte" in parts)


def compiler_findings(
    workspace: Workspace, source: Source, compiled_text: str, code: str, messages: Iterable[Message]
) -> list[Finding]:
    """All placed in the saved file: an error that lies elsewhere goes on its first line, and points there."""
    compiled = Source(source.path, compiled_text)
    own, foreign = [], []
    for message in messages:
        file = workspace.read(message.path) if message.line and os.path.isabs(message.path) else None
        if file is source:
            own.append(Finding(_span_of(message, compiled), message.severity, code, message.text))
        elif message.severity is Severity.ERROR:
            where = f"in `{os.path.basename(message.path)}`, line {message.line}: " if file else ""
            related = (Related(_span_of(message, file), message.text),) if file else ()
            foreign.append(Finding(source.line_span(0), message.severity, code, where + message.text, related))
    return list(dict.fromkeys([*_moved_with_edits(own, compiled_text, source), *foreign]))


def _span_of(message: Message, source: Source) -> Span:
    line = source.line_span(message.line - 1)
    column = max(0, message.column - 1)
    if message.column_counts_bytes:
        column = len(line.text.encode("utf-8", "replace")[:column].decode("utf-8", "ignore"))
    token = TOKEN.match(source.text, min(line.start + column, line.end), line.end)
    if token is None:
        return Span(source, line.end, line.end)
    return Span(source, token.start("text"), token.end() if message.column else line.end)


def _moved_with_edits(findings: list[Finding], compiled_text: str, source: Source) -> Iterator[Finding]:
    """Those that lie outside the lines that have changed since the compiler saw the text."""
    start, end, text = difference(compiled_text, source.text) if findings else (0, 0, "")
    growth = len(text) - (end - start)
    for finding in findings:
        _, first, last = finding.span
        if (start == end and not text) or "\n" in compiled_text[last:start]:
            yield finding._replace(span=Span(source, first, last))
        elif end <= first and "\n" in text[-1:] + compiled_text[end:first]:
            yield finding._replace(span=Span(source, first + growth, last + growth))


def without_repeats(theirs: Iterable[Finding], ours: Iterable[Finding]) -> list[Finding]:
    """The compiler's findings that say something new. It words and places a fault differently, so lines decide."""
    reported = set()
    for finding in ours:
        source, start, end = finding.span
        offsets = [start]
        if finding.code == "syntax" and (following := TOKEN.match(source.text, end)):
            # We mark where something is missing, and a compiler marks the token that it found instead.
            offsets.append(following.start("text"))
        severities = {Severity.ERROR: (Severity.ERROR, Severity.WARNING)}.get(finding.severity, (finding.severity,))
        reported |= {(source, source.line_column(at)[0], severity) for at in offsets for severity in severities}

    def is_new(finding: Finding) -> bool:
        source, start, _ = finding.span
        return (source, source.line_column(start)[0], finding.severity) not in reported

    return list(filter(is_new, theirs))
