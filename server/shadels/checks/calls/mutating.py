"""A `[mutating]` method is called on something read-only, or on a copy that the caller never sees."""

from collections.abc import Iterator

from shadels.attributes.edits import is_as_written
from shadels.checks.calls.immutability import CODE, write_to_immutable
from shadels.checks.calls.pragmas import is_turned_off
from shadels.checks.registry import check_node
from shadels.semantics.conformance.supplies import is_in_interface
from shadels.semantics.contracts.call_sites import call_site, callee_expression, callee_span, overloads, possible_sites
from shadels.semantics.contracts.places import why_holder_is_immutable, why_immutable
from shadels.semantics.contracts.signature import Direction, Signature, direction_of, is_noncopyable, this_direction
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import meaning, resolve, type_of
from shadels.semantics.names.members import wrapped
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import ArrayType
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.source import Span


@check_node(nodes.Call)
def mutating_call(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    if scope.is_hlsl or not any(_is_mutating(found.symbol) for found in overloads(call, scope)):
        return
    callee = callee_expression(call)
    named = resolve(callee, scope)
    if named and named[0].symbol.is_callable:
        name, holder, why = named[0].symbol.name, getattr(callee, "base", None), why_holder_is_immutable(callee, scope)
    else:
        name, holder, why = "operator()", callee, why_immutable(callee, scope)
    action = f"`{name}` is `[mutating]`"
    if why:
        # The compiler would rather take another overload.
        sites = possible_sites(call, scope)
        if sites and all(_mutates(site.signature) for site in sites):
            yield write_to_immutable(callee_span(call), action, why)
    elif holder and (parameter := _by_value_parameter(holder, scope)):
        site = None if is_turned_off(scope.program, "30068") else call_site(call, scope)
        # A requirement may be met by a method that changes nothing.
        if site and site.callee and _mutates(site.signature) and not is_in_interface(site.callee.symbol):
            yield _changes_a_copy(callee_span(call), action, parameter)


def _is_mutating(function: Symbol) -> bool:
    return bool(function.decl.attributes) and this_direction(function) is Direction.INOUT


def _mutates(signature: Signature) -> bool:
    return signature.context is not None and signature.context.direction is Direction.INOUT


def _by_value_parameter(expr: nodes.Expr, scope: Scope) -> Symbol | None:
    """The parameter itself or an element of it, which is as far as slangc looks."""
    while isinstance(expr, nodes.Index) and isinstance(type_of(expr.base, scope), ArrayType):
        expr = expr.base
    found = meaning(expr, scope)
    if not isinstance(expr, nodes.Name) or not found.references or wrapped(found.type):
        return None
    symbol = found.references[0].symbol
    return symbol if isinstance(symbol.decl, nodes.ParamDecl) and direction_of(symbol) is Direction.IN else None


def _changes_a_copy(span: Span, action: str, parameter: Symbol) -> Finding:
    decl, name = parameter.decl, parameter.name
    severity = Severity.ERROR if is_noncopyable(symbol_type(parameter)) else Severity.WARNING
    message = f"{action}, but `{name}` is passed by value, so the caller will not see the change; declare it `inout`"
    written = next((modifier.name for modifier in decl.modifiers if modifier.name.text == "in"), None)
    start = (getattr(decl, "type", None) or decl).first
    edit = Edit(written.span, "inout") if written else Edit(Span(start.source, start.start, start.start), "inout ")
    fixes = (Fix(f"Declare `{name}` as `inout`", (edit,)),) if is_as_written(written or start) else ()
    return Finding(span, severity, CODE, message, (Related(parameter.span, f"`{name}` is declared here"),), fixes)
