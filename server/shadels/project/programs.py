"""Running one of the user's own programs: never one from the workspace, never through a shell, never for long."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from shadels.project.finding.roots import is_catch_all
from shadels.project.paths import is_inside
from shadels.project.workspace import Workspace
from shadels.syntax.source import Source

MAX_OUTPUT_BYTES = 64 << 20
_GLANCE_SECONDS = 0.02


class ProgramError(Exception):
    """The program could not be run, or did not finish. The message is for the user."""


class Finished(NamedTuple):
    status: int
    output: bytes
    errors: bytes


def trusted_program(workspace: Workspace, source: Source, program: str, *, called: str, setting: str) -> str:
    """The path of `program`, which is the value of `setting`.

    An editor may pass on settings from a file in the workspace. So the program must lie outside the workspace, and its
    name must start with `called`, or a setting could name an interpreter and have a shader run as a script.
    """
    program = os.path.expanduser(program)
    if not os.path.basename(program).lower().startswith(called):
        raise ProgramError(f"`{setting}` must name a program called `{called}`, not `{program}`")
    if os.path.dirname(program) and not os.path.isabs(program):
        raise ProgramError(f"`{setting}` must be an absolute path, or a name on PATH, not `{program}`")
    # One folder at a time, since a search of PATH may also take in the current folder.
    candidates = (os.path.join(folder, program) for folder in os.get_exec_path() or [""])
    found = [path for candidate in candidates if os.path.isabs(candidate) and (path := shutil.which(candidate))]
    # Windows runs a batch file through a shell, whatever it is asked.
    found = [path for path in found if not path.lower().endswith((".bat", ".cmd"))]
    roots = [*workspace.indexed_roots(), *workspace.roots_around(workspace.folder_of(source.path))]
    untrusted = [root.folder for root in roots if not is_catch_all(root.folder)]
    for path in found:
        if not any(_lies_in(path, folder) for folder in untrusted):
            return path
    if found:
        raise ProgramError(f"`{found[0]}` is inside the workspace, so it is not run; set `{setting}` to one outside")
    raise ProgramError(f"cannot find `{program}`; put it on PATH or set `{setting}`")


def _lies_in(path: str, folder: str) -> bool:
    # Both the link and what it leads to count.
    places = os.path.realpath(path), os.path.realpath(os.path.dirname(path))
    return any(is_inside(place, os.path.realpath(folder)) for place in places)


def run_program(
    arguments: Sequence[str], timeout: float, stdin: bytes = b"", stop: threading.Event | None = None
) -> Finished:
    """Raises ProgramError, also once `stop` is set. Touches nothing shared, so it can run on any thread."""
    name = os.path.basename(arguments[0])
    with (
        # An empty working folder: programs load libraries from theirs, and write to it.
        tempfile.TemporaryDirectory(prefix="shadels-", ignore_cleanup_errors=True) as scratch,
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        given.write(stdin)
        given.seek(0)
        try:
            process = subprocess.Popen(
                arguments, stdin=given, stdout=output, stderr=errors, cwd=scratch, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise ProgramError(f"cannot run `{arguments[0]}`: {error}") from error
        status = _wait_or_kill(process, time.monotonic() + timeout, stop or threading.Event())
        if status is None:
            raise ProgramError(f"`{name}` was stopped at its time limit of {timeout:g} s")
        output.seek(0)
        errors.seek(0)
        return Finished(status, output.read(MAX_OUTPUT_BYTES), errors.read(MAX_OUTPUT_BYTES))


def _wait_or_kill(process: subprocess.Popen[bytes], deadline: float, stop: threading.Event) -> int | None:
    while time.monotonic() < deadline and not stop.is_set():
        with suppress(subprocess.TimeoutExpired):
            return process.wait(_GLANCE_SECONDS)
    with suppress(ProcessLookupError):
        # The whole group, since the program may be a script that starts the real one.
        os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
    process.wait()
    return None
