"""Which functions are entry points, and of which stage."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.uses import AttributeUse, all_attributes_of
from shadels.semantics.names.scopes import LocalScope, MemberScope, Scope
from shadels.semantics.program import Program, per_program
from shadels.syntax import nodes
from shadels.syntax.notes import Pragma

_DEFAULT_ENTRY = "main"
# Words in a parameter list that tell stages apart whose attributes do not.
_STAGES_BY_PARAMETER = {
    "vertices": "mesh",
    "indices": "mesh",
    "OutputVertices": "mesh",
    "OutputIndices": "mesh",
    "InputPatch": "hull",
    "OutputPatch": "domain",
}


class EntryPoint(NamedTuple):
    function: nodes.FuncDecl
    scope: Scope
    # As DXC spells it in `[shader("...")]`. None if nothing settles it.
    stage: str | None
    # These options generate code for it, which they do not for the other `[shader]` functions beside a `-E`.
    compiled: bool = True
    # The command line names it.
    selected: bool = False
    # Only the attributes of its stage mark it.
    inferred: bool = False

    @property
    def name(self) -> str:
        return self.function.name.text if self.function.name else ""


@per_program
def entry_points(program: Program) -> list[EntryPoint]:
    """Those defined in the file and in what it includes."""
    found = (entry_point_of(function, scope) for function, scope in _functions(program, program.scope))
    return [entry for entry in found if entry and entry.function.body]


def entry_point_of(function: nodes.Node, scope: Scope) -> EntryPoint | None:
    """A prototype counts as the function that it declares."""
    if not isinstance(function, nodes.FuncDecl) or function.name is None or isinstance(scope, LocalScope):
        return None
    memo = scope.symbol(function).memo
    if entry_point_of not in memo:
        memo[entry_point_of] = _classify(function, function.name.text, scope)
    entry: EntryPoint | None = memo[entry_point_of]
    return entry


def stage_named(word: object, program: Program) -> str | None:
    """The stage that a name such as `fragment` stands for."""
    names = catalog_of(program).value_set("StageName")
    return names.meaning(word) if names and isinstance(word, str) else None


def requested_stage(program: Program) -> str | None:
    """The stage that the command line asks for."""
    return stage_named(program.options.stage or program.options.profile_stage, program)


def is_library(program: Program) -> bool:
    return program.options.profile_stage == "library"


def _classify(function: nodes.FuncDecl, name: str, scope: Scope) -> EntryPoint | None:
    program = scope.program
    if function.qualifier or (scope.owner and not isinstance(scope.owner.decl, nodes.NamespaceDecl)):
        return None
    uses = [use for use in all_attributes_of(function, scope) if use.declaration and not use.lacks]
    marked, requested, selected = _marked_stage(uses), requested_stage(program), _selected_name(program)
    if name == selected and scope is program.scope:
        # Where the two disagree, DXC goes by the attribute and Slang by the command line.
        stage = (marked or requested) if scope.is_hlsl else (requested or marked)
        return EntryPoint(function, scope, stage or _inferred_stage(function, uses), selected=True, inferred=not stage)
    if stage := marked or ("compute" if name in _kernels(program) else None):
        return EntryPoint(function, scope, stage, compiled=not selected and requested in (None, stage))
    if selected or (scope.is_hlsl and is_library(program)) or not _with_modifier(uses, "__marksEntry"):
        return None
    stage = _inferred_stage(function, uses)
    # Slang discovers no other stage by itself.
    compiled = requested in (None, stage) and (scope.is_hlsl or stage == "compute")
    return EntryPoint(function, scope, stage, compiled, inferred=True)


def _with_modifier(uses: Iterable[AttributeUse], modifier: str) -> list[AttributeUse]:
    return [use for use in uses if use.declaration and use.declaration.nearest(modifier)]


def _marked_stage(uses: list[AttributeUse]) -> str | None:
    for use in reversed(uses):
        clause = use.declaration and use.declaration.nearest("__namesStage")
        if clause and clause.words and (stage := stage_named(use.value(clause.words[0]), use.scope.program)):
            return stage
    return None


def _inferred_stage(function: nodes.FuncDecl, uses: Iterable[AttributeUse]) -> str | None:
    """A stage that all its attributes allow. Of several, the one that its parameters or attributes point to."""
    declarations = [use.declaration for use in _with_modifier(uses, "__marksEntry") if use.declaration]
    allowed = [declaration.stages for declaration in declarations if declaration.stages]
    stages = allowed[0] if allowed else []
    for others in allowed[1:]:
        stages = [stage for stage in stages if stage in others] or stages
    if len(stages) == 1:
        return stages[0]
    words = [node.first.text for parameter in function.parameters for node in nodes.descendants(parameter)]
    by_parameters = [_STAGES_BY_PARAMETER[word] for word in words if word in _STAGES_BY_PARAMETER]
    requiring = [word for each in declarations for clause in each.modifiers("__requiredBy") for word in clause.words]
    likely = [stage for stage in by_parameters if stage in stages]
    # `[numthreads]` alone means compute, but `[domain]` alone could be either of its stages.
    return likely[0] if likely else "compute" if "compute" in stages and "compute" in requiring else None


@per_program
def _selected_name(program: Program) -> str | None:
    if is_library(program) and program.scope.is_hlsl:
        return None
    has_default = requested_stage(program) and program.scope.named(_DEFAULT_ENTRY)
    return program.options.entry or (_DEFAULT_ENTRY if has_default else None)


@per_program
def _kernels(program: Program) -> set[str]:
    """The names in Unity's `#pragma kernel`."""
    pragmas = (pragma.text.split() for pragma in program.outline.notes(Pragma))
    return {words[1] for words in pragmas if len(words) > 1 and words[0] == "kernel"}


def _functions(program: Program, scope: MemberScope) -> Iterator[tuple[nodes.FuncDecl, Scope]]:
    for decl in dict.fromkeys([*scope.members.in_source(program.source), *_included_candidates(program, scope)]):
        if isinstance(decl, nodes.FuncDecl):
            yield decl, scope
        elif isinstance(decl, nodes.NamespaceDecl):
            yield from _functions(program, scope.symbol(decl).member_scope)


def _included_candidates(program: Program, scope: MemberScope) -> Iterator[nodes.Decl]:
    """The index finds these, which spares parsing every header of every included file."""
    if len(program.outline.sources()) == 1:
        return
    for name in filter(None, (_selected_name(program), *_kernels(program))):
        yield from scope.members.candidates(name)
    catalog = catalog_of(program)
    for declaration in (*catalog.marked("__namesStage"), *catalog.marked("__requiredBy")):
        yield from scope.members.mentioning(declaration.name)
