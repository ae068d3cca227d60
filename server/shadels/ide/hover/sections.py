"""What a hover on a declared name says below the declaration and its comment."""

import os
from collections.abc import Callable, Iterable, Iterator

from shadels.ide.docs.symbols import declaration_page, other_overloads
from shadels.ide.markup import code, prose
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.occurrences import Occurrence, constructor_called
from shadels.syntax import nodes
lazy from shadels.ide.docs.layout import layout_markdown
lazy from shadels.ide.hover.contracts import contract_sections
lazy from shadels.semantics.attributes.entry_points import entry_point_of
lazy from shadels.semantics.bindings.resources import resource_of


def _overloads(found: Occurrence) -> Iterator[str]:
    if isinstance(found.node, nodes.Expr) and (more := other_overloads(resolve(found.node, found.scope))):
        yield prose(f"({more})")


def _constructor(found: Occurrence) -> Iterator[str]:
    if constructor := constructor_called(found):
        yield declaration_page(constructor)


def _entry_point(found: Occurrence) -> Iterator[str]:
    symbol = found.symbol
    if not symbol or not isinstance(symbol.decl, nodes.FuncDecl) or not symbol.decl.attributes or symbol.is_builtin:
        return
    if (entry := entry_point_of(symbol.decl, symbol.scope)) and entry.stage:
        yield prose(f"Entry point of the {entry.stage} stage.")


def _binding(found: Occurrence) -> Iterator[str]:
    symbol = found.symbol
    if symbol and not symbol.is_local and isinstance(symbol.decl, (nodes.VarDecl, nodes.BufferDecl)):
        resource = resource_of(symbol)
        for api, slots in (("Direct3D", resource.registers), ("Vulkan", resource.vulkan)) if resource else ():
            if slots:
                yield prose(f"{api}: {'; '.join(map(str, slots))}")


def _layout(found: Occurrence) -> Iterator[str]:
    symbol = found.symbol
    if symbol and not (symbol.is_local or symbol.is_builtin or symbol.is_callable):
        yield layout_markdown(symbol) or ""


def _contract(found: Occurrence) -> Iterator[str]:
    symbol = found.symbol
    is_lambda = symbol and isinstance(getattr(symbol.decl, "initializer", None), nodes.Lambda)
    if symbol and not symbol.is_builtin and (is_lambda or not symbol.is_local):
        yield from contract_sections(found)


def _origin(found: Occurrence) -> Iterator[str]:
    symbol = found.symbol
    if symbol and not symbol.is_builtin and symbol.span.source is not found.token.source:
        source, start, _ = symbol.span
        yield f"Declared in {code(os.path.basename(source.path))}, line {source.line_column(start)[0] + 1}."


# Each gives paragraphs of Markdown. A hover on a local must stay as quick as typing, so each first asks if it applies.
SECTIONS: tuple[Callable[[Occurrence], Iterable[str]], ...] = (
    _overloads,
    _constructor,
    _entry_point,
    _binding,
    _layout,
    _contract,
    _origin,
)
