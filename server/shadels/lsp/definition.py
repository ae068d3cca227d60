"""Go to definition."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lsprotocol import types

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def go_to_definition(params: types.DefinitionParams) -> list[types.Location]:
        from shadels.ide.navigation.definition import definition

        return [server.documents.location(span) for span in definition(*server.program_at(params))]
