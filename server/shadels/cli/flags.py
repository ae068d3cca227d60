"""The compiler-style flags, for every command that reads shaders."""

import argparse
import os
from collections.abc import Callable, Iterable
from typing import Any

from shadels.cli.terminal import CannotRun
from shadels.project.config import setting_values as values
from shadels.project.config.settings import Settings, parse_define
from shadels.project.finding.roots import is_catch_all
from shadels.project.paths import absolute, is_inside
from shadels.project.workspace import Workspace
from shadels.syntax.options import Dialect


def add_compiler_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("how the shaders are compiled").add_argument
    add(
        "-I", dest="include_dirs", metavar="DIR", action="append", default=[], help="look for includes and modules here"
    )
    add("-D", dest="defines", metavar="NAME[=VALUE]", action="append", default=[], type=_valid(values.define),
        help="define a macro")  # fmt: skip
    add("-T", "-profile", dest="profile", type=_valid(values.profile), help="such as cs_6_6 or lib_6_8")
    add("-E", "-entry", dest="entry", metavar="NAME", type=_valid(values.entry), help="the entry point")
    add("-stage", type=_valid(values.stage), help="the entry point's stage, such as compute")
    add("-target", type=_valid(values.target), help="Slang's target, such as spirv or dxil")
    add("-spirv", dest="target", action="store_const", const="spirv", help="compile for Vulkan")
    add("-HV", dest="hlsl_version", metavar="YEAR", type=_valid(values.hlsl_version), help="the HLSL version")
    add("-enable-16bit-types", action="store_true", default=None, help="allow 16-bit types")
    add("--exact", action="store_true", default=None, help="the flags and settings are the whole compile command")
    add("--variant", metavar="NAME", help="use this variant of the configuration")
    add("--language", choices=[dialect.value for dialect in Dialect], help="read every file in this dialect")


def workspace_for(arguments: argparse.Namespace, paths: Iterable[str]) -> Workspace:
    """A workspace that compiles as the flags say, rooted where the command runs and at any folder named outside it."""
    here = os.getcwd()
    roots = []
    for path in paths:
        if not os.path.lexists(path):
            raise CannotRun(f"no such file or folder: {path}")
        if os.path.isdir(path) and not os.access(path, os.R_OK | os.X_OK):
            raise CannotRun(f"no permission to read the folder {path}")
        place = os.path.abspath(path)
        if is_inside(place, here) and not is_catch_all(here):
            roots.append(here)
        elif os.path.isdir(place):
            roots.append(place)
    flags = Settings(
        include_dirs=tuple(map(absolute, arguments.include_dirs)),
        defines=dict(map(parse_define, arguments.defines)),
        dialect=arguments.language and Dialect(arguments.language),
        profile=arguments.profile,
        entry=arguments.entry,
        stage=arguments.stage,
        target=arguments.target,
        hlsl_version=arguments.hlsl_version,
        enable_16bit_types=arguments.enable_16bit_types,
        exact=arguments.exact,
    )
    return Workspace(dict.fromkeys(roots), flags, arguments.variant)


def _valid(read: Callable[[Any], Any]) -> Callable[[str], Any]:
    def argument(text: str) -> Any:
        try:
            return read(text)
        except values.BadValue as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return argument
