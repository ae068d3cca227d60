"""Why a rename is not made."""

import os

from shadels.syntax.source import Span


class Refusal(Exception):
    """The message is for the user."""


def place_of(span: Span) -> str:
    return f"{os.path.basename(span.source.path)}:{span.source.line_column(span.start)[0] + 1}"
