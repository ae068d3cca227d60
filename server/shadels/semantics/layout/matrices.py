"""Whether a variable's matrices are stored by rows or by columns."""

import re
from collections.abc import Iterator

from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.global_declarations import reading_order
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program, per_program
from shadels.syntax import nodes
from shadels.syntax.notes import Pragma

_ORDERS = ("row_major", "column_major")
_PRAGMA = re.compile(r"\bpack_matrix\s*\(\s*(row_major|column_major)\s*\)")


def is_row_major(variable: Symbol) -> bool:
    """By a modifier on it or on its typedef, else by `#pragma pack_matrix`. Both compilers default to columns."""
    order = next((word for word in _modifiers(variable) if word in _ORDERS), None)
    if order is None and variable.scope.is_hlsl and (pragmas := _pragmas(variable.scope.program)):
        position = reading_order(variable.scope.program, variable.span)
        order = next((order for start, order in reversed(pragmas) if start < position), None)
    return order == "row_major"


def _modifiers(variable: Symbol) -> Iterator[str]:
    seen = set()
    symbol: Symbol | None = variable
    while symbol and symbol not in seen and isinstance(symbol.decl, (nodes.VarDecl, nodes.TypeDefDecl)):
        seen.add(symbol)
        written = symbol.decl.type
        # slangc drops the modifier of an array, though not that of a typedef for its elements.
        if symbol.scope.is_hlsl or not isinstance(written, nodes.Index):
            yield from (modifier.name.text for modifier in symbol.decl.modifiers)
        while isinstance(written, (nodes.Index, nodes.ModifiedType)):
            yield written.first.text
            written = written.base
        named = resolve(written, symbol.type_scope) if written else ()
        symbol = named[0].symbol if named else None


@per_program
def _pragmas(program: Program) -> list[tuple[tuple[int, ...], str]]:
    found = ((pragma, _PRAGMA.search(pragma.text)) for pragma in program.outline.notes(Pragma))
    return sorted((reading_order(program, pragma.span), match[1]) for pragma, match in found if match)
