"""The one bounded evaluator of constant expressions. Attribute rules run in a subclass of it."""

import math
from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple

from shadels.semantics.inference import conversions, declared, expressions
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import (
    BOOL,
    FLOAT,
    INT,
    STRING,
    UNKNOWN,
    Bindings,
    NamedType,
    Reference,
    ScalarType,
    Type,
    is_numeric,
)
from shadels.syntax import limits, nodes
from shadels.syntax.nodes import Expr
from shadels.syntax.operators import apply_binary, apply_unary
from shadels.syntax.tokens import number_value, string_value
lazy from shadels.semantics.attributes.uses import find_attribute
lazy from shadels.semantics.layout.offsets import size_of


class Kind(IntEnum):
    """What is known of a value. An operation is of the highest kind among its operands."""

    KNOWN = 0
    GENERIC = 1
    LINK_TIME = 2
    SPECIALIZATION = 3
    UNKNOWN = 4
    NOT_CONSTANT = 5


class Constant(NamedTuple):
    kind: Kind
    # A bool, int, float or str if it is KNOWN. Subclasses of the evaluator may add their own.
    value: Any = None
    type: Type = UNKNOWN
    # Why it has no known value, as a clause such as "`n` is a parameter", and the part that is to blame.
    reason: str = ""
    culprit: Expr | None = None
    # It is computed from the constant that is to blame, rather than being just that.
    derived: bool = False


class LimitExceeded(Exception):
    """The evaluation took too many steps or went too deep."""


UNKNOWN_VALUE = Constant(Kind.UNKNOWN)
PAST_LIMITS = Constant(
    Kind.UNKNOWN, reason=f"it takes over {limits.CONSTANT_STEPS:,} steps or nests deeper than {limits.CONSTANT_DEPTH:,}"
)
_FOLDED_BY_DXC = {"min": min, "max": max}
_LONGEST_STRING = 1 << 16


def known(value: Any, type: Type | None = None) -> Constant:
    usual: dict[object, Type] = {bool: BOOL, int: INT, float: FLOAT, str: STRING}
    return Constant(Kind.KNOWN, value, type or usual.get(value.__class__, UNKNOWN))


def evaluate(expr: Expr, scope: Scope) -> Constant:
    return Evaluator().run(expr, scope)


def integer(expr: Expr, scope: Scope) -> int | None:
    value = evaluate(expr, scope).value
    return int(value) if isinstance(value, int) else None


def value_of(symbol: Symbol) -> Constant:
    """The value of a variable or an enum case."""
    try:
        return Evaluator().reference(Reference(symbol, {}), None)
    except LimitExceeded, RecursionError:
        return UNKNOWN_VALUE


class Evaluator:
    """Each kind of expression has a method, which a subclass may override."""

    def __init__(self, steps: int = limits.CONSTANT_STEPS, depth: int = limits.CONSTANT_DEPTH) -> None:
        self.steps_left = steps
        self.depth_left = depth
        self._bindings: Bindings = {}
        # A subclass may give names other meanings, and is not held to what the compilers fold.
        self._is_plain = type(self) is Evaluator

    def run(self, expr: Expr, scope: Scope) -> Constant:
        try:
            return self.evaluate(expr, scope)
        except LimitExceeded, RecursionError:
            return PAST_LIMITS

    def spend(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0 or self.depth_left < 0:
            raise LimitExceeded

    def evaluate(self, expr: Expr, scope: Scope) -> Constant:
        self.spend()
        method = _METHODS.get(type(expr))
        if method is None:
            return UNKNOWN_VALUE
        self.depth_left -= 1
        try:
            result: Constant = getattr(self, method)(expr, scope)
        finally:
            self.depth_left += 1
        return result

    def literal(self, expr: nodes.Literal, scope: Scope) -> Constant:
        value = number_value(expr.first)
        return UNKNOWN_VALUE if value is None else known(value, expressions.literal_type(expr.first))

    def string(self, expr: nodes.StringLiteral, scope: Scope) -> Constant:
        return known("".join(map(string_value, expr.parts)))

    def paren(self, expr: nodes.Paren, scope: Scope) -> Constant:
        return self.evaluate(expr.inner, scope)

    def name(self, expr: nodes.Name | nodes.Member | nodes.GenericApp, scope: Scope) -> Constant:
        found = expressions.resolve(expr, scope)
        return self.reference(found[0], expr) if found else UNKNOWN_VALUE

    def member(self, expr: nodes.Member, scope: Scope) -> Constant:
        if expr.base and is_numeric(expressions.type_of(expr.base, scope)):
            return _not_constant("the compiler does not fold the components of a vector", expr)
        return Evaluator.name(self, expr, scope)

    def index(self, expr: nodes.Index, scope: Scope) -> Constant:
        if expressions.type_of(expr.base, scope) is UNKNOWN:
            return UNKNOWN_VALUE
        return _not_constant("the compiler does not fold the elements of an array", expr)

    def cast(self, expr: nodes.Cast, scope: Scope) -> Constant:
        return self._evaluate_as(expr.operand, self._type_named(expr.type, scope), scope)

    def call(self, expr: nodes.Call, scope: Scope) -> Constant:
        name = expr.callee.last.text
        if name == "sizeof" and len(expr.arguments) == 1:
            return self._size_of(expr.arguments[0], scope)
        callee = expressions.meaning(expr.callee, scope)
        if callee.is_type and len(expr.arguments) == 1:
            return self._evaluate_as(expr.arguments[0], self._type_named(expr.callee, scope), scope)
        function = callee.references[0].symbol if callee.references else None
        if function is None or not function.is_callable:
            return UNKNOWN_VALUE
        if not function.is_builtin:
            return _not_constant(f"it calls `{name}`", expr)
        arguments = [self.evaluate(argument, scope) for argument in expr.arguments]
        if name not in _FOLDED_BY_DXC or not arguments:
            return _without_value([UNKNOWN_VALUE, *arguments]) or UNKNOWN_VALUE
        if not scope.is_hlsl:
            return _not_constant(f"it calls `{name}`", expr)
        if not all(isinstance(argument.value, (int, float)) for argument in arguments):
            return _without_value(arguments) or UNKNOWN_VALUE
        return _FOLDED_BY_DXC[name](arguments, key=lambda argument: argument.value)

    def unary(self, expr: nodes.Unary, scope: Scope) -> Constant:
        if expr.operator.text == "sizeof":
            return self._size_of(expr.operand, scope)
        return _apply_unary(expr.operator.text, self.evaluate(expr.operand, scope))

    def binary(self, expr: nodes.Binary, scope: Scope) -> Constant:
        text = expr.operator.text
        if text in ("+", "-") and isinstance(expr.left, nodes.Paren) and expressions.meaning(expr.left, scope).is_type:
            return convert(_apply_unary(text, self.evaluate(expr.right, scope)), self._type_named(expr.left, scope))
        # A long sum leans left. That is length, which the steps bound, and not nesting.
        is_chained = type(expr.left) is nodes.Binary
        self.depth_left += is_chained
        left = self.evaluate(expr.left, scope)
        self.depth_left -= is_chained
        if text not in ("&&", "||"):
            return _apply_binary(text, left, self.evaluate(expr.right, scope))
        deciding = text == "||"
        if left.kind is Kind.KNOWN and bool(left.value) is deciding:
            return known(deciding)
        right = self.evaluate(expr.right, scope)
        if right.kind is Kind.KNOWN and bool(right.value) is deciding and left.kind is Kind.UNKNOWN:
            return known(deciding)
        return _without_value([left, right]) or known(bool(right.value))

    def conditional(self, expr: nodes.Conditional, scope: Scope) -> Constant:
        condition = self.evaluate(expr.condition, scope)
        return _without_value([condition]) or self.evaluate(expr.then if condition.value else expr.otherwise, scope)

    def reference(self, reference: Reference, use: Expr | None) -> Constant:
        symbol = reference.symbol
        decl, name = symbol.decl, f"`{symbol.name}`"
        if isinstance(decl, nodes.GenericParamDecl) and decl.is_value:
            argument = self._bindings.get(symbol)
            type = declared.symbol_type(symbol)
            if isinstance(argument, int):
                return convert(known(argument), type)
            return Constant(Kind.GENERIC, None, type, f"{name} is a generic parameter", use)
        if symbol.is_type or symbol.is_callable:
            return _not_constant(f"{name} is a {'type' if symbol.is_type else 'function'}", use)
        if not isinstance(decl, (nodes.VarDecl, nodes.EnumCaseDecl)):
            return UNKNOWN_VALUE
        if isinstance(decl, nodes.VarDecl) and (unfolded := _why_unfolded(symbol, decl)):
            return Constant(unfolded[0], None, declared.reference_type(reference), f"{name} {unfolded[1]}", use)
        result = self._initial_value(reference)
        return result if result.kind is Kind.KNOWN else result._replace(culprit=use)

    def _initial_value(self, reference: Reference) -> Constant:
        symbol, outer = reference.symbol, self._bindings
        if not reference.bindings and value_of in symbol.memo:
            remembered: Constant = symbol.memo[value_of]
            return remembered
        self._bindings = {p: declared.substitute_argument(a, outer) for p, a in reference.bindings.items()}
        try:
            type = declared.substitute(declared.symbol_type(symbol), self._bindings)
            if isinstance(symbol.decl, nodes.VarDecl) and symbol.decl.initializer:
                result = self._evaluate_as(symbol.decl.initializer, type, symbol.header_scope)
            else:
                result = convert(self._case_value(symbol), type)
        finally:
            self._bindings = outer
        if not reference.bindings and self._is_plain:
            symbol.memo[value_of] = result
        return result

    def _case_value(self, case: Symbol) -> Constant:
        """Counted on from the last case that has a value written."""
        enum = case.owner
        if enum is None or not isinstance(case.decl, nodes.EnumCaseDecl):
            return UNKNOWN_VALUE
        written, distance = None, -1
        for decl in enum.member_scope.members:
            if isinstance(decl, nodes.EnumCaseDecl):
                written, distance = (decl.value, 0) if decl.value else (written, distance + 1)
            if decl is case.decl:
                break
        is_flags = _has_attribute(enum, "FlagsAttribute")
        start = convert(self.evaluate(written, case.scope), _underlying(enum)) if written else known(int(is_flags))
        if is_flags and start.value == 0 and distance:
            start, distance = known(1), distance - 1
        return _apply_binary("<<" if is_flags else "+", start, known(distance)) if distance else start

    def _evaluate_as(self, expr: Expr, type: Type, scope: Scope) -> Constant:
        value = self.evaluate(expr, scope)
        result = convert(value, type)
        is_computed_float = isinstance(value.value, float) and isinstance(
            expr, (nodes.Name, nodes.Member, nodes.Binary)
        )
        if is_computed_float and isinstance(result.value, int) and self._is_plain and not scope.is_hlsl:
            return _not_constant("Slang turns only a floating-point literal into an integer constant", expr)
        return result

    def _type_named(self, expr: Expr, scope: Scope) -> Type:
        return declared.substitute(expressions.type_named(expr, scope), self._bindings)

    def _size_of(self, operand: Expr, scope: Scope) -> Constant:
        size = size_of(scope.program, declared.substitute(expressions.meaning(operand, scope).type, self._bindings))
        return UNKNOWN_VALUE if size is None else known(size)


_METHODS: dict[type, str] = {
    nodes.Literal: "literal",
    nodes.StringLiteral: "string",
    nodes.Paren: "paren",
    nodes.Name: "name",
    nodes.Member: "member",
    nodes.Index: "index",
    nodes.Cast: "cast",
    nodes.Call: "call",
    nodes.Unary: "unary",
    nodes.Binary: "binary",
    nodes.Conditional: "conditional",
}


def convert(constant: Constant, type: Type) -> Constant:
    """A value as a scalar or enum type holds it."""
    is_enum = isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.EnumDecl)
    scalar = _underlying(type.symbol) if isinstance(type, NamedType) and is_enum else type
    value = constant.value
    if constant.kind is not Kind.KNOWN:
        return constant._replace(type=type)
    if not isinstance(scalar, ScalarType):
        return UNKNOWN_VALUE
    if not isinstance(value, (int, float)) or not is_numeric(scalar):
        return constant if scalar == constant.type else UNKNOWN_VALUE
    if scalar.kind in ("bool", "float"):
        return known(bool(value) if scalar is BOOL else float(value), type)
    if not math.isfinite(value):
        return UNKNOWN_VALUE
    lowest = -(1 << scalar.bits - 1) if scalar.kind == "int" else 0
    return known((int(value) - lowest) % (1 << scalar.bits) + lowest, type)


def _not_constant(reason: str, culprit: Expr | None) -> Constant:
    return Constant(Kind.NOT_CONSTANT, reason=reason, culprit=culprit)


def _without_value(operands: Iterable[Constant]) -> Constant | None:
    """What an operation gives if any of its operands has no known value."""
    worst = max(operands, key=lambda operand: operand.kind)
    return None if worst.kind is Kind.KNOWN else worst._replace(derived=True)


def _arithmetic_type(constant: Constant) -> Type:
    type = _underlying(constant.type.symbol) if isinstance(constant.type, NamedType) else constant.type
    return conversions.promoted(type, INT) if isinstance(type, ScalarType) and is_numeric(type) else INT


def _apply_unary(text: str, operand: Constant) -> Constant:
    if unfolded := _without_value([operand]):
        return unfolded
    value = operand.value
    if text == "!":
        return known(not value)
    try:
        return convert(known(apply_unary(text, value)), _arithmetic_type(operand))
    except ArithmeticError:
        return UNKNOWN_VALUE


def _apply_binary(text: str, left: Constant, right: Constant) -> Constant:
    if unfolded := _without_value([left, right]):
        return unfolded
    a, b = left.value, right.value
    if not (isinstance(a, (int, float)) and isinstance(b, (int, float))):
        if text == "+" and isinstance(a, str) and isinstance(b, str) and len(a) + len(b) <= _LONGEST_STRING:
            return known(a + b)
        return known((a == b) == (text == "==")) if text in ("==", "!=") else UNKNOWN_VALUE
    type = _arithmetic_type(left)
    if text not in ("<<", ">>"):
        type = conversions.promoted(type, _arithmetic_type(right))
        a, b = convert(left, type).value, convert(right, type).value
    try:
        result = apply_binary(text, a, b)
    except ZeroDivisionError:
        return _not_constant("it divides by zero", None) if isinstance(b, int) else UNKNOWN_VALUE
    except ArithmeticError:
        return UNKNOWN_VALUE
    return known(result) if isinstance(result, bool) else convert(known(result), type)


def _underlying(enum: Symbol) -> Type:
    bases = (expressions.type_named(base, enum.header_scope) for base in getattr(enum.decl, "bases", ()))
    return next((base for base in bases if isinstance(base, ScalarType)), INT)


def _has_attribute(symbol: Symbol, *classes: str) -> bool:
    if not symbol.decl.attributes:
        return False
    return any(find_attribute(symbol.decl, symbol.scope, name) for name in classes)


def _why_unfolded(symbol: Symbol, decl: nodes.VarDecl) -> tuple[Kind, str] | None:
    """Why a variable's value is not simply that of its initializer."""
    modifiers = {modifier.name.text for modifier in decl.modifiers}
    is_member = declared.this_type(symbol.scope) is not None and not symbol.is_local
    if isinstance(decl, nodes.ParamDecl):
        return Kind.UNKNOWN if "constexpr" in modifiers else Kind.NOT_CONSTANT, "is a parameter"
    if _has_attribute(symbol, "VkConstantIdAttribute", "SpecializationConstantAttribute"):
        return Kind.SPECIALIZATION, "is a specialization constant"
    if modifiers.isdisjoint(("const", "let", "constexpr")):
        is_uniform = not (symbol.is_local or is_member or modifiers & {"static", "groupshared"})
        return Kind.NOT_CONSTANT, "is a uniform" if is_uniform else "is not `const`"
    if "let" in modifiers:
        return Kind.NOT_CONSTANT, "is declared with `let` rather than `const`"
    if "extern" in modifiers and not symbol.scope.is_hlsl:
        return Kind.LINK_TIME, "is a link-time constant"
    if "static" not in modifiers and not symbol.is_local and (is_member or symbol.scope.is_hlsl):
        return Kind.NOT_CONSTANT, "is not `static`" if is_member else "is a uniform, since it is not `static`"
    if decl.initializer is None:
        return Kind.GENERIC if is_member and not symbol.is_builtin else Kind.UNKNOWN, "has no value here"
    return None
