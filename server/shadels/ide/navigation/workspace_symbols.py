"""Search the project's declarations by name. A file is only outlined if one of its words could be a hit."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shadels.ide.document.symbols import Heading, heading_of, macro_heading
from shadels.ide.mentions.other_files import scope_of
from shadels.project.workspace import Workspace
from shadels.semantics.describe import qualified_name
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program, program_for
from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.outlining.pieces import Container, Entry
from shadels.syntax.source import Source
from shadels.syntax.tokens import WORD

MOST_HITS = 100
_TEXTS_KEPT = 1 << 14
_SEPARATOR = re.compile(r"::|\.")


class Hit(NamedTuple):
    heading: Heading
    # The namespaces and types around it.
    container: str


def workspace_symbols(workspace: Workspace, query: str) -> list[Hit]:
    """The best first: whole names, then beginnings, parts, and letters in order. `Scene.get` looks inside `Scene`."""
    *outer, name = _SEPARATOR.split("".join(query.lower().split()))
    files = list(filter(None, map(workspace.read, workspace.shader_files())))
    if not files:
        return []
    program = program_for(workspace, next(iter(workspace.sources.open), files[0]))
    hits: dict[object, Hit] = {}
    taken: dict[Source, set[str]] = defaultdict(set)
    for pattern in _patterns(name):
        for source in files:
            words = _words(source, source.version)
            wanted = set(pattern.findall(words)) - taken[source] if all(part in words for part in outer) else set()
            taken[source] |= wanted
            for hit in _declared_in(program, source, wanted) if wanted else ():
                if all(part in hit.container.lower() for part in outer):
                    hits.setdefault((hit.heading.name_span, hit.heading.name), hit)
            if len(hits) >= MOST_HITS:
                return list(hits.values())[:MOST_HITS]
    return list(hits.values())


def _patterns(name: str) -> list[re.Pattern[str]]:
    """Each finds whole lines of `_words`."""
    exact = re.escape(name)
    scattered = "".join(f"[^\\n{re.escape(letter)}]*+{re.escape(letter)}" for letter in name)
    shapes = (exact, f"{exact}.*", f".*{exact}.*", f"{scattered}.*")
    return [re.compile(f"\n({shape})(?=\n)") for shape in shapes]


@lru_cache(maxsize=_TEXTS_KEPT)
def _words(source: Source, version: int) -> str:
    """In lower case, one on each line."""
    return "\n".join(["", *set(WORD.findall(source.text.lower())), ""])


def _declared_in(program: Program, source: Source, names: set[str]) -> Iterator[Hit]:
    for context in program.workspace.contexts(source):
        scope = scope_of(program, context)
        for symbol in _symbols(scope, source, names):
            container = qualified_name(symbol).removesuffix(symbol.name).rstrip(".:")
            yield Hit(heading_of(symbol), container)
        for macro in scope.outline.notes(Macro, source):
            if macro.name.text.lower() in names:
                yield Hit(macro_heading(macro), "")


def _symbols(scope: MemberScope, source: Source, names: set[str]) -> Iterator[Symbol]:
    for entry in scope.members.all_entries():
        if scope.members.is_parsed_with_container or _may_declare(entry, source, names):
            for symbol in map(scope.symbol, entry.declarations):
                decl = symbol.decl
                if symbol.name.lower() in names and symbol.span.source is source and not _is_minor(decl):
                    yield symbol
                if isinstance(decl, nodes.ContainerDecl):
                    yield from _symbols(symbol.member_scope, source, names)


def _may_declare(entry: Entry, source: Source, names: set[str]) -> bool:
    if entry.tokens[0].anchor.source is source:
        words = entry.words if "enum" in entry.words else entry.names
        if not names.isdisjoint(map(str.lower, words)):
            return True
    return isinstance(entry, Container) and any(_may_declare(e, source, names) for e in entry.members.all_entries())


def _is_minor(decl: nodes.Decl) -> bool:
    return isinstance(decl, nodes.AccessorDecl) or (isinstance(decl, nodes.AggregateDecl) and not decl.defined)
