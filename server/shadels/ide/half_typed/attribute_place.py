"""Whether the cursor is inside an attribute that is being typed, and what that attribute will stand on."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from shadels.ide.half_typed.text import (
    TypedText,
    begins_line,
    generic_opener_of,
    open_brackets,
    opener_of,
    texts_after,
    word_at,
)
from shadels.semantics.attributes.lookup import find_declaration
from shadels.semantics.attributes.uses import AttributeUse, Target, attributes_of, imagined_use
from shadels.semantics.cursor import path_at, scope_at
from shadels.semantics.names.scopes import Scope
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.tokens import Token

# No expression or type ends with one of these, so a `[` after it is no index.
_BEFORE_AN_ATTRIBUTE = frozenset(
    "[ ( , : else do defer struct class enum interface public private internal export inline override"
    " in out inout const static uniform extern groupshared".split()
)
_CONTROL_WORDS = frozenset("if for while switch do".split())
_NAME_SO_FAR = re.compile(r"(?:::)?((?:\w+::)*)")
_NAME = re.compile(r"(?:::)?\w+(?:::\w+)*")
_LONGEST_ATTRIBUTE = 200


class AttributePlace(NamedTuple):
    # The first `[`.
    bracket: Token
    double: bool
    follows_comma: bool
    # Among the arguments, the attribute's name. Within the name, the part before the cursor's word, such as `vk::`.
    name: str
    # The position of the argument that holds the cursor, or None within the name.
    argument: int | None
    # The cursor is inside further brackets within that argument.
    is_nested: bool = False


class Site(NamedTuple):
    # None if nothing follows yet.
    target: Target | None
    scope: Scope
    # The attribute at the cursor, if the parser made one of it.
    node: nodes.Attribute | None = None


def attribute_place(typed: TypedText) -> AttributePlace | None:
    tokens = typed.tokens
    inner: list[tuple[int, int]] = []
    for index, commas in open_brackets(tokens):
        if tokens[index].text == "[" and (_opens_attribute(tokens, index) or _precedes_target(typed, tokens[index])):
            break
        inner.append((index, commas))
    else:
        return None
    double = index > 0 and tokens[index - 1].text == "["
    end = inner[-1][0] if inner else len(tokens)
    start = next(position for position in range(end, index, -1) if tokens[position - 1].text in ("[", ","))
    written = tokens[start:end]
    if any(one.is_word and other.is_word for one, other in pairwise(written)):
        return None
    name = "".join(token.text for token in written)
    place = AttributePlace(tokens[index - double], double, commas > 0, name, None)
    if not inner:
        qualifier = _NAME_SO_FAR.fullmatch(name)
        return place._replace(name=qualifier[1]) if qualifier else None
    is_call = tokens[end].text == "(" and _NAME.fullmatch(name)
    return place._replace(argument=inner[-1][1], is_nested=len(inner) > 1) if is_call else None


def site_of(program: Program, typed: TypedText, place: AttributePlace) -> Site:
    source = typed.source
    if typed.in_directive:
        return Site(None, scope_at(program, source, typed.offset))
    path = path_at(program, source, place.bracket.end)
    for target, scope in reversed(path):
        if isinstance(target, (nodes.Decl, nodes.Stmt)):
            group = [node for node in target.attributes if node.open.span == place.bracket.span]
            own = next((node for node in group if node.span.holds(source, typed.offset)), None)
            if group and not _is_unfinished(target):
                return Site(target, scope, own)
    # The parser took the brackets for an index on a half-typed line above, or made nothing of them.
    following = _start_of_target(typed)
    for target, scope in reversed(path_at(program, source, following)):
        is_next = target.first.start == following
        if is_next and isinstance(target, (nodes.Decl, nodes.Stmt)) and not _is_unfinished(target):
            return Site(target, scope)
    return Site(None, scope_at(program, source, place.bracket.start))


def use_at(program: Program, typed: TypedText, place: AttributePlace) -> AttributeUse | None:
    """The known attribute among whose arguments the cursor is."""
    target, scope, node = site_of(program, typed, place)
    written = next((use for use in attributes_of(target, scope) if use.node is node), None) if target else None
    if written and written.declaration:
        return written
    declaration = find_declaration(place.name, scope)
    blank = nodes.EmptyDecl(place.bracket, place.bracket, None)
    return imagined_use(declaration, target or blank, scope) if declaration else None


def without_attributes(typed: TypedText) -> list[Token]:
    """The tokens before the cursor, less the attributes that are finished."""
    tokens = typed.tokens
    kept: list[Token] = []
    index = len(tokens) - 1
    while index >= 0:
        opener = opener_of(tokens, index) if tokens[index].text == "]" else None
        if opener is not None and _opens_attribute(tokens, opener):
            index = opener
        else:
            kept.append(tokens[index])
        index -= 1
    return kept[::-1]


def _opens_attribute(tokens: list[Token], index: int) -> bool:
    """Going by what stands before the `[` at that position."""
    while index and tokens[index - 1].text == "]":
        opener = opener_of(tokens, index - 1)
        if opener is None:
            return False
        index = opener
    previous = tokens[index - 1].text if index else "["
    if previous == ")":
        opener = opener_of(tokens, index - 1)
        # The head of a `for` began before the last semicolon.
        return opener is None or tokens[opener - 1].text in _CONTROL_WORDS
    if previous == ">" and (opener := generic_opener_of(tokens, index - 1)):
        return tokens[opener - 1].text in ("template", "__generic")
    return previous in _BEFORE_AN_ATTRIBUTE


def _precedes_target(typed: TypedText, bracket: Token) -> bool:
    """After a macro or an unfinished line, what follows tells: no word can follow an index."""
    start = _start_of_target(typed)
    word = word_at(typed.source, start).text
    if begins_line(bracket):
        return word.isidentifier() or typed.source.text.startswith("[", start)
    between = typed.source.text[typed.offset : start]
    return word in _CONTROL_WORDS and "]" in between and "\n" not in between


def _start_of_target(typed: TypedText) -> int:
    """Where the text goes on after the brackets around the cursor, or on the next line if they are not closed."""
    source = typed.source
    line_end = source.line_span(source.line_column(typed.offset)[0]).end
    start = typed.string.end if typed.string else typed.word.end
    is_closed = False
    for match in islice(texts_after(source, start), _LONGEST_ATTRIBUTE):
        text = match["text"]
        if text != "]" and (is_closed or match.start("text") > line_end or text in (";", "{", "}")):
            return match.start("text")
        is_closed = text == "]"
    return len(source.text)


def _is_unfinished(target: Target) -> bool:
    return isinstance(target, (nodes.EmptyDecl, nodes.EmptyStmt))
