"""The words that mean something without a declaration: keywords, directives, semantics and numeric types."""

from functools import cache

from shadels.folders import STDLIB
from shadels.semantics.types import MatrixType, ScalarType, Type, VectorType
from shadels.syntax.options import Dialect

_SCALAR_NOUNS = {"int": "signed integer", "uint": "unsigned integer", "float": "floating-point number"}


@cache
def word_list(kind: str, dialect: Dialect) -> dict[str, str]:
    """The doc of each word in `keywords.txt`, `directives.txt`, `pragmas.txt` or `semantics.txt`."""
    paths = (STDLIB / f"builtins/{folder}/{kind}.txt" for folder in ("common", dialect))
    lines = [line for path in paths if path.is_file() for line in path.read_text(encoding="utf-8").splitlines()]
    return {word: doc.strip() for word, _, doc in (line.partition(" ") for line in lines if line)}


def numeric_doc(type: Type) -> str:
    if isinstance(type, VectorType):
        return f"A vector of {type.count} `{type.element}` values."
    if isinstance(type, MatrixType):
        return f"A matrix of `{type.element}` values, with {type.rows} rows and {type.columns} columns."
    if not isinstance(type, ScalarType) or type.kind not in _SCALAR_NOUNS:
        return "`true` or `false`." if str(type) == "bool" else ""
    return f"A {_SCALAR_NOUNS[type.kind]} of {type.bits} bits.".replace("A u", "An u")
