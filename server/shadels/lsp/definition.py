"""Go to definition."""

from typing import TYPE_CHECKING

from lsprotocol import types

lazy from shadels.ide.navigation.definition import definition

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def go_to_definition(params: types.DefinitionParams) -> list[types.Location]:
        return [server.documents.location(span) for span in definition(*server.program_at(params))]
