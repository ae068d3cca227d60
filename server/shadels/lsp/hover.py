"""Hover."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.capabilities import capability
from shadels.lsp.markup import markup_content
lazy from shadels.ide.hover.cursor import hover

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def explain(params: types.HoverParams) -> types.Hover | None:
        found = hover(*server.program_at(params))
        if found is None:
            return None
        formats = capability(server.client_capabilities, "text_document.hover.content_format")
        return types.Hover(markup_content(found.markdown, formats), server.documents.range(found.span))
