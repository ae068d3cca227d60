"""The rest of the project, as seen from one program."""

from collections.abc import Iterable

from shadels.project.contexts import Context
from shadels.project.dialects import SHARED_EXTENSIONS, extension_of
from shadels.project.finding.file_graph import FileGraph
from shadels.semantics.names.modules import FileScope, reachable
from shadels.semantics.program import Program, per_program
from shadels.syntax.options import Options
from shadels.syntax.source import Source


@per_program
def file_graph(program: Program) -> FileGraph:
    return FileGraph(program.workspace, [program.source, program.context.root])


def may_be_cpp(source: Source) -> bool:
    return extension_of(source.path) in SHARED_EXTENSIONS


def users_of(program: Program, sources: Iterable[Source]) -> list[Source]:
    """These files, and all that may see their declarations."""
    graph, sources = file_graph(program), list(sources)
    if any(source.path in program.options.declarations for source in sources):
        return list(dict.fromkeys([*sources, *graph.files]))
    return reachable(sources, graph.users)


@per_program
def scope_of(program: Program, context: Context) -> FileScope:
    """Files with the same options share one program, and so all that is known about the modules that they import."""
    if context == program.context:
        return program.scope
    if context.regions is not None:
        return program_of(program, context).scope
    hosts: dict[Options, Program] = program.memo.setdefault(scope_of, {})
    if context.options not in hosts:
        is_alike = context.options == program.options and program.context.regions is None
        hosts[context.options] = program if is_alike else program_of(program, context)
    return hosts[context.options].file_scope(context.root)


@per_program
def program_of(program: Program, context: Context) -> Program:
    """Unlike `program_for`, it does not push the programs of open files out of their cache."""
    return program if context == program.context else Program(program.workspace, context.root, context)


def programs_of(program: Program) -> list[Program]:
    """One for each compilation of its file. Only ShaderLab has several."""
    if program.context.regions is None or program.context.root is not program.source:
        return [program]
    return [program_of(program, context) for context in program.workspace.contexts(program.source)]
