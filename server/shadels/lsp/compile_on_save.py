"""Running the user's own compiler when a file is saved, and adding its findings to ours."""

import threading
from functools import partial
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.project.config.suppression import as_configured
from shadels.syntax.findings import Finding
from shadels.syntax.source import Source
lazy from shadels.project.compiler import compiler_findings, run_compiler, without_repeats
lazy from shadels.project.compiler_command import command_for
lazy from shadels.project.programs import ProgramError

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer
    from shadels.project.compiler import Message
    from shadels.project.compiler_command import Command

# "Save all" must not start a compiler for every file at once.
_MOST_AT_ONCE = 2


def register(server: ShaderServer) -> None:
    compiles = _Compiles(server)
    server.diagnostics.contributors.append(compiles.findings)
    server.on_exit.append(compiles.stop_all)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(params: types.DidSaveTextDocumentParams) -> None:
        compiles.saved(server.documents.source(params.text_document.uri))


class _Run(threading.Thread):
    """One compile of one text."""

    def __init__(self, owner: _Compiles, source: Source, command: Command) -> None:
        super().__init__(name="compiler", daemon=True)
        self.owner, self.source, self.command = owner, source, command
        self.text = source.text
        self.stop = threading.Event()

    def run(self) -> None:
        outcome: list[Message] | str
        with self.owner.slots:
            try:
                outcome = [] if self.stop.is_set() else run_compiler(self.command, self.stop)
            except ProgramError as error:
                outcome = str(error)
        self.owner.server.inbox.put(partial(self.owner.finished, self, outcome))


class _Compiles:
    def __init__(self, server: ShaderServer) -> None:
        self.server = server
        self.slots = threading.Semaphore(_MOST_AT_ONCE)
        self._running: dict[Source, _Run] = {}
        self._results: dict[Source, tuple[_Run, list[Message]]] = {}
        self._complaint = ""

    def saved(self, source: Source) -> None:
        if self._is_on(source):
            # What the compiler said of the files that use this one may no longer hold.
            users = [file for file in self.server.project.dependents(source) if self._is_saved(file)]
            for file in (source, *users):
                self._start(file)

    def finished(self, run: _Run, outcome: list[Message] | str) -> None:
        if self._running.get(run.source) is not run:
            return
        del self._running[run.source]
        self._settle(run.source, outcome if isinstance(outcome, str) else "")
        if not isinstance(outcome, str):
            self._results[run.source] = run, outcome

    def findings(self, source: Source, ours: list[Finding]) -> list[Finding]:
        if source not in self._results or not self._is_on(source):
            return []
        run, messages = self._results[source]
        theirs = compiler_findings(self.server.project, source, run.text, run.command.compiler, messages)
        return as_configured(self.server.project, source, without_repeats(theirs, ours))

    def stop_all(self) -> None:
        for run in self._running.values():
            run.stop.set()
        for run in self._running.values():
            run.join()

    def _start(self, source: Source) -> None:
        if earlier := self._running.pop(source, None):
            earlier.stop.set()
        try:
            command = command_for(self.server.project, source)
        except ProgramError as error:
            self._settle(source, str(error))
            return
        if command is None:
            self._settle(source, self._complaint)
        else:
            self._running[source] = _Run(self, source, command)
            self._running[source].start()

    def _settle(self, source: Source, complaint: str) -> None:
        """Drop the file's last result. The same complaint is not made at every save."""
        self._results.pop(source, None)
        if source in self.server.documents.versions:
            self.server.diagnostics.refresh([source])
        if complaint and complaint != self._complaint:
            self.server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, complaint))
        self._complaint = complaint

    def _is_on(self, source: Source) -> bool:
        return self.server.project.configuration.editor(source.path).compiler.on_save

    def _is_saved(self, source: Source) -> bool:
        return source.text == self.server.project.sources.text_on_disk(source.path)
