"""Writing to a terminal, where text from a file must stay text."""

import os
import re
import sys
from typing import TextIO

COULD_NOT_RUN = 2
# Control characters but for the tab, the marks that reorder text, and the surrogates of undecodable file names.
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class CannotRun(Exception):
    """Ends the command with this one-line message and exit code 2."""


def printable(line: str) -> str:
    """One character stands in for each that is removed, so that columns hold."""
    return _UNPRINTABLE.sub("\ufffd", line)


def write(text: str, stream: TextIO | None = None) -> None:
    """A character that the stream's encoding lacks becomes a question mark."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "replace").decode(encoding))


def complain(message: str) -> None:
    write(f"shadels: {printable(message)}\n", sys.stderr)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
