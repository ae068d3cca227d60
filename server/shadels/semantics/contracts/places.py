"""Whether an expression names storage that can be written, and whether two name the same storage."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from shadels.semantics.constants import integer
from shadels.semantics.contracts.signature import (
    Direction,
    direction_of,
    is_captured,
    is_instance_member,
    this_direction,
)
from shadels.semantics.describe import text_of
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.expressions import meaning, type_named, type_of
from shadels.semantics.names.members import unwrappings
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.types import (
    ArrayType,
    MatrixType,
    NamedType,
    PtrType,
    ScalarType,
    TupleType,
    Type,
    VectorType,
    element_of,
    is_known,
    is_numeric,
)
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr

_LAST_VERSION_WITH_WRITABLE_GLOBALS = 2016
# Any other modifier, such as `static` or `groupshared`, may give a global storage of its own.
_PARAMETER_MODIFIERS = frozenset("uniform extern export public internal private row_major column_major var".split())
_GLSL_VERSION = re.compile(r"#[ \t]*version[ \t]+\d")
_LONGEST_SUBJECT = 60
_CONSTANT_BLOCKS = ("cbuffer", "tbuffer", "uniform")


class Cause(Enum):
    VALUE = auto()
    CONSTANT = auto()
    SHADER_PARAMETER = auto()
    INPUT = auto()
    CAPTURE = auto()
    THIS = auto()
    NO_SETTER = auto()
    READ_ONLY_RESOURCE = auto()
    REPEATED_COMPONENT = auto()


class Immutable(NamedTuple):
    cause: Cause
    # The part of the expression that is to blame, as text.
    subject: str
    # Its declaration, or for `this` the method.
    symbol: Symbol | None = None


class Step(NamedTuple):
    """One link in `a.b[0].xy`."""

    key: object
    # slangc compares variables, fields and literal indices of arrays and vectors, and nothing else.
    is_plain: bool = True


def why_immutable(expr: Expr, scope: Scope) -> Immutable | None:
    """None if it can be written, or if that is not known."""
    rule = _RULES.get(type(expr))
    return rule(expr, scope) if rule else None


def why_holder_is_immutable(part: Expr, scope: Scope) -> Immutable | None:
    """For the `a` of `a.b` or `a[0]`, or the `this` of a bare member. It stops at a pointer or a buffer."""
    base = getattr(part, "base", None)
    if base is None:
        return _this(scope)
    found = meaning(base, scope)
    if found.is_type:
        return None
    *wrappers, _ = unwrappings(found.type)
    if not wrappers:
        return why_immutable(base, scope)
    innermost = wrappers[-1]
    if isinstance(innermost, NamedType) and innermost.symbol.decl.has_modifier("__readonly"):
        return _read_only_resource(base, scope)
    return None


def is_constant(variable: Symbol) -> bool:
    written = getattr(variable.decl, "type", None)
    is_const_type = isinstance(written, nodes.ModifiedType) and written.modifier.text == "const"
    return is_const_type or variable.decl.has_modifier("const") or variable.decl.has_modifier("let")


def accessors_of(storage: Symbol) -> dict[str, Symbol]:
    """Of a property or a subscript."""
    return {symbol.name: symbol for symbol in storage.member_scope.symbols()}


def has_setter(storage: Symbol) -> bool:
    return not accessors_of(storage).keys().isdisjoint(("set", "ref")) or storage.member_scope.members.obscures("set")


def binds_in_place(variable: Type, parameter: Type) -> bool:
    """False if Slang would have to convert the variable to pass it, which leaves nothing to write back to."""
    mine, theirs = element_of(variable), element_of(parameter)
    if not (isinstance(mine, ScalarType) and isinstance(theirs, ScalarType)) or "min" in f"{mine}{theirs}":
        return True
    is_splat = variable is mine and isinstance(parameter, VectorType) and parameter.count in (2, 3, 4)
    differs_in_sign = mine.bits == theirs.bits and {mine.kind, theirs.kind} == {"int", "uint"}
    return not is_splat and (mine == theirs or differs_in_sign)


def without_parentheses(expr: Expr) -> Expr:
    while isinstance(expr, nodes.Paren):
        expr = expr.inner
    return expr


def path_of(expr: Expr, scope: Scope) -> tuple[Step, ...] | None:
    """None for anything but a variable and its parts."""
    expr = without_parentheses(expr)
    if isinstance(expr, nodes.Index):
        base = path_of(expr.base, scope) if len(expr.arguments) == 1 else None
        index = integer(expr.arguments[0], scope) if base else None
        if base is None or index is None:
            return base and (computed := path_of(expr.arguments[0], scope)) and (*base, Step(computed, False))
        is_array = isinstance(type_of(expr.base, scope), (ArrayType, VectorType, MatrixType))
        return *base, Step(index, is_array and isinstance(expr.arguments[0], nodes.Literal))
    if not isinstance(expr, (nodes.Name, nodes.Member)):
        return None
    found = meaning(expr, scope)
    symbol = found.references[0].symbol if found.references else None
    if symbol and not isinstance(symbol.decl, (nodes.VarDecl, nodes.PropertyDecl)):
        return None
    if symbol and not is_instance_member(symbol):
        return (Step(symbol),)
    if isinstance(expr, nodes.Name):
        return (Step("this"), Step(symbol)) if symbol else (Step("this"),) if expr.name.text == "this" else None
    base = path_of(expr.base, scope) if expr.base and (symbol or is_numeric(found.type)) else None
    return base and (*base, Step(symbol or expr.name.text, symbol is not None))


def is_same_place(one: Sequence[Step], other: Sequence[Step]) -> bool:
    return [step.key for step in one] == [step.key for step in other]


def _value(expr: Expr, scope: Scope) -> Immutable:
    text = " ".join(expr.span.text.split())
    return Immutable(Cause.VALUE, text if len(text) <= _LONGEST_SUBJECT else f"{text[:_LONGEST_SUBJECT]}...")


def _read_only_resource(resource: Expr, scope: Scope) -> Immutable:
    variable = resource
    while isinstance(variable, nodes.Index):
        variable = variable.base
    references = meaning(variable, scope).references
    return Immutable(Cause.READ_ONLY_RESOURCE, text_of(resource), references[0].symbol if references else None)


def _this(scope: Scope) -> Immutable | None:
    method = scope.enclosing(nodes.CallableDecl, nodes.AggregateDecl)
    if method is None or not method.is_callable or method.name == "ref":
        return None
    # Slang lets every setter write `this`, even a `[nonmutating]` one.
    is_setter = isinstance(method.decl, nodes.AccessorDecl) and method.name == "set"
    direction = this_direction(method)
    return Immutable(Cause.THIS, "this", method) if direction and not direction.writes and not is_setter else None


def _name(expr: nodes.Name | nodes.Member, scope: Scope) -> Immutable | None:
    found = meaning(expr, scope)
    if not found.references:
        is_this = isinstance(expr, nodes.Name) and expr.name.text == "this"
        return _this(scope) if is_this else _swizzle(expr, found.type, scope)
    symbol = found.references[0].symbol
    if isinstance(symbol.decl, nodes.PropertyDecl):
        return _through_accessors(symbol, expr, scope)
    if isinstance(symbol.decl, nodes.EnumCaseDecl) or getattr(symbol.decl, "is_value", False):
        return Immutable(Cause.CONSTANT, symbol.name, symbol)
    if not isinstance(symbol.decl, nodes.VarDecl) or (scope.is_hlsl and not _is_data(found.type)):
        return None
    if cause := _variable(symbol, scope):
        return Immutable(cause, symbol.name, symbol)
    return why_holder_is_immutable(expr, scope) if is_instance_member(symbol) else None


def _variable(symbol: Symbol, scope: Scope) -> Cause | None:
    decl = symbol.decl
    assert isinstance(decl, nodes.VarDecl)
    if is_constant(symbol):
        return Cause.CONSTANT
    if is_captured(symbol, scope):
        return Cause.CAPTURE
    if isinstance(decl, nodes.ParamDecl):
        # Unlike `int x`, `x: int` is not a variable of the function's own.
        is_modern = bool(decl.type and decl.name and decl.type.first.start > decl.name.start)
        return Cause.INPUT if is_modern and not scope.is_hlsl and direction_of(symbol) is Direction.IN else None
    return Cause.SHADER_PARAMETER if _is_shader_parameter(symbol) else None


def _is_shader_parameter(symbol: Symbol) -> bool:
    holder, scope, options = symbol.owner and symbol.owner.decl, symbol.scope, symbol.scope.program.options
    is_in_block = isinstance(holder, nodes.BufferDecl) and holder.keyword.text in _CONSTANT_BLOCKS
    if symbol.is_builtin or not (holder is None or is_in_block or isinstance(holder, nodes.NamespaceDecl)):
        return False
    if any(modifier.name.text not in _PARAMETER_MODIFIERS for modifier in symbol.decl.modifiers):
        return False
    # GLSL's `buffer Name {...} x;` is read as a struct and a variable.
    written = getattr(symbol.decl, "type", None)
    if written and written.first.text == "struct" and written.first.span.text != "struct":
        return False
    # In a GLSL file, a global is `static` unless it says otherwise.
    if not (is_in_block or symbol.decl.modifiers) and _GLSL_VERSION.search(symbol.span.source.text):
        return False
    # Engines compile with the compatibility switch that lets a shader write its globals.
    if scope.is_hlsl and (options.engine or options.hlsl_version <= _LAST_VERSION_WITH_WRITABLE_GLOBALS):
        return False
    # A macro that we cannot see may stand for `static`.
    return isinstance(scope, MemberScope) and not scope.members.obscures(symbol.name)


def _is_data(type: Type) -> bool:
    """DXC makes no resource constant."""
    while isinstance(type, ArrayType):
        type = type.element
    return is_known(type) and not (isinstance(type, NamedType) and type.symbol.is_builtin)


def _swizzle(expr: nodes.Name | nodes.Member, type: Type, scope: Scope) -> Immutable | None:
    if not isinstance(expr, nodes.Member) or expr.base is None or not is_numeric(type):
        return None
    if isinstance(type_of(expr.base, scope), TupleType):
        return None
    name = expr.name.text
    components = name.split("_")[1:] or list(name)
    if len(set(components)) < len(components):
        return Immutable(Cause.REPEATED_COMPONENT, name)
    return why_holder_is_immutable(expr, scope)


def _through_accessors(storage: Symbol, expr: Expr, scope: Scope) -> Immutable | None:
    if not has_setter(storage):
        # Of the generic extensions that apply, another may be the one with the setter.
        if storage.owner and storage.owner.generics and isinstance(storage.owner.decl, nodes.ExtensionDecl):
            return None
        if storage.is_builtin and isinstance(expr, nodes.Index):
            return _read_only_resource(expr.base, scope)
        return Immutable(Cause.NO_SETTER, text_of(expr), storage)
    accessors = accessors_of(storage)
    # A resource's setter writes what the resource refers to.
    if storage.is_builtin or "ref" in accessors or "set" not in accessors:
        return None
    # Older releases of slangc, with which much shipped code is built, never asked this of a subscript.
    if isinstance(expr, nodes.Index) and not scope.program.options.exact:
        return None
    return why_holder_is_immutable(expr, scope) if this_direction(accessors["set"]) is Direction.INOUT else None


def _index(expr: nodes.Index, scope: Scope) -> Immutable | None:
    layers = unwrappings(type_of(expr.base, scope))
    if isinstance(layers[0], PtrType):
        return None
    if isinstance(layers[-1], (ArrayType, VectorType, MatrixType)):
        return why_holder_is_immutable(expr, scope)
    subscripts = [found.symbol for found in resolve_call(expr, scope).candidates]
    if not subscripts or not all(isinstance(symbol.decl, nodes.SubscriptDecl) for symbol in subscripts):
        return None
    reasons = [_through_accessors(symbol, expr, scope) for symbol in subscripts]
    return reasons[0] if all(reasons) else None


def _call(expr: nodes.Call, scope: Scope) -> Immutable | None:
    callee = meaning(expr.callee, scope)
    if callee.is_type:
        return (
            _conversion(expr, callee.type, expr.arguments[0], scope)
            if len(expr.arguments) == 1
            else _value(expr, scope)
        )
    functions = [found.symbol.decl for found in callee.references if found.symbol.is_callable]
    results = [getattr(function, "result", None) for function in functions]
    if not functions or any(function.has_modifier("__returns_ref") for function in functions):
        return None
    is_reference = any(result and (result.last.text == "&" or result.first.text == "Ref") for result in results)
    return None if is_reference or not is_known(type_of(expr, scope)) else _value(expr, scope)


def _conversion(expr: Expr, target: Type, operand: Expr, scope: Scope) -> Immutable | None:
    """In Slang a conversion that changes nothing leaves a variable writable. In HLSL some between shapes do."""
    source = type_of(operand, scope)
    is_between_scalars = isinstance(source, ScalarType) and isinstance(target, ScalarType)
    if is_between_scalars if scope.is_hlsl else is_numeric(source) and is_numeric(target) and source != target:
        return _value(expr, scope)
    return why_immutable(operand, scope) if is_numeric(target) else None


def _operation(expr: nodes.Binary | nodes.Unary | nodes.Postfix | nodes.Assign, scope: Scope) -> Immutable | None:
    operator = expr.operator.text
    if isinstance(expr, nodes.Unary) and (expr.operator.is_word or operator == "*"):
        return None
    # As in C++, HLSL's `++x` and `x += 1` stand for `x` itself.
    is_update = isinstance(expr, nodes.Assign) or (isinstance(expr, nodes.Unary) and operator in ("++", "--"))
    return None if operator == "=" or (is_update and scope.is_hlsl) else _value(expr, scope)


_RULES: dict[type, Callable[[Any, Scope], Immutable | None]] = {
    nodes.Literal: _value,
    nodes.StringLiteral: _value,
    nodes.InitList: _value,
    nodes.Name: _name,
    nodes.Member: _name,
    nodes.Index: _index,
    nodes.Call: _call,
    nodes.Cast: lambda expr, scope: _conversion(expr, type_named(expr.type, scope), expr.operand, scope),
    nodes.Paren: lambda expr, scope: why_immutable(expr.inner, scope),
    nodes.Conditional: lambda expr, scope: _value(expr, scope) if is_numeric(type_of(expr, scope)) else None,
    **dict.fromkeys((nodes.Binary, nodes.Unary, nodes.Postfix, nodes.Assign), _operation),
}
