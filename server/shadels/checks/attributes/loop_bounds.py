"""A loop in a differentiable function says nothing of how often it runs, and Slang cannot work that out."""

from collections.abc import Iterator

from shadels.attributes import rules
from shadels.attributes.edits import is_as_written
from shadels.attributes.help import example
from shadels.attributes.targets import listed
from shadels.checks.registry import check_node
from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.uses import attributes_of, imagined_use
from shadels.semantics.constants import Kind, evaluate
from shadels.semantics.names.scopes import LambdaScope, Scope
from shadels.semantics.walk import scope_after
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity
from shadels.syntax.source import Span
from shadels.syntax.tokens import tokens_in

_WITHOUT_VALUE = (Kind.NOT_CONSTANT, Kind.GENERIC, Kind.SPECIALIZATION)


@check_node(nodes.LoopStmt)
def unbounded_loop(loop: nodes.LoopStmt, scope: Scope) -> Iterator[Finding]:
    function = scope.owner
    if function is None or not function.decl.attributes or any(isinstance(s, LambdaScope) for s in scope.chain()):
        return
    asking = [use for use in attributes_of(function.decl, function.scope) if rules.has_flag(use, "__needsBoundedLoops")]
    if not asking or any(rules.has_flag(use, "__boundsLoop") for use in attributes_of(loop, scope)):
        return
    if _leaves_at_once(loop.body) or not _count_is_unknown_to_slang(loop, scope):
        return
    bounds = catalog_of(scope.program).marked("__boundsLoop")
    names = listed([f"`[{each.name}]`" for each in bounds], "or")
    message = f"a loop in a `[{asking[0].node.name}]` function needs {names}, unless it counts between constants"
    start = Span(loop.first.source, loop.first.start, loop.first.start)
    texts = [example(imagined_use(each, loop, scope)) for each in bounds if each.parameters[0].default is None]
    fixes = tuple(Fix(f"Add `{t}`", (Edit(start, f"{t} "),)) for t in texts if t and is_as_written(loop.first))
    yield Finding(_keyword(loop), Severity.ERROR, "attribute-missing", message, fixes=fixes)


def _keyword(loop: nodes.LoopStmt) -> Span:
    after = loop.attributes[-1].close.end if loop.attributes else loop.first.start
    following = tokens_in(Span(loop.first.source, after, max(after, loop.body.first.end)))
    return following[0].span if following else loop.first.span


def _leaves_at_once(body: nodes.Stmt) -> bool:
    """A loop whose body always leaves it is no loop to the compiler."""
    if isinstance(body, nodes.BlockStmt):
        return any(map(_leaves_at_once, body.statements))
    if isinstance(body, nodes.IfStmt):
        return body.otherwise is not None and _leaves_at_once(body.then) and _leaves_at_once(body.otherwise)
    return isinstance(body, nodes.ReturnStmt) or (isinstance(body, nodes.JumpStmt) and body.keyword.text == "break")


def _count_is_unknown_to_slang(loop: nodes.LoopStmt, scope: Scope) -> bool:
    condition = loop.condition
    if not isinstance(condition, nodes.Expr):
        return condition is None
    if not isinstance(loop, nodes.ForStmt):
        test = evaluate(condition, scope)
        return test.kind is Kind.NOT_CONSTANT or bool(test.value)
    if not isinstance(condition, nodes.Binary):
        return False
    inside = scope_after(loop.initializer, scope)
    sides = [evaluate(side, inside).kind for side in (condition.left, condition.right)]
    counters = loop.initializer.declarations if isinstance(loop.initializer, nodes.DeclStmt) else []
    starts = [evaluate(start, scope).kind for each in counters[:1] if (start := getattr(each, "initializer", None))]
    is_bound_open = all(kind in _WITHOUT_VALUE for kind in sides) or any(kind in _WITHOUT_VALUE for kind in starts)
    is_step_uneven = isinstance(loop.step, nodes.Assign) and loop.step.operator.text in ("*=", "/=", "<<=", ">>=")
    return is_bound_open or is_step_uneven or condition.operator.text == "!="
