"""Source in, result out: the helpers that most tests use."""

import os
import re
from textwrap import dedent

from shadels.checks.runner import findings_for
from shadels.project.config.settings import Settings
from shadels.project.workspace import Workspace
from shadels.semantics.program import program_for

# It does not exist, so that no test sees a file that it did not open.
FOLDER = os.path.abspath("/shadels-tests/project")
_MARKER = re.compile(
    r"^([ \t]*//[ \t]*)(\^+)[ \t]+(?:(error|warning|information|hint)[ \t]+)?([\w-]+)(?::[ \t]*(.*))?$"
)


def program_of(text, name="main.slang", files=None, **options):
    """`files` maps names to texts; `options` are fields of Settings, such as `exact=True` or `profile="cs_6_6"`."""
    for table in ("defines", "virtual_dirs"):
        if table in options:
            options[table] = dict(options[table])
    workspace = Workspace(flags=Settings(**options))
    for other, content in (files or {}).items():
        workspace.open(os.path.join(FOLDER, other), dedent(content))
    return program_for(workspace, workspace.open(os.path.join(FOLDER, name), dedent(text)))


def at_cursor(text, *arguments, **options):
    """The program, and the offset that `$0` marks."""
    text = dedent(text)
    return program_of(text.replace("$0", ""), *arguments, **options), text.index("$0")


def findings_of(text, *arguments, included=False, **options):
    program = program_of(text, *arguments, **options)
    return findings_for(program.workspace, program.source, included)


def assert_findings(text, *arguments, **options):
    """Each finding needs a comment below its line: `//  ^^^^ [severity] code[: part of the message]`.

    Carets that touch the `//` reach back to its first column.
    """
    lines = dedent(text).split("\n")
    expected = []
    for number, line in enumerate(lines):
        if marker := _MARKER.match(line):
            while _MARKER.match(lines[number]):
                number -= 1
            start = line.index("//") if marker[1].endswith("//") else marker.start(2)
            expected.append(((number, start, marker.end(2), marker[4]), marker[3], marker[5] or ""))
    found = findings_of(text, *arguments, **options)
    for place, severity, message in expected:
        matching = [f for f in found if _place(f) == place and severity in (None, f.severity) and message in f.message]
        assert matching, f"no {severity or 'finding'} at {place} saying {message!r}, but {_listed(found)}"
        found.remove(matching[0])
    assert not found, f"unexpected {_listed(found)}"


def assert_fix(title, before, after, *arguments, **options):
    """Also checks that the fix clears its finding and adds none."""
    found = findings_of(before, *arguments, **options)
    offers = [(finding, fix) for finding in found for fix in finding.fixes]
    finding, fix = next(((f, fix) for f, fix in offers if fix.title == title), (None, None))
    assert fix, f"no such fix among {[fix.title for _, fix in offers]}"
    text = finding.span.source.text
    for span, replacement in sorted(fix.edits, key=lambda edit: edit.span.start, reverse=True):
        text = text[: span.start] + replacement + text[span.end :]
    assert text == dedent(after)
    remaining = [(f.code, f.message) for f in found if f is not finding]
    for new in findings_of(after, *arguments, **options):
        assert (new.code, new.message) in remaining, f"after the fix: {new.code}: {new.message}"
        remaining.remove((new.code, new.message))


def _place(finding):
    source, start, end = finding.span
    line, column = source.line_column(start)
    return line, column, column + min(end, source.line_span(line).end) - start, finding.code


def _listed(findings):
    return [(*_place(finding), str(finding.severity), finding.message) for finding in findings]
