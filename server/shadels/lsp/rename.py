"""Rename. A refusal is the request's error, which editors show."""

from typing import TYPE_CHECKING

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from shadels.lsp.code_actions import workspace_edit
lazy from shadels.ide.rename.edits import prepare_rename, rename
lazy from shadels.ide.rename.refusal import Refusal

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
    def prepare(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder:
        try:
            word = prepare_rename(*server.program_at(params))
        except Refusal as refusal:
            raise request_failed(f"Cannot rename: {refusal}") from None
        return types.PrepareRenamePlaceholder(server.documents.range(word), word.text)

    @server.feature(types.TEXT_DOCUMENT_RENAME)
    def rename_symbol(params: types.RenameParams) -> types.WorkspaceEdit:
        try:
            edits, notices = rename(*server.program_at(params), params.new_name.strip())
        except Refusal as refusal:
            raise request_failed(f"Cannot rename: {refusal}") from None
        if notices:
            server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, " ".join(notices)))
        return workspace_edit(server.documents, edits)


def request_failed(message: str) -> JsonRpcException:
    return JsonRpcException(message, types.LSPErrorCodes.RequestFailed.value)
