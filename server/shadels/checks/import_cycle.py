"""Modules that import themselves, directly or through others."""

import os
from collections.abc import Iterator

from shadels.checks.registry import check_file
from shadels.checks.unresolved_import import CODE, name_span
from shadels.semantics.names.modules import FileScope, module_source, reachable
from shadels.semantics.program import Program
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.nodes import ImportDecl, ModuleReference
from shadels.syntax.source import Source


@check_file()
def import_cycle(program: Program) -> Iterator[Finding]:
    """Slang compiles a module's imports before the module, so none of them may lead back to it."""
    imports = _imports_of(program.scope)
    if not imports:
        return
    own = {file.outline.source for file in program.scope.siblings}
    # Reading the imports off the text is much cheaper than preprocessing, and nearly always shows no way back.
    targets = (target for _, target in imports)
    named = reachable(targets, lambda source: program.workspace.modules_named_by(source, program.options))
    if own.isdisjoint(named):
        return
    for reference, target in imports:
        if chain := _chain_back(program, target, own):
            route = " -> ".join(f"`{os.path.basename(source.path)}`" for source in (chain[-1], *chain))
            message = f"this import is circular: {route}. Move what they share into a module of its own"
            yield Finding(name_span(reference), Severity.ERROR, CODE, message)


def _imports_of(file: FileScope) -> list[tuple[ModuleReference, Source]]:
    references = file.references("import", ImportDecl)
    return [(reference, target) for reference in references if (target := module_source(file.program, reference))]


def _chain_back(program: Program, start: Source, own: set[Source]) -> list[Source]:
    """The shortest chain of imports from a module to one of our own files."""
    chains, seen = [[start]], {start}
    for chain in chains:
        if chain[-1] in own:
            return chain
        for part in program.file_scope(chain[-1]).siblings:
            for _, target in _imports_of(part):
                if target not in seen:
                    seen.add(target)
                    chains.append([*chain, target])
    return []
