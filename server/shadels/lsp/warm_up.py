"""Spends idle time on what the first requests will need, a few milliseconds at a go."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shadels.syntax.options import Dialect
from shadels.syntax.source import Source

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

_FINISHED = object()


def register(server: ShaderServer) -> None:
    steps: dict[Dialect, Iterator[object]] = {}

    def resume(source: Source) -> None:
        from shadels.ide.warm_up import warm_up_steps
        from shadels.semantics.program import program_for

        context = server.project.contexts(source)[0]
        dialect = context.options.dialect
        if dialect not in steps:
            steps[dialect] = warm_up_steps(program_for(server.project, source, context))
        server.inbox.put(lambda: advance(steps[dialect]))

    def advance(remaining: Iterator[object]) -> None:
        """Anything else goes first. The next file that is checked resumes the work."""
        while not server.diagnostics.has_work and next(remaining, _FINISHED) is not _FINISHED:
            if not server.inbox.is_empty():
                server.inbox.put(lambda: advance(remaining))
                return

    server.diagnostics.observers.append(resume)
