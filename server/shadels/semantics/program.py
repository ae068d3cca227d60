"""One file as compiled with some options, and the modules that it reaches. Every semantic memo hangs off it."""

import re
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate

from shadels.semantics.names.modules import BuiltinScope, FileScope, reachable

if TYPE_CHECKING:
    from shadels.project.workspace import Context, Workspace
    from shadels.semantics.types import Type
    from shadels.syntax.outlining.outline import Outline
    from shadels.syntax.source import Source

_MOST_PROGRAMS = 32
# With this line, Slang reads a file as GLSL and imports the module `glsl`.
_GLSL_VERSION = re.compile(r"#[ \t]*version[ \t]+\d")


class Program:
    def __init__(self, workspace: Workspace, source: Source, context: Context) -> None:
        self.workspace = workspace
        # The file that was asked about, which `context.root` is or includes.
        self.source = source
        self.context = context
        self.options = context.options
        self.outline = workspace.outline(context.root, context.options, context.regions)
        self.memo: dict[Hashable, Any] = {}
        # The types whose bases are being resolved. Until that ends, finding nothing is not worth remembering.
        self.unfinished: list[Type] = []
        self.builtins = BuiltinScope(self)
        self.scope = FileScope(self, self.outline)
        self._files = {context.root: self.scope}

    def file_scope(self, source: Source) -> FileScope:
        """The scope of a file that is compiled on its own, as a module or a part of one."""
        if source not in self._files:
            self._files[source] = FileScope(self, self.workspace.outline(source, self.options))
        return self._files[source]

    def files(self) -> list[FileScope]:
        """Its own scope and those of all modules that it reaches. This opens them all."""
        return reachable([self.scope], lambda file: [*file.siblings, *file.imported])

    def outlines(self) -> list[Outline]:
        return [file.outline for file in self.files()]

    @cached_property
    def has_unresolved(self) -> bool:
        """Whether an engine, or an import or include that could not be found, may declare names for this file."""
        if (self.options.engine and not self.options.exact) or _GLSL_VERSION.search(self.context.root.text):
            return True
        scope = self.scope
        return any(file.has_unresolved() for file in scope.siblings) or any(
            file.has_unresolved(exported_only=True) for file in scope.imported
        )


def per_program[**Arguments, Result](
    compute: Callable[Concatenate[Program, Arguments], Result],
) -> Callable[Concatenate[Program, Arguments], Result]:
    """Remember a function's results for as long as the program lives, which is through edits inside bodies."""

    @wraps(compute)
    def remembered(program: Program, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        key = (compute, arguments, *named.items())
        if key not in program.memo:
            program.memo[key] = compute(program, *arguments, **named)
        result: Result = program.memo[key]
        return result

    return remembered


@lru_cache(maxsize=4)
def _programs_of(workspace: Workspace, revision: int) -> dict[tuple[Source, Context], Program]:
    return {}


def program_for(workspace: Workspace, source: Source, context: Context | None = None) -> Program:
    """The same program until the workspace's revision changes."""
    context = context or workspace.contexts(source)[0]
    programs = _programs_of(workspace, workspace.revision)
    program = programs.pop((source, context), None) or Program(workspace, source, context)
    programs[source, context] = program
    if len(programs) > _MOST_PROGRAMS:
        del programs[next(iter(programs))]
    return program
