"""Generic arguments: written, defaulted, or inferred from the types of a call's arguments."""

from collections.abc import Collection, Sequence

from shadels.semantics import constants
from shadels.semantics.inference import conversions, declared, expressions
from shadels.semantics.names import inheritance, members
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import (
    UNKNOWN,
    Argument,
    Bindings,
    DerivedType,
    MatrixType,
    NamedType,
    ParameterType,
    Reference,
    ScalarType,
    Type,
    VectorType,
    as_type,
    is_known,
    is_numeric,
)
from shadels.syntax import nodes


def argument_of(written: nodes.Expr, scope: Scope) -> Argument:
    """A generic argument or an array's size: a type, a number, or a generic value that stands for one."""
    found = expressions.meaning(written, scope)
    if found.is_type:
        return found.type
    if found.references and isinstance(found.references[0].symbol.decl, nodes.GenericParamDecl):
        return ParameterType(found.references[0].symbol)
    value = constants.integer(written, scope)
    return UNKNOWN if value is None else value


def is_pack(symbol: Symbol) -> bool:
    """A generic parameter or a function's parameter that takes any number of arguments."""
    decl = symbol.decl
    written = decl.type if isinstance(decl, nodes.ParamDecl) else None
    spelled = {modifier.name.text for modifier in decl.modifiers} | {written.first.text if written else ""}
    if not spelled.isdisjoint(("each", "expand", "...")):
        return True
    type = declared.symbol_type(symbol) if written else None
    return isinstance(type, ParameterType) and type.symbol.decl.has_modifier("each")


def specialize(reference: Reference, arguments: Sequence[Argument]) -> Reference:
    """Bind the arguments of `f<...>` or `S<...>`. Those not written stay open."""
    parameters = reference.symbol.generics
    bindings = {parameter: value for parameter, value in reference.bindings.items() if parameter not in parameters}
    for parameter, argument in zip(parameters, arguments, strict=False):
        bindings[parameter] = UNKNOWN if is_pack(parameter) else argument
    return reference._replace(bindings=bindings)


def with_defaults(reference: Reference) -> Reference:
    """Close the parameters that are still open, with their defaults or else as unknown."""
    bindings = dict(reference.bindings)
    for parameter in reference.symbol.generics:
        if parameter not in bindings:
            assert isinstance(parameter.decl, nodes.GenericParamDecl)
            default = parameter.decl.default
            value = argument_of(default, parameter.scope) if default else UNKNOWN
            bindings[parameter] = declared.substitute_argument(value, bindings)
    return reference._replace(bindings=bindings)


def best_specialization(primary: Reference, others: Sequence[Reference], scope: Scope) -> Reference | None:
    """Which of a template struct and its specializations the arguments select, if that can be known."""
    arguments = [primary.bindings[parameter] for parameter in primary.symbol.generics]
    matches = []
    for other in others:
        symbol = other.symbol
        if isinstance(symbol.decl, nodes.AggregateDecl) and symbol.decl.specialization is not None:
            patterns = [argument_of(written, symbol.header_scope) for written in symbol.decl.specialization]
            if not all(map(is_concrete, arguments)) or not all(map(is_known, patterns)):
                return None
            bindings = match(symbol, patterns, arguments, scope)
            if bindings is not None:
                matches.append(other._replace(bindings=other.bindings | bindings))
    return min(matches, key=lambda reference: len(reference.symbol.generics), default=primary)


def is_concrete(argument: Argument | None) -> bool:
    """Known, and free of generic parameters."""
    if not isinstance(argument, Type):
        return True
    return (
        argument is not UNKNOWN and not isinstance(argument, ParameterType) and all(map(is_concrete, argument.parts()))
    )


def match(generic: Symbol, patterns: Sequence[Argument], actual: Sequence[Argument], scope: Scope) -> Bindings | None:
    """The arguments of a generic under which its patterns are exactly these types, if its constraints allow them."""
    bindings: Bindings = {}
    if UNKNOWN in patterns:
        return None
    if not all(_matches(*pair, generic.generics, bindings) for pair in zip(patterns, actual, strict=False)):
        return None
    reference = with_defaults(Reference(generic, bindings))
    return reference.bindings if meets_constraints(reference, scope) else None


def meets_constraints(reference: Reference, scope: Scope) -> bool:
    """False only if an argument surely does not."""
    bindings = reference.bindings
    return all(
        inheritance.conforms(as_type(bindings.get(parameter)), declared.substitute(bound, bindings), scope) is not False
        for parameter in reference.symbol.generics
        for bound in inheritance.bounds_of(parameter)
    )


def infer(pattern: Argument | None, actual: Argument | None, open: Collection[Symbol], found: Bindings) -> None:
    """Learn what the open parameters in a parameter's type must be, from the type of its argument."""
    if not isinstance(pattern, Type) or actual is None or isinstance(pattern, DerivedType):
        return
    if isinstance(pattern, ParameterType):
        if pattern.symbol in open:
            found[pattern.symbol] = _joined(found.get(pattern.symbol, actual), actual)
    elif actual is UNKNOWN:
        for part in pattern.parts():
            infer(part, UNKNOWN, open, found)
    elif isinstance(pattern, (VectorType, MatrixType)) and isinstance(actual, (ScalarType, ParameterType)):
        infer(pattern.element, actual, open, found)
    elif pattern.parts() and isinstance(actual, Type):
        viewed = _viewed_as(pattern, actual)
        for pair in zip(pattern.parts(), viewed.parts(), strict=False) if viewed else ():
            infer(*pair, open, found)


def _viewed_as(pattern: Type, actual: Type) -> Type | None:
    """The type itself, what it wraps, or its base, whichever is built like the pattern."""
    views = members.unwrappings(actual)
    if isinstance(pattern, NamedType) and not _built_alike(pattern, actual):
        views += inheritance.supertypes(actual, pattern.symbol.scope.program.scope)
    return next((view for view in views if _built_alike(pattern, view)), None)


def _built_alike(pattern: Type, actual: Type) -> bool:
    if isinstance(pattern, NamedType):
        return isinstance(actual, NamedType) and pattern.symbol is actual.symbol
    return type(pattern) is type(actual) and len(pattern.parts()) == len(actual.parts())


def _joined(first: Argument, second: Argument) -> Argument:
    if first == second:
        return first
    if isinstance(first, int) and isinstance(second, int):
        return min(first, second)
    known = second if first is UNKNOWN else first
    if isinstance(known, Type) and not is_numeric(known):
        return known
    return conversions.promoted(as_type(first), as_type(second))


def _matches(pattern: Argument | None, actual: Argument | None, open: Collection[Symbol], found: Bindings) -> bool:
    if isinstance(pattern, ParameterType) and pattern.symbol in open:
        value = UNKNOWN if actual is None else actual
        return found.setdefault(pattern.symbol, value) == value or value is UNKNOWN
    if pattern is UNKNOWN or actual is UNKNOWN:
        infer(pattern, UNKNOWN, open, found)
        return True
    if isinstance(pattern, Type) and isinstance(actual, Type) and pattern.parts():
        pairs = zip(pattern.parts(), actual.parts(), strict=False)
        return _built_alike(pattern, actual) and all(_matches(*pair, open, found) for pair in pairs)
    return pattern == actual
