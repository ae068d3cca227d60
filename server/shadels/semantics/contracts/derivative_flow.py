"""The calls in a differentiable function that a derivative has to pass through, and cannot.

As in slangc, a derivative is wanted of what is returned and of the arguments of differentiable calls, and from there
backwards through operators and local variables. Where the way back is unclear, it is not followed.
"""

from collections import defaultdict
from collections.abc import Iterator

from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.contracts.call_sites import CallSite, call_site, callee_expression
from shadels.semantics.contracts.differentiability import (
    Derivative,
    is_detached,
    is_differentiable,
    lacks_derivative,
    promised_derivative,
)
from shadels.semantics.contracts.places import is_constant
from shadels.semantics.contracts.signature import Direction
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.inference.expressions import meaning, resolve, type_of
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import UNKNOWN, is_numeric
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr

type _Value = tuple[Expr, Scope]
_PASSING_ON = (nodes.Binary, nodes.Paren, nodes.Conditional, nodes.Cast, nodes.InitList)


def blocked_calls(function: Symbol, wanted: Derivative) -> list[CallSite]:
    flow = _Flow(function, wanted)
    seen: set[Expr] = set()
    blocked = []
    while flow.demanded:
        expr, scope = flow.demanded.pop()
        if expr not in seen and (isinstance(expr, nodes.InitList) or is_differentiable(type_of(expr, scope), scope)):
            seen.add(expr)
            site = call_site(expr, scope) if isinstance(expr, nodes.Call) else None
            if site and flow.is_blocked(site, scope):
                blocked.append(site)
            flow.demanded += _differentiable_arguments(site, scope) if site else flow.sources(expr, scope)
    return blocked


class _Flow:
    def __init__(self, function: Symbol, wanted: Derivative) -> None:
        decl = function.decl
        assert isinstance(decl, nodes.CallableDecl) and decl.body
        self.wanted = wanted
        self.demanded: list[_Value] = []
        # For each local, in order: where a write ends, the value if it is known, and whether it replaces the old one.
        self.writes: dict[Symbol, list[tuple[int, _Value | None, bool]]] = defaultdict(list)
        returns_derivative = is_differentiable(symbol_type(function), function.header_scope) and not is_detached(
            function
        )
        detached: set[nodes.Node] = set()
        for node, scope in walk(decl.body.block, function.body_scope):
            if isinstance(node, (nodes.Lambda, nodes.CallableDecl)) or (
                isinstance(node, nodes.Unary) and node.operator.text == "no_diff"
            ):
                detached.update(part for part, _ in walk(node, scope))
            if node in detached:
                continue
            if isinstance(node, nodes.ReturnStmt) and node.value and returns_derivative:
                self.demanded.append((node.value, scope))
            elif isinstance(node, nodes.VarDecl) and node.initializer:
                symbol = scope.symbol(node)
                self.writes[symbol].append((node.last.end, (node.initializer, symbol.header_scope), True))
            elif isinstance(node, nodes.Assign):
                value = (node.value, scope) if isinstance(node.target, nodes.Name) else None
                self._note_write(node.target, scope, node, value, node.operator.text == "=")
            elif isinstance(node, nodes.Call) and (site := call_site(node, scope)):
                self._note_call(site, scope)

    def sources(self, expr: Expr, scope: Scope) -> Iterator[_Value]:
        """What a value other than a function's result is computed from."""
        if isinstance(expr, nodes.Name):
            yield from self._reaching(expr, scope)
        elif isinstance(expr, nodes.Call):
            if meaning(expr.callee, scope).is_type:
                yield from ((argument, scope) for argument in expr.arguments)
        elif isinstance(expr, (nodes.Member, nodes.Index)):
            yield from [(expr.base, scope)] if expr.base else []
        elif isinstance(expr, _PASSING_ON) or expr.first.text == "-":
            yield from ((part, scope) for part in expr.children() if isinstance(part, Expr))

    def is_blocked(self, site: CallSite, scope: Scope) -> bool:
        callee = site.callee.symbol if site.callee else None
        if callee is None:
            # A lambda's own type says whether it is differentiable, but a `functype` never is.
            found = resolve(site.call.callee, scope)
            if not (found and isinstance(getattr(found[0].symbol.decl, "type", None), nodes.FuncType)):
                return False
        elif not _is_judged(callee, site):
            return False
        varies = any(self._varies(*argument) for argument in _differentiable_arguments(site, scope))
        # A bare method call passes the caller's own `this`.
        varies |= isinstance(callee_expression(site.call), nodes.Name) and _takes_differentiable_this(site, scope)
        return varies and (callee is None or lacks_derivative(callee, self.wanted, scope))

    def _note_call(self, site: CallSite, scope: Scope) -> None:
        if site.callee and promised_derivative(site.callee.symbol) >= self.wanted:
            self.demanded += _differentiable_arguments(site, scope)
        for parameter, argument in site.arguments():
            if parameter.direction.writes:
                self._note_write(argument, scope, site.call, None, True)

    def _note_write(self, target: Expr, scope: Scope, node: nodes.Node, value: _Value | None, replaces: bool) -> None:
        while isinstance(target, (nodes.Member, nodes.Index)) and target.base:
            target = target.base
        for found in resolve(target, scope)[:1]:
            self.writes[found.symbol].append((node.last.end, value, replaces))

    def _reaching(self, name: nodes.Name, scope: Scope) -> Iterator[_Value]:
        """The values written to a local since it was last replaced."""
        locals = [found.symbol for found in resolve(name, scope)[:1] if found.symbol.is_local]
        earlier = [write for symbol in locals for write in self.writes[symbol] if write[0] <= name.first.start]
        for _, value, replaces in reversed(earlier):
            yield from [value] if value else []
            if replaces:
                return

    def _varies(self, expr: Expr, scope: Scope) -> bool:
        """A call on constants alone counts as a constant."""
        pending, seen = [(expr, scope)], set()
        while pending:
            for node, where in walk(*pending.pop()):
                if isinstance(node, nodes.Name) and node not in seen:
                    seen.add(node)
                    symbols = [found.symbol for found in resolve(node, where)[:1]]
                    if node.name.text == "this" or any(map(_is_input, symbols)):
                        return True
                    pending += self._reaching(node, where)
        return False


def _is_judged(callee: Symbol, site: CallSite) -> bool:
    """Of the built-ins, only the arithmetic ones are sure to be marked if they are differentiable."""
    is_marked = not callee.is_builtin or is_numeric(site.signature.result)
    return is_marked and isinstance(callee.decl, nodes.FuncDecl) and not is_detached(callee)


def _is_input(symbol: Symbol) -> bool:
    if isinstance(symbol.decl, nodes.ParamDecl):
        return True
    return isinstance(symbol.decl, nodes.VarDecl) and not symbol.is_local and not is_constant(symbol)


def _differentiable_arguments(site: CallSite, scope: Scope) -> list[_Value]:
    excluded = [each.name for each in site.callee.symbol.parameters if is_detached(each)] if site.callee else []
    pairs = [pair for pair in site.arguments() if pair[0].direction is Direction.IN and pair[0].name not in excluded]
    # A parameter pack has the types of its arguments.
    typed = ((type_of(argument, scope) if each.type is UNKNOWN else each.type, argument) for each, argument in pairs)
    values = [(argument, scope) for type, argument in typed if is_differentiable(type, scope)]
    callee = callee_expression(site.call)
    if isinstance(callee, nodes.Member) and callee.base and _takes_differentiable_this(site, scope):
        values.append((callee.base, scope))
    return values


def _takes_differentiable_this(site: CallSite, scope: Scope) -> bool:
    this, method = site.signature.context, site.callee and site.callee.symbol
    if this is None or method is None or find_attribute(method.decl, method.scope, "NoDiffThisAttribute"):
        return False
    return is_differentiable(this.type, scope)
