"""Folding ranges, selection ranges and links."""

from types import SimpleNamespace
from typing import TYPE_CHECKING

from lsprotocol import types

lazy from shadels.ide.document.folding import folding_ranges
lazy from shadels.ide.document.links import document_links
lazy from shadels.ide.document.selection import selection_ranges

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    documents = server.documents

    @server.feature(types.TEXT_DOCUMENT_FOLDING_RANGE)
    def fold(params: types.FoldingRangeParams) -> list[types.FoldingRange]:
        folds = folding_ranges(documents.source(params.text_document.uri))
        return [types.FoldingRange(first, last, kind=kind) for first, last, kind in folds]

    @server.feature(types.TEXT_DOCUMENT_SELECTION_RANGE)
    def select(params: types.SelectionRangeParams) -> list[types.SelectionRange | None]:
        def chain(position: types.Position) -> types.SelectionRange | None:
            place = SimpleNamespace(text_document=params.text_document, position=position)
            inner = None
            for span in reversed(selection_ranges(*server.program_at(place))):
                inner = types.SelectionRange(documents.range(span), inner)
            return inner

        return list(map(chain, params.positions))

    @server.feature(types.TEXT_DOCUMENT_DOCUMENT_LINK)
    def link(params: types.DocumentLinkParams) -> list[types.DocumentLink]:
        links = document_links(server.program_of(params.text_document.uri))
        return [types.DocumentLink(documents.range(span), documents.uri(target)) for span, target in links]
