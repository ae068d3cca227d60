"""Indexing in the background, with progress."""

import os
import threading
from typing import TYPE_CHECKING
from uuid import uuid4

from lsprotocol import types

from shadels.lsp.capabilities import capability
from shadels.project.finding.roots import Root

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

# The first answers come before a scan that nobody is waiting for.
_HEAD_START_SECONDS = 0.5
_FOLDERS_PER_REPORT = 500


def register(server: ShaderServer) -> None:
    indexes = server.project.indexes
    indexes.observer = _Observer(server)

    def scan_roots() -> None:
        for root in server.project.indexed_roots():
            indexes.start(root)

    timer = threading.Timer(_HEAD_START_SECONDS, server.inbox.put, [scan_roots])
    server.on_initialized.append(timer.start)


class _Observer:
    """Passes word from the scanning threads to the server's own."""

    def __init__(self, server: ShaderServer) -> None:
        self._server = server
        self._bars: dict[Root, _Bar] = {}
        self._scanned_before: set[Root] = set()

    def scanned(self, root: Root, folders: int) -> None:
        # A small tree is scanned again whenever a file comes or goes, which is not worth a flicker.
        is_news = folders == 1 and root not in self._scanned_before and not root.guessed
        if is_news or folders % _FOLDERS_PER_REPORT == 0:
            self._scanned_before.add(root)
            self._server.inbox.put(lambda: self._report(root, folders))

    def finished(self, root: Root) -> None:
        self._server.inbox.put(lambda: self._finish(root))

    def _report(self, root: Root, folders: int) -> None:
        if root in self._bars:
            self._bars[root].send(types.WorkDoneProgressReport(message=f"{folders:,} folders"))
        elif capability(self._server.client_capabilities, "window.work_done_progress"):
            self._bars[root] = _Bar(self._server, f"Indexing shaders in {os.path.basename(root.folder)}")

    def _finish(self, root: Root) -> None:
        if bar := self._bars.pop(root, None):
            bar.send(types.WorkDoneProgressEnd())
        if self._server.project.index_arrived():
            self._server.diagnostics.refresh()


class _Bar:
    def __init__(self, server: ShaderServer, title: str) -> None:
        self._server = server
        self._token = str(uuid4())
        # Nothing may be sent until the client has accepted the token.
        self._waiting: list[object] | None = [types.WorkDoneProgressBegin(title)]
        server.window_work_done_progress_create(types.WorkDoneProgressCreateParams(self._token), self._accepted)

    def send(self, value: object) -> None:
        if self._waiting is None:
            self._server.progress(types.ProgressParams(self._token, value))
        else:
            self._waiting.append(value)

    def _accepted(self, _: object) -> None:
        waiting, self._waiting = self._waiting or [], None
        for value in waiting:
            self.send(value)
