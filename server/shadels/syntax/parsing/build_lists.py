"""Lists and plain values, and the helpers that the other builders share."""

from operator import itemgetter
from typing import Any

from shadels.syntax.tokens import Token

type Children = list[Any]


only = itemgetter(0)
second = itemgetter(1)
single = children = list


def nothing(_: Children) -> None:
    return None


def empty(_: Children) -> Children:
    return []


def append(c: Children) -> Any:
    c[0].append(c[1])
    return c[0]


def append_third(c: Children) -> Any:
    c[0].append(c[2])
    return c[0]


def extend(c: Children) -> Any:
    c[0].extend(c[1])
    return c[0]


def first_token(*parts: Any) -> Token:
    """The first token of the first part that is present."""
    part = next(part for part in parts if part)
    if isinstance(part, list):
        return first_token(part[0])
    token: Token = part if isinstance(part, Token) else part.first
    return token


def last_token(*parts: Any) -> Token:
    part = next(part for part in reversed(parts) if part)
    if isinstance(part, list):
        return last_token(part[-1])
    token: Token = part if isinstance(part, Token) else part.last
    return token
