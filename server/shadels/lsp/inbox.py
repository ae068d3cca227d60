"""Orders the server's work: messages as they came, and diagnostics only while none is waiting."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.io_ import run

from shadels.lsp.protocol import Message

_log = logging.getLogger(__name__)
type Job = Message | Callable[[], object]
# Long enough for the reading thread to pass on a request that was sent right behind an edit.
_GLANCE_SECONDS = 0.0002


class Inbox:
    def __init__(self) -> None:
        self._queue: SimpleQueue[Job] = SimpleQueue()
        self._postponed: deque[Job] = deque()
        self.cancelled: set[object] = set()

    def read_from(self, stream: BinaryIO, on_end: Callable[[], object]) -> None:
        def read() -> None:
            run(threading.Event(), stream, self, _log)  # type: ignore[arg-type]
            self.put(on_end)

        threading.Thread(target=read, name="stdin", daemon=True).start()

    def put(self, job: Job) -> None:
        """Safe from any thread."""
        self._queue.put(job)

    def is_empty(self) -> bool:
        return not self._postponed and self._queue.empty()

    def take(self, wait: bool) -> Job | None:
        if self._postponed:
            return self._postponed.popleft()
        with suppress(Empty):
            return self._queue.get(timeout=None if wait else _GLANCE_SECONDS)
        return None

    def take_reply(self, request_id: str, seconds: float) -> Message | None:
        """Wait for the client's reply to one request. All else keeps its place in the queue."""
        deadline = time.monotonic() + seconds
        with suppress(Empty):
            while True:
                job = self._queue.get(timeout=max(0, deadline - time.monotonic()))
                if isinstance(job, dict) and job.get("id") == request_id and "method" not in job:
                    return job
                self._postponed.append(job)
        return None

    # pygls's reading loop takes the inbox for a protocol.

    def structure_message(self, data: Any) -> Any:
        return data

    def handle_message(self, message: Any) -> None:
        if not isinstance(message, dict):
            _log.warning("ignored a message that is not an object")
        elif message.get("method") == types.CANCEL_REQUEST:
            # It overtakes its request, if that is still waiting.
            self.cancelled.add(request_id := message["params"]["id"])
            self.put(lambda: self.cancelled.discard(request_id))
        else:
            self.put(message)
