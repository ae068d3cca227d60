"""Opening, editing and closing documents."""

from typing import TYPE_CHECKING

from lsprotocol import types

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    documents, diagnostics, project = server.documents, server.diagnostics, server.project

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        source = documents.open(params.text_document)
        diagnostics.refresh()
        diagnostics.edited(source)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        revision = project.revision
        source = documents.change(params)
        diagnostics.refresh(None if project.revision != revision else project.dependents(source))
        diagnostics.edited(source)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        if source := documents.close(params.text_document.uri):
            diagnostics.closed(source, params.text_document.uri)
            diagnostics.refresh()
