"""Runs the expressions of declaration files for one attribute, in the bounded constant evaluator.

Whatever is not known is None and spreads, so that a rule which cannot be decided says nothing.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from shadels.attributes import facts
from shadels.semantics.attributes.catalog import TRAITS, Catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration, Clause, members_of, trait_name, word_of
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.constants import UNKNOWN_VALUE, Constant, Evaluator, Kind, LimitExceeded, known
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import SCALARS
from shadels.syntax import nodes
from shadels.syntax.findings import Severity
from shadels.syntax.nodes import Decl, Expr
from shadels.syntax.options import Dialect, Options
from shadels.syntax.parsing.parser import parse_expression
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import tokens_in

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
SEVERITIES = frozenset(Severity)


class EndlessRule(Exception):
    def __init__(self, clause: Clause) -> None:
        self.clause = clause


class _Frame(NamedTuple):
    """The method or clause that is running."""

    use: AttributeUse
    owner: Decl
    locals: dict[str, Constant]
    is_static: bool = False


def value(expr: Expr | None, clause: Clause, use: AttributeUse, extra: Mapping[str, Any] | None = None) -> Any:
    """The value of one of a clause's arguments. `extra` holds names that only this kind of clause has."""
    if expr is None:
        return None
    frame = _Frame(use, clause.owner, {name: _constant(each) for name, each in (extra or {}).items()})
    try:
        return _RuleEvaluator(frame).evaluate(expr, use.scope.program.builtins).value
    except LimitExceeded, RecursionError:
        raise EndlessRule(clause) from None


def quiet_value(expr: Expr | None, clause: Clause, use: AttributeUse) -> Any:
    """Like `value`, for callers that leave it to the checks to report a rule that never ends."""
    try:
        return value(expr, clause, use)
    except EndlessRule:
        return None


def places(call: nodes.Call, clause: Clause, use: AttributeUse) -> list[Span]:
    """What a call such as `parameter(0)` lists, where an expression would only see how many."""
    found = _call_fact(call.callee.last.text, use, [quiet_value(each, clause, use) for each in call.arguments])
    return found if isinstance(found, list) else []


def _call_fact(name: str, use: AttributeUse, values: Sequence[Any]) -> Any:
    fact = facts.FUNCTIONS.get(name)
    fits = fact and fact.takes(len(values)) and all(isinstance(each, fact.argument_type) for each in values)
    return fact.compute(use, *values) if fact and fits else None


def applies(clause: Clause, use: AttributeUse) -> bool:
    condition = clause.option("when")
    return condition is None or bool(quiet_value(condition, clause, use))


def has_flag(use: AttributeUse, modifier: str) -> bool:
    return use.declaration is not None and any(applies(each, use) for each in use.declaration.modifiers(modifier))


def severity_of(clause: Clause, use: AttributeUse) -> Severity | None:
    """A rule warns unless it says otherwise. None means that it says nothing here."""
    written = clause.option("severity")
    return _as_severity(value(written, clause, use)) if written else Severity.WARNING


def setting(use: AttributeUse, modifier: str, **extra: Any) -> Severity | None:
    """The severity that a modifier such as `__misplaced(warning)` sets."""
    clause = use.declaration.nearest(modifier) if use.declaration else None
    return _as_severity(value(clause.subjects[0], clause, use, extra)) if clause and clause.subjects else None


def text(expr: Expr | None, clause: Clause, use: AttributeUse, unknown: str | None = "?") -> str | None:
    """A string with each `{expression}` in it filled in. With `unknown=None` it is None if one is not known."""
    template = value(expr, clause, use)
    if not isinstance(template, str):
        return None
    values = [value(placeholder_expression(each), clause, use) for each in PLACEHOLDER.findall(template)]
    if unknown is None and None in values:
        return None
    shown = (unknown or "" if each is None else shown_value(each) for each in values)
    return PLACEHOLDER.sub(lambda _: next(shown), template)


def shown_value(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else f"{value:g}" if isinstance(value, float) else str(value)


@lru_cache(maxsize=256)
def placeholder_expression(written: str) -> Expr:
    return parse_expression(tokens_in(Span(Source("", written), 0, len(written))), Options(Dialect.SLANG))


def find_static(catalog: Catalog, holder: str, name: str) -> tuple[Decl, Decl] | None:
    """A static constant or method of a class or interface, and what declares it."""
    for trait in catalog.traits(holder) if catalog.find(holder, *TRAITS) else ():
        for member in members_of(trait):
            if member.name and member.name.text == name and member.has_modifier("static"):
                return member, trait
    return None


def sees_statics_unqualified(owner: Decl, is_static: bool) -> bool:
    """A default or a verifier belongs to the concrete attribute, to which its interface's statics are foreign."""
    return is_static or isinstance(owner, nodes.AttributeClassDecl)


def may_reach(member: Decl, holder: Decl, owner: Decl, is_static: bool) -> bool:
    return not member.has_modifier("private") or (holder is owner and sees_statics_unqualified(owner, is_static))


def _as_severity(value: object) -> Severity | None:
    return Severity(value) if isinstance(value, str) and value in SEVERITIES else None


def _constant(value: Any) -> Constant:
    if value is None:
        return UNKNOWN_VALUE
    # A list of places counts as their number.
    value = len(value) if isinstance(value, list) else value
    # Wide, so that the product of three sizes does not wrap around into range.
    return known(value, SCALARS["int64_t"] if type(value) is int else None)


class _RuleEvaluator(Evaluator):
    def __init__(self, frame: _Frame) -> None:
        super().__init__()
        self.frame = frame

    @property
    def declaration(self) -> AttributeDeclaration:
        assert self.frame.use.declaration
        return self.frame.use.declaration

    def name(self, expr: nodes.Name | nodes.Member | nodes.GenericApp, scope: Scope) -> Constant:
        name, frame, catalog = expr.last.text, self.frame, self.declaration.catalog
        if name in frame.locals:
            return frame.locals[name]
        if self.declaration.position_of(name) is not None:
            return _constant(frame.use.value(name))
        if static := self._own_static(name):
            return self._run(*static, frame.use, (), scope)
        if name in facts.VALUES:
            return _constant(facts.VALUES[name](frame.use))
        if name in SEVERITIES or ((stages := catalog.value_set("Stage")) and stages.holds(name)):
            return known(name)
        constant = catalog.find(name, nodes.VarDecl)
        return self._run(constant, constant, frame.use, (), scope) if constant else UNKNOWN_VALUE

    def member(self, expr: nodes.Member, scope: Scope) -> Constant:
        return self._qualified(expr, None, scope)

    def index(self, expr: nodes.Index, scope: Scope) -> Constant:
        return UNKNOWN_VALUE

    def call(self, expr: nodes.Call, scope: Scope) -> Constant:
        name, use = expr.callee.last.text, self.frame.use
        if isinstance(expr.callee, nodes.Member):
            return self._qualified(expr.callee, self._arguments(expr, scope), scope)
        if method := self.declaration.methods.get(name) or self._own_static(name):
            return self._run(*method, use, self._arguments(expr, scope), scope)
        builtin = facts.FUNCTIONS.get(name)
        if builtin is None:
            return super().call(expr, scope) if name in SCALARS else UNKNOWN_VALUE
        if builtin.takes_names:
            return _constant(_call_fact(name, use, [*map(word_of, expr.arguments)]))
        return _constant(_call_fact(name, use, [argument.value for argument in self._arguments(expr, scope)]))

    def _arguments(self, call: nodes.Call, scope: Scope) -> list[Constant]:
        return [self.evaluate(argument, scope) for argument in call.arguments]

    def _own_static(self, name: str) -> tuple[Decl, Decl] | None:
        frame = self.frame
        if not sees_statics_unqualified(frame.owner, frame.is_static):
            return None
        static = find_static(self.declaration.catalog, trait_name(frame.owner), name)
        return static if static and static[1] is frame.owner else None

    def _qualified(self, expr: nodes.Member, arguments: Sequence[Constant] | None, scope: Scope) -> Constant:
        """A static, or a parameter or method of another attribute on the same target."""
        holder, name, frame = word_of(expr.base) if expr.base else "", expr.name.text, self.frame
        if static := find_static(self.declaration.catalog, holder, name):
            is_reachable = may_reach(*static, frame.owner, frame.is_static)
            return self._run(*static, frame.use, arguments or (), scope) if is_reachable else UNKNOWN_VALUE
        if (cases := self.declaration.catalog.value_set(holder)) and cases.holds(name):
            return known(name)
        other = facts.sibling(frame.use, holder)
        if other is None or other.declaration is None:
            return UNKNOWN_VALUE
        if arguments is None:
            return _constant(other.value(name))
        method = other.declaration.methods.get(name)
        return self._run(*method, other, arguments, scope) if method else UNKNOWN_VALUE

    def _run(
        self, member: Decl, owner: Decl, use: AttributeUse, arguments: Sequence[Constant], scope: Scope
    ) -> Constant:
        """Call a method, or evaluate a constant."""
        outer, parameters = self.frame, getattr(member, "parameters", ())
        if len(parameters) != len(arguments):
            return UNKNOWN_VALUE
        locals = {each.name.text: argument for each, argument in zip(parameters, arguments, strict=True) if each.name}
        self.frame = _Frame(use, owner, locals, member.has_modifier("static"))
        try:
            if isinstance(member, nodes.FuncDecl) and member.body:
                return self._execute(member.body.block, scope) or UNKNOWN_VALUE
            initializer = getattr(member, "initializer", None)
            return self.evaluate(initializer, scope) if initializer else UNKNOWN_VALUE
        finally:
            self.frame = outer

    def _execute(self, statement: nodes.Stmt | None, scope: Scope) -> Constant | None:
        """What the statement returns, or None if control goes on after it."""
        self.spend()
        match statement:
            case None | nodes.EmptyStmt():
                return None
            case nodes.BlockStmt():
                results = (self._execute(each, scope) for each in statement.statements)
                return next((result for result in results if result is not None), None)
            case nodes.ReturnStmt(value=nodes.Expr() as result):
                return self.evaluate(result, scope)
            case nodes.IfStmt(condition=nodes.Expr() as test):
                condition = self.evaluate(test, scope)
                if condition.kind is Kind.KNOWN:
                    return self._execute(statement.then if condition.value else statement.otherwise, scope)
            case nodes.DeclStmt():
                for local in statement.declarations:
                    if isinstance(local, nodes.VarDecl) and local.name and local.initializer:
                        self.frame.locals[local.name.text] = self.evaluate(local.initializer, scope)
                return None
        return UNKNOWN_VALUE
