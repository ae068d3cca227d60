"""Our Markdown, in a form that the client can show. `formats` is always the client's capability for the feature."""

from collections.abc import Sequence

from lsprotocol import types

from shadels.ide.markup import plain_text


def markup_content(markdown: str, formats: Sequence[types.MarkupKind] | None) -> types.MarkupContent:
    """For a hover, which was Markdown before clients could say so."""
    if formats and types.MarkupKind.Markdown not in formats:
        return types.MarkupContent(types.MarkupKind.PlainText, plain_text(markdown))
    return types.MarkupContent(types.MarkupKind.Markdown, markdown)


def documentation(markdown: str, formats: Sequence[types.MarkupKind] | None) -> types.MarkupContent | str | None:
    """For the docs of an item or a signature, which are plain strings unless the client says otherwise."""
    if not markdown:
        return None
    return markup_content(markdown, formats) if formats else plain_text(markdown)
