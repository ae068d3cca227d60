"""The signature that a call is held to: the callee's own, or on an indirect call what its declared type promises."""

from collections.abc import Sequence
from typing import NamedTuple

from shadels.semantics.conformance.supplies import as_interface, is_in_interface
from shadels.semantics.contracts.signature import Direction, Parameter, Role, Signature, direction_of, signature_of
from shadels.semantics.inference.calls import fit, resolve_call, takes
from shadels.semantics.inference.expressions import meaning, type_of
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import UNKNOWN, FunctionType, NamedType, Reference, is_numeric
from shadels.syntax import nodes
from shadels.syntax.source import Span


class CallSite(NamedTuple):
    call: nodes.Call
    # None for a `functype` or a lambda.
    callee: Reference | None
    signature: Signature

    def arguments(self) -> list[tuple[Parameter, nodes.Expr]]:
        return list(zip(self.signature.written, self.call.arguments, strict=False))


def overloads(call: nodes.Call, scope: Scope) -> Sequence[Reference]:
    """All that the callee may name. For a plain name this types no argument, so checks can leave early by it."""
    callee = meaning(call.callee, scope)
    if callee.references and callee.references[0].symbol.is_callable:
        return callee.references
    return () if callee.type is UNKNOWN or is_numeric(callee.type) else resolve_call(call, scope).candidates


def writes_arguments(function: Symbol) -> bool:
    if writes_arguments not in function.memo:
        parameters = getattr(function.decl, "parameters", ())
        function.memo[writes_arguments] = any(direction_of(each).writes for each in parameters if each.modifiers)
    return bool(function.memo[writes_arguments])


def call_site(call: nodes.Call, scope: Scope) -> CallSite | None:
    """None unless it is certain what is called."""
    target = resolve_call(call, scope)
    if target.callee:
        is_sure = target.certain and takes(target.callee.symbol, len(call.arguments))
        return _site(call, target.callee) if is_sure else None
    type = type_of(call.callee, scope)
    if not isinstance(type, FunctionType):
        return None
    parameters = (Parameter("", Role.WRITTEN, each, Direction.IN) for each in type.parameters)
    return CallSite(call, None, Signature(tuple(parameters), type.result))


def possible_sites(call: nodes.Call, scope: Scope) -> list[CallSite]:
    """One for each overload that the types of the arguments allow. What holds for them all holds for the call."""
    types = [type_of(argument, scope) for argument in call.arguments]
    fits = (fit(candidate, types, scope) for candidate in resolve_call(call, scope).candidates)
    return [_site(call, found.reference) for found in fits if found]


def is_indirect(callee: Reference) -> bool:
    """Whether the function that runs depends on a type that is not known here."""
    receiver = callee.receiver
    is_concrete = receiver and (is_numeric(receiver) or isinstance(receiver, NamedType)) and not as_interface(receiver)
    return is_in_interface(callee.symbol) and not is_concrete


def callee_expression(call: nodes.Call) -> nodes.Expr:
    """Without its generic arguments."""
    return call.callee.base if isinstance(call.callee, nodes.GenericApp) else call.callee


def callee_span(call: nodes.Call) -> Span:
    """The last word of the callee, where the compilers place a call."""
    callee = callee_expression(call)
    return callee.name.span if isinstance(callee, nodes.Member) else callee.span


def _site(call: nodes.Call, callee: Reference) -> CallSite:
    signature = signature_of(callee)
    return CallSite(call, callee, signature.indirect() if is_indirect(callee) else signature)
