"""The language server: one thread answers, in order, and checks files whenever it has nothing to answer."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from lsprotocol import types
from pygls.exceptions import JsonRpcRequestCancelled
from pygls.io_ import StdoutWriter
from pygls.lsp.server import LanguageServer

from shadels import __version__
from shadels.lsp import settings
from shadels.lsp.diagnostics import Diagnostics, offer_pulling
from shadels.lsp.documents import Documents, path_of
from shadels.lsp.inbox import Inbox
from shadels.lsp.protocol import Message, Protocol
from shadels.project.workspace import Workspace
lazy from shadels.semantics.program import program_for

if TYPE_CHECKING:
    from shadels.semantics.program import Program

_log = logging.getLogger(__name__)

# Modules of this package, each with a `register(server)`.
FEATURES = (
    "synchronization",
    "settings",
    "watching",
    "progress",
    "variants",
    "inactive_regions",
    "compile_on_save",
    "code_actions",
    "definition",
    "completion",
    "hover",
    "signature_help",
    "warm_up",
    "references",
    "rename",
    "symbols",
    "structure",
    "semantic_tokens",
    "inlay_hints",
    "formatting",
    "inspection",
)


class ShaderServer(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("shadels", __version__, protocol_cls=Protocol)
        self.project = Workspace()
        self.inbox = Inbox()
        self.documents = Documents(self.project)
        self.diagnostics = Diagnostics(self)
        self.on_initialized: list[Callable[[], object]] = []
        self.on_exit: list[Callable[[], object]] = []
        self._pulls: list[Message] = []

        @self.feature(types.INITIALIZE)
        def initialize(params: types.InitializeParams) -> None:
            self.documents.encoding = types.PositionEncodingKind(self.workspace.position_encoding).value
            uris = [*self.workspace.folders] or filter(None, [self.workspace.root_uri])
            self.project.set_roots(path_of(uri) for uri in uris if uri.startswith("file:"))
            settings.apply(self, params.initialization_options)
            offer_pulling(self, params.capabilities)

        for name in FEATURES:
            import_module(f"shadels.lsp.{name}").register(self)

    def program_of(self, uri: str) -> Program:
        return program_for(self.project, self.documents.source(uri))

    def program_at(self, params: Any) -> tuple[Program, int]:
        """For any parameters with a `text_document` and a `position`."""
        source = self.documents.source(params.text_document.uri)
        offset = self.documents.offset(source, params.position)
        contexts = self.project.contexts(source)
        holding = (each for each in contexts if any(start <= offset <= end for start, end in each.regions or ()))
        return program_for(self.project, source, next(holding, contexts[0])), offset

    def editor_setting(self, key: str) -> Any:
        """By its whole dotted name, section included. None if it is not set."""
        return settings.setting(self.project.editor_sections, key)

    def report_server_error(self, error: Exception, source: object) -> None:
        """pygls would show a popup."""
        _log.error("%s", error)

    def run(self) -> NoReturn:
        while True:
            job = self.inbox.take(wait=not self.diagnostics.has_work and not self._pulls)
            # Collecting between jobs keeps it out of answers, and out of a first check, whose objects all stay.
            gc.disable()
            try:
                if isinstance(job, dict):
                    self._receive(job)
                elif job:
                    job()
                elif self.diagnostics.has_work:
                    self.diagnostics.work()
                else:
                    self.protocol.receive(self._pulls.pop(0))
            except Exception:
                _log.exception("the server carries on after a fault")
            gc.enable()

    def _receive(self, message: Message) -> None:
        if "method" in message and "id" in message and message["id"] in self.inbox.cancelled:
            self.protocol.refuse(message["id"], JsonRpcRequestCancelled())
        elif message.get("method") == types.TEXT_DOCUMENT_DIAGNOSTIC:
            # Answered once checking has caught up, so that it holds up nothing else.
            self._pulls.append(message)
        else:
            while message.get("method") == types.SHUTDOWN and self._pulls:
                self.protocol.receive(self._pulls.pop(0))
            self.protocol.receive(message)


def serve() -> NoReturn:
    """Speak LSP on stdin and stdout until the client says `exit` or goes away."""
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    # The reading thread must get its turn soon, for checking to notice that a message waits.
    sys.setswitchinterval(0.001)
    server = ShaderServer()
    server.protocol.set_writer(StdoutWriter(sys.stdout.buffer))
    sys.stdout = sys.stderr
    server.inbox.read_from(sys.stdin.buffer, on_end=sys.exit)
    gc.freeze()
    # Often enough that discarded programs do not pile up.
    gc.set_threshold(20_000, 3, 3)
    try:
        server.run()
    except (SystemExit, KeyboardInterrupt) as ending:
        for callback in server.on_exit:
            callback()
        # The interpreter's own teardown would wait for the thread that is blocked on stdin.
        os._exit(1 if getattr(ending, "code", 1) else 0)
