"""Sources in which `«...»` marks the places that a feature should find, and `$0` the cursor."""

import os
import re
from textwrap import dedent

from tests.support import at_cursor, program_of

_MARK = re.compile("[«»]")


def unmarked(text, name="main.slang", files=None, **options):
    """The program and the cursor's offset, which is None without a `$0`."""
    plain = {other: _MARK.sub("", content) for other, content in (files or {}).items()}
    text = _MARK.sub("", text)
    if "$0" in text:
        return at_cursor(text, name, plain, **options)
    return program_of(text, name, plain, **options), None


def texts_with(program, edits):
    """Every open file by name, after the edits."""
    texts = {source: source.text for source in program.workspace.sources.open}
    for (source, start, end), new in sorted(edits, key=lambda edit: edit[0].start, reverse=True):
        texts[source] = texts[source][:start] + new + texts[source][end:]
    return {os.path.basename(source.path): text for source, text in texts.items()}


def written(text, name="main.slang", files=None, **_):
    return {file: dedent(content).replace("$0", "") for file, content in {**(files or {}), name: text}.items()}


def assert_finds(feature, text, *arguments, **options):
    """`feature(program, offset)` gives just the marked spans."""
    program, offset = unmarked(text, *arguments, **options)
    marked = texts_with(program, [(span, f"«{span.text}»") for span in feature(program, offset)])
    assert marked == written(text, *arguments, **options)
