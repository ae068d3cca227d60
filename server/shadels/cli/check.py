"""Report mistakes in shader files. Exits 0 with no errors, 1 with errors, and 2 if it could not run."""

import argparse
import os
import sys
from collections.abc import Sequence

from shadels.cli.batch import check_files, usable_cores
from shadels.cli.flags import add_compiler_flags, workspace_for
from shadels.cli.report_formats import as_github, as_json, as_sarif
from shadels.cli.report_text import as_text, counted, summary
from shadels.cli.reports import Report
from shadels.cli.terminal import COULD_NOT_RUN, CannotRun, complain, write
from shadels.project.files import FileError
from shadels.project.finding.roots import Root
from shadels.project.paths import shown
from shadels.project.workspace import Workspace
from shadels.syntax.findings import Severity
lazy from shadels.cli.fixing import mend

FORMATS = {"text": as_text, "json": as_json, "sarif": as_sarif, "github": as_github}
_SEVERITIES = [severity.value for severity in Severity]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", default=["."], help="files or folders (default: the current folder)")
    add("--format", choices=FORMATS, default="text", help="how to write the findings (default: text)")
    add("--show", choices=_SEVERITIES, help="the mildest findings to write (default: information; for json, hint)")
    add("-j", "--jobs", type=int, metavar="N", default=usable_cores(), help="the most processes to use")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--fix", action="store_true", help="apply the safe fixes, and report what is left")
    add("--diff", action="store_true", help="show what --fix would change, and change nothing")
    add_compiler_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    workspace = workspace_for(arguments, arguments.paths)
    paths = _files_among(arguments.paths, workspace)
    _require_variant(workspace, paths)
    reports = check_files(workspace, paths, arguments.jobs)
    all_fixed = True
    if arguments.fix or arguments.diff:
        checked = set(paths)
        fixable = sorted({report.place.path for report in reports if report.has_safe_fix} & checked)
        all_fixed = _fix(workspace, fixable, only_show=arguments.diff)
        if arguments.fix and fixable:
            reports = check_files(workspace_for(arguments, arguments.paths), paths, arguments.jobs)
    if not arguments.diff:
        _write_reports(reports, len(paths), arguments)
    return int(any(report.severity is Severity.ERROR for report in reports)) if all_fixed else COULD_NOT_RUN


def _files_among(given: Sequence[str], workspace: Workspace) -> list[str]:
    paths = set()
    for path in map(os.path.abspath, given):
        paths.update(workspace.shaders_under(Root(path)) if os.path.isdir(path) else [path])
    return sorted(path for path in paths if not workspace.configuration.is_excluded(path))


def _require_variant(workspace: Workspace, paths: Sequence[str]) -> None:
    if paths and workspace.selected_variant is not None:
        known = sorted({name for path in paths for name in workspace.configuration.variants(path)})
        if workspace.selected_variant not in known:
            others = f"they have {', '.join(known)}" if known else "declare it in shadels.toml"
            raise CannotRun(f"none of these files has the variant `{workspace.selected_variant}`; {others}")


def _fix(workspace: Workspace, paths: Sequence[str], only_show: bool) -> bool:
    """False if some file could not be fixed."""
    counts = []
    for path in paths:
        try:
            if (source := workspace.read(path)) is None:
                raise FileError(workspace.sources.failures[path])
            mended = mend(workspace, source)
            if only_show:
                mended.write_diff(shown(path, os.getcwd()))
            elif mended.fixes:
                mended.save()
            counts.append(mended.fixes)
        except FileError as error:
            complain(f"cannot fix {shown(path, os.getcwd())}: {error}")
    done = f"{counted(sum(counts), 'finding')} in {counted(sum(map(bool, counts)), 'file')}"
    write(f"{'Would fix' if only_show else 'Fixed'} {done}.\n", sys.stderr)
    return len(counts) == len(paths)


def _write_reports(reports: Sequence[Report], files: int, arguments: argparse.Namespace) -> None:
    mildest = arguments.show or (Severity.HINT if arguments.format == "json" else Severity.INFORMATION)
    wanted = _SEVERITIES[: _SEVERITIES.index(mildest) + 1]
    visible = [report for report in reports if report.severity in wanted]
    write(FORMATS[arguments.format](visible))
    if arguments.format == "text":
        write(summary(visible, [report for report in reports if report.severity not in wanted], files) + "\n")
