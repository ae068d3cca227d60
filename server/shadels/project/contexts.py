"""What to compile in order to see a file."""

import re
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from shadels.project.config.formats import FORMATS
from shadels.project.config.settings import combined
from shadels.project.cpp_halves import without_cpp
from shadels.project.dialects import SHADERLAB, dialect_of, extension_of
from shadels.project.engines.habits import UNITY, engine_of, engine_settings
from shadels.project.engines.literate import LITERATE
from shadels.project.finding.include_names import ANY_UNITY_PACKAGE
from shadels.project.finding.includers import is_header, name_as_fragment, outermost_includers
from shadels.project.finding.module_names import names_after
from shadels.project.paths import is_untitled
from shadels.project.slang_as_hlsl import as_slang_if_evident, dialect_is_a_guess
from shadels.syntax.options import Dialect, Options
from shadels.syntax.source import Source
lazy from shadels.project.engines.shaderlab import program_blocks

if TYPE_CHECKING:
    from shadels.project.workspace import Workspace

type Regions = tuple[tuple[int, int], ...]
# Each attempt preprocesses a whole shader.
MAX_INCLUDERS_TRIED = 6
# Shader Graph fills in its templates before any compiler sees them.
_NOT_COMPILED = (".template.hlsl", *FORMATS)
_SLANG_ONLY = re.compile(r"^\s*(?:import|module|implementing|__include|__exported)\s+[\w\"]", re.MULTILINE)


class Context(NamedTuple):
    # The file itself, or the shader that includes it.
    root: Source
    options: Options
    # The parts of the root that are compiled, if not all of it.
    regions: Regions | None = None


def contexts_of(workspace: Workspace, source: Source) -> list[Context]:
    own = workspace.own_contexts(source)
    first = own[0]
    if first.regions is not None or source.path in first.options.declarations:
        return own
    if module := module_of(workspace, source, first.options):
        # Macros do not cross an `__include`, so a part is still its own root; it shares only the module's options.
        return [Context(source, workspace.own_contexts(module)[0].options)]
    attempts = (
        _as_built(workspace, context)
        for root in outermost_includers(workspace, source, first.options)
        for context in workspace.own_contexts(root)
    )
    barred = []
    for context in islice(attempts, MAX_INCLUDERS_TRIED):
        if source in workspace.outline(*context).sources():
            return [context]
        barred.append(context)
    # On its own, a run of statements is nothing but syntax errors.
    if barred and (name := name_as_fragment(workspace, source, first.options)):
        for context in barred:
            forced = context._replace(options=context.options._replace(forced_include=name))
            if source in workspace.outline(*forced).sources():
                return [forced]
    if _is_stray_unity_header(workspace, source, first.options):
        return [Context(source, first.options._replace(engine=UNITY))]
    if _is_stray_slang_header(workspace, first, barred):
        first = first._replace(options=first.options._replace(dialect=Dialect.SLANG))
    return [_as_built(workspace, first)]


def contexts_on_its_own(workspace: Workspace, source: Source) -> list[Context]:
    path, text = source.path, source.text
    settings = workspace.configuration.settings(path)
    dialect = settings.dialect or dialect_of(path, workspace.sources.open.get(source))
    dialect = dialect or (Dialect.SLANG if _SLANG_ONLY.search(text) else Dialect.HLSL)
    if path in settings.declarations or path.endswith(LITERATE):
        dialect = Dialect.SLANG
    engine = engine_of(path, workspace.disk) if dialect is Dialect.HLSL else None

    def options(code: str, is_cg: bool = False) -> Options:
        layers = engine_settings(engine, path, code, is_cg=is_cg), settings
        return combined(layers).options(dialect)._replace(engine=engine)

    if path.endswith(_NOT_COMPILED):
        return [Context(source, options(""), ())]
    if extension_of(path) != SHADERLAB:
        return [Context(source, options(text))]
    return [
        Context(source, options("\n".join(text[start:end] for start, end in block.regions), block.is_cg), block.regions)
        for block in program_blocks(text)
    ] or [Context(source, options(""), ())]


def _is_stray_unity_header(workspace: Workspace, source: Source, options: Options) -> bool:
    """Generated shaders include many of a Unity project's headers, so only their neighbours give them away."""
    if options.engine or options.exact or options.dialect is Dialect.SLANG or is_untitled(source.path):
        return False
    folder = workspace.folder_of(source.path)
    if ANY_UNITY_PACKAGE in workspace.disk.includers_in(folder):
        return True
    # For a header, the search for an includer has paid for the index already.
    own_root = workspace.roots_around(folder)[:1] if is_header(workspace, source, options) else []
    return any(ANY_UNITY_PACKAGE in index.includers for index in workspace.indexes.available(own_root))


def _is_stray_slang_header(workspace: Workspace, own: Context, barred: list[Context]) -> bool:
    """Slang projects name headers `.hlsli` too, as its would-be includers tell."""
    is_slang = bool(barred) and all(context.options.dialect is Dialect.SLANG for context in barred)
    return is_slang and dialect_is_a_guess(workspace, own)


def _as_built(workspace: Workspace, context: Context) -> Context:
    return without_cpp(workspace, as_slang_if_evident(workspace, context))


def module_of(workspace: Workspace, source: Source, options: Options) -> Source | None:
    """The primary file of the module that this file is `implementing`."""
    names = names_after("implementing", source.text) if options.dialect is Dialect.SLANG else ()
    module = workspace.find_module(names[0], source, options) if names else None
    return module if module and workspace.own_contexts(module)[0].options.dialect is Dialect.SLANG else None
