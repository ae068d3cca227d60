"""Checking many files, on all cores when that pays."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence

from shadels.checks.runner import findings_for
from shadels.cli.reports import Report, report_of
from shadels.cli.terminal import CannotRun
from shadels.project.settings import Settings
from shadels.project.suppression import as_configured
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Source, Span

# A process costs about as much to start and warm up as checking this many files.
FILES_PER_WORKER = 24
# Neighbours in a sorted list share most of their imports, so they go to one worker.
FILES_PER_TASK = 12
_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000
_inherited: Workspace | None = None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_files(workspace: Workspace, paths: Sequence[str], jobs: int) -> list[Report]:
    """In order of place, and each once, however many of the files include the header that it lies in."""
    reports = [report_of(finding) for finding in _mistakes_in_configuration(workspace, paths)]
    workers = min(jobs, len(paths) // FILES_PER_WORKER)
    if len(paths) > FILES_PER_WORKER:
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        gc.enable()
    results = _in_workers(workspace, paths, workers) if workers > 1 else (_check(workspace, path) for path in paths)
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


def _check(workspace: Workspace, path: str) -> list[Report]:
    def about_the_file(severity: Severity, code: str, message: str) -> list[Finding]:
        file = Source(path, "")
        return as_configured(workspace, file, [Finding(Span(file, 0, 0), severity, code, message)])

    if (source := workspace.read(path)) is None:
        reason = workspace.sources.failures[path]
        findings = about_the_file(Severity.ERROR, "unreadable-file", f"cannot read this file: {reason}")
    else:
        try:
            findings = findings_for(workspace, source, included=True)
        except Exception as fault:
            message = f"this file was not checked, because of a fault in shadels: {fault!r}"
            findings = about_the_file(Severity.WARNING, "internal-error", message)
    return list(map(report_of, findings))


def _in_workers(workspace: Workspace, paths: Sequence[str], workers: int) -> Iterator[list[Report]]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    global _inherited
    _inherited = workspace
    # The first file loads the grammar and the built-ins, which forked workers then have for nothing.
    first = _check(workspace, paths[0])
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(
        workers, context, _start_worker, (workspace.roots, workspace.flags, workspace.selected_variant)
    )
    try:
        results = pool.map(_check_in_worker, paths[1:], chunksize=FILES_PER_TASK)
        yield first
        yield from results
    except BrokenProcessPool:
        raise CannotRun("a worker process died, perhaps for lack of memory; try `--jobs 1`") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(roots: tuple[str, ...], flags: Settings, variant: str | None) -> None:
    import signal

    global _inherited
    _inherited = _inherited or Workspace(roots, flags, variant)
    # The parent hears Ctrl+C too, and winds the workers down without a traceback from each.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _check_in_worker(path: str) -> list[Report]:
    assert _inherited is not None
    return _check(_inherited, path)


def _with_progress(results: Iterator[list[Report]], total: int) -> Iterator[list[Report]]:
    if total < FILES_PER_WORKER or not sys.stderr.isatty():
        return results
    from tqdm import tqdm

    # Its monitor is a thread, and a process with threads must not fork.
    tqdm.monitor_interval = 0
    return iter(tqdm(results, "Checking", total, leave=False, unit="file"))
