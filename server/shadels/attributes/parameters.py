"""Facts about the parameters of the function that an attribute stands on. A list of them also gives their places."""

from fnmatch import fnmatchcase

from shadels.attributes.signatures import carries, kind_of
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.bindings.resource_types import builtin_name
from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.types import UNKNOWN
from shadels.syntax.source import Span


def count(use: AttributeUse) -> int | None:
    """Not known while a macro that we cannot see, or half-typed text, may stand for some."""
    symbol = use.symbol
    if symbol is None or use.is_imagined or not isinstance(symbol.scope, MemberScope):
        return None
    has_lone_word = any(not each.name and symbol_type(each) is UNKNOWN for each in symbol.parameters)
    return None if has_lone_word or symbol.scope.members.obscures(symbol.name) else len(symbol.parameters)


def place(use: AttributeUse, position: int) -> list[Span]:
    return [each.span for each in _at(use, position)]


def direction(use: AttributeUse, position: int) -> str | None:
    found = _at(use, position)
    return next(("uniform" if each.decl.has_modifier("uniform") else str(direction_of(each)) for each in found), None)


def kind(use: AttributeUse, position: int) -> str | None:
    return next((kind_of(symbol_type(each)) for each in _at(use, position)), None)


def of_type(use: AttributeUse, *patterns: str) -> list[Span]:
    names = ((each, builtin_name(symbol_type(each))) for each in _all(use))
    return [each.span for each, name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]


def with_semantic(use: AttributeUse, *semantics: str) -> list[Span]:
    return [each.span for each in _all(use) if any(carries(each.decl, semantic) for semantic in semantics)]


def _all(use: AttributeUse) -> list[Symbol]:
    return use.symbol.parameters if use.symbol and count(use) else []


def _at(use: AttributeUse, position: int) -> list[Symbol]:
    return _all(use)[position : position + 1]
