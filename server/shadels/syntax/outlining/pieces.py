"""The parts that the outline cuts a file into. Each is parsed alone, and only when something asks for it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from sys import intern

from shadels.syntax import nodes
from shadels.syntax.findings import looks_like_macro
from shadels.syntax.notes import Macro, Note
from shadels.syntax.options import Dialect, Options
from shadels.syntax.outlining.statements import remember_statements, written_tokens
from shadels.syntax.preprocessing.macros import Expander
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import WORD, Token, span_between, tokenize
from shadels.syntax.words import GLSL_BLOCKS
lazy from shadels.syntax.parsing.parser import Parsed, parse

_KEYWORD_OF: dict[type, str] = {
    nodes.ImportDecl: "import",
    nodes.IncludeDecl: "__include",
    nodes.ModuleDecl: "module",
    nodes.ImplementingDecl: "implementing",
    nodes.UsingDecl: "using",
    nodes.ExtensionDecl: "extension",
    nodes.NamespaceDecl: "namespace",
    nodes.EnumDecl: "enum",
    nodes.BufferDecl: "cbuffer",
    nodes.AttributeDecl: "attribute_syntax",
    nodes.AttributeClassDecl: "attribute_class",
    nodes.AttributeInterfaceDecl: "attribute_interface",
    nodes.VerifyDecl: "verify",
}
_SYNONYMS = {"__import": "import", "__extension": "extension"}
_INDEXED_KEYWORDS = frozenset({*_KEYWORD_OF.values(), *_SYNONYMS, "tbuffer", "operator"})


def attribute_key(name: str) -> str:
    """What `Members.candidates` files an `attribute_syntax` under: the same for each spelling of its name."""
    return "[" + name.replace("::", "_").lower()


class BodyText:
    """One version of what stands between a function's braces: tokens, or text that nothing has looked into yet."""

    def __init__(self, brace: Token, options: Options, notes: list[Note]) -> None:
        # Spans the whole body.
        self.brace = brace
        self.options = options
        self.notes = notes
        # Those that it uses.
        self.macros: Mapping[str, Macro] = {}
        # How to get its tokens, where tokenizing it whole would be wasteful.
        self.read: Callable[[BodyText], list[Token]] | None = None
        self.keeps_statements = False

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(map(intern, set(WORD.findall(self.brace.span.text))))

    @cached_property
    def code_words(self) -> frozenset[str]:
        """Without those of comments, at the price of tokenising."""
        return frozenset(token.text for token in written_tokens(self.tokens) if token.is_word)

    @cached_property
    def tokens(self) -> list[Token]:
        if self.read:
            return self.read(self)
        tokens = tokenize(self.brace.anchor, self.brace.start, self.brace.end)
        return Expander(self.macros, self.notes).expand(tokens) if self.macros else tokens

    @cached_property
    def parsed(self) -> Parsed:
        parsed = parse("block_start", self.tokens, self.options)
        if self.keeps_statements and parsed.result and not parsed.has_foreign_declarations:
            flawed = [*parsed.damaged_lines(), *(note.span for note in (*parsed.problems, *self.notes))]
            remember_statements(parsed.result, self.tokens, flawed, self.macros, self.options)
        return parsed


class Body(Token):
    """A function's body. It keeps its identity through edits inside it, so its declaration is not parsed again."""

    __slots__ = ("content",)

    def __init__(self, content: BodyText) -> None:
        self.type, self.text, self.spelling = "BODY", "{", None
        self.replace(content)

    def replace(self, content: BodyText) -> None:
        self.content = content
        self.anchor, self.offset, self.length = content.brace.anchor, content.brace.offset, content.brace.length

    @staticmethod
    def of(block: nodes.BlockStmt) -> Body:
        """For a function inside another's body, which was parsed with it."""
        content = BodyText(block.first.through(block.last, "BODY", "{"), Options(Dialect.SLANG), [])
        content.parsed = Parsed(block)
        return Body(content)

    @property
    def block(self) -> nodes.BlockStmt:
        """A new node after each edit."""
        block: nodes.BlockStmt = self.content.parsed.result or nodes.BlockStmt(self, self, [])
        return block

    @property
    def words(self) -> frozenset[str]:
        """A superset of the names that it mentions, which needs no parse."""
        return self.content.words

    def obscures(self, word: str) -> bool:
        """Whether a syntax error or an unknown macro in here may hide a declaration of this word."""
        return self.content.parsed.obscures(word)


class Entry:
    """One or more declarations in a list of members."""

    def __init__(self, tokens: list[Token], options: Options) -> None:
        self.tokens = tokens
        self.options = options

    @property
    def span(self) -> Span:
        return span_between(self.tokens[0], self.tokens[-1])

    @cached_property
    def parsed(self) -> Parsed:
        return parse("declarations_start", self.tokens, self.options)

    @property
    def declarations(self) -> list[nodes.Decl]:
        return self.parsed.result or []

    @cached_property
    def words(self) -> frozenset[str]:
        """Of the text outside its body or members."""
        return frozenset(token.text for token in self.tokens)

    @cached_property
    def names(self) -> frozenset[str]:
        """A superset of what it declares: the words outside brackets that no other word follows."""
        names = {_SYNONYMS.get(word, word) for word in self.words & _INDEXED_KEYWORDS}
        depth = 0
        for token, following in pairwise([*self.tokens, self.tokens[0].retyped("END")]):
            kind = token.type
            if kind == "NAME":
                if depth <= 0 and following.type != "NAME":
                    names.add(token.text)
            elif kind in ("LPAR", "LSQB"):
                depth += 1
            elif kind in ("RPAR", "RSQB"):
                depth -= 1
        if (
            depth
            or not self.words.isdisjoint(("typedef", "default"))
            or "operator" in names
            or "attribute_syntax" in names
        ):
            names.update(*map(names_declared_by, self.declarations))
        return frozenset(names)


class Piece(Entry):
    """A declaration up to its `;` or the end of its body, or the head or tail of a container."""

    def __init__(self, tokens: list[Token], options: Options) -> None:
        self.tokens = tokens
        self.options = options
        self.notes: list[Note] = []
        # For deciding whether another reading of the same text can reuse it; see syntax/outlining/cutter.py.
        self.consulted: frozenset[str] = frozenset()
        self.macros: dict[str, Macro] = {}
        self.fingerprint: int | None = None
        self.opens_container = False
        # The last one that it opened.
        self.container: Container | None = None

    @property
    def body(self) -> Body | None:
        last = self.tokens[-1]
        return last if isinstance(last, Body) else None


class Braces(Token):
    """The closing brace of a container, carrying what stands between the two."""

    __slots__ = ("members",)

    def __init__(self, close: Token, members: Members) -> None:
        super().__init__("MEMBERS", close.text, close.anchor, close.offset, close.length, close.spelling)
        self.members = members


class Container(Entry):
    """A struct, namespace or the like, whose members are entries of their own."""

    def __init__(self, head: Piece, members: Members, tail: list[Token]) -> None:
        super().__init__([*head.tokens[:-1], Braces(tail[0], members), *tail[1:]], head.options)
        self.head = head
        self.members = members
        self.tail = tail

    def is_made_of(self, entries: list[Entry | Members], tail: list[Token]) -> bool:
        def identity(token: Token) -> tuple[object, ...]:
            return token.anchor, token.offset, token.length, token.text, token.spelling

        return entries == self.members.entries and list(map(identity, tail)) == list(map(identity, self.tail))

    @cached_property
    def names(self) -> frozenset[str]:
        names = self.head.names.union(token.text for token in self.tail if token.type == "NAME")
        is_transparent = not self.head.words.isdisjoint(("cbuffer", "tbuffer", *GLSL_BLOCKS))
        return names.union(self.members.names()) if is_transparent else names


class _ParsedEntry(Entry):
    def __init__(self, declaration: nodes.Decl) -> None:
        self.tokens = [declaration.first, declaration.last]
        self.parsed = Parsed([declaration])

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(WORD.findall(self.span.text)) | self.names

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(names_declared_by(self.declarations[0]))


def names_declared_by(declaration: nodes.Decl) -> Iterator[str]:
    """Its name and whatever else `Members.candidates` files it under."""
    if keyword := _KEYWORD_OF.get(type(declaration)):
        yield keyword
    if isinstance(declaration, nodes.AttributeDecl):
        yield attribute_key("::".join(part.text for part in declaration.parts))
    elif isinstance(declaration, nodes.EnumDecl | nodes.BufferDecl):
        yield from declaration.members.names()
    if declaration.name:
        yield declaration.name.text
        if declaration.name.type == "OPERATOR_NAME":
            yield "operator"


class Members:
    """The declarations of a file or between braces, with those of the files included there."""

    is_parsed_with_container = False

    def __init__(self, entries: Sequence[Entry | Members]) -> None:
        self.entries = entries
        self._candidates: dict[str, list[nodes.Decl]] = {}

    @staticmethod
    def of(declarations: Iterable[nodes.Decl]) -> Members:
        members = Members([_ParsedEntry(declaration) for declaration in declarations])
        members.is_parsed_with_container = True
        return members

    def __iter__(self) -> Iterator[nodes.Decl]:
        """All of them, in order. This parses each, so prefer the indexed methods."""
        for entry in self.all_entries():
            yield from entry.declarations

    def all_entries(self, skipped: Collection[Members] = ()) -> Iterator[Entry]:
        pending = [iter(self.entries)]
        while pending:
            for entry in pending[-1]:
                if isinstance(entry, Members):
                    pending.append(iter(() if entry in skipped else entry.entries))
                    break
                yield entry
            else:
                pending.pop()

    def candidates(self, word: str) -> list[nodes.Decl]:
        """A superset of the declarations with this name, keyword or `attribute_key`.

        It also holds the cbuffer that has such a field, and the enum that has such a case.
        """
        found = self._candidates.get(word)
        if found is None:
            entries = [entry for part in self._parts for entry in part._own_named(word)]
            found = self._candidates[word] = [decl for entry in entries for decl in entry.declarations]
        return found

    def mentioning(self, word: str) -> list[nodes.Decl]:
        """A superset of those whose text, outside bodies and members, has this word."""
        return [declaration for entry in self._entries_with(word) for declaration in entry.declarations]

    def names(self) -> Iterable[str]:
        """A superset of the declared names."""
        return (name for part in self._parts for name in part._own_names())

    @cached_property
    def name_set(self) -> frozenset[str]:
        return frozenset(self.names())

    def in_source(self, source: Source) -> Iterator[nodes.Decl]:
        for entry in self.all_entries():
            if entry.tokens[0].source is source:
                yield from entry.declarations

    def at(self, source: Source, offset: int) -> list[nodes.Decl]:
        """Those whose text holds the offset, or whose members come from an include that does."""
        entries = [entry for part in self._parts for entry in part._own_at(source, offset)]
        if not entries:
            entries = [each for each in self._containers_with_includes if each.members.at(source, offset)]
        return [declaration for entry in entries for declaration in entry.declarations]

    def obscures(self, word: str) -> bool:
        """Whether a syntax error or an unknown macro in here may hide a declaration of this word."""
        return self.has_unknown_macro or any(entry.parsed.obscures(word) for entry in self._entries_with(word))

    def _entries_with(self, word: str) -> list[Entry]:
        return [entry for part in self._parts for entry in part._own_with(word)]

    def _own_named(self, word: str) -> Iterable[Entry]:
        return self._by_name.get(word, ())

    def _own_names(self) -> Iterable[str]:
        return self._by_name

    def _own_with(self, word: str) -> Iterable[Entry]:
        return [entry for entry in self._own if word in entry.words]

    def _own_has_unknown_macro(self) -> bool:
        return any(looks_like_macro(entry.tokens[0].text) and entry.parsed.skipped_macro for entry in self._own)

    def _own_at(self, source: Source, offset: int) -> Iterator[Entry]:
        entries = self._own_by_source.get(source, ())
        index = bisect_right(entries, offset, key=lambda entry: entry.tokens[0].start)
        first = index
        while first and entries[first - 1].span.end >= offset:
            first -= 1
        return iter(entries[first:index])

    @cached_property
    def _own(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry, Entry)]

    @cached_property
    def _own_by_source(self) -> dict[Source, list[Entry]]:
        grouped = defaultdict(list)
        for entry in self._own:
            grouped[entry.tokens[0].anchor.source].append(entry)
        return grouped

    @cached_property
    def _parts(self) -> list[Members]:
        """Each included file keeps an index of its own, which all its includers share."""
        included = (part for entry in self.entries if isinstance(entry, Members) for part in entry._parts)
        return [*dict.fromkeys(included), self]

    @cached_property
    def _containers_with_includes(self) -> list[Container]:
        containers = (entry for part in self._parts for entry in part._own if isinstance(entry, Container))
        return [each for each in containers if len(each.members._parts) > 1 or each.members._containers_with_includes]

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        index = defaultdict(list)
        for entry in self._own:
            for name in entry.names:
                index[name].append(entry)
        return index

    @cached_property
    def has_unknown_macro(self) -> bool:
        return any(part._own_has_unknown_macro() for part in self._parts)
