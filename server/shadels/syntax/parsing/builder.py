"""Builds typed nodes as lark reduces: one function for each rule or alias of grammar/shader.lark."""

from types import SimpleNamespace

from shadels.syntax.parsing import (
    build_containers,
    build_declarations,
    build_expressions,
    build_lists,
    build_statements,
)

_MODULES = build_lists, build_expressions, build_declarations, build_containers, build_statements
BUILDER = SimpleNamespace(**{name: value for module in _MODULES for name, value in vars(module).items()})
