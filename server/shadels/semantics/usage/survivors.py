"""Which globals an entry point surely still uses after optimising.

DXC assigns registers only to what is left after inlining, folding and dropping dead code. So this runs the entry point
symbolically: it follows calls, tracks what each value is drawn from, and counts a global as used when it reaches an
output or a side effect on a path that cannot be folded away. Whatever it cannot follow counts as unused.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.usage.expressions import THIS, Expressions, OutOfSteps
from shadels.semantics.usage.values import INPUT, UNKNOWN, Path, Value, constant, drawn_from, joined
from shadels.semantics.walk import scope_after
from shadels.syntax import nodes

_RESULT = "result"
_DEEPEST_CALL = 12


def surely_used(function: Symbol) -> frozenset[Symbol]:
    """A `cbuffer` stands for its fields."""
    run = _Run()
    with suppress(OutOfSteps, RecursionError):
        parameters = function.parameters
        result = run.inline(function, [drawn_from([INPUT]).computed(each) for each in parameters], UNKNOWN)
        run.keep(result, *(run.read(parameter) for parameter in parameters if direction_of(parameter).writes))
    return frozenset(source for source in run.kept if isinstance(source, Symbol))


class _Run(Expressions):
    def __init__(self) -> None:
        super().__init__()
        self.calls: list[Symbol] = []
        # For each open function, loop and switch: the keyword that leaves it, and the paths that have done so.
        self.exits: list[tuple[str, list[Path | None]]] = []

    @contextmanager
    def meeting(self, keyword: str = "") -> Iterator[list[Path | None]]:
        """Afterwards the current path is the join of itself, the paths in the list and those that left by `keyword`."""
        assert self.path
        was_sure, control = self.path.is_sure, self.path.control
        jumps = sum(len(paths) for _, paths in self.exits)
        self.exits.append((keyword, []))
        yield self.exits[-1][1]
        self.path = joined([self.path, *self.exits.pop()[1]], self.initial)
        if self.path and jumps == sum(len(paths) for _, paths in self.exits):
            self.path.is_sure, self.path.control = was_sure, control

    def either(self, condition: Value, then: Callable[[], object], otherwise: Callable[[], object]) -> None:
        if self.path:
            with self.meeting() as finished:
                self.path, failing = self.path.split(condition)
                then()
                finished.append(self.path)
                self.path = failing
                otherwise()

    def inline(self, function: Symbol, arguments: Sequence[Value], this: Value) -> Value:
        decl = function.decl
        body = decl.body if isinstance(decl, nodes.CallableDecl) else None
        can_follow = body and function not in self.calls and len(self.calls) < _DEEPEST_CALL
        for parameter, argument in zip(function.parameters, arguments, strict=False):
            self.write(parameter, argument if can_follow else UNKNOWN)
        self.write(THIS, this if can_follow else UNKNOWN)
        self.write(_RESULT, UNKNOWN)
        if body and can_follow and self.path:
            self.calls.append(function)
            with self.meeting("return"):
                self.run(body.block, function.body_scope)
            self.calls.pop()
        return self.read(_RESULT)

    def run(self, statement: nodes.Stmt | None, scope: Scope) -> None:
        if self.path and (handler := self._STATEMENTS.get(type(statement))):
            handler(self, statement, scope)

    def block(self, block: nodes.BlockStmt, scope: Scope) -> None:
        for statement in block.statements:
            self.run(statement, scope)
            scope = scope_after(statement, scope)

    def declare(self, statement: nodes.DeclStmt, scope: Scope) -> None:
        for decl in statement.declarations:
            if isinstance(decl, nodes.VarDecl):
                symbol = scope.symbol(decl)
                self.write(symbol, self.initializer(symbol))
            scope = scope.after(decl)

    def test(self, condition: nodes.Expr | nodes.VarDecl | None, scope: Scope) -> Value:
        if condition is None:
            return constant(1)
        return self.value(condition, scope) if isinstance(condition, nodes.Expr) else UNKNOWN

    def branch(self, statement: nodes.IfStmt, scope: Scope) -> None:
        self.either(
            self.test(statement.condition, scope),
            lambda: self.run(statement.then, scope_after(statement.condition, scope)),
            lambda: self.run(statement.otherwise, scope),
        )

    def loop(self, loop: nodes.LoopStmt, scope: Scope) -> None:
        """The first round runs on the real values. The second, with what changed forgotten, stands for all others."""
        if isinstance(loop, nodes.ForStmt):
            self.run(loop.initializer, scope)
            scope = scope_after(loop.initializer, scope)
        condition = constant(1) if isinstance(loop, nodes.DoWhileStmt) else self.test(loop.condition, scope)
        if self.path is None:
            return
        with self.meeting("break") as finished:
            for _ in range(2):
                self.path, leaving = self.path.split(condition) if self.path else (None, None)
                finished.append(leaving)
                if self.path is None:
                    break
                before = self.path.variables.copy()
                with self.meeting("continue"):
                    self.run(loop.body, scope_after(loop.condition, scope))
                if isinstance(loop, nodes.ForStmt) and loop.step:
                    self.value(loop.step, scope)
                condition = self.test(loop.condition, scope)
                self.forget_changes(before)

    def forget_changes(self, before: dict[Hashable, Value]) -> None:
        for key, value in self.path.variables.items() if self.path else ():
            if value is not before.get(key):
                self.write(key, value.without_numbers())

    def switch(self, switch: nodes.SwitchStmt, scope: Scope) -> None:
        subject = self.test(switch.subject, scope)
        if self.path is None or not isinstance(switch.body, nodes.BlockStmt):
            return
        cases = [case for case in switch.body.statements if isinstance(case, nodes.CaseStmt)]
        labels = {case: self.value(case.value, scope).number for case in cases if case.value}
        default = next((case for case in cases if case.value is None), None)
        is_decided = subject.number is not None and None not in labels.values()
        chosen = next((case for case, label in labels.items() if label == subject.number), default)
        start = self.path

        def arriving_at(case: nodes.CaseStmt | None) -> Path | None:
            return (start if case is chosen else None) if is_decided else start.under(subject)

        with self.meeting("break") as finished:
            finished.append(None if default else arriving_at(None))
            self.path = None
            for statement in switch.body.statements:
                if isinstance(statement, nodes.CaseStmt):
                    self.path = joined([self.path, arriving_at(statement)], self.initial)
                self.run(statement, scope)
                scope = scope_after(statement, scope)

    def jump(self, statement: nodes.JumpStmt | nodes.ReturnStmt, scope: Scope) -> None:
        keyword = "return" if isinstance(statement, nodes.ReturnStmt) else statement.keyword.text
        if keyword == "discard":
            self.keep()
            return
        if isinstance(statement, nodes.ReturnStmt) and statement.value:
            self.write(_RESULT, self.value(statement.value, scope))
        for leaves_by, paths in reversed(self.exits):
            if leaves_by == keyword:
                paths.append(self.path)
                break
        self.path = None

    _STATEMENTS: ClassVar[dict[type, Callable[[_Run, Any, Scope], object]]] = {
        nodes.BlockStmt: block,
        nodes.DeclStmt: declare,
        nodes.ExpressionStmt: lambda run, statement, scope: run.value(statement.expression, scope),
        nodes.LabelStmt: lambda run, statement, scope: run.run(statement.body, scope),
        nodes.IfStmt: branch,
        nodes.SwitchStmt: switch,
        **dict.fromkeys((nodes.ForStmt, nodes.WhileStmt, nodes.DoWhileStmt), loop),
        **dict.fromkeys((nodes.JumpStmt, nodes.ReturnStmt), jump),
    }
