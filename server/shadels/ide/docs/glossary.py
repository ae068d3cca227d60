"""The words that mean something without a declaration: keywords, directives, semantics and numeric types."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from shadels.semantics.types import MatrixType, ScalarType, Type, VectorType
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.library import library
from shadels.syntax.options import Dialect

_SEMANTICS_NAMESPACE = "__semantics"
_SCALAR_NOUNS = {"int": "signed integer", "uint": "unsigned integer", "float": "floating-point number"}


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
def word_list(kind: str, dialect: Dialect) -> dict[str, str]:
    """The doc of each word in `keywords.txt`, `directives.txt`, `pragmas.txt` or `semantics.txt`."""
    paths = (files("shadels.stdlib").joinpath(f"builtins/{folder}/{kind}.txt") for folder in ("common", dialect))
    lines = [line for path in paths if path.is_file() for line in path.read_text(encoding="utf-8").splitlines()]
    return {word: doc.strip() for word, _, doc in (line.partition(" ") for line in lines if line)}


@cache
def system_values(dialect: Dialect) -> dict[str, SystemValue]:
    """By name in lower case, since the compilers ignore case."""
    blocks = library("builtins/common", f"builtins/{dialect}").candidates(_SEMANTICS_NAMESPACE)
    members = (member for block in blocks if isinstance(block, nodes.NamespaceDecl) for member in block.members)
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


def numeric_doc(type: Type) -> str:
    if isinstance(type, VectorType):
        return f"A vector of {type.count} `{type.element}` values."
    if isinstance(type, MatrixType):
        return f"A matrix of `{type.element}` values, with {type.rows} rows and {type.columns} columns."
    if not isinstance(type, ScalarType) or type.kind not in _SCALAR_NOUNS:
        return "`true` or `false`." if str(type) == "bool" else ""
    return f"A {_SCALAR_NOUNS[type.kind]} of {type.bits} bits.".replace("A u", "An u")


def _stages(decl: nodes.Decl, modifier: str) -> tuple[str, ...]:
    return tuple(stage.last.text for each in decl.modifiers if each.name.text == modifier for stage in each.arguments)
