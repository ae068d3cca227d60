"""Markdown and snippets in which whatever users wrote stays text: no link, image, HTML or tab stop comes of it."""

import re
import textwrap

_CODE_SPAN = r"(?<!`)`[^`\n]+`(?!`)"
# An underscore inside a word is harmless. The last three alternatives are what turns a bare address into a link.
_SPECIAL = r"[\\`*\[\]<>|~&$@]|(?<![^\W_])_|_(?![^\W_])|^#|^[-=](?=[-= ]*$)|:(?=//)|(?<=[wW]{3})\."
_SPAN_OR_SPECIAL = re.compile(f"({_CODE_SPAN})|{_SPECIAL}")
_STARTS_ITEM = re.compile(r"[-*+] |\d+[.)] |[\\@]\w")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BACKTICKS = re.compile("`+")
_MARKUP = re.compile(
    r"^(?P<fence>`{3,})\w*\n(?P<block>[\s\S]*?)\n(?P=fence)$|\\(?P<escaped>\W|_)|(?P<span>(`+).+?\5)|\*\*", re.MULTILINE
)


def prose(text: str) -> str:
    """A doc comment or a message as Markdown. Only its paragraphs and its `code spans` have an effect."""
    lines = [_CONTROL.sub("", line).strip() for line in text.splitlines()]
    shown = [_SPAN_OR_SPECIAL.sub(lambda found: found[1] or f"\\{found[0]}", line) for line in lines]
    for number in range(1, len(lines)):
        # The items of a list, and Doxygen's `\param`, keep their own lines.
        if lines[number - 1] and _STARTS_ITEM.match(lines[number]):
            shown[number - 1] += "  "
    return "\n".join(shown).strip()


def code(text: str) -> str:
    """A name or a short expression within a line."""
    text = _CONTROL.sub("", " ".join(text.split()))
    fence = _fence_around(text, 1)
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"


def code_block(text: str, language: str = "") -> str:
    text = _CONTROL.sub("", "\n".join(text.splitlines()))
    fence = _fence_around(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def paragraphs(*parts: str | None) -> str:
    """Joins pieces of Markdown, leaving out the empty ones."""
    return "\n\n".join(filter(None, parts))


def plain_text(markdown: str, indent: str = "") -> str:
    """What this module's Markdown says, for a reader that shows no markup. `indent` sets off the blocks of code."""

    def unmarked(found: re.Match[str]) -> str:
        return textwrap.indent(found["block"], indent) if found["block"] else found["escaped"] or found["span"] or ""

    return _MARKUP.sub(unmarked, markdown)


def snippet_text(text: str) -> str:
    return re.sub(r"[\\$}]", r"\\\g<0>", text)


def placeholder(number: int, text: str = "") -> str:
    return f"${{{number}:{snippet_text(text)}}}" if text else f"${number}"


def without_tab_stops(snippet: str) -> str:
    """What a snippet inserts, with the default or the first choice at each tab stop."""
    stop = r"\$\d+|\$\{\d+(?::((?:\\.|[^\\}])*)|\|((?:\\.|[^\\,|])*).*?\|)?\}"
    return re.sub(rf"\\(.)|{stop}", lambda m: m[1] or re.sub(r"\\(.)", r"\1", m[2] or m[3] or ""), snippet)


def _fence_around(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
