"""Formatting of a document or a range."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.feature_settings import chosen
from shadels.lsp.rename import request_failed
from shadels.syntax.source import Span
lazy from shadels.ide.document.formatting import Style, format_edits
lazy from shadels.project.programs import ProgramError

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

# For each field of `Style`, the settings that decide it.
_SETTINGS = {
    "program": ("shadels.format.clangFormat",),
    "style": ("shadels.format.style", "slang.format.clangFormatStyle"),
    "fallback": ("shadels.format.fallbackStyle", "slang.format.clangFormatFallbackStyle"),
}


def register(server: ShaderServer) -> None:
    documents = server.documents

    def edits(span: Span, options: types.FormattingOptions) -> list[types.TextEdit]:
        style = Style(
            **chosen(server, _SETTINGS, str), tab_size=options.tab_size or 4, uses_tabs=not options.insert_spaces
        )
        try:
            found = format_edits(server.project, span, style)
        except ProgramError as error:
            raise request_failed(f"Cannot format: {error}") from None
        return [types.TextEdit(documents.range(place), text) for place, text in found]

    @server.feature(types.TEXT_DOCUMENT_FORMATTING)
    def format_document(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
        source = documents.source(params.text_document.uri)
        return edits(Span(source, 0, len(source.text)), params.options)

    @server.feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
    def format_range(params: types.DocumentRangeFormattingParams) -> list[types.TextEdit]:
        return edits(documents.span(documents.source(params.text_document.uri), params.range), params.options)
