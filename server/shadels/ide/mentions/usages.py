"""All the places that name one thing: a declaration together with those that must share its name."""

import re
from collections.abc import Iterable, Iterator

from shadels.ide.mentions.compiled import Identity, identity_of
from shadels.ide.mentions.macro_uses import pasting_patterns
from shadels.ide.mentions.other_files import file_graph, may_be_cpp, users_of
from shadels.ide.mentions.survey import Basis, Sighting, Survey
from shadels.ide.navigation.implementations import is_requirement, is_type_member, witnesses_around, witnesses_at
from shadels.project.dialects import HEADER_EXTENSIONS, SHADERLAB, extension_of
from shadels.semantics.attributes.lookup import STRUCT_SUFFIX
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.calls import redeclarations
from shadels.semantics.names.modules import reachable
from shadels.semantics.names.scopes import GenericScope, LocalScope, Symbol
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.source import Source, Span
from shadels.syntax.written_text import written_text

_LINKAGE = ("extern", "export")


class Usages:
    """A prototype goes with its definition, a requirement with its implementations, `extern` with `export`, and a
    declaration with its counterpart in another `#if` branch."""

    def __init__(self, program: Program, symbols: Iterable[Symbol], *, for_renaming: bool = False) -> None:
        self.program = program
        self.family = {identity_of(symbol): symbol for symbol in symbols}
        self.symbol = next(iter(self.family.values()))
        # Those that only joined because one written name may mean either, which matters for renaming alone.
        self.tied: list[Symbol] = []
        # Headers that have the word, but are only included by inactive branches and may well be C++.
        self.unread: set[Source] = set()
        self._for_renaming = for_renaming
        self._expanded: set[Identity] = set()
        self.survey = Survey(program, spellings_of(self.symbol), extent_of(self.symbol, program))
        self._search()
        # What a macro's body says holds wherever that macro is used.
        if self.survey.within and any(each.occurrence.token.spelling for each in self.sightings()):
            self.survey = Survey(program, self.survey.words)
            self._search()

    def sightings(self) -> Iterator[Sighting]:
        for here in self.survey.sightings.values():
            yield from (sighting for sighting in here if not sighting.identities.isdisjoint(self.family))

    def spans(self) -> list[Span]:
        return in_order(sighting.span for sighting in self.sightings())

    def _search(self) -> None:
        survey = self.survey
        survey.read(self.program.context)
        self._read(self.program.context.root if self.program.context.regions else self.program.source)
        searched: set[Source] = set()
        while True:
            homes = self._homes()
            if survey.within:
                self._read(survey.within.source)
            elif not homes <= searched:
                self._read_users(homes)
            searched |= homes
            survey.settle()
            if not self._grow() and self._homes() <= searched:
                return

    def _homes(self) -> set[Source]:
        """The files whose users may name it."""
        program = self.program
        if any(_is_everywhere(symbol) for symbol in self.family.values()) and not self.survey.within:
            return set(file_graph(program).files)
        declared = (program.workspace.read(identity.path) for identity in self.family if identity.path[:1] != "<")
        return {*filter(None, declared), *(sighting.span.source for sighting in self.sightings())}

    def _read_users(self, homes: set[Source]) -> None:
        survey, graph = self.survey, file_graph(self.program)
        users = dict.fromkeys(users_of(self.program, sorted(homes, key=lambda source: source.path)))
        in_reach = reachable(users, graph.included)
        holders = [source for source in in_reach if survey.is_written_in(source) or self._is_quoted_in(source)]
        headers = [source for source in holders if source not in users or self._is_only_included(source)]
        for source in holders:
            if source not in headers and (source not in survey.homes or extension_of(source.path) == SHADERLAB):
                self._read(source)
        # These mean what their includers make of them, and an includer need not have the word itself.
        open_ended = [source for source in holders if self._depends_on_includer(source)]
        open_ended += (source for source in in_reach if self._may_paste_it(source))
        includers = set(reachable(open_ended, graph.includers))
        for source in users:
            if source in includers and not self._is_only_included(source):
                self._read(source)
        for header in headers:
            if header not in survey.homes and survey.is_written_in(header):
                self._read_uncompiled(header, is_user=header in users)

    def _is_only_included(self, source: Source) -> bool:
        is_header = extension_of(source.path) in HEADER_EXTENSIONS
        return is_header and (may_be_cpp(source) or any(file_graph(self.program).includers(source)))

    def _read_uncompiled(self, header: Source, is_user: bool) -> None:
        """A header that no shader includes as it is compiled now."""
        survey, graph = self.survey, file_graph(self.program)
        if may_be_cpp(header):
            if is_user or not all(map(may_be_cpp, graph.includers(header))):
                self.unread.add(header)
            return
        leading_to_it = reachable([header], graph.includers)
        for includer in leading_to_it:
            for line, target in graph.includes_in(includer):
                if target in leading_to_it:
                    survey.wake(header, line)
        if is_user and header not in survey.homes:
            self._read(header)

    def _read(self, source: Source) -> None:
        for context in self.program.workspace.contexts(source):
            self.survey.read(context)

    def _is_quoted_in(self, source: Source) -> bool:
        return f'"{self.symbol.name}"' in source.text

    def _depends_on_includer(self, source: Source) -> bool:
        text, sightings = written_text(source), self.survey.sightings
        return any(
            text.directive_around(span.start) or not any(map(self._is_self_contained, sightings.get(span, ())))
            for span in self.survey.places_in(source)
        )

    def _is_self_contained(self, sighting: Sighting) -> bool:
        symbol = sighting.occurrence.symbol
        return symbol is not None and (symbol.is_builtin or symbol.span.source is sighting.span.source)

    def _may_paste_it(self, source: Source) -> bool:
        patterns = pasting_patterns(source) if self._for_renaming else ()
        return any(re.fullmatch(pattern, self.symbol.name) for pattern in patterns)

    def _grow(self) -> bool:
        size = len(self.family)
        for group in list(self._groups()):
            self._join(group)
        if self._for_renaming and len(self.family) == size:
            for identities in list(self._ties()):
                self.tied += self._join([self.survey.symbols[identity] for identity in identities])
        return len(self.family) > size

    def _join(self, group: Iterable[Symbol]) -> list[Symbol]:
        """Take in a group if any of it is ours already. Returns those that are new."""
        symbols = {identity_of(symbol): symbol for symbol in group}
        if symbols.keys().isdisjoint(self.family):
            return []
        new = {identity: symbol for identity, symbol in symbols.items() if identity not in self.family}
        self.family |= new
        return list(new.values())

    def _groups(self) -> Iterator[Iterable[Symbol]]:
        survey, ours = self.survey, list(self.family.values())
        declared = {
            sighting.span: symbol
            for here in survey.sightings.values()
            for sighting in here
            if sighting.occurrence.is_declaration and (symbol := sighting.occurrence.symbol) and not symbol.is_local
        }
        names = {qualified_name(symbol) for symbol in ours} | {symbol.name for symbol in ours}
        has_requirement = any(map(is_requirement, ours))
        for span, symbol in declared.items():
            if has_requirement and is_type_member(symbol) and symbol.owner:
                yield from witnesses_at(symbol.owner, symbol.name)
            if qualified_name(symbol) in names:
                yield [symbol, *_other_declarations(symbol)]
                yield [symbol, *(other for other in ours if self._are_counterparts(span, symbol, other))]
        for identity, symbol in list(self.family.items()):
            if is_type_member(symbol) and identity not in self._expanded:
                self._expanded.add(identity)
                if not symbol.is_builtin or is_requirement(symbol):
                    yield from witnesses_around(self.program, symbol)
        for here in survey.sightings.values():
            if any(each.basis is Basis.DRAFTED for each in here) and not _is_shared_by_a_macro(here):
                yield [symbol for each in here if each.occurrence.certain and (symbol := each.occurrence.symbol)]

    def _are_counterparts(self, span: Span, symbol: Symbol, other: Symbol) -> bool:
        if other.is_local or qualified_name(other) != qualified_name(symbol) or _is_generic_parameter(symbol):
            return False
        if len(symbol.parameters) != len(other.parameters):
            return False
        if {*_linkage(symbol), *_linkage(other)} == set(_LINKAGE):
            return True
        source, start, end = other.span
        is_inactive = span in self.survey.inactive or Span(span.source, start, end) in self.survey.inactive
        return is_inactive and source.path == span.source.path

    def _ties(self) -> Iterator[set[Identity]]:
        """An overload that cannot be told from another, or a header that each includer declares the name for."""
        for here in self.survey.sightings.values():
            groups = [[each] for each in here] if _is_shared_by_a_macro(here) else [here]
            for group in groups:
                identities = {identity for each in group for identity in each.identities}
                if len(identities) > 1 and not any(self.survey.symbols[each].is_builtin for each in identities):
                    yield identities


def spellings_of(symbol: Symbol) -> list[str]:
    """An attribute's struct `vk_HotAttribute` is also written `vk_Hot` and `vk::Hot`."""
    if not is_attribute_struct(symbol):
        return [symbol.name]
    short = symbol.name.removesuffix(STRUCT_SUFFIX)
    return list(dict.fromkeys(filter(None, (symbol.name, short, short.rpartition("_")[2]))))


def is_attribute_struct(symbol: Symbol) -> bool:
    decl = symbol.decl
    return isinstance(decl, nodes.StructDecl) and any(each.name.endswith("AttributeUsage") for each in decl.attributes)


def extent_of(symbol: Symbol, program: Program) -> Span | None:
    """The declaration outside which a local, a parameter or a generic parameter cannot be named."""
    is_confined = symbol.is_local or _is_generic_parameter(symbol)
    owner = symbol.owner
    while owner and any(isinstance(scope, LocalScope) for scope in owner.scope.chain()):
        owner = owner.owner
    if not is_confined or owner is None or symbol.is_builtin or (symbol.decl.name or symbol.decl.first).spelling:
        return None
    # The symbol may come from a draft, whose offsets are those of the real file.
    span = owner.decl.span
    source = program.workspace.read(span.source.path)
    return span._replace(source=source) if source and span.holds(*symbol.span[:2]) else None


def in_order(spans: Iterable[Span]) -> list[Span]:
    return sorted(set(spans), key=lambda span: (span.source.path, span.start))


def _is_everywhere(symbol: Symbol) -> bool:
    return symbol.is_builtin or isinstance(symbol.decl, nodes.NamespaceDecl) or bool(_linkage(symbol))


def _linkage(symbol: Symbol) -> list[str]:
    return [] if symbol.scope.is_hlsl else [word for word in _LINKAGE if symbol.decl.has_modifier(word)]


def _is_generic_parameter(symbol: Symbol) -> bool:
    return isinstance(symbol.scope, GenericScope)


def _other_declarations(symbol: Symbol) -> list[Symbol]:
    """Prototypes, forward declarations and the specializations of a template."""
    decl = symbol.decl
    namesakes = symbol.scope.named(symbol.name)
    if isinstance(decl, nodes.FuncDecl):
        is_specialization = decl.specialization is not None or (decl.first.text == "template" and not decl.generics)
        return [*redeclarations(symbol), *(other for other in namesakes if is_specialization and other.generics)]
    kinds = (nodes.AggregateDecl, nodes.TypeDefDecl) if symbol.is_type else type(decl)
    return [other for other in namesakes if isinstance(other.decl, kinds)]


def _is_shared_by_a_macro(here: list[Sighting]) -> bool:
    """Whether it stands in a macro's body, or in an argument that the macro uses more than once."""
    files = {sighting.occurrence.scope.outermost for sighting in here}
    return any(sighting.occurrence.token.spelling for sighting in here) or len(files) < len(here)
