"""Running the real compiler, and turning what it prints into findings."""

import asyncio
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from shadels.project.compiler_command import Command, CompilerError
from shadels.project.sources import difference
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Finding, Related, Severity
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import TOKEN

MAX_OUTPUT_BYTES = 1 << 20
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


async def run_compiler(command: Command) -> list[Message]:
    """Raises CompilerError. Cancelling it stops the compiler."""
    # An empty working folder: compilers load libraries from theirs, and write to it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, tempfile.TemporaryFile() as output:
        try:
            process = await asyncio.create_subprocess_exec(
                *command.arguments,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=scratch,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise CompilerError(f"cannot run `{command.arguments[0]}`: {error}") from error
        try:
            status = await asyncio.wait_for(process.wait(), command.timeout)
        except TimeoutError:
            limit = f"{command.timeout:g} s (`shadels.compiler.timeout`)"
            raise CompilerError(f"`{command.compiler}` was stopped at the time limit of {limit}") from None
        finally:
            await _stop(process)
        output.seek(0)
        printed = output.read(MAX_OUTPUT_BYTES).decode("utf-8", "replace").replace("\r\n", "\n")
    messages = list(messages_in(printed))
    if status and not any(message.severity is Severity.ERROR for message in messages):
        raise CompilerError(f"`{command.compiler}` failed with status {status}: {printed.strip()[:300]}")
    return messages


async def _stop(process: asyncio.subprocess.Process) -> None:
    if process.returncode is None:
        with suppress(ProcessLookupError):
            # The whole group, since the program may be a script that starts the compiler.
            os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
        await process.wait()


def messages_in(printed: str) -> Iterator[Message]:
    for form in _FORMS:
        for match in form.finditer(printed):
            parts = match.groupdict()
            if not match["text"].startswith(_FOLLOW_ON):
                text = parts.get("detail") or match["text"]
                column = int(parts.get("column") or parts.get("byte") or 0)
                place = match["path"] or "", int(match["line"] or 0), column
                yield Message(Severity(match["severity"]), text.strip(), *place, "byte" in parts)


def compiler_findings(workspace: Workspace, source: Source, code: str, messages: Iterable[Message]) -> list[Finding]:
    """All placed in the saved file: an error that lies elsewhere goes on its first line, and points there."""
    findings = []
    for message in messages:
        file = workspace.read(message.path) if message.line and os.path.isabs(message.path) else None
        span = _span_of(message, file) if file else None
        if span and span.source is source:
            findings.append(Finding(span, message.severity, code, message.text))
        elif message.severity is Severity.ERROR:
            where = f"in `{os.path.basename(message.path)}`, line {message.line}: " if span else ""
            related = (Related(span, message.text),) if span else ()
            findings.append(Finding(source.line_span(0), message.severity, code, where + message.text, related))
    return list(dict.fromkeys(findings))


def _span_of(message: Message, source: Source) -> Span:
    line = source.line_span(message.line - 1)
    column = max(0, message.column - 1)
    if message.column_counts_bytes:
        column = len(line.text.encode("utf-8", "replace")[:column].decode("utf-8", "ignore"))
    token = TOKEN.match(source.text, min(line.start + column, line.end), line.end)
    if token is None:
        return Span(source, line.end, line.end)
    return Span(source, token.start("text"), token.end() if message.column else line.end)


def moved_with_edits(findings: Iterable[Finding], compiled_text: str, source: Source) -> Iterator[Finding]:
    """Those that lie outside the lines that have changed since the compiler saw the text."""
    if compiled_text == source.text:
        yield from findings
        return
    start, end, text = difference(compiled_text, source.text)
    growth = len(text) - (end - start)
    for finding in findings:
        span = finding.span
        if "\n" in compiled_text[span.end : start]:
            yield finding
        elif end <= span.start and "\n" in text[-1:] + compiled_text[end : span.start]:
            yield finding._replace(span=Span(source, span.start + growth, span.end + growth))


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
