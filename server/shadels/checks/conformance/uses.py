"""A Slang struct is used where an interface is wanted that it does not conform to."""

from collections.abc import Iterable, Iterator

from shadels.checks.conformance.unmet import CODE
from shadels.checks.registry import check_node
from shadels.semantics.conformance.supplies import as_interface
from shadels.semantics.inference.calls import takes
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import resolve, type_named, type_of
from shadels.semantics.inference.generics import is_pack
from shadels.semantics.names.certainty import inactive_words
from shadels.semantics.names.inheritance import bounds_of, conforms
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType, ParameterType, Type
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity, unless_a_macro_explains
from shadels.syntax.tokens import WORD


@check_node(nodes.GenericApp)
def unfit_generic_argument(node: nodes.GenericApp, scope: Scope) -> Iterator[Finding]:
    generic = _sole_declaration(node.base, scope)
    if generic and not any(map(is_pack, generic.generics)):
        for parameter, argument in zip(generic.generics, node.arguments, strict=False):
            yield from _unfit(argument, type_named(argument, scope), bounds_of(parameter), scope)


@check_node(nodes.Call)
def unfit_argument(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    callee = _sole_declaration(call.callee, scope)
    if not (callee and callee.is_callable and takes(callee, len(call.arguments))):
        return
    for wanted, argument in zip(_interfaces_by_parameter(callee), call.arguments, strict=False):
        if wanted:
            yield from _unfit(argument, type_of(argument, scope), wanted, scope)


@check_node(nodes.VarDecl)
def unfit_initializer(decl: nodes.VarDecl, scope: Scope) -> Iterator[Finding]:
    if decl.initializer and decl.type and not scope.is_hlsl:
        symbol = scope.symbol(decl)
        if wanted := as_interface(symbol_type(symbol)):
            yield from _unfit(decl.initializer, type_of(decl.initializer, symbol.header_scope), [wanted], scope)


def _sole_declaration(expr: nodes.Expr, scope: Scope) -> Symbol | None:
    found = resolve(expr, scope) if not scope.is_hlsl and isinstance(expr, (nodes.Name, nodes.Member)) else ()
    return found[0].symbol if len(found) == 1 and not found[0].symbol.is_builtin else None


def _interfaces_by_parameter(function: Symbol) -> list[list[Type]]:
    def wanted_of(type: Type) -> list[Type]:
        if isinstance(type, ParameterType):
            return list(bounds_of(type.symbol)) if type.symbol in function.generics else []
        return [type] if as_interface(type) else []

    if _interfaces_by_parameter not in function.memo:
        parameters = [] if any(map(is_pack, function.parameters)) else function.parameters
        function.memo[_interfaces_by_parameter] = [wanted_of(symbol_type(each)) for each in parameters]
    found: list[list[Type]] = function.memo[_interfaces_by_parameter]
    return found


def _unfit(expr: nodes.Expr, type: Type, interfaces: Iterable[Type], scope: Scope) -> Iterator[Finding]:
    if not isinstance(type, NamedType) or type.symbol.is_builtin or not isinstance(type.symbol.decl, nodes.StructDecl):
        return
    struct, program = type.symbol, scope.program
    for interface in interfaces:
        is_unfit = as_interface(interface) and conforms(type, interface, scope) is False
        if is_unfit and not program.scope.members.obscures(struct.name):
            severity = Severity.ERROR
            # Other macros may select other bases, a further extension or another alias.
            words = struct.name, *WORD.findall(str(interface)), "typedef", "typealias", "define"
            if not inactive_words(program).isdisjoint(words):
                severity = unless_a_macro_explains(severity, program.options)
            message = f"`{type}` does not conform to `{interface}`; add that to its bases, or in an `extension`"
            yield Finding(expr.span, severity, CODE, message, (Related(struct.span, f"`{type}` is declared here"),))
            return
