"""What the cursor is about to name. It is worked out once, and the providers of completions only read it."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from shadels.ide.answers import TYPE_KINDS, ItemKind
from shadels.ide.completion.expected_types import expected_types
from shadels.ide.half_typed.attribute_place import (
    AttributePlace,
    Site,
    attribute_place,
    site_of,
    use_at,
    without_attributes,
)
from shadels.ide.half_typed.expressions import SEPARATORS, operand_meaning, operand_start
from shadels.ide.half_typed.text import TypedText, comma_separated, generic_opener_of, in_macro_body, open_brackets
from shadels.semantics.attributes.declarations import Parameter
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.cursor import path_at, scope_at
from shadels.semantics.inference.expressions import Meaning
from shadels.semantics.names.scopes import LocalScope, MemberScope, Scope, Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import Type
from shadels.syntax import words
from shadels.syntax.findings import looks_like_macro
from shadels.syntax.nodes import AggregateDecl, EnumDecl, FuncDecl, PropertyDecl, SubscriptDecl
from shadels.syntax.options import Dialect
from shadels.syntax.preprocessing.directives import starts_line
from shadels.syntax.preprocessing.scanning import line_start
from shadels.syntax.tokens import Token


class Position(Enum):
    # Where a type or a modifier of a declaration outside any body stands.
    DECLARATION = auto()
    STATEMENT = auto()
    EXPRESSION = auto()
    # Between the braces of a property or a subscript.
    ACCESSOR = auto()


class Holder(Enum):
    """What a semantic stands on."""

    GLOBAL = auto()
    FIELD = auto()
    PARAMETER = auto()
    RESULT = auto()


class AttributeName(NamedTuple):
    place: AttributePlace
    site: Site


class AttributeArgument(NamedTuple):
    use: AttributeUse
    parameter: Parameter
    # What the cursor would be in if this were any other expression.
    otherwise: Context | None


class MemberName(NamedTuple):
    receiver: Meaning
    separator: str
    scope: Scope


class SemanticName(NamedTuple):
    scope: Scope
    holder: Holder
    # The words of the declaration, up to its first colon.
    declared: list[str]
    # The one whose parameter or result it is.
    function: Symbol | None = None


class DirectiveName(NamedTuple):
    dialect: Dialect


class PragmaName(NamedTuple):
    dialect: Dialect


class MacroName(NamedTuple):
    in_condition: bool


class FilePath(NamedTuple):
    # From the start of the path to the cursor.
    written: str
    # What the path began with: `"` or `<`, or nothing for a module's dotted name.
    opener: str
    is_module: bool


class Code(NamedTuple):
    scope: Scope
    position: Position
    # The types that would suit here, if that is known.
    expected: Sequence[Type] = ()
    # The kinds of thing that most likely stand here.
    favoured: Sequence[ItemKind] = ()
    # The variable whose initializer this is.
    initialized: str = ""


type Context = (
    AttributeName
    | AttributeArgument
    | MemberName
    | SemanticName
    | DirectiveName
    | PragmaName
    | MacroName
    | FilePath
    | Code
)

_INCLUDE = re.compile(r'\s*#\s*include\w*\s*(?:(")([^"]*)|(<)([^>]*))')
_IMPORT = re.compile(
    r'(?:.*;)?\s*(?:(?:__exported|public)\s+)?(?:import|__import|__include|implementing)\s+(?:(")([^"]*)|()([\w.]*))'
)
_NAMING_DIRECTIVES = ("ifdef", "ifndef", "undef")
_BEFORE_A_NEW_NAME = frozenset(
    "struct class enum interface namespace cbuffer tbuffer let var func typealias module".split()
)
_BEFORE_A_TYPE_OR_VALUE = frozenset(
    "return case else do throw throws try defer new is as in where typedef using extension property unsigned signed"
    " no_diff each expand __exported __ref __constref".split()
)
# After a colon in these declarations comes a type.
_WITH_BASES = frozenset(
    "struct class enum interface extension associatedtype type_param where let var property".split()
)
_WITH_PLAIN_TYPE = frozenset(("enum", "let", "var", "property"))


def context_at(program: Program, typed: TypedText) -> Context | None:
    """None where nothing can be offered, as in a comment or where a new name is being chosen."""
    if typed.in_comment:
        return None
    if path := _file_path(program, typed):
        return path
    if typed.in_directive:
        return _in_directive(program, typed)
    return _in_code(program, typed)


def _file_path(program: Program, typed: TypedText) -> FilePath | None:
    text = typed.source.text
    line = text[line_start(text, typed.offset) : typed.offset]
    is_module = not typed.in_directive
    if is_module and program.options.dialect is Dialect.HLSL:
        return None
    found = (_IMPORT if is_module else _INCLUDE).fullmatch(line)
    return FilePath(found[2] or found[4] or "", found[1] or found[3], is_module) if found else None


def _in_directive(program: Program, typed: TypedText) -> Context | None:
    if typed.string:
        return None
    name, *operands = [token.text for token in typed.tokens[1:]] or [""]
    if not name:
        return DirectiveName(program.options.dialect)
    if name in ("if", "elif") or (name in _NAMING_DIRECTIVES and not operands):
        return MacroName(in_condition=name in ("if", "elif") and "defined" not in operands[-2:])
    if name == "pragma" and not operands:
        return PragmaName(program.options.dialect)
    body = in_macro_body(typed)
    found = _in_code(program, body) if body else None
    # A macro's body may end up anywhere.
    return found._replace(position=Position.STATEMENT) if isinstance(found, Code) else found


def _in_code(program: Program, typed: TypedText) -> Context | None:
    place = attribute_place(typed)
    if place and place.argument is None:
        return None if typed.string else AttributeName(place, site_of(program, typed, place))
    ordinary = None if typed.string else _in_ordinary_code(program, typed)
    use = use_at(program, typed, place) if place and not place.is_nested else None
    parameter = use.declaration.parameter_at(place.argument or 0) if place and use and use.declaration else None
    return AttributeArgument(use, parameter, ordinary) if use and parameter else ordinary


def _in_ordinary_code(program: Program, typed: TypedText) -> Context | None:
    previous = typed.tokens[-1] if typed.tokens else None
    if typed.prefix[:1].isdigit() or (previous and previous.type == "NUMBER" and previous.end == typed.word.start):
        return None
    scope = scope_at(program, typed.source, typed.word.start)
    tokens = without_attributes(typed)
    # What dangles at the end of the line above was most likely left half typed.
    is_new_line = starts_line(typed.source.text, typed.word.start)
    if tokens and tokens[-1].text in SEPARATORS and not is_new_line:
        if operand_start(tokens[:-1]) == len(tokens) - 1:
            return Code(scope.outermost, Position.EXPRESSION) if tokens[-1].text == "::" else None
        if tokens[-1].text != "->" or isinstance(scope, LocalScope):
            return MemberName(operand_meaning(tokens[:-1], scope), tokens[-1].text, scope)
    if not isinstance(scope, LocalScope) and (semantic := _semantic_name(tokens, scope)):
        return semantic
    is_new_case = scope.owner and isinstance(scope.owner.decl, EnumDecl) and typed.before() in ("", ",")
    if is_new_case or _is_slot(tokens) or (not is_new_line and _wants_new_name(tokens, program.options.dialect)):
        return None
    position = _position(tokens, scope, is_new_line)
    expected = () if position is Position.DECLARATION else expected_types(tokens, scope)
    return Code(scope, position, expected, _favoured(tokens, scope), "" if is_new_line else _initialized(tokens, scope))


def _favoured(tokens: list[Token], scope: Scope) -> Sequence[ItemKind]:
    texts = _texts(tokens)
    if texts[-2:] == ["using", "namespace"]:
        return (ItemKind.MODULE,)
    after_colon = (
        ":" in texts and texts[-1] in (":", ",", "&") and "?" not in texts and not isinstance(scope, LocalScope)
    )
    is_bound = after_colon and (_has_open_angle(texts) or not _WITH_BASES.isdisjoint(texts))
    if is_bound and _WITH_PLAIN_TYPE.isdisjoint(texts[-4:]):
        return (ItemKind.INTERFACE,)
    is_alias = texts[-1:] == ["="] and not {"typealias", "using"}.isdisjoint(texts)
    is_argument = texts[-1:] == ["<"] and operand_meaning(tokens[:-1], scope).is_type
    return TYPE_KINDS if is_bound or is_alias or is_argument or texts[-1:] in (["is"], ["as"]) else ()


def _initialized(tokens: list[Token], scope: Scope) -> str:
    """Slang's `let x = x + 1` reads an outer `x`, so only the one that this statement declares counts."""
    name = next((before for after, before in pairwise(reversed(tokens)) if after.text == "="), None)
    declared = scope.named(name.text) if name else ()
    return name.text if name and any(symbol.span == name.span for symbol in declared) else ""


def _semantic_name(tokens: list[Token], scope: Scope) -> SemanticName | None:
    if not tokens or tokens[-1].text != ":":
        return None
    bracket = next((index for index, _ in open_brackets(tokens)), None)
    own = tokens if bracket is None else comma_separated(tokens[bracket + 1 :])[-1]
    texts = _texts(own)
    if _has_open_angle(texts) or "?" in texts or not _WITH_BASES.isdisjoint(texts):
        return None
    declared = texts[: texts.index(":")]
    # A name alone is Slang's `name: type`.
    if len(set(declared) - words.MODIFIERS[scope.program.options.dialect]) < 2 and texts.count(":") < 2:
        return None
    if bracket is not None:
        return SemanticName(scope, Holder.PARAMETER, declared, _function_around(scope.program, tokens[-1]))
    if "(" in declared:
        return SemanticName(scope, Holder.RESULT, declared, _function_around(scope.program, tokens[-1]))
    return SemanticName(scope, Holder.FIELD if scope.enclosing(AggregateDecl) else Holder.GLOBAL, declared)


def _has_open_angle(texts: list[str]) -> bool:
    return texts.count("<") > texts.count(">") + 2 * texts.count(">>")


def _function_around(program: Program, token: Token) -> Symbol | None:
    path = path_at(program, token.source, token.start)
    return next((scope.symbol(node) for node, scope in path if isinstance(node, FuncDecl)), None)


def _is_slot(tokens: list[Token]) -> bool:
    """Inside `register(...)` or `packoffset(...)`, whose words name no declaration."""
    return any(index and tokens[index - 1].text in ("register", "packoffset") for index, _ in open_brackets(tokens))


def _wants_new_name(tokens: list[Token], dialect: Dialect) -> bool:
    if not tokens or tokens[0].text == "using":
        return False
    last = tokens[-1]
    if last.text in (">", ">>"):
        opener = generic_opener_of(tokens, len(tokens) - 1)
        return opener is not None and tokens[opener - 1].text not in ("template", "__generic", "extension")
    if last.text in _BEFORE_A_NEW_NAME:
        return True
    return last.type == "NAME" and not _leads_into_more(last.text, dialect) and not looks_like_macro(last.text)


def _leads_into_more(word: str, dialect: Dialect) -> bool:
    return word in _BEFORE_A_TYPE_OR_VALUE or word in words.MODIFIERS[dialect]


def _position(tokens: list[Token], scope: Scope, is_new_line: bool) -> Position:
    if isinstance(scope, LocalScope):
        last = tokens[-1].text if tokens else ")"
        is_start = last in (")", ":", "else", "do", "defer") or last in words.FIRM_MODIFIERS
        return Position.STATEMENT if is_start or is_new_line else Position.EXPRESSION
    in_accessors = isinstance(scope, MemberScope) and scope.owner is scope.enclosing(PropertyDecl, SubscriptDecl)
    if in_accessors and scope.owner and not tokens:
        return Position.ACCESSOR
    brackets = [index for index, _ in open_brackets(tokens)]
    in_parameters = len(brackets) == 1 and "=" not in _texts(tokens[: brackets[0]])
    texts = _texts(comma_separated(tokens[brackets[0] + 1 :])[-1] if in_parameters else tokens)
    is_value = "=" in texts or _has_open_angle(texts) or any(tokens[i].text == "[" for i in brackets)
    return Position.EXPRESSION if is_value else Position.DECLARATION


def _texts(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens]
