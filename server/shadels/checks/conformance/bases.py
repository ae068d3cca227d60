"""A base that a Slang declaration may not have: one that is `[sealed]`, `[COM]`, or not an interface."""

from collections.abc import Iterator

from shadels.checks.conformance.unmet import CODE
from shadels.checks.registry import check_node
from shadels.semantics.attributes.catalog import is_declaration_file
from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.conformance.supplies import as_interface
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import type_named
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity

_COM = "ComInterfaceAttribute"


@check_node(nodes.StructDecl, nodes.ClassDecl, nodes.EnumDecl, nodes.InterfaceDecl, nodes.ExtensionDecl)
def forbidden_base(decl: nodes.AggregateDecl | nodes.ExtensionDecl, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not decl.bases or is_declaration_file(scope.program):
        return
    for base in decl.bases:
        type = type_named(base, scope.symbol(decl).header_scope)
        if isinstance(type, NamedType) and not type.symbol.is_builtin and (reason := _why_not(type, decl, scope)):
            related = (Related(type.symbol.span, f"`{type.name}` is declared here"),)
            yield Finding(base.span, Severity.ERROR, CODE, reason, related)


def _why_not(base: NamedType, decl: nodes.Decl, scope: Scope) -> str | None:
    symbol = base.symbol
    if not as_interface(base) and isinstance(decl, (nodes.InterfaceDecl, nodes.ExtensionDecl)):
        return f"`{base}` is not an interface, so only a struct or a class can inherit from it"
    if _is_marked(symbol, _COM) and (reason := _why_not_com(base, scope.symbol(decl))):
        return reason
    if scope.file is None or symbol.scope.file in scope.file.siblings:
        return None
    if _is_marked(symbol, "SealedAttribute"):
        return f"`{base}` is `[sealed]`, so only its own module can derive from it"
    if not as_interface(base) and not _is_marked(symbol, "OpenAttribute"):
        return f"`{base}` is in another module and is not `[open]`; mark it so, or hold it in a field"
    return None


def _why_not_com(base: NamedType, heir: Symbol) -> str | None:
    if isinstance(heir.decl, nodes.InterfaceDecl):
        return None if _is_marked(heir, _COM) else f"`{base}` is `[COM]`, so an interface that inherits it must be too"
    type = symbol_type(heir)
    is_struct = isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.StructDecl)
    return f"`{base}` is `[COM]`, so only a class can implement it" if is_struct else None


def _is_marked(symbol: Symbol, attribute_class: str) -> bool:
    return find_attribute(symbol.decl, symbol.scope, attribute_class) is not None
