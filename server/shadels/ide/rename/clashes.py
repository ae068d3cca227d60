"""Whether a new name is free: a valid word that clashes with nothing, and that no use would take for another."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from shadels.ide.docs.glossary import word_list
from shadels.ide.mentions.compiled import identity_of
from shadels.ide.mentions.macro_uses import definitions_in
from shadels.ide.mentions.other_files import file_graph
from shadels.ide.mentions.subjects import subject_at
from shadels.ide.mentions.usages import Usages, in_order
from shadels.ide.navigation.implementations import is_type_member
from shadels.ide.rename.refusal import Refusal, place_of
from shadels.project.drafts import Draft
from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.lookup import find_in_catalog
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.declared import this_type
from shadels.semantics.names.builtin_names import builtin_names
from shadels.semantics.names.lookup import lookup
from shadels.semantics.names.members import find_members
from shadels.semantics.names.modules import reachable
from shadels.semantics.names.scopes import GenericScope, Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import numeric_type
from shadels.syntax import nodes
from shadels.syntax.findings import Edit
from shadels.syntax.options import Dialect
from shadels.syntax.preprocessing.predefined import predefined_macros
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import FIXED_TERMINALS
from shadels.syntax.words import KEYWORDS, MODIFIERS, PREFIX_OPERATORS
from shadels.syntax.written_text import written_text

# Words with a meaning in one spot only, which both compilers take as ordinary names elsewhere.
_HARMLESS = frozenset("sample center vertices indices primitives payload buffer param flat verify get set ref".split())
_RESERVED_BY_CPP = frozenset(
    "auto catch char const_cast delete dynamic_cast explicit friend goto long mutable new operator private protected"
    " public reinterpret_cast short signed sizeof static_cast template this throw try typename union unsigned using"
    " virtual register packoffset string texture sampler vector matrix".split()
)


def check_name(name: str, dialect: Dialect) -> None:
    if not (name.isidentifier() and name.isascii()):
        raise Refusal(f"`{name}` is not a valid name; use letters, digits and `_`, and start with no digit")
    if numeric_type(name):
        raise Refusal(f"`{name}` is a built-in type")
    if name in _reserved(dialect) or name.startswith("__"):
        raise Refusal(f"`{name}` is reserved by the language")


def check_macro_name(program: Program, files: list[Source], name: str) -> None:
    """A macro takes over every word of its spelling in all the files that are compiled with it."""
    graph = file_graph(program)
    _check_not_predefined(program, name)
    for source in reachable(reachable(files, graph.includers), graph.included):
        if places := written_text(source).places_of(name):
            raise Refusal(f"`{name}` is already used at {place_of(Span(source, places[0], places[0]))}")


def check_symbol_name(usages: Usages, name: str, edits: list[Edit]) -> None:
    program, symbol = usages.program, usages.symbol
    _check_not_predefined(program, name)
    if name in builtin_names(program.options.dialect) and symbol.owner is None:
        raise Refusal(f"`{name}` is built into the compiler")
    for member in usages.family.values():
        for rival in _rivals(member, name):
            raise Refusal(_declared_already(rival))
    for sighting in usages.sightings():
        if isinstance(sighting.occurrence.node, nodes.Attribute):
            short = next(text for span, text in edits if span == sighting.span)
            if find_in_catalog(short, catalog_of(program)):
                raise Refusal(f"`[{short}]` is a built-in attribute")
    scopes = usages.survey.contexts.values()
    for source in {source for scope in scopes for source in scope.outline.sources() if name in source.text}:
        for span in definitions_in(source, name):
            raise Refusal(f"`{name}` is a macro, defined at {place_of(span)}")
    within, texts = usages.survey.within, {text for _, text in edits}
    sources = [within.source] if within else file_graph(program).files
    if any(text in source.text and written_text(source).places_of(text) for source in sources for text in texts):
        _check_by_trying(usages, name, edits)


@cache
def _reserved(dialect: Dialect) -> frozenset[str]:
    listed = word_list("keywords", dialect)
    words = {*listed, *FIXED_TERMINALS, *KEYWORDS[dialect], *MODIFIERS[dialect], *PREFIX_OPERATORS[dialect]}
    return frozenset(words | (_RESERVED_BY_CPP if dialect is Dialect.HLSL else {"operator"})) - _HARMLESS


def _check_not_predefined(program: Program, name: str) -> None:
    if name in predefined_macros(program.options):
        raise Refusal(f"`{name}` is a macro that the compiler or the settings define")


def _declared_already(rival: Symbol) -> str:
    if rival.is_builtin:
        return f"`{rival.name}` would clash with the built-in `{qualified_name(rival)}`"
    return f"`{rival.name}` is already declared at {place_of(rival.span)}"


def _rivals(symbol: Symbol, name: str) -> Iterator[Symbol]:
    """The declarations of that name which cannot stand beside the symbol. Hiding a global is allowed."""
    yield from symbol.scope.named(name)
    if isinstance(symbol.decl, nodes.AggregateDecl):
        yield from symbol.member_scope.named(name)
    if is_type_member(symbol) and symbol.owner and symbol.owner.name == name:
        yield symbol.owner
    if is_type_member(symbol) and (this := this_type(symbol.scope)):
        yield from (found.symbol for found in find_members(this, name, symbol.scope))
    for found in lookup(symbol.scope, name):
        other = found.symbol
        if isinstance(other.scope, GenericScope) or (_holder(symbol) == _holder(other) and not other.is_builtin):
            yield other


def _holder(symbol: Symbol) -> str | None:
    """None for all that are confined to one declaration."""
    if symbol.is_local or isinstance(symbol.scope, GenericScope):
        return None
    return qualified_name(symbol).removesuffix(symbol.name)


def _check_by_trying(usages: Usages, name: str, edits: list[Edit]) -> None:
    """Make the edits in a draft. The new name must then be used in just the places that the old one was."""
    draft, moved = _drafted(usages.program, edits)
    after = _usages_in(draft, [moved[each.span] for each in usages.sightings() if each.occurrence.is_declaration])
    if after is None:
        raise Refusal(f"with the name `{name}`, the declaration would not be understood")
    for identity, other in after.survey.symbols.items():
        if identity not in after.family and any(identity_of(each) in after.family for each in _rivals(other, name)):
            raise Refusal(_declared_already(other))
    _check_not_hidden_early(after)
    before, now = set(moved.values()), set(after.spans())
    for span in in_order(now - before):
        raise Refusal(f"the `{span.text}` at {place_of(span)} would come to mean the renamed `{usages.symbol.name}`")
    for span in in_order(before - now):
        others = (each.occurrence.symbol for each in after.survey.sightings.get(span, ()))
        what = next((f"the one at {place_of(s.span)}" for s in others if s and not s.is_builtin), "something else")
        raise Refusal(f"at {place_of(span)}, `{span.text}` would mean {what}")


def _check_not_hidden_early(after: Usages) -> None:
    """In Slang a local hides a name above its declaration too, and a parameter in the types of the others."""
    every = [each for here in after.survey.sightings.values() for each in here if not each.occurrence.scope.is_hlsl]
    placed = [(each, symbol) for each in every if (symbol := each.occurrence.symbol)]
    variables = {each.holder: symbol for each, symbol in placed if symbol.is_local and each.holder}
    for each, symbol in placed:
        local = variables.get(each.holder) if each.holder and isinstance(each.occurrence.node, nodes.Name) else None
        if local and not symbol.is_local and not after.family.keys().isdisjoint(map(identity_of, (local, symbol))):
            raise Refusal(
                f"at {place_of(each.span)}, `{local.name}` would be hidden by the one at {place_of(local.span)}"
            )


def _drafted(program: Program, edits: list[Edit]) -> tuple[Draft, dict[Span, Span]]:
    """The edited workspace, and where each edit ends up in it. The edits are in order."""
    by_source: dict[Source, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_source[edit.span.source].append(edit)
    texts, ranges = {}, {}
    for source, changes in by_source.items():
        text, position = "", 0
        for span, replacement in changes:
            text += source.text[position : span.start] + replacement
            position, ranges[span] = span.end, (len(text) - len(replacement), len(text))
        texts[source] = text + source.text[position:]
    draft = Draft(program.workspace, texts)
    return draft, {span: Span(draft.stand_in(span.source), *moved) for span, moved in ranges.items()}


def _usages_in(draft: Draft, declarations: list[Span]) -> Usages | None:
    symbols = []
    programs: dict[Source, Program] = {}
    for source, start, _ in dict.fromkeys(declarations):
        contexts = draft.contexts(source)
        context = next((c for c in contexts if any(a <= start < b for a, b in c.regions or ())), contexts[0])
        programs[source] = programs.get(source) or Program(draft, source, context)
        subject = subject_at(programs[source], start)
        if subject is None or subject.symbol is None:
            return None
        symbols.append(subject.symbol)
    return Usages(next(iter(programs.values())), symbols, for_renaming=True) if symbols else None
