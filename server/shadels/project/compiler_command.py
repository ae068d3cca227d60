"""The command that has the user's own `slangc` or `dxc` check a file.

A workspace is not trusted. It never chooses the program, and what it says reaches the command only as absolute paths,
and as values that `setting_values` has matched against a pattern, each after a flag of our choosing.
"""

import os
from collections.abc import Iterator
from typing import NamedTuple

from shadels.project.config.setting_values import HLSL_VERSIONS
from shadels.project.contexts import module_of
from shadels.project.dialects import EFFECT_EXTENSIONS, HEADER_EXTENSIONS, extension_of
from shadels.project.finding.include_names import INCLUDE
from shadels.project.finding.module_names import module_file_names, names_after
from shadels.project.paths import is_untitled, with_slashes
from shadels.project.programs import trusted_program
from shadels.project.workspace import Workspace
from shadels.syntax.options import Dialect, Options
from shadels.syntax.source import Source

# Others make slangc call further tools, or build programs for the host.
_SHADER_TARGETS = frozenset({"spirv", "spirv-asm", "dxil", "dxbc", "hlsl", "glsl", "metal", "wgsl", "cuda", "cpp"})
# A library takes every stage. The other flags silence what is only wrong because of that guess.
_ANY_PROFILE = (
    "-T lib_6_8 -Vd -Wno-misplaced-attributes -disable-payload-qualifiers -Wno-payload-access-qualifier".split()
)


class Command(NamedTuple):
    # "slangc" or "dxc".
    compiler: str
    arguments: tuple[str, ...]
    timeout: float


def command_for(workspace: Workspace, source: Source) -> Command | None:
    """None if the user has not asked for it, or if no compiler could read the file without its engine.

    Raises ProgramError.
    """
    settings = workspace.configuration.editor(source.path).compiler
    if not settings.on_save or is_untitled(source.path) or workspace.configuration.is_excluded(source.path):
        return None
    root, options, _ = workspace.contexts(source)[0]
    root = module_of(workspace, root, options) or root
    if options.engine or root.path in options.declarations:
        return None
    if extension_of(root.path) in HEADER_EXTENSIONS | EFFECT_EXTENSIONS:
        return None
    if options.dialect is Dialect.SLANG:
        compiler, program, flags = "slangc", settings.slangc, _slangc_flags(options)
    else:
        compiler, program, flags = "dxc", settings.dxc, _dxc_flags(options, root)
    folders = dict.fromkeys((*options.include_dirs, *_inferred_folders(workspace, root, options)))
    arguments = (
        trusted_program(workspace, source, program, called=compiler, setting=f"shadels.compiler.{compiler}"),
        *(f"-I{folder}" for folder in folders),
        *(f"-D{name}={body}" for name, body in options.defines),
        *flags,
    )
    # slangc takes the language before the file, and the entry point after it.
    entry = _slangc_entry(options) if compiler == "slangc" else ()
    return Command(compiler, (*arguments, root.path, *entry), settings.timeout)


def _slangc_flags(options: Options) -> Iterator[str]:
    yield "-no-codegen"
    if options.target in _SHADER_TARGETS:
        yield from ("-target", str(options.target))
        if options.profile:
            yield from ("-profile", options.profile)
    yield from ("-lang", "slang")


def _slangc_entry(options: Options) -> Iterator[str]:
    if options.entry:
        yield from ("-entry", options.entry)
        if options.stage:
            yield from ("-stage", options.stage)


def _dxc_flags(options: Options, root: Source) -> Iterator[str]:
    yield from ("-T", options.profile) if options.profile and options.profile_stage else _ANY_PROFILE
    if options.entry and options.profile_stage not in (None, "library"):
        yield from ("-E", options.entry)
    version = str(options.hlsl_version)
    yield from ("-HV", version if version in HLSL_VERSIONS else HLSL_VERSIONS[-1])
    if options.spirv or (not options.profile and not options.target and "vk::" in root.text):
        yield "-spirv"
    if options.enable_16bit_types:
        yield "-enable-16bit-types"
    # Into the scratch folder that it runs in. Without this it prints the whole disassembly.
    yield from ("-Fo", "shader.out")


def _inferred_folders(workspace: Workspace, root: Source, options: Options) -> Iterator[str]:
    """The `-I` folders with which the compiler finds the same files as we do."""
    sources, seen = [root], {root}
    for source in sources:
        wanted = [([match["name"]], match["quote"] == "<") for match in INCLUDE.finditer(source.text)]
        if options.dialect is Dialect.SLANG:
            modules = names_after("import", source.text) + names_after("__include", source.text)
            wanted += [(module_file_names(name), False) for name in modules]
        for names, angled in wanted:
            request = workspace.request(names, source, options, angled=angled)
            if (path := workspace.locate(request)) and (target := workspace.read(path)):
                for name in request.names:
                    folder = os.path.normpath(path[: -len(name)])
                    if with_slashes(path).endswith(f"/{name}") and folder not in request.folders:
                        yield folder
                if target not in seen:
                    seen.add(target)
                    sources.append(target)
