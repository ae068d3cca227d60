"""Spends a pause in the typing on what the first requests will need, a few milliseconds at a go."""

import time
from collections import deque
from collections.abc import Iterator
from threading import Timer
from typing import TYPE_CHECKING

from shadels.syntax.options import Dialect
from shadels.syntax.source import Source
lazy from shadels.ide.warm_up import warm_up_steps
lazy from shadels.semantics.program import program_for

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

# A step cannot be interrupted, so none is started while requests are coming in a stream.
_PAUSE_SECONDS = 0.25


class _WarmUp:
    def __init__(self, server: ShaderServer) -> None:
        self._server = server
        self._begun: set[Dialect] = set()
        self._pending: deque[Iterator[object]] = deque()
        self._last_busy = 0.0

    def file_checked(self, source: Source) -> None:
        self._last_busy = time.monotonic()
        if len(self._begun) < len(Dialect):
            program = program_for(self._server.project, source)
            if program.options.dialect not in self._begun:
                self._begun.add(program.options.dialect)
                self._pending.append(warm_up_steps(program))
                self._come_back()

    def _come_back(self) -> None:
        timer = Timer(_PAUSE_SECONDS, self._server.inbox.put, [self._work])
        timer.daemon = True
        timer.start()

    def _work(self) -> None:
        while self._pending:
            is_paused = time.monotonic() - self._last_busy >= _PAUSE_SECONDS
            if not is_paused or self._server.diagnostics.has_work or not self._server.inbox.is_empty():
                self._come_back()
                return
            try:
                next(self._pending[0])
            except StopIteration:
                self._pending.popleft()


def register(server: ShaderServer) -> None:
    server.diagnostics.observers.append(_WarmUp(server).file_checked)
