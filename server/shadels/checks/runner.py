"""Runs the checks on a file, and after an edit only those whose result may differ."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from importlib import import_module
from pkgutil import walk_packages
from weakref import WeakKeyDictionary

from shadels import checks
from shadels.checks import registry
from shadels.checks.staleness import changed_names
from shadels.checks.syntax_errors import as_findings
from shadels.checks.units import Unit, check_unit, guarded, outside_damage
from shadels.project.config.suppression import as_configured
from shadels.project.workspace import Workspace
from shadels.semantics.names.scopes import MemberScope
from shadels.semantics.program import Program, program_for
from shadels.semantics.walk import member_scope
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
from shadels.syntax.options import Options
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import BodyText, Container, Entry, Members
from shadels.syntax.source import Source, Span

_FILES_REMEMBERED = 64
_SHADERS_REMEMBERED = 12
# Finding out what changed costs about as much as checking this many declarations.
_UNITS_WORTH_KEEPING = 24


class _Checked:
    """The state of one file in one context."""

    def __init__(self, program: Program, included: bool, earlier: Iterable[_Checked]) -> None:
        self.program = program
        self.versions = _declaration_versions(program)
        self.only = None if included else program.source
        self.outlines: list[Outline] = []
        # A file that is read in line may lie wholly inside a declaration of its includer.
        hosts = (outline for outline in program.outline.closure if self.only in outline.inlined)
        self._sources = {self.only, *(source for host in hosts for source in (host.source, *host.inlined))}
        self.units = list(self._units(program.scope, self._members_without_source()))
        self.is_file_clean = False
        self.has_unresolved = False
        for previous in earlier:
            if _without_defines(previous.program) == _without_defines(program):
                self._keep_clean_units(previous)
        self._by_body = {unit.body: unit for unit in self.units if unit.body}
        # Those that are not known to be clean, so that an edit inside a body never visits the rest.
        self._unsettled = {unit: None for unit in self.units if unit.findings is None}
        self.was_costly = len(self._unsettled) > 4 * _UNITS_WORTH_KEEPING

    def holds_for(self, program: Program) -> bool:
        return self.program is program and self.versions == _declaration_versions(program)

    def findings(self, may_continue: Callable[[], bool]) -> Iterator[Finding]:
        self.outlines = self.outlines or self.program.outlines()
        self.has_unresolved = self.program.has_unresolved
        edited = (body for outline in self.program.outline.closure for body in outline.edited_bodies)
        self._unsettled |= {self._by_body[body]: None for body in edited if body in self._by_body}
        for unit in list(self._unsettled):
            unit.follow_edits()
            if unit.findings is None:
                check_unit(unit, may_continue)
            if unit.findings:
                yield from unit.findings
            else:
                del self._unsettled[unit]
        program, found = self.program, []
        if not self.is_file_clean:
            found = [finding for check in registry.FILE_CHECKS for finding in guarded(check, program)]
            self.is_file_clean = not found
        found += (finding for check in registry.FILE_CHECKS_READING_BODIES for finding in guarded(check, program))
        if found:
            yield from outside_damage(found, [parsed for unit in self._unsettled for parsed in unit.parses()])
        for outline in program.outline.closure:
            if self.only is None or self.only is outline.source or self.only in outline.inlined:
                yield from as_findings(outline.own_problems, program)

    def _members_without_source(self) -> set[Members]:
        closure = self.program.outline.closure
        return {outline.members for outline in closure if self.only and self.only not in outline.sources()}

    def _units(self, scope: MemberScope, skipped: set[Members]) -> Iterator[Unit]:
        for entry in scope.members.all_entries(skipped):
            if self.only is None or entry.tokens[0].anchor.source in self._sources:
                yield Unit(entry, scope)
            if isinstance(entry, Container) and (inner := _scope_inside(entry, entry.declarations, scope)):
                yield from self._units(inner, skipped)

    @cached_property
    def _clean(self) -> dict[Entry, BodyText | None]:
        """Asked for once a later state has taken over."""
        return {unit.entry: unit.content for unit in self.units if unit.findings == []}

    def _keep_clean_units(self, previous: _Checked) -> None:
        clean = previous._clean
        known = [unit for unit in self.units if unit.findings is None and unit.entry in clean]
        if previous.program.source is not self.program.source:
            # What an attribute in a header must meet depends on the shader's entry points.
            known = [unit for unit in known if "[" not in unit.entry.words]
        if not previous.outlines or len(known) < min(len(self.units) / 2, _UNITS_WORTH_KEEPING):
            return
        if (previous.versions, previous.has_unresolved) != (self.versions, self.program.has_unresolved):
            return
        changed = changed_names(previous.outlines, self.program.outlines())
        if changed is None:
            return
        stale_scopes: dict[MemberScope, bool] = {}
        for unit in known:
            content = unit.body.content if unit.body else None
            if unit.scope not in stale_scopes:
                stale_scopes[unit.scope] = _is_inside_any(unit.scope, changed)
            if clean[unit.entry] is not content or stale_scopes[unit.scope]:
                continue
            # What a type must implement is not among its words.
            if changed and isinstance(unit.entry, Container) and not unit.entry.words.isdisjoint((":", "extension")):
                continue
            if changed.isdisjoint(unit.entry.words) and (content is None or changed.isdisjoint(content.words)):
                unit.findings, unit.content = [], content


class _States:
    """What earlier checks in a workspace left behind."""

    def __init__(self) -> None:
        self._files: dict[tuple[Source, int], _Checked] = {}
        # Latest first.
        self._shaders: list[_Checked] = []

    def of_file(self, program: Program, context_number: int) -> _Checked:
        key = program.source, context_number
        state = self._files.pop(key, None)
        if state is None or not state.holds_for(program):
            state = _Checked(program, False, [state] if state else [])
        self._files[key] = state
        if len(self._files) > _FILES_REMEMBERED:
            del self._files[next(iter(self._files))]
        return state

    def of_shader(self, program: Program) -> _Checked:
        """A run over many shaders checks their common headers once, by taking each for an edit of earlier ones."""
        if not self._shaders or not self._shaders[0].holds_for(program):
            costly = [state for state in self._shaders if state.was_costly]
            self._shaders = [_Checked(program, True, self._shaders), *costly[:_SHADERS_REMEMBERED]]
        return self._shaders[0]


_STATES: WeakKeyDictionary[Workspace, _States] = WeakKeyDictionary()


def findings_for(
    workspace: Workspace, source: Source, included: bool = False, may_continue: Callable[[], bool] = lambda: True
) -> list[Finding]:
    """In order of position. With `included`, also those in the files that it includes."""
    _load_checks()
    states = _STATES.setdefault(workspace, _States())
    by_source: dict[Source, dict[tuple[Span, str, str], Finding]] = defaultdict(dict)
    for number, context in enumerate(workspace.contexts(source)):
        program = program_for(workspace, source, context)
        state = states.of_shader(program) if included else states.of_file(program, number)
        for finding in state.findings(may_continue):
            if included or finding.span.source is source:
                by_source[finding.span.source].setdefault((finding.span, finding.code, finding.message), finding)
    return [
        finding
        for file, findings in by_source.items()
        for finding in as_configured(workspace, file, sorted(findings.values(), key=lambda each: each.span[1:]))
    ]


@cache
def _load_checks() -> None:
    for module in walk_packages(checks.__path__, f"{checks.__name__}."):
        import_module(module.name)


def _scope_inside(entry: Container, declarations: Iterable[nodes.Decl], scope: MemberScope) -> MemberScope | None:
    for declaration in declarations:
        if isinstance(declaration, nodes.ContainerDecl):
            inner = member_scope(declaration, scope)
            if declaration.members is entry.members:
                return inner
            if isinstance(declaration, nodes.NamespaceDecl):
                return _scope_inside(entry, declaration.members, inner)
    return None


def _is_inside_any(scope: MemberScope, names: set[str]) -> bool:
    owner = scope.owner
    while owner is not None:
        if owner.name in names or isinstance(owner.decl, nodes.ExtensionDecl):
            return bool(names)
        owner = owner.owner
    return False


def _without_defines(program: Program) -> Options:
    """Their effect shows in which pieces are the same."""
    return program.options._replace(defines=())


def _declaration_versions(program: Program) -> list[int]:
    """Rules run the bodies of declaration files, so there even an edit inside a body reaches everywhere."""
    sources = map(program.workspace.read, program.options.declarations)
    return [source.version for source in sources if source]
