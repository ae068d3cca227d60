"""The fix that removes a modifier."""

import re

from shadels.attributes.edits import is_as_written
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Span

_SPACE = re.compile(r"\s*")


def modifier_removal(modifier: nodes.Modifier) -> tuple[Fix, ...]:
    word = modifier.name
    following = _SPACE.match(word.source.text, word.end)
    if following is None or not is_as_written(word):
        return ()
    return (Fix(f"Remove `{word.text}`", (Edit(Span(word.source, word.start, following.end()), ""),)),)
