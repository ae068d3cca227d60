"""Where a function relies on an `out` parameter that it cannot have written yet.

Any mention that is not plainly a read counts as a write, so that whatever is reported is certain.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from shadels.semantics.constants import Kind, evaluate
from shadels.semantics.contracts.call_sites import call_site
from shadels.semantics.contracts.places import without_parentheses
from shadels.semantics.contracts.signature import Direction
from shadels.semantics.describe import text_of
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.walk import children, walk
from shadels.syntax import nodes
from shadels.syntax.source import Span


class LapseKind(Enum):
    READ = auto()
    RETURN = auto()
    # A condition, on one side of which the function runs straight to its end without a write.
    BRANCH = auto()


class Lapse(NamedTuple):
    kind: LapseKind
    span: Span


class _Written(NamedTuple):
    """On some of the paths that lead here. Those that took the other side of one of `gaps` have not."""

    gaps: tuple[Span, ...] = ()


class _State(Enum):
    UNWRITTEN = auto()
    UNREACHABLE = auto()


_Flow = _Written | _State


def lapses_of(parameter: Symbol, function: Symbol) -> list[Lapse]:
    decl = function.decl
    assert isinstance(decl, nodes.CallableDecl) and decl.body
    if not decl.body.words.isdisjoint(("__intrinsic_asm", "spirv_asm", "__target_switch", "defer", "throw")):
        return []
    tracer, block = _Tracer(parameter.name), decl.body.block
    tracer.rely(tracer.run(block, function.body_scope, _State.UNWRITTEN), LapseKind.RETURN, block.last.span)
    return list(dict.fromkeys(tracer.lapses))


class _Tracer:
    def __init__(self, name: str) -> None:
        self.name = name
        self.lapses: list[Lapse] = []

    def run(self, node: nodes.Node | None, scope: Scope, flow: _Flow) -> _Flow:
        if node is None or flow is _State.UNREACHABLE:
            return flow
        if flow == _Written():
            return _State.UNREACHABLE if _always_leaves(node) else flow
        rule = next((self._RULES[kind] for kind in type(node).__mro__ if kind in self._RULES), _Tracer._straight)
        return rule(self, node, scope, flow)

    def rely(self, flow: _Flow, kind: LapseKind, span: Span) -> None:
        if flow is _State.UNWRITTEN:
            self.lapses.append(Lapse(kind, span))
        elif isinstance(flow, _Written):
            self.lapses += (Lapse(LapseKind.BRANCH, gap) for gap in flow.gaps)

    def _is_it(self, expr: nodes.Node | None) -> bool:
        return isinstance(expr, nodes.Name) and expr.name.text == self.name

    def _is_mentioned(self, node: nodes.Node, scope: Scope) -> bool:
        return any(self._is_it(part) or isinstance(part, nodes.Opaque) for part, _ in walk(node, scope))

    def _straight(self, node: nodes.Node, scope: Scope, flow: _Flow) -> _Flow:
        placed = list(walk(node, scope))
        if any(isinstance(part, nodes.VarDecl) and part.name and part.name.text == self.name for part, _ in placed):
            return _Written()
        mentions = [part for part, _ in placed if self._is_it(part)]
        if not mentions:
            return flow
        reads = [read for each in placed for read in map(without_parentheses, _reads(*each)) if read in mentions]
        # What the whole statement assigns to is written last.
        target = getattr(node.expression, "target", None) if isinstance(node, nodes.ExpressionStmt) else None
        if reads and all(mention in reads or mention is target for mention in mentions):
            self.rely(flow, LapseKind.READ, reads[0].span)
        return _Written()

    def _block(self, block: nodes.BlockStmt, scope: Scope, flow: _Flow) -> _Flow:
        for statement, where in children(block, scope):
            flow = self.run(statement, where, flow)
        return flow

    def _if(self, node: nodes.IfStmt, scope: Scope, flow: _Flow) -> _Flow:
        flow = self.run(node.condition, scope, flow)
        # The compilers drop the side that a constant rules out.
        is_open = isinstance(node.condition, nodes.Expr) and _is_decided_at_run_time(node.condition, scope)
        if flow is not _State.UNWRITTEN or not is_open:
            return self._unfollowed(node, scope, flow)
        sides = [self.run(side, scope, flow) for side in (node.then, node.otherwise)]
        written = [side for side in sides if isinstance(side, _Written)]
        if not written:
            return _State.UNWRITTEN if _State.UNWRITTEN in sides else _State.UNREACHABLE
        gaps = [gap for side in written for gap in side.gaps] + [node.condition.span] * (_State.UNWRITTEN in sides)
        return _Written(tuple(gaps))

    def _unfollowed(self, node: nodes.Node, scope: Scope, flow: _Flow) -> _Flow:
        """It changes nothing if it neither names the parameter nor can keep the function from going on."""
        stops = any(_may_stop(part, where) for part, where in walk(node, scope))
        return _Written() if stops or self._is_mentioned(node, scope) else flow

    def _return(self, node: nodes.ReturnStmt, scope: Scope, flow: _Flow) -> _Flow:
        self.rely(self._straight(node, scope, flow), LapseKind.RETURN, node.first.span)
        return _State.UNREACHABLE

    def _switch(self, node: nodes.SwitchStmt, scope: Scope, flow: _Flow) -> _Flow:
        """Each case is followed on its own, but not the ways out of them."""
        entry = self.run(node.subject, scope, flow)
        is_open = isinstance(node.subject, nodes.Expr) and _is_decided_at_run_time(node.subject, scope)
        if entry is _State.UNWRITTEN and is_open and isinstance(node.body, nodes.BlockStmt):
            inside: _Flow = _State.UNREACHABLE
            for statement, where in children(node.body, scope):
                is_entered = isinstance(statement, nodes.CaseStmt) and inside is _State.UNREACHABLE
                inside = entry if is_entered else self.run(statement, where, inside)
        return self._unfollowed(node, scope, entry)

    _RULES: ClassVar[dict[type, Callable[[Any, Any, Scope, _Flow], _Flow]]] = {
        nodes.BlockStmt: _block,
        nodes.IfStmt: _if,
        nodes.ReturnStmt: _return,
        nodes.SwitchStmt: _switch,
        nodes.JumpStmt: lambda self, node, scope, flow: _State.UNREACHABLE if _always_leaves(node) else flow,
        **dict.fromkeys((nodes.LoopStmt, nodes.LabelStmt, nodes.CatchStmt), _unfollowed),
    }


def _always_leaves(node: nodes.Node | None) -> bool:
    if isinstance(node, nodes.BlockStmt):
        return any(map(_always_leaves, node.statements))
    if isinstance(node, nodes.IfStmt):
        return _always_leaves(node.then) and _always_leaves(node.otherwise)
    return isinstance(node, nodes.ReturnStmt) or (isinstance(node, nodes.JumpStmt) and node.keyword.text != "discard")


def _is_decided_at_run_time(condition: nodes.Expr, scope: Scope) -> bool:
    return evaluate(condition, scope).kind is Kind.NOT_CONSTANT


def _may_stop(node: nodes.Node, scope: Scope) -> bool:
    if isinstance(node, nodes.LoopStmt):
        return not (isinstance(node.condition, nodes.Expr) and _is_decided_at_run_time(node.condition, scope))
    return isinstance(node, nodes.ReturnStmt)


def _reads(node: nodes.Node, scope: Scope) -> list[nodes.Expr]:
    """The operands whose values a node surely takes."""
    if isinstance(node, nodes.Call) and (site := call_site(node, scope)) and site.callee:
        taken = (Direction.IN, Direction.INOUT) if scope.is_hlsl else (Direction.IN,)
        arguments = () if site.callee.symbol.is_builtin else site.arguments()
        return [argument for parameter, argument in arguments if parameter.direction in taken]
    if isinstance(node, nodes.Binary):
        return [node.left, node.right]
    if isinstance(node, nodes.Assign):
        if node.operator.text != "=":
            return [node.target, node.value]
        # `x = x` is how the compilers' warning is silenced.
        return [] if text_of(node.target) == text_of(node.value) else [node.value]
    if isinstance(node, (nodes.Unary, nodes.Postfix)):
        return [node.operand] if node.operator.text in ("++", "--", "-", "!", "~") else []
    if isinstance(node, nodes.VarDecl):
        return [node.initializer] if node.initializer else []
    return [node.value] if isinstance(node, nodes.ReturnStmt) and node.value else []
