"""Print a shader's interface: its entry points, bindings, memory layouts and lowered signatures."""

import argparse
import json
import os

from shadels.cli.flags import add_compiler_flags, workspace_for
from shadels.cli.terminal import CannotRun, printable, write
from shadels.ide.inspection import inspection
from shadels.ide.inspection_tables import as_lines
from shadels.semantics.program import program_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="FILE", help="the shader")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="tables (the default) or JSON")
    add_compiler_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    workspace = workspace_for(arguments, [arguments.path])
    path = os.path.abspath(arguments.path)
    source = workspace.read(path)
    if source is None:
        raise CannotRun(f"cannot read `{arguments.path}`: {workspace.sources.failures.get(path, 'it is not a file')}")
    found = inspection(program_for(workspace, source))
    lines = [json.dumps(found, indent=2)] if arguments.format == "json" else map(printable, as_lines(found))
    write("".join(f"{line}\n" for line in lines))
    return 0
