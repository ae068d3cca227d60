"""The `SV_` semantics, as the standard library declares them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.library import library
from shadels.syntax.options import Dialect
from shadels.syntax.outlining.pieces import Members

PREFIX = "sv_"
_NAMESPACE = "__semantics"


class SystemValue(NamedTuple):
    name: str
    type: str
    doc: str
    # The stages that can read it, and those that can write it.
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    # It takes a number, as in `SV_Target3`.
    is_indexed: bool


@cache
def system_values(dialect: Dialect) -> dict[str, SystemValue]:
    """By name in lower case, since the compilers ignore case."""
    members = (member for block in _blocks(dialect) for member in block)
    return {
        decl.name.text.lower(): SystemValue(
            decl.name.text,
            decl.type.span.text.partition(decl.name.text)[0].strip(),
            doc_comment(decl),
            _stages(decl, "__input"),
            _stages(decl, "__output"),
            decl.has_modifier("__indexed"),
        )
        for decl in members
        if isinstance(decl, nodes.VarDecl) and decl.name and decl.type
    }


@cache
def system_value_names(dialect: Dialect) -> dict[str, str]:
    """The same keys with their usual spelling. This parses no declaration."""
    words = (word for block in _blocks(dialect) for word in block.names())
    return {word.lower(): word for word in words if word.lower().startswith(PREFIX)}


def _blocks(dialect: Dialect) -> Iterator[Members]:
    found = library("builtins/common", f"builtins/{dialect}").candidates(_NAMESPACE)
    return (block.members for block in found if isinstance(block, nodes.NamespaceDecl))


def _stages(decl: nodes.Decl, modifier: str) -> tuple[str, ...]:
    return tuple(stage.last.text for each in decl.modifiers if each.name.text == modifier for stage in each.arguments)
