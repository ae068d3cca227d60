"""A function's written and synthetic parameters, and what the language promises of each on every target."""

from enum import StrEnum
from typing import NamedTuple

from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.inference.declared import parameter_types, reference_type, substitute, symbol_type, this_type
from shadels.semantics.inference.expressions import resolve, type_of
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import GenericScope, LambdaScope, LocalScope, Scope, Symbol
from shadels.semantics.types import UNKNOWN, FunctionType, NamedType, Reference, Type
from shadels.semantics.walk import walk
from shadels.syntax import nodes


class Direction(StrEnum):
    IN = "in"
    OUT = "out"
    INOUT = "inout"
    REF = "ref"
    CONSTREF = "constref"

    @property
    def writes(self) -> bool:
        return self in _WRITING


class Role(StrEnum):
    WRITTEN = "written"
    THIS = "this"
    RESULT = "result slot"
    NEW_VALUE = "setter value"
    CAPTURES = "captures"


class Fact(NamedTuple):
    name: str
    reason: str
    # The compiler's output shows it. Otherwise it follows from the rules of the language.
    emitted: bool = False
    # Where DXC writes it: on the definition, the call or both.
    sites: tuple[str, ...] = ()


class Parameter(NamedTuple):
    name: str
    role: Role
    type: Type
    direction: Direction
    facts: tuple[Fact, ...] = ()
    # How it travels, once a target's convention has decided that.
    passing: str = ""

    def has(self, fact: str) -> bool:
        return any(each.name == fact for each in self.facts)


class Signature(NamedTuple):
    parameters: tuple[Parameter, ...]
    result: Type

    @property
    def written(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.role is Role.WRITTEN]

    @property
    def context(self) -> Parameter | None:
        """The hidden first parameter: `this`, or what a lambda captures."""
        return next((each for each in self.parameters if each.role in (Role.THIS, Role.CAPTURES)), None)

    def indirect(self) -> Signature:
        """As a caller sees it who does not know the callee, and so not what that does with its context."""
        context = self.context
        return self._replace(parameters=tuple(p._replace(facts=()) if p is context else p for p in self.parameters))


_WRITING = (Direction.OUT, Direction.INOUT, Direction.REF)
_DIRECTION_MODIFIERS = {
    "__ref": Direction.REF,
    "__constref": Direction.CONSTREF,
    "inout": Direction.INOUT,
    "out": Direction.OUT,
}
_THIS_ATTRIBUTES = {
    "MutatingAttribute": Direction.INOUT,
    "RefAttribute": Direction.REF,
    "ConstRefAttribute": Direction.CONSTREF,
    "NonmutatingAttribute": Direction.IN,
}
_EXCLUSIVE = Fact("noalias", "it is written back on return, so nothing else may name it")
BORROWED = Fact("nocapture", "the callee only borrows it until it returns")
_FACTS = {
    Direction.OUT: (_EXCLUSIVE, BORROWED),
    Direction.INOUT: (_EXCLUSIVE, BORROWED),
    Direction.CONSTREF: (BORROWED,),
}
_HLSL_THIS_FACTS = (Fact("nocapture", "HLSL has no pointer in which to keep it"),)
_CAPTURES_FACTS = (Fact("noalias", "they are copies that the lambda owns and cannot change"),)


def direction_of(parameter: Symbol | nodes.Decl) -> Direction:
    modifiers = (parameter.decl if isinstance(parameter, Symbol) else parameter).modifiers
    if not modifiers:
        return Direction.IN
    words = {modifier.name.text for modifier in modifiers}
    if {"in", "out"} <= words:
        return Direction.INOUT
    return next((direction for word, direction in _DIRECTION_MODIFIERS.items() if word in words), Direction.IN)


def is_instance_member(symbol: Symbol) -> bool:
    """Whether it is a field, method, property, subscript or accessor that needs an object."""
    owner = symbol.owner
    if owner is None or symbol.is_local:
        return False
    if isinstance(symbol.decl, nodes.AccessorDecl):
        return is_instance_member(owner)
    is_member = isinstance(symbol.decl, (nodes.VarDecl, nodes.FuncDecl, nodes.PropertyDecl, nodes.SubscriptDecl))
    return is_member and not symbol.is_static and isinstance(owner.decl, (nodes.AggregateDecl, nodes.ExtensionDecl))


def this_direction(function: Symbol) -> Direction | None:
    """How a method or an accessor takes `this`. None if it has none."""
    if this_direction not in function.memo:
        function.memo[this_direction] = _this_direction(function)
    direction: Direction | None = function.memo[this_direction]
    return direction


def signature_of(callee: Reference) -> Signature:
    symbol = callee.symbol
    is_accessor = isinstance(symbol.decl, nodes.AccessorDecl) and symbol.owner is not None
    # An accessor takes the parameters of its subscript.
    holder = callee._replace(symbol=symbol.owner) if is_accessor and symbol.owner else callee
    parameters = [*map(_written, holder.symbol.parameters, parameter_types(holder), strict=True)]
    if is_accessor and symbol.name == "set":
        name = symbol.parameters[0].name if symbol.parameters else "newValue"
        parameters.append(Parameter(name, Role.NEW_VALUE, reference_type(holder), Direction.IN))
    if direction := this_direction(symbol):
        type = callee.receiver or substitute(this_type(symbol.header_scope) or UNKNOWN, callee.bindings)
        facts = _HLSL_THIS_FACTS if symbol.scope.is_hlsl else _FACTS.get(direction, ())
        parameters.insert(0, Parameter("this", Role.THIS, type, direction, facts))
    return Signature(tuple(parameters), reference_type(callee))


def lambda_signature(node: nodes.Lambda, scope: Scope) -> Signature:
    inner = scope.inside(node)
    names = ", ".join(_captured_names(node, inner))
    captures = Parameter(f"[{names}]", Role.CAPTURES, UNKNOWN, Direction.IN, _CAPTURES_FACTS)
    written = [_written(symbol, symbol_type(symbol)) for symbol in map(inner.symbol, node.parameters)]
    type = type_of(node, scope)
    return Signature((captures, *written), type.result if isinstance(type, FunctionType) else UNKNOWN)


def is_captured(symbol: Symbol, scope: Scope) -> bool:
    """Whether a use in this scope reaches a lambda's copy of a local variable."""
    innermost = lambda_around(scope)
    is_variable = symbol.is_local and isinstance(symbol.decl, nodes.VarDecl) and not symbol.is_static
    return innermost is not None and is_variable and lambda_around(symbol.scope) is not innermost


def lambda_around(scope: Scope) -> LambdaScope | None:
    return scope.innermost_lambda if isinstance(scope, LocalScope) else None


def is_in_template(scope: Scope) -> bool:
    """DXC only looks closely at such code once it is used."""
    return scope.is_hlsl and any(isinstance(around, GenericScope) for around in scope.chain())


def is_noncopyable(type: Type) -> bool:
    if not isinstance(type, NamedType):
        return False
    holders = [type, *(held for field in fields(type) if isinstance(held := reference_type(field), NamedType))]
    return any(find_attribute(each.symbol.decl, each.symbol.scope, "NonCopyableTypeAttribute") for each in holders)


def _written(parameter: Symbol, type: Type) -> Parameter:
    direction = direction_of(parameter)
    return Parameter(parameter.name, Role.WRITTEN, type, direction, _FACTS.get(direction, ()))


def _this_direction(function: Symbol) -> Direction | None:
    decl = function.decl
    if not (is_instance_member(function) or _defines_a_method_out_of_line(function)):
        return None
    if function.scope.is_hlsl:
        return Direction.REF
    for class_name, direction in _THIS_ATTRIBUTES.items() if decl.attributes else ():
        if find_attribute(decl, function.scope, class_name):
            return direction
    return Direction.INOUT if isinstance(decl, nodes.AccessorDecl) and function.name == "set" else Direction.IN


def _defines_a_method_out_of_line(function: Symbol) -> bool:
    holder = function.header_scope.parent if getattr(function.decl, "qualifier", None) else None
    return holder is not None and any(map(is_instance_member, holder.named(function.name)))


def _captured_names(node: nodes.Lambda, inner: LambdaScope) -> list[str]:
    names = []
    for use, scope in walk(node.body, inner):
        if isinstance(use, nodes.Name):
            symbols = [reference.symbol for reference in resolve(use, scope)[:1]]
            if use.name.text == "this" or any(map(is_instance_member, symbols)):
                names.append("this")
            names += [symbol.name for symbol in symbols if is_captured(symbol, inner)]
    return list(dict.fromkeys(names))
