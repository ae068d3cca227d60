"""Checking many files, on all cores when that pays."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
lazy import multiprocessing
lazy import signal
lazy import threading
lazy from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

lazy from tqdm import tqdm

from shadels.checks.runner import findings_for
from shadels.cli.reports import Report, report_of
from shadels.cli.terminal import CannotRun
from shadels.project.config.settings import Settings
from shadels.project.config.suppression import as_configured
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Source, Span

# A process costs about as much to start and warm up as checking this many files.
FILES_PER_WORKER = 24
# Neighbours in a sorted list share most of their imports, so they go to one worker.
FILES_PER_TASK = 12
_ALLOCATIONS_BETWEEN_COLLECTIONS = 3_000_000
# What a worker process checks with.
_checker: _Checker | None = None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_files(workspace: Workspace, paths: Sequence[str], jobs: int) -> list[Report]:
    """In order of place, and each once, however many of the files include the header that it lies in."""
    reports = [report_of(finding) for finding in _mistakes_in_configuration(workspace, paths)]
    workers = min(jobs, len(paths) // FILES_PER_WORKER)
    if len(paths) > FILES_PER_WORKER:
        _collect_seldom()
    checker = _Checker(workspace, paths)
    results = _in_workers(checker, paths, workers) if workers > 1 else map(checker.check, paths)
    for found in _with_progress(results, len(paths)):
        reports += found
    gravity = list(Severity).index
    once: dict[object, Report] = {}
    for report in sorted(reports, key=lambda report: (report.place, gravity(report.severity), report.code)):
        once.setdefault((report.place, report.code, report.message), report)
    return list(once.values())


def _mistakes_in_configuration(workspace: Workspace, paths: Sequence[str]) -> list[Finding]:
    for folder in set(map(os.path.dirname, paths)):
        workspace.configuration.contents_above(folder)
    return workspace.configuration.findings()


class _Checker:
    def __init__(self, workspace: Workspace, paths: Sequence[str]) -> None:
        self.workspace = workspace
        self._paths = frozenset(paths)

    def check(self, path: str) -> list[Report]:
        if (source := self.workspace.read(path)) is None:
            reason = self.workspace.sources.failures[path]
            findings = self._about_file(path, Severity.ERROR, "unreadable-file", f"cannot read this file: {reason}")
        else:
            try:
                findings = self._findings(source)
            except Exception as fault:
                message = f"this file was not checked, because of a fault in shadels: {fault!r}"
                findings = self._about_file(path, Severity.WARNING, "internal-error", message)
        return list(map(report_of, findings))

    def _findings(self, source: Source) -> list[Finding]:
        root, options, _ = self.workspace.contexts(source)[0]
        if root is source:
            return findings_for(self.workspace, source, included=True)
        # Checking the shader that includes a header checks the header too.
        is_covered = root.path in self._paths and not options.forced_include
        return [] if is_covered else findings_for(self.workspace, source)

    def _about_file(self, path: str, severity: Severity, code: str, message: str) -> list[Finding]:
        file = Source(path, "")
        return as_configured(self.workspace, file, [Finding(Span(file, 0, 0), severity, code, message)])


def _in_workers(checker: _Checker, paths: Sequence[str], workers: int) -> Iterator[list[Report]]:
    global _checker
    _checker, workspace = checker, checker.workspace
    # The first file loads the grammar and the built-ins, which forked workers then have for nothing.
    first = checker.check(paths[0])
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    recipe = workspace.roots, workspace.flags, workspace.selected_variant, paths
    pool = ProcessPoolExecutor(workers, context, _start_worker, recipe)
    try:
        results = pool.map(_check_in_worker, paths[1:], chunksize=FILES_PER_TASK)
        yield first
        yield from results
    except BrokenProcessPool:
        raise CannotRun("a worker process died, perhaps for lack of memory; try `--jobs 1`") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(roots: tuple[str, ...], flags: Settings, variant: str | None, paths: Sequence[str]) -> None:
    global _checker
    _checker = _checker or _Checker(Workspace(roots, flags, variant), paths)
    _collect_seldom()
    # The parent hears Ctrl+C too, and winds the workers down without a traceback from each.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _check_in_worker(path: str) -> list[Report]:
    assert _checker is not None
    return _checker.check(path)


def _collect_seldom() -> None:
    """A long run leaves too much behind to go without the collector."""
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()


def _with_progress(results: Iterator[list[Report]], total: int) -> Iterator[list[Report]]:
    if total < FILES_PER_WORKER or not sys.stderr.isatty():
        return results
    # Its monitor is a thread, and a process with threads must not fork.
    tqdm.monitor_interval = 0
    return iter(tqdm(results, "Checking", total, leave=False, unit="file"))
