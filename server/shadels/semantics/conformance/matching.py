"""Whether one member can serve as one requirement of a Slang interface.

The signatures need not be equal: the compiler writes an adapter that calls the member, so any member that such a call
would reach will do.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from shadels.semantics.contracts.differentiability import lacks_derivative, promised_derivative
from shadels.semantics.contracts.places import accessors_of, binds_in_place, has_setter, is_constant
from shadels.semantics.contracts.signature import Direction, direction_of, this_direction
from shadels.semantics.inference.calls import fit, takes
from shadels.semantics.inference.conversions import EXACT, UNSURE, conversion_cost
from shadels.semantics.inference.declared import parameter_types, reference_type
from shadels.semantics.inference.generics import is_pack
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import VOID, ParameterType, Reference, Type, is_known
from shadels.syntax import nodes


class Flaw(Enum):
    """The further down, the closer the member came."""

    KIND = auto()
    GENERICS = auto()
    PARAMETERS = auto()
    NOT_STATIC = auto()
    NOT_CONSTANT = auto()
    MUTATING = auto()
    TYPE = auto()
    DIRECTION = auto()
    NO_SETTER = auto()
    NOT_DIFFERENTIABLE = auto()


class Match(NamedTuple):
    member: Reference
    flaw: Flaw | None = None
    # Of the conversions that the adapter makes.
    costs: tuple[int, ...] = ()
    # The member's and the requirement's, whose directions differ.
    parameters: tuple[Symbol, Symbol] | None = None

    @property
    def is_sure(self) -> bool:
        return UNSURE not in self.costs


def match(member: Reference, requirement: Reference, scope: Scope) -> Match:
    kinds, rule = _RULES[type(requirement.symbol.decl)]
    return rule(member, requirement, scope) if isinstance(member.symbol.decl, kinds) else Match(member, Flaw.KIND)


def is_requirement(symbol: Symbol) -> bool:
    """Of the members of an interface. A default method is one too."""
    return type(symbol.decl) in _RULES and bool(symbol.name)


def _method(member: Reference, requirement: Reference, scope: Scope) -> Match:
    own, wanted = member.symbol, requirement.symbol
    # A field may hold something that can be called.
    if not own.is_callable:
        return Match(member, costs=(UNSURE,))
    # A static requirement can be met by a method that takes the first argument as `this`.
    skipped = int(wanted.is_static and not own.is_static)
    if skipped and not (wanted.parameters and takes(own, len(wanted.parameters) - 1)):
        return Match(member, Flaw.NOT_STATIC)
    found = _call(member, requirement, scope, skipped)
    if found.flaw:
        return found
    mine, theirs = this_direction(own), this_direction(wanted)
    if mine and theirs and mine.writes and not theirs.writes:
        return found._replace(flaw=Flaw.MUTATING)
    if (result := reference_type(requirement)) is not VOID:
        found = _converting(found, reference_type(found.member), result, scope)
    derivative = promised_derivative(wanted)
    if not found.flaw and derivative and lacks_derivative(own, derivative, scope):
        return found._replace(flaw=Flaw.NOT_DIFFERENTIABLE)
    return found


def _call(member: Reference, requirement: Reference, scope: Scope, skipped: int = 0) -> Match:
    own, wanted = member.symbol, requirement.symbol
    if any(map(is_pack, (*wanted.parameters, *own.parameters))):
        return Match(member, costs=(UNSURE,))
    if len(own.generics) < len(wanted.generics):
        return Match(member, Flaw.GENERICS)
    generics = zip(own.generics, map(ParameterType, wanted.generics), strict=False)
    applied = member._replace(bindings=member.bindings | dict(generics))
    arguments = parameter_types(requirement)[skipped:]
    fitting = fit(applied, arguments, wanted.header_scope if wanted.generics else scope)
    if fitting is None:
        return Match(member, Flaw.PARAMETERS)
    found = Match(fitting.reference, costs=tuple(fitting.costs))
    pairs = zip(own.parameters, wanted.parameters[skipped:], parameter_types(found.member), arguments, strict=False)
    for mine, theirs, type, argument in pairs:
        direction, required = direction_of(mine), direction_of(theirs)
        is_weaker = required is Direction.INOUT and direction in (Direction.IN, Direction.OUT)
        is_read_index = isinstance(own.decl, nodes.SubscriptDecl) and not (direction.writes or required.writes)
        if direction is not required and not is_weaker and not is_read_index:
            return found._replace(flaw=Flaw.DIRECTION, parameters=(mine, theirs))
        if direction.writes and not binds_in_place(argument, type):
            return found._replace(flaw=Flaw.PARAMETERS)
    return found


def _converting(found: Match, source: Type, target: Type, scope: Scope) -> Match:
    cost = None if source is VOID and is_known(target) else conversion_cost(source, target, scope)
    return found._replace(flaw=Flaw.TYPE) if cost is None else found._replace(costs=(*found.costs, cost))


def _constructor(member: Reference, requirement: Reference, scope: Scope) -> Match:
    # For `__init()` the compiler writes an empty adapter, as long as the type has some constructor.
    if member.symbol.parameters and not requirement.symbol.parameters:
        return Match(member, costs=(UNSURE,))
    return _call(member, requirement, scope)


def _storage(member: Reference, requirement: Reference, scope: Scope) -> Match:
    """A property or a subscript."""
    own = member.symbol
    found = _call(member, requirement, scope) if own.is_callable else Match(member)
    if not found.flaw:
        found = _converting(found, reference_type(found.member), reference_type(requirement), scope)
    is_settable = not is_constant(own) if isinstance(own.decl, nodes.VarDecl) else has_setter(own)
    if not found.flaw and "set" in accessors_of(requirement.symbol) and not is_settable:
        return found._replace(flaw=Flaw.NO_SETTER)
    return found


def _constant(member: Reference, requirement: Reference, scope: Scope) -> Match:
    if requirement.symbol.is_static and not (member.symbol.is_static and is_constant(member.symbol)):
        return Match(member, Flaw.NOT_CONSTANT)
    mine, theirs = reference_type(member), reference_type(requirement)
    if not (is_known(mine) and is_known(theirs)):
        return Match(member, costs=(UNSURE,))
    return Match(member, None if mine == theirs else Flaw.TYPE, (EXACT,))


type _Rule = Callable[[Reference, Reference, Scope], Match]
# For each kind of requirement: what can meet it, and how.
_RULES: dict[type, tuple[tuple[type, ...], _Rule]] = {
    nodes.FuncDecl: ((nodes.FuncDecl, nodes.VarDecl, nodes.PropertyDecl), _method),
    nodes.ConstructorDecl: ((nodes.ConstructorDecl,), _constructor),
    nodes.PropertyDecl: ((nodes.PropertyDecl, nodes.VarDecl), _storage),
    nodes.SubscriptDecl: ((nodes.SubscriptDecl,), _storage),
    nodes.VarDecl: ((nodes.VarDecl,), _constant),
    nodes.AssocTypeDecl: (
        (nodes.AggregateDecl, nodes.TypeDefDecl, nodes.AssocTypeDecl),
        lambda member, requirement, scope: Match(member),
    ),
}
