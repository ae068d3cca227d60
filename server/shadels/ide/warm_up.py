"""The work that the first completion, hover and signature help would each do once, cut into steps for idle time."""

from collections.abc import Iterator
from importlib import import_module

from shadels.semantics.program import Program
lazy from shadels.ide.completion.names import EVERYDAY_BUILTINS, builtin_item
lazy from shadels.ide.docs.attributes import general_page
lazy from shadels.semantics.attributes.catalog import standard_catalog

_MODULES = (
    "half_typed.expressions",
    "completion.attributes",
    "docs.symbols",
    "completion.names",
    "completion.providers",
    "hover.cursor",
    "signature_help",
)


def warm_up_steps(program: Program) -> Iterator[object]:
    for name in _MODULES:
        yield import_module(f"shadels.ide.{name}")
    catalog = standard_catalog(program.options.dialect)
    for name in list(catalog.standard.names()):
        yield catalog.standard.candidates(name) if name.startswith("[") else None
    yield from map(general_page, catalog.every_declaration)
    for name in EVERYDAY_BUILTINS:
        yield builtin_item(program, False, name)
