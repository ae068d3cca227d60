"""The types that implement an interface, and the members that implement its requirements."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shadels.ide.mentions.compiled import Identity, identity_of, mentions_of
from shadels.ide.mentions.other_files import file_graph, scope_of, users_of
from shadels.semantics.conformance import matching as conformance_matching
from shadels.semantics.conformance.supplies import as_interface, witness
from shadels.semantics.inference.calls import redeclarations
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import type_named
from shadels.semantics.names.inheritance import supertypes
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import NamedType
from shadels.syntax import nodes
from shadels.syntax.outlining.pieces import Container
from shadels.syntax.source import Source, Span

_INHERITING = (nodes.AggregateDecl, nodes.ExtensionDecl)
_TYPE_KEYWORDS = frozenset("struct class interface enum extension typealias typedef namespace".split())
_HEADER = re.compile(rf"(?:{'|'.join(_TYPE_KEYWORDS)}|define)\b[^{{}};]*")


class Witness(NamedTuple):
    requirement: Symbol
    implementation: Symbol


def implementations(program: Program, symbol: Symbol) -> list[Span]:
    """For a type, what derives from it. For a requirement, what satisfies it. For a prototype, its definition."""
    if isinstance(symbol.decl, nodes.AggregateDecl):
        return _spans(heir for heir in heirs(program, symbol) if _inherits(heir, identity_of(symbol)))
    if is_requirement(symbol):
        found = witnesses_around(program, symbol)
        own = [pair.implementation for pair in found if identity_of(pair.requirement) == identity_of(symbol)]
        return _spans(each for each in (*own, symbol) if not is_requirement(each) or getattr(each.decl, "body", None))
    return _spans(each for each in (symbol, *redeclarations(symbol)) if getattr(each.decl, "body", None))


def is_requirement(symbol: Symbol) -> bool:
    return is_type_member(symbol) and symbol.owner is not None and isinstance(symbol.owner.decl, nodes.InterfaceDecl)


def is_type_member(symbol: Symbol) -> bool:
    owner = symbol.owner
    return owner is not None and isinstance(owner.decl, _INHERITING) and symbol.scope is owner.member_scope


def witnesses_around(program: Program, member: Symbol) -> Iterator[Witness]:
    """All of the member's name in its type and in what derives from that or extends it, anywhere in the project."""
    assert member.owner
    holder = _named_type(member.owner)
    for site in dict.fromkeys([member.owner, *((holder, *heirs(program, holder)) if holder else ())]):
        yield from witnesses_at(site, member.name)


def witnesses_at(site: Symbol, name: str) -> Iterator[Witness]:
    """The requirements of this name that a type or an extension takes on, each with what satisfies it."""
    scope = site.member_scope
    for interface in filter(as_interface, _ancestors(site)):
        for requirement in filter(conformance_matching.is_requirement, interface.symbol.member_scope.named(name)):
            found = witness(symbol_type(site), requirement, interface, scope)
            # A member with a mistake in it is still meant to be the implementation, unless a default will do.
            attempts = [] if found.has_default else [each.member for each in found.matches[:1]]
            members = [each.symbol for each in ([found.member] if found.member else attempts)]
            # Not among the matches are a requirement that an interface declares again, and the members of a blanket
            # extension that another one hides.
            unseen = set(scope.named(name)) - {each.member.symbol for each in found.matches}
            members += (each for each in unseen if len(each.parameters) == len(requirement.parameters))
            yield from (Witness(requirement, member) for member in members)


def heirs(program: Program, ancestor: Symbol) -> list[Symbol]:
    """The types and extensions whose headers name a type, and those that name them in turn."""
    named = [ancestor]
    found: dict[Identity, Symbol] = {}
    seen = {identity_of(ancestor)}
    for type in named:
        for site in _headers_naming(program, type):
            if isinstance(site.decl, _INHERITING):
                found.setdefault(identity_of(site), site)
            heir = site if isinstance(site.decl, nodes.TypeDefDecl) else _named_type(site)
            if heir and not heir.is_builtin and identity_of(heir) not in seen:
                seen.add(identity_of(heir))
                named.append(heir)
    return list(found.values())


def _headers_naming(program: Program, type: Symbol) -> Iterator[Symbol]:
    name, identity = type.name, identity_of(type)
    home = program.workspace.read(type.span.source.path) if not type.is_builtin else None
    for source in users_of(program, [home]) if home else file_graph(program).files:
        if name and _may_name_in_a_header(source, name):
            for context in program.workspace.contexts(source):
                for site in _types_mentioning(scope_of(program, context), name):
                    used = (each.symbol for each in mentions_of(site, name).occurrences if not each.is_declaration)
                    if any(symbol and identity_of(symbol) == identity for symbol in used):
                        yield site


def _types_mentioning(scope: MemberScope, name: str) -> Iterator[Symbol]:
    """It looks at headers alone, so a type that is declared in a function's body is not found."""
    for entry in scope.members.all_entries():
        if isinstance(entry, Container) or not entry.words.isdisjoint(_TYPE_KEYWORDS):
            for symbol in map(scope.symbol, entry.declarations):
                if name in entry.words and isinstance(symbol.decl, (*_INHERITING, nodes.TypeDefDecl)):
                    yield symbol
                if isinstance(symbol.decl, nodes.ContainerDecl):
                    yield from _types_mentioning(symbol.member_scope, name)


def _may_name_in_a_header(source: Source, name: str) -> bool:
    return name in source.text and any(name in header for header in _HEADER.findall(source.text))


def _named_type(site: Symbol) -> Symbol | None:
    """A type itself, or the one that an extension extends."""
    type = symbol_type(site)
    return type.symbol if isinstance(type, NamedType) else None


def _ancestors(site: Symbol) -> list[NamedType]:
    written = [type_named(base, site.header_scope) for base in getattr(site.decl, "bases", ())]
    every = (each for base in written for each in (base, *supertypes(base, site.member_scope)))
    return [each for each in dict.fromkeys(every) if isinstance(each, NamedType)]


def _inherits(site: Symbol, ancestor: Identity) -> bool:
    return any(identity_of(base.symbol) == ancestor for base in _ancestors(site))


def _spans(symbols: Iterable[Symbol]) -> list[Span]:
    own = (symbol for symbol in symbols if not symbol.is_builtin)
    return list(dict.fromkeys(s.decl.target.span if isinstance(s.decl, nodes.ExtensionDecl) else s.span for s in own))
