"""Commands that list the configuration's variants and switch between them."""

from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    def select(name: str | None) -> None:
        server.project.select_variant(name)
        server.diagnostics.refresh()

    @server.command("shadels.listVariants")
    def list_variants(*arguments: Any) -> dict[str, Any]:
        """Takes a document's URI."""
        if not arguments or not isinstance(arguments[0], str):
            raise JsonRpcInvalidParams("the argument must be the URI of a document")
        configuration = server.project.configuration
        # A header has the variants of the shader that it is read through.
        path = server.project.contexts(server.documents.source(arguments[0]))[0].root.path
        return {"variants": configuration.variants(path), "active": configuration.active_variant(path)}

    @server.command("shadels.selectVariant")
    def select_variant(*arguments: Any) -> None:
        """Takes a name, or null or nothing for the default."""
        name = arguments[0] if arguments else None
        if name is not None and name not in server.project.configuration.known_variants():
            raise JsonRpcInvalidParams(f"there is no variant `{name}`")
        select(name)

    @server.command("shadels.chooseVariant")
    def choose_variant(*arguments: Any) -> None:
        """Takes a document's URI, and asks the user. For editors with no picker of their own."""
        choices = [types.MessageActionItem(name) for name in list_variants(*arguments)["variants"]]
        question = "Which variant?" if choices else "This file has no variants; declare them in shadels.toml."
        params = types.ShowMessageRequestParams(types.MessageType.Info, question, choices)
        server.window_show_message_request(params, lambda choice: select(choice.title) if choice else None)
