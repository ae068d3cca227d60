"""Our Markdown, in a form that the client can show."""

from collections.abc import Sequence

from lsprotocol import types

from shadels.ide.markup import plain_text


def markup_content(markdown: str, formats: Sequence[types.MarkupKind] | None) -> types.MarkupContent:
    """`formats` is the client's capability for the feature. One that names none still gets Markdown."""
    if formats and types.MarkupKind.Markdown not in formats:
        return types.MarkupContent(types.MarkupKind.PlainText, plain_text(markdown))
    return types.MarkupContent(types.MarkupKind.Markdown, markdown)
