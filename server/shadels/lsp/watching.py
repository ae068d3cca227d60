"""Noticing changes on disk. Many editors watch no files for us, so we also look for ourselves."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.capabilities import capability
from shadels.lsp.configuration_mistakes import ConfigurationMistakes
from shadels.lsp.documents import path_of
from shadels.project.config.formats import FORMATS
from shadels.project.dialects import SHADER_EXTENSIONS

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

_SHORTEST_PAUSE_SECONDS = 0.5
# However large the tree, looking takes at most a fiftieth of a core.
_PAUSE_PER_SECOND_SPENT = 50


def register(server: ShaderServer) -> None:
    mistakes = ConfigurationMistakes(server)

    def take_in(paths: list[str]) -> None:
        if server.project.files_changed(paths):
            server.diagnostics.refresh()
            mistakes.update()

    def start() -> None:
        threading.Thread(target=_poll, args=(server, take_in), name="disk", daemon=True).start()
        _ask_client_to_watch(server)

    server.on_initialized.append(start)

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def did_change_watched_files(params: types.DidChangeWatchedFilesParams) -> None:
        take_in(_paths(change.uri for change in params.changes))

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def did_change_workspace_folders(params: types.DidChangeWorkspaceFoldersParams) -> None:
        added, removed = (_paths(folder.uri for folder in each) for each in (params.event.added, params.event.removed))
        kept = [root for root in server.project.roots if root not in removed]
        server.project.set_roots(dict.fromkeys(kept + added))
        server.diagnostics.refresh()
        mistakes.update()


def _paths(uris: Iterable[str]) -> list[str]:
    return [path_of(uri) for uri in uris if uri.startswith("file:")]


def _poll(server: ShaderServer, take_in: Callable[[list[str]], None]) -> None:
    spent = 0.0
    while True:
        time.sleep(max(_SHORTEST_PAUSE_SECONDS, spent * _PAUSE_PER_SECOND_SPENT))
        began = time.thread_time()
        paths = server.project.changes_on_disk()
        spent = time.thread_time() - began
        if paths:
            # Until the changes are taken in, another look would only find the same ones.
            taken_in = threading.Event()
            server.inbox.put(partial(take_in, paths))
            server.inbox.put(taken_in.set)
            taken_in.wait()


def _ask_client_to_watch(server: ShaderServer) -> None:
    if not capability(server.client_capabilities, "workspace.did_change_watched_files.dynamic_registration"):
        return
    names = [*FORMATS, *(f"*{extension}" for extension in sorted(SHADER_EXTENSIONS))]
    options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(f"**/{{{','.join(names)}}}")])
    registration = types.Registration("shadels-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
    server.client_register_capability(types.RegistrationParams([registration]))
