"""The fixes that add and remove what stands before a declaration."""

import re

from shadels.attributes.edits import insertion, is_as_written
from shadels.semantics.names.scopes import Symbol
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Span

_SPACE = re.compile(r"\s*")


def attribute_addition(symbol: Symbol, attribute: str, where: str = "") -> tuple[Fix, ...]:
    edit = None if symbol.is_builtin else insertion(symbol.decl, attribute)
    return (Fix(f"Add `{attribute}`{where}", (edit,)),) if edit else ()


def modifier_removal(modifier: nodes.Modifier) -> tuple[Fix, ...]:
    word = modifier.name
    following = _SPACE.match(word.source.text, word.end)
    if following is None or not is_as_written(word):
        return ()
    return (Fix(f"Remove `{word.text}`", (Edit(Span(word.source, word.start, following.end()), ""),)),)
