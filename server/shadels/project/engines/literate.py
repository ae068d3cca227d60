"""Where the code lies in literate Slang: a Markdown file named `*.slang.md`."""

import re

LITERATE = ".slang.md"
_FENCED = (
    r"^ {0,3}(?P<fence>`{3,}|~{3,})[ \t]*(?P<language>[^\s`]*).*\n(?P<code>(?s:.*?))(?:^ {0,3}(?P=fence)[`~]*\s*$|\Z)"
)


def code_blocks(text: str) -> tuple[tuple[int, int], ...]:
    """The fenced blocks that are marked as Slang, or not marked at all."""
    blocks = re.finditer(_FENCED, text, re.MULTILINE)
    return tuple(block.span("code") for block in blocks if block["language"] in ("", "slang"))
