"""The `shadels` command."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from shadels import __version__
from shadels.cli.terminal import COULD_NOT_RUN, CannotRun, complain

# Each is a module of this package with `add_arguments(parser)` and `run(arguments) -> exit code`.
# Only the one that was asked for is imported.
COMMANDS = {
    "check": "report mistakes in shader files",
    "explain": "explain an attribute or the code of a finding",
    "inspect": "print a shader's entry points, bindings, layouts and lowered signatures",
    "serve": "run the language server on standard input and output",
}
INTERRUPTED = 130
_HELP_WIDTH = 80


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # To measure the terminal, argparse imports shutil and every compressor, whether or not help is shown.
        super().__init__(**settings, formatter_class=lambda prog: argparse.HelpFormatter(prog, width=_HELP_WIDTH))

    def error(self, message: str) -> NoReturn:
        raise CannotRun(f"{message} (see `{self.prog} --help`)")


def run(words: Sequence[str]) -> int:
    try:
        if words and words[0] in COMMANDS:
            command = import_module(f"shadels.cli.{words[0]}")
            parser = _Parser(prog=f"shadels {words[0]}", description=command.__doc__, allow_abbrev=False)
            command.add_arguments(parser)
            # Intermixed parsing lets flags stand between paths, but mishandles `--`.
            parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
            return int(command.run(parse(words[1:])))
        _overview().parse_args(words)
        raise CannotRun("the command must come first (see `shadels --help`)")
    except CannotRun as error:
        complain(str(error))
        return COULD_NOT_RUN


def _overview() -> argparse.ArgumentParser:
    parser = _Parser(prog="shadels", description="A language server and checker for Slang and HLSL.")
    parser.add_argument("--version", action="version", version=f"shadels {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def main() -> NoReturn:
    # Nearly everything allocated lives until exit, so collecting and tearing down would only cost time.
    gc.disable()
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        status = COULD_NOT_RUN
    except OSError as error:
        complain(str(error))
        status = COULD_NOT_RUN
    except Exception:
        # Python's own exit code would be 1, which says that the shaders have errors.
        sys.excepthook(*sys.exc_info())
        status = COULD_NOT_RUN
    sys.stderr.flush()
    os._exit(status)
