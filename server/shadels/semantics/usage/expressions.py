"""The expression half of `usage`: what each value is drawn from, and which operations are side effects."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from shadels.semantics.bindings.resource_types import register_class
from shadels.semantics.bindings.resources import is_shader_parameter
from shadels.semantics.constants import convert, evaluate, known
from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.inference.calls import is_redeclaration, resolve_call
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import meaning, resolve, type_of
from shadels.semantics.layout.offsets import COMPONENTS
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import ArrayType, MatrixType, NamedType, ScalarType, Type, VectorType, element_of
from shadels.semantics.usage import values
from shadels.semantics.usage.values import UNKNOWN, Path, Value, combined, constant, drawn_from, side_by_side
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr
from shadels.syntax.operators import apply_binary, apply_unary

THIS = "this"
_CHOICE = "choice"
_STEPS = 20_000
_LONGEST_ARRAY = 32
_SIDE_EFFECTS = (
    *("Interlocked", "Store", "Append", "Consume", "IncrementCounter", "DecrementCounter", "WriteSamplerFeedback"),
    *("clip", "TraceRay", "CallShader", "ReportHit", "DispatchMesh", "SetMeshOutputCounts"),
)
# The constants that make an operation ignore its other operands.
_ABSORBING: dict[str, Container[float]] = {
    **dict.fromkeys(("*", "/", "&", "<<", ">>", "mul", "dot", "cross", "mad", "fma", "and"), (0,)),
    **dict.fromkeys(("%", "lerp", "pow", "select"), (0, 1)),
    "|": (-1, 0xFFFFFFFF),
    "or": (1,),
}
# Any one component of the result needs the whole of each argument.
_REDUCTIONS = frozenset("dot mul cross length distance normalize any all determinant reflect refract".split())
_REARRANGING = ("mul", "cross", "transpose")
_CONSTANT_ON_EQUAL_OPERANDS = frozenset("- / % ^ == != < > <= >=".split())


class OutOfSteps(Exception):
    """What was found until then still holds."""


class Expressions(ABC):
    def __init__(self) -> None:
        # None after a jump.
        self.path: Path | None = Path({})
        self.kept: set[Hashable] = set()
        self.initial: dict[Hashable, Value] = {}
        self.steps_left = _STEPS

    @abstractmethod
    def either(self, condition: Value, then: Callable[[], object], otherwise: Callable[[], object]) -> None:
        """Follow each branch that can be taken, and join them."""

    @abstractmethod
    def inline(self, function: Symbol, arguments: Sequence[Value], this: Value) -> Value:
        """Run a function. Its parameters and THIS keep the values that it left in them."""

    def keep(self, *effects: Value) -> None:
        """These values reach the outside world."""
        if self.path and self.path.is_sure:
            self.kept |= self.path.control | values.all_sources(effects)

    # Variables

    def read(self, key: Hashable) -> Value:
        if self.path and key in self.path.variables:
            return self.path.variables[key]
        return self.initial.get(key, UNKNOWN)

    def write(self, key: Hashable, value: Value) -> None:
        if self.path:
            self.path.variables[key] = value

    def initializer(self, variable: Symbol) -> Value:
        written = getattr(variable.decl, "initializer", None)
        return _converted(self.value(written, variable.header_scope), symbol_type(variable)) if written else UNKNOWN

    def variable(self, expr: Expr, scope: Scope) -> Symbol | None:
        """The variable that a name stands for, unless it is a field of something written before the dot."""
        found = resolve(expr, scope) if isinstance(expr, (nodes.Name, nodes.Member)) else ()
        symbol = found[0].symbol if found else None
        if symbol is None or not isinstance(symbol.decl, nodes.VarDecl):
            return None
        if _is_field(symbol):
            return symbol if isinstance(expr, nodes.Name) else None
        if not symbol.is_local and symbol not in self.initial:
            # Set first, so that an initializer which mentions its own variable ends.
            self.initial[symbol] = UNKNOWN
            self.initial[symbol] = self.global_value(symbol)
        return symbol

    def global_value(self, symbol: Symbol) -> Value:
        if is_shader_parameter(symbol):
            return drawn_from([symbol])
        if symbol.owner and isinstance(symbol.owner.decl, nodes.BufferDecl) and not symbol.is_static:
            return drawn_from([symbol.owner])
        return self.initializer(symbol)

    def store(self, target: Expr, value: Value, scope: Scope) -> None:
        if variable := self.variable(target, scope):
            if _is_field(variable):
                self.write(THIS, _with_parts(self.read(THIS), _keys_of(variable), {variable.name: value}))
            else:
                self.write(variable, _converted(value, symbol_type(variable)))
        elif isinstance(target, nodes.Paren):
            self.store(target.inner, value, scope)
        elif isinstance(target, (nodes.Member, nodes.Index)) and target.base:
            type = type_of(target.base, scope)
            base, keys, indices = self.selection(target, target.base, scope)
            if isinstance(type, NamedType) and register_class(type):
                self.keep(base, value, *indices)
            elif self.is_shared_memory(target, scope):
                # Other threads write too, so no store hides an earlier one.
                self.store(target.base, drawn_from(values.all_sources([base, value, *indices])), scope)
            else:
                changed = {key: value if len(keys) == 1 else value.part(index) for index, key in enumerate(keys)}
                updated = _with_parts(base, _keys(type), changed) if keys else Value(whole=value.whole)
                self.store(target.base, updated, scope)

    def is_shared_memory(self, target: Expr, scope: Scope) -> bool:
        while isinstance(target, (nodes.Member, nodes.Index)) and target.base:
            target = target.base
        root = self.variable(target, scope)
        return root is not None and root.decl.has_modifier("groupshared")

    def selection(self, expr: Expr, base: Expr, scope: Scope) -> tuple[Value, list[Hashable], list[Value]]:
        """For `a.b` and `a[b]`: the value of `a`, the keys of the parts if they are known, and the indices."""
        whole = self.value(base, scope)
        if isinstance(expr, nodes.Index):
            indices = [self.value(argument, scope) for argument in expr.arguments]
            return whole, [index.number for index in indices if index.number is not None], indices
        name = expr.last.text
        if isinstance(type_of(base, scope), (ScalarType, VectorType)):
            return whole, [COMPONENTS.get(letter) for letter in name], []
        return whole, [name], []

    # Values

    def value(self, expr: Expr, scope: Scope) -> Value:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps
        handler = self._EXPRESSIONS.get(type(expr))
        return handler(self, expr, scope) if handler and self.path else UNKNOWN

    def folded(self, expr: Expr, scope: Scope) -> Value:
        number = evaluate(expr, scope).value
        return constant(number) if isinstance(number, (int, float)) else UNKNOWN

    def name(self, expr: nodes.Name | nodes.Member | nodes.Index, scope: Scope) -> Value:
        if variable := self.variable(expr, scope):
            return self.read(THIS).part(variable.name) if _is_field(variable) else self.read(variable)
        if isinstance(expr, nodes.Name) or expr.base is None or meaning(expr.base, scope).is_type:
            return self.read(THIS) if expr.first.text == "this" else self.folded(expr, scope)
        base, keys, indices = self.selection(expr, expr.base, scope)
        if keys:
            return base.part(keys[0]) if len(keys) == 1 else side_by_side([base.part(key) for key in keys])
        # A table of different constants keeps a varying index alive.
        if base.each or len(set(base.numbers)) > 1:
            return drawn_from(base.each | values.all_sources(indices)).computed("[]", base, *indices)
        return UNKNOWN

    def unary(self, expr: nodes.Unary | nodes.Postfix, scope: Scope) -> Value:
        operator, operand = expr.operator.text, self.value(expr.operand, scope)
        if operator in ("++", "--"):
            stepped = _arithmetic(operator[0], operand, constant(1))
            self.store(expr.operand, stepped, scope)
            return stepped if isinstance(expr, nodes.Unary) else operand
        if operator not in ("-", "+", "!", "~"):
            return self.folded(expr, scope)
        with suppress(ArithmeticError):
            numbers = tuple(apply_unary(operator, number) for number in operand.numbers)
            return Value(operand.each, operand.whole, numbers).computed(operator, operand)
        return UNKNOWN

    def binary(self, expr: nodes.Binary, scope: Scope) -> Value:
        operator, left = expr.operator.text, self.value(expr.left, scope)
        if operator in ("&&", "||"):
            branches = [lambda: self.value(expr.right, scope), lambda: constant(operator == "||")]
            return self.choice(left, *(branches if operator == "&&" else branches[::-1]))
        right = self.value(expr.right, scope)
        if operator in _CONSTANT_ON_EQUAL_OPERANDS and left.whole and left == right:
            return UNKNOWN
        if operator in ("<", ">=") and right.number == 0 and _is_unsigned(type_of(expr.left, scope)):
            return UNKNOWN
        return _arithmetic(operator, left, right)

    def conditional(self, expr: nodes.Conditional, scope: Scope) -> Value:
        condition = self.value(expr.condition, scope)
        return self.choice(condition, lambda: self.value(expr.then, scope), lambda: self.value(expr.otherwise, scope))

    def choice(self, condition: Value, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
        self.either(condition, lambda: self.write(_CHOICE, then()), lambda: self.write(_CHOICE, otherwise()))
        return self.read(_CHOICE)

    def assign(self, expr: nodes.Assign, scope: Scope) -> Value:
        value = self.value(expr.value, scope)
        if operator := expr.operator.text[:-1]:
            value = _arithmetic(operator, self.value(expr.target, scope), value)
        self.store(expr.target, value, scope)
        return value

    def cast(self, expr: nodes.Cast, scope: Scope) -> Value:
        value, type = self.value(expr.operand, scope), meaning(expr.type, scope).type
        return _converted(value if type == type_of(expr.operand, scope) else value.part(None), type)

    def call(self, expr: nodes.Call, scope: Scope) -> Value:
        arguments = [self.value(argument, scope) for argument in expr.arguments]
        if meaning(expr.callee, scope).is_type:
            return _constructed(type_of(expr, scope), arguments, [type_of(each, scope) for each in expr.arguments])
        target = resolve_call(expr, scope)
        function = target.callee.symbol if target.callee else None
        callee = expr.callee.base if isinstance(expr.callee, nodes.GenericApp) else expr.callee
        receiver = callee.base if isinstance(callee, nodes.Member) else None
        this = self.value(receiver, scope) if receiver else self.read(THIS)
        if function is None or not (target.certain or function.is_builtin):
            # Any of them may be written to.
            for operand in [*expr.arguments, *([receiver] if receiver else [])]:
                self.forget(operand, scope)
            return UNKNOWN
        if function.is_builtin:
            result = self.intrinsic(function.name, arguments, this if receiver else None)
            outputs = [result] * len(function.parameters)
        else:
            candidates = (found.symbol for found in target.candidates if getattr(found.symbol.decl, "body", None))
            function = next(
                (body for body in candidates if body is function or is_redeclaration(body, function)), function
            )
            arguments += map(self.initializer, function.parameters[len(arguments) :])
            outer_this = self.read(THIS)
            result = self.inline(function, arguments, this)
            outputs = [self.read(parameter) for parameter in function.parameters]
            if receiver:
                changed_this = self.read(THIS)
                self.write(THIS, outer_this)
                if changed_this is not this:
                    self.store(receiver, changed_this, scope)
        for parameter, argument, output in zip(function.parameters, expr.arguments, outputs, strict=False):
            if direction_of(parameter).writes:
                self.store(argument, output, scope)
        return result

    def forget(self, operand: Expr, scope: Scope) -> None:
        while isinstance(operand, (nodes.Member, nodes.Index)) and operand.base:
            operand = operand.base
        if (variable := self.variable(operand, scope)) and not is_shader_parameter(variable):
            self.store(operand, UNKNOWN, scope)

    def intrinsic(self, name: str, arguments: list[Value], receiver: Value | None) -> Value:
        operands = [receiver, *arguments] if receiver else arguments
        if name.startswith(_SIDE_EFFECTS):
            self.keep(*operands)
        if receiver:
            return drawn_from(values.all_sources(operands)).computed(name, *operands)
        if name in _REARRANGING:
            operands = [operand._replace(parts={}) for operand in operands]
        result = combined(name, operands, _ABSORBING.get(name, ()))
        return drawn_from(result.whole).computed(name, result) if name in _REDUCTIONS else result

    _EXPRESSIONS: ClassVar[dict[type, Callable[[Expressions, Any, Scope], Value]]] = {
        **dict.fromkeys((nodes.Name, nodes.Member, nodes.Index), name),
        **dict.fromkeys((nodes.Unary, nodes.Postfix), unary),
        nodes.Literal: folded,
        nodes.Paren: lambda run, expr, scope: run.value(expr.inner, scope),
        nodes.Comma: lambda run, expr, scope: [UNKNOWN, *(run.value(item, scope) for item in expr.items)][-1],
        nodes.InitList: lambda run, expr, scope: side_by_side([run.value(item, scope) for item in expr.items]),
        nodes.Binary: binary,
        nodes.Conditional: conditional,
        nodes.Assign: assign,
        nodes.Cast: cast,
        nodes.Call: call,
    }


def _arithmetic(operator: str, left: Value, right: Value) -> Value:
    if left.number is not None and right.number is not None:
        with suppress(ArithmeticError):
            return constant(apply_binary(operator, left.number, right.number))
    return combined(operator, [left, right], _ABSORBING.get(operator, ()))


def _constructed(type: Type, arguments: list[Value], types: list[Type]) -> Value:
    value = side_by_side(arguments)
    components = [
        part
        for argument, each in zip(arguments, types, strict=True)
        for part in (map(argument.part, _keys(each)) if isinstance(each, VectorType) else [argument])
    ]
    is_traceable = isinstance(type, VectorType) and type.count == len(components) and not value.numbers
    return values.made_of(dict(enumerate(components))) if is_traceable else _converted(value, type)


def _converted(value: Value, type: Type) -> Value:
    """Constants as a variable of this type holds them. Those of a nested type are dropped: they have no one index."""
    if not value.numbers:
        return value
    scalar = type.element if isinstance(type, ArrayType) else element_of(type)
    numbers = tuple(convert(known(number), scalar).value for number in value.numbers)
    if None in numbers:
        return value if len(numbers) == 1 else UNKNOWN
    return value._replace(numbers=numbers)


def _is_unsigned(type: Type) -> bool:
    return getattr(element_of(type), "kind", "uint") == "uint"


def _is_field(variable: Symbol) -> bool:
    owner = variable.owner
    return not variable.is_static and owner is not None and isinstance(owner.decl, nodes.AggregateDecl)


def _keys_of(field: Symbol) -> list[Hashable]:
    return _keys(symbol_type(field.owner)) if field.owner else []


def _keys(type: Type) -> list[Hashable]:
    """What names each part of a value of this type. Empty if the parts are not followed."""
    if isinstance(type, (VectorType, ArrayType, MatrixType)):
        count = type.parts()[1]
        return list(range(count)) if isinstance(count, int) and count <= _LONGEST_ARRAY else []
    return [field.symbol.name for field in fields(type)] if isinstance(type, NamedType) else []


def _with_parts(base: Value, keys: list[Hashable], changed: dict[Hashable, Value]) -> Value:
    if not changed.keys() <= set(keys):
        return Value(whole=values.all_sources(changed.values()))
    return values.made_of({key: changed[key] if key in changed else base.part(key) for key in keys})
