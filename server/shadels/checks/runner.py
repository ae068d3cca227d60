"""Runs the checks on a file, and after an edit only those whose result may differ."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any
from weakref import WeakKeyDictionary

from shadels import checks
from shadels.checks import registry
from shadels.checks.staleness import changed_names
from shadels.checks.syntax_errors import as_findings
from shadels.project.config.suppression import as_configured
from shadels.project.workspace import Workspace
from shadels.semantics.names.scopes import MemberScope
from shadels.semantics.program import Program, program_for
from shadels.semantics.walk import member_scope, walk
from shadels.syntax import nodes
from shadels.syntax.findings import Finding
from shadels.syntax.notes import Problem
from shadels.syntax.options import Options
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import BodyText, Container, Entry, Members, Piece
from shadels.syntax.parsing.parser import Parsed
from shadels.syntax.source import Source, Span

_log = logging.getLogger(__name__)
_FILES_REMEMBERED = 64


class Interrupted(BaseException):
    """Something more urgent came up. The next call carries on where this one stopped.

    Like a cancelled task's, it is no Exception, so that it passes the guards around checks.
    """


class _Unit:
    """An entry of the file, with what was found in it."""

    __slots__ = ("body", "content", "entry", "findings", "scope", "start")

    def __init__(self, entry: Entry, scope: MemberScope) -> None:
        self.entry = entry
        self.scope = scope
        self.body = entry.body if isinstance(entry, Piece) else None
        self.content: BodyText | None = None
        self.start = 0
        # None until it is checked.
        self.findings: list[Finding] | None = None

    def parses(self) -> list[Parsed]:
        # Braces that turn out to be an effect's state block are not parsed.
        if self.body and any(
            getattr(declaration, "body", None) is self.body for declaration in self.entry.declarations
        ):
            return [self.entry.parsed, self.body.content.parsed]
        return [self.entry.parsed]

    def follow_edits(self) -> None:
        """After edits inside bodies: keep the findings if they can simply move along."""
        if self.body and self.body.content is not self.content:
            self.findings = None
        elif self.findings:
            self.findings = _moved(self.findings, self.entry, self.start)
            self.start = self.entry.tokens[0].start


class _Checked:
    """The state of one file in one context."""

    def __init__(self, program: Program, included: bool, previous: "_Checked | None") -> None:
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
        if previous and _without_defines(previous.program) == _without_defines(program):
            self._keep_clean_units(previous)
        self._by_body = {unit.body: unit for unit in self.units if unit.body}
        # Those that are not known to be clean, so that an edit inside a body never visits the rest.
        self._unsettled = {unit: None for unit in self.units if unit.findings is None}

    def findings(self, may_continue: Callable[[], bool]) -> Iterator[Finding]:
        self.outlines = self.outlines or self.program.outlines()
        self.has_unresolved = self.program.has_unresolved
        edited = (body for outline in self.program.outline.closure for body in outline.edited_bodies)
        self._unsettled |= {self._by_body[body]: None for body in edited if body in self._by_body}
        for unit in list(self._unsettled):
            unit.follow_edits()
            if unit.findings is None:
                _check_unit(unit, may_continue)
            if unit.findings:
                yield from unit.findings
            else:
                del self._unsettled[unit]
        program, found = self.program, []
        if not self.is_file_clean:
            found = [finding for check in registry.FILE_CHECKS for finding in _guarded(check, program)]
            self.is_file_clean = not found
        found += (finding for check in registry.FILE_CHECKS_READING_BODIES for finding in _guarded(check, program))
        if found:
            yield from _outside(found, [parsed for unit in self._unsettled for parsed in unit.parses()])
        for outline in program.outline.closure:
            if self.only is None or self.only is outline.source or self.only in outline.inlined:
                yield from as_findings(outline.own_problems, program)

    def _members_without_source(self) -> set[Members]:
        closure = self.program.outline.closure
        return {outline.members for outline in closure if self.only and self.only not in outline.sources()}

    def _units(self, scope: MemberScope, skipped: set[Members]) -> Iterator[_Unit]:
        for entry in scope.members.all_entries(skipped):
            if self.only is None or entry.tokens[0].anchor.source in self._sources:
                yield _Unit(entry, scope)
            if isinstance(entry, Container) and (inner := _scope_inside(entry, entry.declarations, scope)):
                yield from self._units(inner, skipped)

    def _keep_clean_units(self, previous: "_Checked") -> None:
        clean = {unit.entry: unit.content for unit in previous.units if unit.findings == []}
        if previous.program.source is not self.program.source:
            # What an attribute in a header must meet depends on the shader's entry points.
            clean = {entry: content for entry, content in clean.items() if "[" not in entry.words}
        # Finding out what changed only pays if much could be kept.
        if not previous.outlines or sum(unit.entry in clean for unit in self.units) < len(self.units) / 2:
            return
        if (previous.versions, previous.has_unresolved) != (self.versions, self.program.has_unresolved):
            return
        changed = changed_names(previous.outlines, self.program.outlines())
        if changed is None:
            return
        stale_scopes: dict[MemberScope, bool] = {}
        for unit in self.units:
            content = unit.body.content if unit.body else None
            if unit.scope not in stale_scopes:
                stale_scopes[unit.scope] = _is_inside_any(unit.scope, changed)
            if unit.entry not in clean or clean[unit.entry] is not content or stale_scopes[unit.scope]:
                continue
            # What a type must implement is not among its words.
            if changed and isinstance(unit.entry, Container) and not unit.entry.words.isdisjoint((":", "extension")):
                continue
            if changed.isdisjoint(unit.entry.words) and (content is None or changed.isdisjoint(content.words)):
                unit.findings, unit.content = [], content


_STATES: WeakKeyDictionary[Workspace, dict[tuple[Source, int] | None, _Checked]] = WeakKeyDictionary()


def findings_for(
    workspace: Workspace, source: Source, included: bool = False, may_continue: Callable[[], bool] = lambda: True
) -> list[Finding]:
    """In order of position. With `included`, also those in the files that it includes."""
    _load_checks()
    states = _STATES.setdefault(workspace, {})
    by_source: dict[Source, dict[tuple[Span, str, str], Finding]] = defaultdict(dict)
    for number, context in enumerate(workspace.contexts(source)):
        program = program_for(workspace, source, context)
        # A run over many shaders checks their common headers once, by taking each for an edit of the last.
        key = None if included else (source, number)
        state = states.pop(key, None)
        if state is None or state.program is not program or state.versions != _declaration_versions(program):
            state = _Checked(program, included, state)
        states[key] = state
        for finding in state.findings(may_continue):
            if included or finding.span.source is source:
                by_source[finding.span.source].setdefault((finding.span, finding.code, finding.message), finding)
    while len(states) > _FILES_REMEMBERED:
        del states[next(iter(states))]
    return [
        finding
        for file, findings in by_source.items()
        for finding in as_configured(workspace, file, sorted(findings.values(), key=lambda each: each.span[1:]))
    ]


@cache
def _load_checks() -> None:
    for module in walk_packages(checks.__path__, f"{checks.__name__}."):
        import_module(module.name)


@cache
def _checks_of(kind: type) -> list[registry.NodeCheck]:
    return [check for classes, check in registry.NODE_CHECKS if issubclass(kind, classes)]


def _guarded(check: Callable[..., Iterable[Finding]], *arguments: Any) -> list[Finding]:
    """A fault in one check costs only that check."""
    try:
        return list(check(*arguments))
    except Exception:
        _log.exception("the check %s failed", check.__name__)
        return []


def _check_unit(unit: _Unit, may_continue: Callable[[], bool]) -> None:
    entry, program = unit.entry, unit.scope.program
    unit.content = unit.body.content if unit.body else None
    unit.start = entry.tokens[0].start
    parses = unit.parses()
    found = _outside(_guarded(_run_node_checks, entry.declarations, unit.scope, may_continue), parses)
    notes = [*(entry.head.notes if isinstance(entry, Container) else getattr(entry, "notes", ()))]
    notes += unit.content.notes if unit.content else ()
    problems = [note for note in notes if isinstance(note, Problem)]
    problems += (problem for parsed in parses for problem in parsed.problems)
    unit.findings = [*as_findings(problems, program), *found]


def _outside(findings: list[Finding], parses: list[Parsed]) -> list[Finding]:
    """Drop those on lines where the tree is only a guess."""
    damaged = [lines for parsed in parses for lines in parsed.damaged_lines()]
    return [finding for finding in findings if not any(lines.holds(*finding.span[:2]) for lines in damaged)]


def _run_node_checks(
    declarations: list[nodes.Decl], scope: MemberScope, may_continue: Callable[[], bool]
) -> Iterator[Finding]:
    for declaration in declarations:
        for node, inner in walk(declaration, scope):
            kind: type = type(node)
            for check in _checks_of(kind):
                if not may_continue():
                    raise Interrupted
                yield from _guarded(check, node, inner)
            # Members that were parsed along with their container, as in an enum or a local struct, are no units.
            if isinstance(node, nodes.ContainerDecl) and node.members.is_parsed_with_container:
                yield from _run_node_checks(list(node.members), member_scope(node, inner), may_continue)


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


def _moved(findings: list[Finding], entry: Entry, old_start: int) -> list[Finding] | None:
    """None if any part of them lies outside the entry, where it may have moved differently."""
    source, start, end = entry.span
    shift = start - old_start

    def is_inside(span: Span) -> bool:
        return span.source is source and start <= span.start + shift and span.end + shift <= end

    def move(span: Span) -> Span:
        return Span(source, span.start + shift, span.end + shift)

    if isinstance(entry, Container) or not all(is_inside(span) for finding in findings for span in finding.spans()):
        return None
    return [finding.with_spans(move) for finding in findings] if shift else findings
