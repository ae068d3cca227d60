"""The request behind the editors' "inspect" command."""

from typing import TYPE_CHECKING, Any

lazy from shadels.ide.inspection import inspection
lazy from shadels.ide.inspection_tables import as_lines

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

REQUEST = "shadels/inspect"


def register(server: ShaderServer) -> None:
    @server.feature(REQUEST)
    def inspect(params: Any) -> dict[str, str]:
        found = inspection(server.program_of(params.textDocument.uri))
        return {"text": "".join(f"{line}\n" for line in as_lines(found))}
