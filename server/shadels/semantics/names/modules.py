"""The outermost scopes: files, the modules that they form and import, and the built-ins around them all."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from shadels.project.finding.module_names import module_name
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.syntax import nodes
from shadels.syntax.library import library
from shadels.syntax.notes import IncludeLink
from shadels.syntax.options import Dialect

if TYPE_CHECKING:
    from shadels.semantics.program import Program
    from shadels.syntax.outlining.outline import Outline
    from shadels.syntax.source import Source


def reachable[Item](start: Iterable[Item], neighbours: Callable[[Item], Iterable[Item]]) -> list[Item]:
    """Nearest first, each once, whatever cycles there are."""
    found = list(dict.fromkeys(start))
    seen = set(found)
    for item in found:
        for neighbour in neighbours(item):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found


def module_source(program: Program, reference: nodes.ModuleReference) -> Source | None:
    """The file that an `import`, `__include` or `implementing` names."""
    name = module_name(reference)
    return program.workspace.find_module(name, reference.first.source, program.options) if name else None


class BuiltinScope(Scope):
    """What needs no import: the project's declaration files, and the compiler's own declarations."""

    def __init__(self, program: Program) -> None:
        super().__init__(program, None, None)

    @cached_property
    def library(self) -> MemberScope:
        members = library("builtins/common", f"builtins/{self.program.options.dialect}")
        return MemberScope(self.program, self, None, members)

    @cached_property
    def declaration_files(self) -> list[MemberScope]:
        program = self.program
        sources = filter(None, map(program.workspace.read, program.options.declarations))
        options = program.options._replace(dialect=Dialect.SLANG)
        return [FileScope(program, program.workspace.outline(source, options)) for source in sources]

    @property
    def parts(self) -> list[MemberScope]:
        return [*self.declaration_files, self.library]

    def named(self, name: str) -> Sequence[Symbol]:
        return [symbol for part in self.parts for symbol in part.named(name)]

    def symbols(self) -> Iterable[Symbol]:
        return (symbol for part in self.parts for symbol in part.symbols())


class FileScope(MemberScope):
    """A file with all that it `#include`s. No other file is opened until `siblings` or `imported` is read."""

    def __init__(self, program: Program, outline: Outline) -> None:
        super().__init__(program, program.builtins, None, outline.members)
        self.file = self
        self.outline = outline

    @cached_property
    def siblings(self) -> list[FileScope]:
        """The files of its module, itself first."""
        return reachable([self], lambda file: filter(None, file._parts))

    @cached_property
    def imported(self) -> list[FileScope]:
        """The files of the modules that its module imports, and of those that they export in turn."""
        direct = [target for file in self.siblings for target in file._imports() if target]
        found = reachable(direct, lambda file: filter(None, [*file._parts, *file._imports(exported_only=True)]))
        return [file for file in found if file not in self.siblings]

    @cached_property
    def exports_everything(self) -> bool:
        """A module that says nothing of access control is all public."""
        words = ("public", "private", "internal")
        return not (
            self.references("module", nodes.ModuleDecl)
            or self._parts
            or any(decl.has_modifier(word) for word in words for decl in self.members.mentioning(word))
        )

    def has_unresolved(self, *, exported_only: bool = False) -> bool:
        return not (
            all(self._parts)
            and all(self._imports(exported_only=exported_only))
            and all(link.target for link in self.outline.notes(IncludeLink))
        )

    @cached_property
    def _parts(self) -> list[FileScope | None]:
        references = self.references("implementing", nodes.ImplementingDecl)
        return [*map(self._target, references + self.references("__include", nodes.IncludeDecl))]

    def _imports(self, *, exported_only: bool = False) -> list[FileScope | None]:
        references = self.references("import", nodes.ImportDecl)
        return [self._target(decl) for decl in references if not exported_only or decl.has_modifier("__exported")]

    def references(self, keyword: str, kind: type[nodes.ModuleReference]) -> list[nodes.ModuleReference]:
        if self.program.options.dialect is Dialect.HLSL:
            return []
        return [symbol.decl for symbol in self.introduced_by(keyword, kind) if isinstance(symbol.decl, kind)]

    def _target(self, reference: nodes.ModuleReference) -> FileScope | None:
        if reference not in self.memo:
            source = module_source(self.program, reference)
            self.memo[reference] = source and self.program.file_scope(source)
        target: FileScope | None = self.memo[reference]
        return target
