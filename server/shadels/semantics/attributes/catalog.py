"""The declaration files in force: those of the project, then the standard ones. They are read on demand."""

import os
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from shadels.folders import STDLIB
from shadels.semantics.attributes.declarations import (
    AttributeDeclaration,
    Clause,
    bases_of,
    declared_by_syntax,
    trait_name,
    word_of,
)
from shadels.semantics.attributes.values import ValueSet
from shadels.semantics.program import Program, per_program
from shadels.syntax import nodes
from shadels.syntax.library import library
from shadels.syntax.nodes import Decl
from shadels.syntax.options import Dialect, Options
from shadels.syntax.outlining.pieces import Members, attribute_key
from shadels.syntax.source import Source

# Every attribute conforms to it.
ROOT_INTERFACE = "IAttribute"
TRAITS = (nodes.AttributeClassDecl, nodes.AttributeInterfaceDecl)


class Catalog:
    def __init__(self, dialect: Dialect, project: Sequence[Members] = ()) -> None:
        self.dialect = dialect
        self.project = project
        self.standard = library("attributes/common", f"attributes/{dialect}")
        self._declarations: dict[Decl, AttributeDeclaration] = {}
        self._traits: dict[str, list[Decl]] = {}
        self._ancestries: dict[str, list[str]] = {}
        self._value_sets: dict[str, ValueSet | None] = {}
        self._named: dict[str, list[Decl]] = {}
        self._marked: dict[str, list[AttributeDeclaration]] = {}

    @staticmethod
    def is_builtin(decl: Decl) -> bool:
        return is_standard(decl.first.source)

    def all_named(self, name: str) -> list[Decl]:
        if name not in self._named:
            self._named[name] = [decl for decl in self._candidates(name) if decl.name and decl.name.text == name]
        return self._named[name]

    def find[Kind: Decl](self, name: str, *kinds: type[Kind]) -> Kind | None:
        return next((decl for decl in self.all_named(name) if isinstance(decl, kinds)), None)

    def declarations(self, written: str) -> list[AttributeDeclaration]:
        """Those whose name is this one, but for case and for `::` against `_`."""
        return self._declared_by(self._candidates(attribute_key(written)))

    @cached_property
    def every_declaration(self) -> list[AttributeDeclaration]:
        return self._declared_by(self._candidates("attribute_syntax"))

    def marked(self, word: str) -> list[AttributeDeclaration]:
        """The attributes that have a modifier, class or interface of this name. No others are parsed."""
        if word not in self._marked:
            words, found = [word], []
            for each in words:
                for decl in self._mentioning(each):
                    found.append(decl)
                    if isinstance(decl, (*TRAITS, nodes.ExtensionDecl)) and trait_name(decl) not in words:
                        words.append(trait_name(decl))
            declared = self.every_declaration if ROOT_INTERFACE in words else self._declared_by(dict.fromkeys(found))
            self._marked[word] = [each for each in declared if each.modifiers(word) or word in each.classes]
        return self._marked[word]

    def traits(self, name: str) -> list[Decl]:
        """A class or interface with its extensions and all that it inherits, each before what it derives from."""
        if name not in self._traits:
            found: list[Decl] = []
            seen: set[str] = set()
            for start in (ROOT_INTERFACE, name):
                self._add_traits(start, seen, found)
            self._traits[name] = found[::-1]
        return self._traits[name]

    def value_set(self, name: str) -> ValueSet | None:
        if name not in self._value_sets:
            # What a set that derives from itself finds.
            self._value_sets[name] = None
            if enum := self.find(name, nodes.EnumDecl):
                bases = (self.value_set(word_of(base)) for base in enum.bases)
                self._value_sets[name] = ValueSet(enum, [base for base in bases if base])
        return self._value_sets[name]

    def target_class(self, name: str) -> nodes.StructDecl | None:
        return self.find(name, nodes.StructDecl)

    def target_ancestry(self, name: str) -> list[str]:
        """A target class and those that it derives from, nearest first."""
        if name not in self._ancestries:
            names = self._ancestries[name] = [name]
            for each in names:
                found = self.target_class(each)
                names += [word_of(base) for base in (found.bases if found else ()) if word_of(base) not in names]
        return self._ancestries[name]

    def target_clause(self, name: str, modifier: str) -> Clause | None:
        found = self.target_class(name)
        if found is None:
            return None
        return next((Clause(each, found) for each in found.modifiers if each.name.text == modifier), None)

    def _add_traits(self, name: str, seen: set[str], found: list[Decl]) -> None:
        if name in seen or not name:
            return
        seen.add(name)
        extensions = [d for d in self._mentioning(name) if isinstance(d, nodes.ExtensionDecl) and trait_name(d) == name]
        own = [*extensions, *(decl for decl in self.all_named(name) if isinstance(decl, TRAITS))]
        for trait in reversed(own):
            for base in reversed(bases_of(trait)):
                self._add_traits(word_of(base), seen, found)
        found += reversed(own)

    def _declared_by(self, decls: Iterable[Decl]) -> list[AttributeDeclaration]:
        found = []
        for decl in decls:
            if isinstance(decl, nodes.AttributeDecl):
                if decl not in self._declarations:
                    self._declarations[decl] = declared_by_syntax(self, decl)
                found.append(self._declarations[decl])
        return found

    def _candidates(self, word: str) -> list[Decl]:
        return [decl for members in (*self.project, self.standard) for decl in members.candidates(word)]

    def _mentioning(self, word: str) -> list[Decl]:
        return [decl for members in (*self.project, self.standard) for decl in members.mentioning(word)]


def is_standard(source: Source) -> bool:
    return source.path.startswith(_standard_folder())


@cache
def _standard_folder() -> str:
    return os.path.join(STDLIB, "attributes", "")


@cache
def standard_catalog(dialect: Dialect) -> Catalog:
    return Catalog(dialect)


@per_program
def catalog_of(program: Program) -> Catalog:
    project = project_declarations(program)
    return Catalog(program.options.dialect, project) if project else standard_catalog(program.options.dialect)


def project_declarations(program: Program) -> list[Members]:
    workspace = program.workspace
    sources = [source for source in map(workspace.read, program.options.declarations) if source]
    found = [
        workspace.outline(source, Options(Dialect.SLANG)).members for source in sources if source is not program.source
    ]
    return [program.outline.members, *found] if is_declaration_file(program) else found


@per_program
def is_declaration_file(program: Program) -> bool:
    """Whether it holds rules for shadels, and so is not meant for any compiler."""
    members = program.outline.members
    keywords = ("attribute_interface", "attribute_class")
    is_listed = program.source in map(program.workspace.read, program.options.declarations)
    if is_listed or is_standard(program.source):
        return True
    return any(isinstance(decl, TRAITS) for keyword in keywords for decl in members.candidates(keyword))
