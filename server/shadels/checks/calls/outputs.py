"""What is passed to an `out`, `inout` or `ref` parameter cannot be written."""

from collections.abc import Iterator

from shadels.checks.calls.immutability import CODE, write_to_immutable
from shadels.checks.registry import check_node
from shadels.semantics.contracts.call_sites import CallSite, call_site, overloads, possible_sites, writes_arguments
from shadels.semantics.contracts.places import binds_in_place, why_immutable
from shadels.semantics.contracts.signature import Direction
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import meaning, type_of
from shadels.semantics.inference.generics import is_concrete
from shadels.semantics.names.scopes import Scope
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity


@check_node(nodes.Call)
def unwritable_argument(call: nodes.Call, scope: Scope) -> Iterator[Finding]:
    if not call.arguments or not any(writes_arguments(found.symbol) for found in overloads(call, scope)):
        return
    chosen = call_site(call, scope)
    found = _faults(chosen, scope) if chosen else []
    # Slang picks an overload by the types alone, but DXC passes over those whose outputs cannot be written.
    if chosen is None or (found and scope.is_hlsl):
        if meaning(call.callee, scope).is_type:
            return
        each = [_faults(site, scope) for site in possible_sites(call, scope)]
        found = (found or min(each, key=len)) if each and all(each) else []
    if found and not _may_have_unseen_overloads(call, scope):
        yield from found


def _faults(site: CallSite, scope: Scope) -> list[Finding]:
    faults = []
    declared = site.callee.symbol.parameters if site.callee else []
    for (parameter, argument), symbol in zip(site.arguments(), declared, strict=False):
        if not parameter.direction.writes:
            continue
        action = f"the `{parameter.direction}` parameter `{parameter.name}` writes to its argument"
        # DXC's atomics look through a cast.
        is_cast_atomic = scope.is_hlsl and parameter.direction is Direction.REF and isinstance(argument, nodes.Cast)
        if not is_cast_atomic and (why := why_immutable(argument, scope)):
            faults.append(write_to_immutable(argument.span, action, why))
        elif not (scope.is_hlsl or symbol.is_builtin) and is_concrete(symbol_type(symbol)):
            type = type_of(argument, scope)
            if not binds_in_place(type, parameter.type):
                message = f"{action}, which must be of type `{parameter.type}`, not `{type}`"
                faults.append(Finding(argument.span, Severity.ERROR, CODE, message))
    return faults


def _may_have_unseen_overloads(call: nodes.Call, scope: Scope) -> bool:
    is_free = any(found.receiver is None and not found.symbol.is_builtin for found in overloads(call, scope))
    return is_free and scope.program.has_unresolved
