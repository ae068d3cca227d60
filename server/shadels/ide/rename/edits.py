"""Rename across the project. It is complete and safe, or it refuses and says why."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from shadels.ide.mentions.compiled import is_unresolved, written_span
from shadels.ide.mentions.macro_uses import definitions_in, macro_files, macro_uses
from shadels.ide.mentions.other_files import file_graph, may_be_cpp
from shadels.ide.mentions.subjects import Subject, subject_at
from shadels.ide.mentions.survey import Basis, Sighting
from shadels.ide.mentions.usages import Usages, in_order, is_attribute_struct
from shadels.ide.navigation.implementations import is_type_member
from shadels.ide.rename.clashes import check_macro_name, check_name, check_symbol_name
from shadels.ide.rename.pastes import check_macro_not_pasted, check_not_pasted
from shadels.ide.rename.refusal import Refusal, place_of
from shadels.project.dialects import SHADER_EXTENSIONS, extension_of
from shadels.project.paths import is_inside
from shadels.semantics.attributes.lookup import STRUCT_SUFFIX
from shadels.semantics.describe import qualified_name
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.findings import Edit
from shadels.syntax.preprocessing.predefined import predefined_macros
from shadels.syntax.source import Source, Span
from shadels.syntax.written_text import written_text

_NAMED_BY_THE_LANGUAGE = (nodes.ConstructorDecl, nodes.AccessorDecl, nodes.SubscriptDecl)
_ATTRIBUTE_RULES = (nodes.AttributeClassDecl, nodes.AttributeInterfaceDecl, nodes.AttributeDecl)
_MOST_PLACES_NAMED = 5


class Renaming(NamedTuple):
    edits: list[Edit]
    # What the user should know, one sentence each.
    notices: list[str]


def prepare_rename(program: Program, offset: int) -> Span:
    """The name under the cursor. It raises Refusal for all that can be told without searching the project."""
    return _renamable(program, offset).word


def rename(program: Program, offset: int, new_name: str) -> Renaming:
    subject = _renamable(program, offset)
    if new_name == subject.word.text:
        return Renaming([], [])
    check_name(new_name, program.options.dialect)
    if subject.symbol:
        renaming = _rename_symbol(program, subject, subject.symbol, new_name)
    elif subject.is_macro:
        renaming = _rename_macro(program, subject.word.text, new_name)
    else:
        renaming = _rename_places(subject.places, new_name)
    _check_in_project(program, (edit.span for edit in renaming.edits))
    shared = (span for span, _ in renaming.edits if _may_be_shared_with_host(span.source))
    is_local = subject.places or (subject.symbol and subject.symbol.is_local)
    if not is_local and (header := next(shared, None)):
        renaming.notices.append(f"C++ code may include `{os.path.basename(header.source.path)}`: rename it there too.")
    return renaming


def _renamable(program: Program, offset: int) -> Subject:
    subject = subject_at(program, offset)
    if subject is None:
        raise Refusal("there is no name here to rename")
    name, found = subject.word.text, subject.occurrence
    if subject.symbol:
        _check_symbol(subject.symbol)
    elif found and _is_built_in(found):
        raise Refusal(f"`{name}` is built into the compiler")
    elif found:
        raise Refusal(f"`{name}` is built in, or its declaration cannot be found")
    elif subject.is_macro and name in predefined_macros(program.options):
        raise Refusal(f"`{name}` is defined by the compiler or by the settings, not in a file")
    return subject


def _check_symbol(symbol: Symbol) -> None:
    decl, name = symbol.decl, symbol.name
    if symbol.is_builtin or (
        isinstance(decl, nodes.NamespaceDecl) and symbol.scope.program.builtins.library.named(name)
    ):
        raise Refusal(f"`{name}` is built into the compiler")
    if isinstance(decl, _NAMED_BY_THE_LANGUAGE) or not name.isidentifier():
        raise Refusal(f"the name `{name}` is fixed by the language")
    if isinstance(decl, _ATTRIBUTE_RULES) or symbol.scope.enclosing(*_ATTRIBUTE_RULES):
        raise Refusal(f"`{name}` is part of an attribute's rules, whose uses cannot all be found")
    if decl.name and written_span(decl.name).text != name:
        raise Refusal(f"`{name}` is put together by `##` in a macro, at {place_of(decl.name.span)}")


def _check_in_project(program: Program, spans: Iterable[Span]) -> None:
    workspace = program.workspace
    for source in dict.fromkeys(span.source for span in spans):
        if source.path.startswith("<"):
            raise Refusal("a macro that the settings define uses this name; change it there first")
        if source in workspace.sources.open or not workspace.roots:
            continue
        if not any(is_inside(source.path, root) for root in workspace.roots):
            raise Refusal(f"`{source.path}` would have to change, and it is outside the workspace")
        # Such as a package that Unity has downloaded.
        if extension_of(source.path) in SHADER_EXTENSIONS and source not in file_graph(program).indexed:
            raise Refusal(f"`{source.path}` would have to change, and it is hidden or ignored by git")


def _may_be_shared_with_host(source: Source) -> bool:
    return may_be_cpp(source) or "__cplusplus" in source.text


def _rename_places(places: tuple[Span, ...], new_name: str) -> Renaming:
    """A label, or a macro's parameter."""
    source, start, _ = places[0]
    text = written_text(source)
    directive = text.directive_around(start)
    start, end = (directive.hash.start, directive.end.start) if directive else (start, places[-1].end)
    if any(start <= at <= end for at in text.places_of(new_name)):
        raise Refusal(f"`{new_name}` is already used here")
    return Renaming([Edit(span, new_name) for span in places], [])


def _rename_macro(program: Program, name: str, new_name: str) -> Renaming:
    files = macro_files(program, name)
    definitions = [span for file in files for span in definitions_in(file, name)]
    if not definitions:
        raise Refusal(f"no file defines `{name}`, so it comes from the host program or the settings")
    for file in files:
        if any(name in dict(context.options.defines) for context in program.workspace.contexts(file)):
            raise Refusal(f"the settings for `{os.path.basename(file.path)}` also define `{name}`")
    check_macro_name(program, files, new_name)
    check_macro_not_pasted(program, files, name)
    spans = in_order(span for file in files for span in macro_uses(program, file, name))
    notices = []
    if any(_is_default(span) for span in definitions):
        notices.append(f"`{name}` has a default, so the host program or the build may define it: rename it there too.")
    return Renaming([Edit(span, new_name) for span in spans], notices)


def _is_default(definition: Span) -> bool:
    """`#ifndef X` and `#define X 1`, unlike an include guard, which has no value."""
    text = written_text(definition.source)
    directive = text.directive_around(definition.start)
    return bool(directive and directive.operands[1:]) and directive in map(text.guards, text.branches)


def _rename_symbol(program: Program, subject: Subject, symbol: Symbol, typed: str) -> Renaming:
    usages = Usages(program, [symbol], for_renaming=True)
    _check_complete(usages)
    if not any(span.holds(*subject.word[:2]) for span in usages.spans()):
        raise Refusal(f"the code around `{symbol.name}` is not understood; mend its syntax first")
    # Starting from `[Hot]`, the user names the attribute, and the struct keeps its suffix.
    keeps_suffix = subject.word.text != symbol.name and not typed.endswith(STRUCT_SUFFIX)
    new_name = typed + STRUCT_SUFFIX * (keeps_suffix and symbol.name.endswith(STRUCT_SUFFIX))
    texts = {each.span: _spelling(each, symbol, new_name) for each in usages.sightings()}
    edits = [Edit(span, texts[span]) for span in in_order(texts)]
    check_not_pasted(usages)
    check_symbol_name(usages, new_name, edits)
    return Renaming(edits, list(_notices(usages)))


def _spelling(sighting: Sighting, symbol: Symbol, new_name: str) -> str:
    is_short = isinstance(sighting.occurrence.node, nodes.Attribute) and is_attribute_struct(symbol)
    return (new_name.removesuffix(STRUCT_SUFFIX) or new_name) if is_short else new_name


def _check_complete(usages: Usages) -> None:
    name, survey = usages.symbol.name, usages.survey
    for other in usages.family.values():
        if other.is_builtin:
            raise Refusal(f"`{name}` implements the built-in `{qualified_name(other)}`")
        _check_symbol(other)
    for span in usages.spans():
        for sighting in survey.sightings[span]:
            strangers = [survey.symbols[identity] for identity in sighting.identities - usages.family.keys()]
            if strangers and strangers[0].is_builtin:
                raise Refusal(f"at {place_of(span)}, `{name}` may mean the built-in `{qualified_name(strangers[0])}`")
            if strangers or (sighting.occurrence.token.spelling and _is_built_in(sighting.occurrence)):
                what = f"the one declared at {place_of(strangers[0].span)}" if strangers else "something built in"
                raise Refusal(f"through a macro, `{name}` at {place_of(span)} also means {what}")
    if unsure := [span for span in _doubts(usages) if any(s.basis is Basis.COMPILED for s in survey.sightings[span])]:
        raise Refusal(f"`{name}` cannot be resolved at {_listed(unsure)}, and might be this one; mend that first")


def _is_built_in(found: Occurrence) -> bool:
    return not found.references and not is_unresolved(found)


def _doubts(usages: Usages) -> Iterator[Span]:
    """The places that resolve to nothing, but might mean the symbol."""
    for span, here in usages.survey.sightings.items():
        # Each use of a macro counts. Other code is explained once any one compilation resolves it.
        is_explained = any(each.identities for each in here) and not any(e.occurrence.token.spelling for e in here)
        if not is_explained and any(_might_mean(each, usages.symbol) for each in here if not each.identities):
            yield span


def _might_mean(sighting: Sighting, symbol: Symbol) -> bool:
    token, _, node, scope, *_ = sighting.occurrence
    is_confined = symbol.is_local or isinstance(symbol.decl, nodes.GenericParamDecl)
    if token.text != symbol.name or is_confined or not is_unresolved(sighting.occurrence):
        return False
    if isinstance(node, nodes.Member) and node.base:
        return symbol.owner is not None and not isinstance(symbol.owner.decl, nodes.BufferDecl)
    return not is_type_member(symbol) or scope.enclosing(nodes.AggregateDecl, nodes.ExtensionDecl) is not None


def _notices(usages: Usages) -> Iterator[str]:
    name, survey, renamed = usages.symbol.name, usages.survey, usages.spans()
    if usages.tied:
        places = _listed([symbol.span for symbol in usages.tied])
        yield f"A use of `{name}` could also mean the one at {places}, so that was renamed too."
    if inactive := [span for span in renamed if span in survey.inactive]:
        yield f"`{name}` was also renamed in inactive `#if` branches, at {_listed(inactive)}."
    unexplained = (span for source in survey.homes for span in survey.unexplained(source) if span.text == name)
    left = [*_doubts(usages), *(span for span in unexplained if _may_matter(span, usages))]
    for header in usages.unread - survey.homes.keys():
        in_code = (span for span in survey.places_in(header) if not written_text(header).directive_around(span.start))
        left += islice(in_code, 1)
    if left:
        yield f"`{name}` was not renamed at {_listed(left)}, which is not compiled: check whether it means this one."
    if any(context.options.entry == name for context in survey.contexts):
        yield f"The settings name `{name}` as the entry point: rename it there too."


def _may_matter(span: Span, usages: Usages) -> bool:
    """A ShaderLab property, a macro of the same name, or a pragma in an inactive branch."""
    if usages.survey.within:
        return False
    directive = written_text(span.source).directive_around(span.start)
    if directive is None:
        return usages.survey.is_outside_programs(span)
    is_argument = directive.name == "pragma" and span in (token.span for token in directive.operands[1:])
    return is_argument or span in definitions_in(span.source, span.text)


def _listed(spans: list[Span]) -> str:
    places = list(dict.fromkeys(map(place_of, in_order(spans))))
    more = len(places) - _MOST_PLACES_NAMED
    return ", ".join(places[:_MOST_PLACES_NAMED]) + (f" and {more} more" if more > 0 else "")
