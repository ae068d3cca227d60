"""`syntax`: what the shared grammar reads, but this dialect's compiler does not."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from shadels.checks.registry import check_node
from shadels.semantics.names.scopes import Scope
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.options import Dialect
from shadels.syntax.tokens import Token

_NUMBER = re.compile(
    r"(?:0[xX][\da-fA-F_]+|0[bB][01_]+|0[0-7_]*|[1-9][\d_]*)[uUlLzZ]{0,3}"
    r"|(?:0[xX][\da-fA-F.]+(?:[pP][+-]?\d+|#INF)|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][+-]?\d+|#INF)|\d[\d_]*\.\d*|\.\d+)"
    r"(?:[fFhHlL]{0,2}|[fF]\d\d)|\d+[fFhH]{1,2}|true|false|'.*'"
)

_NEEDS = {"break": "a loop or a `switch`", "continue": "a loop", "case": "a `switch`"}


class _Form(NamedTuple):
    kind: type[nodes.Node]
    # The token to blame, or something false if the node is not of this form.
    culprit: Callable[[Any, Scope], Token | bool | None]
    message: str


def _owner_is(scope: Scope, kind: type[nodes.Decl]) -> bool:
    return scope.owner is not None and isinstance(scope.owner.decl, kind)


def _declared_condition(node: nodes.IfStmt | nodes.WhileStmt, _: Scope) -> Token | bool:
    condition = node.condition
    return isinstance(condition, nodes.VarDecl) and not condition.has_modifier("let") and condition.first


def _local_function(node: nodes.DeclStmt, _: Scope) -> Token | None:
    return next((each.name for each in node.declarations if isinstance(each, nodes.FuncDecl) and each.body), None)


def _conversion(node: nodes.FuncDecl, _: Scope) -> Token | None:
    return node.name if node.name and node.name.text.startswith("operator ") else None


def _array_before_name(node: nodes.VarDecl, _: Scope) -> Token | bool:
    return (
        isinstance(node.type, nodes.Index)
        and bool(node.name and node.type.last.start < node.name.start)
        and node.type.last
    )


_IN_NEITHER = (
    _Form(nodes.DeclStmt, _local_function, "a function cannot be defined inside another"),
    _Form(nodes.NamespaceDecl, lambda node, _: not node.name and node.first, "a namespace needs a name"),
    _Form(nodes.BufferDecl, lambda node, _: not node.name and node.keyword, "a buffer needs a name"),
    _Form(nodes.FuncDecl, _conversion, "a conversion cannot be overloaded; write a named method"),
)
_FORMS = {
    Dialect.SLANG: (
        *_IN_NEITHER,
        _Form(
            nodes.TypeAliasDecl,
            lambda node, _: node.first.text == "using" and node.first,
            "Slang names a type with `typealias`, not `using`",
        ),
        _Form(
            nodes.FuncDecl,
            lambda node, _: node.qualifier and node.name,
            "Slang cannot define a member outside its type; use an `extension`",
        ),
        _Form(nodes.IfStmt, _declared_condition, "Slang declares in a condition only with `let`"),
        _Form(nodes.WhileStmt, _declared_condition, "Slang cannot declare a variable in a loop's condition"),
        _Form(
            nodes.SwitchStmt,
            lambda node, _: not isinstance(node.body, nodes.BlockStmt) and node.body.first,
            "the cases of a `switch` need braces around them in Slang",
        ),
    ),
    Dialect.HLSL: (
        *_IN_NEITHER,
        _Form(
            nodes.TypeDefDecl,
            lambda node, scope: (
                type(node) is nodes.TypeDefDecl and _owner_is(scope, nodes.AggregateDecl) and node.first
            ),
            "DXC refuses `typedef` inside a struct; write `using Name = Type;`",
        ),
        _Form(nodes.VarDecl, _array_before_name, "in HLSL the brackets of an array go after its name"),
        _Form(
            nodes.VarDecl,
            lambda node, scope: node.bit_width and scope.program.options.hlsl_version < 2021 and node.bit_width.first,
            "bit fields need HLSL 2021",
        ),
        _Form(
            nodes.Member,
            lambda node, _: node.separator.text == "->" and node.separator,
            "HLSL has no pointers; write `.`",
        ),
        _Form(
            nodes.Unary,
            lambda node, _: node.operator.text in ("*", "&") and node.operator,
            "HLSL has no pointers",
        ),
        _Form(
            nodes.JumpStmt,
            lambda node, _: node.label,
            "HLSL has no labels to jump to",
        ),
        _Form(
            nodes.Assign,
            lambda node, _: isinstance(node.value, nodes.InitList) and node.value.first,
            "in HLSL a list in braces can only initialise a variable; call a constructor",
        ),
        _Form(
            nodes.ReturnStmt,
            lambda node, _: isinstance(node.value, nodes.InitList) and node.value.first,
            "in HLSL a list in braces can only initialise a variable; return that variable",
        ),
        _Form(
            nodes.Paren,
            lambda node, _: isinstance(node.inner, nodes.Comma) and not node.inner.items and node.last,
            "expected an expression before `)`",
        ),
    ),
}


@cache
def _forms_of(dialect: Dialect, kind: type) -> list[_Form]:
    return [form for form in _FORMS[dialect] if issubclass(kind, form.kind)]


@check_node(*{form.kind for forms in _FORMS.values() for form in forms})
def form_of_the_other_dialect(node: nodes.Node, scope: Scope) -> Iterator[Finding]:
    kind: type = type(node)
    for form in _forms_of(scope.program.options.dialect, kind):
        if isinstance(token := form.culprit(node, scope), Token):
            yield Finding(token.span, Severity.ERROR, "syntax", form.message)


@check_node(nodes.Literal)
def malformed_number(node: nodes.Literal, scope: Scope) -> Iterator[Finding]:
    text = node.first.text
    if text and not _NUMBER.fullmatch(text):
        reason = "a leading 0 makes it octal" if text.isdecimal() else "check its digits and its suffix"
        yield Finding(node.span, Severity.ERROR, "syntax", f"`{text[:40]}` is not a number; {reason}")


@check_node(nodes.CallableDecl)
def stray_jump(node: nodes.CallableDecl, scope: Scope) -> Iterator[Finding]:
    """A `break`, `continue` or `case` with no loop or `switch` around it."""
    body = node.body
    # After an error or an unknown macro, the loop may be there all the same.
    if body is None or body.words.isdisjoint(_NEEDS) or body.content.parsed.damage or body.content.parsed.problems:
        return
    pending: list[tuple[nodes.Node, frozenset[str]]] = [(body.block, frozenset())]
    while pending:
        statement, allowed = pending.pop()
        if isinstance(statement, nodes.JumpStmt | nodes.CaseStmt):
            word = statement.keyword.text if isinstance(statement, nodes.JumpStmt) else "case"
            if word in _NEEDS and word not in allowed and not getattr(statement, "label", None):
                yield Finding(statement.span, Severity.ERROR, "syntax", f"`{word}` must be inside {_NEEDS[word]}")
        elif isinstance(statement, nodes.LoopStmt):
            allowed |= {"break", "continue"}
        elif isinstance(statement, nodes.SwitchStmt | nodes.TargetSwitchStmt):
            allowed |= {"break", "case"}
        pending += ((child, allowed) for child in statement.children() if isinstance(child, nodes.Stmt))
