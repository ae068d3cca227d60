"""Report mistakes in shader files. Exits 0 with no errors, 1 with errors, and 2 if it could not run."""

import argparse
import json
import os

from shadels.cli.flags import add_compiler_flags, workspace_for
from shadels.project.dialects import SHADER_EXTENSIONS, STAGE_EXTENSIONS, extension_of
from shadels.project.roots import Root


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_compiler_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    from shadels.checks.runner import findings_for

    workspace = workspace_for(arguments, arguments.paths)
    wanted = SHADER_EXTENSIONS | STAGE_EXTENSIONS if arguments.language else SHADER_EXTENSIONS
    rows = []
    for given in map(os.path.abspath, arguments.paths):
        inside = workspace.indexes.complete(Root(given)).files if os.path.isdir(given) else None
        for path in [given] if inside is None else [path for path in inside if extension_of(path) in wanted]:
            source = workspace.read(path)
            for finding in findings_for(workspace, source) if source else ():
                at = finding.span.source
                (line, column), (end_line, end_column) = map(at.line_column, finding.span[1:])
                rows.append({
                    "path": os.path.relpath(at.path), "line": line + 1, "column": column + 1, "endLine": end_line + 1,
                    "endColumn": end_column + 1, "severity": finding.severity, "code": finding.code,
                    "message": finding.message,
                })  # fmt: skip
    if arguments.format == "json":
        print(json.dumps(rows))
    else:
        for row in rows:
            print("{path}:{line}:{column}: {severity}: {message} [{code}]".format_map(row))
    return int(any(row["severity"] == "error" for row in rows))
