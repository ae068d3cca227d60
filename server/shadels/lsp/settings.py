"""The editor's settings, which are in force from the first answer on."""

from typing import TYPE_CHECKING, Any
from uuid import uuid4

from lsprotocol import types

from shadels.project.config.editor_settings import SECTIONS

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

# After this long without the settings, answers go ahead, and are put right when the settings come.
_PATIENCE_SECONDS = 3


def register(server: ShaderServer) -> None:
    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        _ask(server)
        for callback in server.on_initialized:
            callback()

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
        apply(server, params.settings)
        _ask(server)


def apply(server: ShaderServer, sections: Any) -> None:
    """Sections that are absent or null keep their value."""
    if not isinstance(sections, dict):
        return
    known = server.project.editor_sections
    merged = {**known, **{name: value for name, value in sections.items() if value is not None}}
    if merged != known:
        for mistake in server.project.set_editor_settings(merged):
            server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, mistake))
        server.diagnostics.refresh()


def setting(sections: Any, key: str) -> Any:
    """The value of a dotted key such as "shadels.inlayHints.types", whether it came nested or dotted."""
    if not isinstance(sections, dict) or key in sections:
        return sections.get(key) if isinstance(sections, dict) else None
    values = (setting(value, key[len(name) + 1 :]) for name, value in sections.items() if key.startswith(f"{name}."))
    return next((value for value in values if value is not None), None)


def _ask(server: ShaderServer) -> None:
    workspace = server.client_capabilities.workspace
    if not (workspace and workspace.configuration):
        return
    params = types.ConfigurationParams([types.ConfigurationItem(section=section) for section in SECTIONS])
    request_id = str(uuid4())
    server.protocol.send_request(
        types.WORKSPACE_CONFIGURATION,
        params,
        lambda values: apply(server, dict(zip(SECTIONS, values or (), strict=False))),
        request_id,
    )
    if reply := server.inbox.take_reply(request_id, _PATIENCE_SECONDS):
        server.protocol.receive(reply)
