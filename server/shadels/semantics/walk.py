"""Nodes with the scopes that they stand in."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.syntax import nodes
from shadels.syntax.nodes import Node
from shadels.syntax.tokens import tokens_in

if TYPE_CHECKING:
    from shadels.syntax.source import Source

type Placed = tuple[Node, Scope]
_TAKE_BARE_WORDS = ("__requireCapability", "__has_feature")
_FIRST_VERSION_WITH_SCOPED_LOOPS = 2021


def walk(node: Node, scope: Scope) -> Iterator[Placed]:
    """A node and all inside it, parents first: into a function's body, but not into a container's members.

    Words that name no declaration are left out: the arguments of `register(t0)` and of modifiers, and the
    capabilities in `__target_switch` and `__requireCapability`.
    """
    pending = [(node, scope)]
    while pending:
        placed = pending.pop()
        yield placed
        kind = type(placed[0])
        if kind is not nodes.Name and kind is not nodes.Literal:
            pending += reversed((_CHILDREN.get(kind) or _rule_for(kind))(*placed))


def children(node: Node, scope: Scope) -> list[Placed]:
    return _rule_for(type(node))(node, scope)


def member_scope(container: nodes.ContainerDecl, scope: Scope) -> MemberScope:
    return scope.symbol(container).member_scope


def declarations(scope: MemberScope, source: Source | None = None) -> Iterator[Symbol]:
    """The declarations of a scope and of the containers in it, or only those written in `source`. No locals."""
    for decl in scope.members.in_source(source) if source else scope.members:
        symbol = scope.symbol(decl)
        yield symbol
        if isinstance(decl, nodes.ContainerDecl):
            yield from declarations(symbol.member_scope, source)


def scope_after(node: Node | None, scope: Scope) -> Scope:
    """The scope of what follows a statement or a condition, which differs if that declares something."""
    if isinstance(node, nodes.Decl):
        return scope.after(node)
    if isinstance(node, nodes.DeclStmt):
        for decl in node.declarations:
            scope = scope.after(decl)
    elif isinstance(node, nodes.LabelStmt):
        return scope_after(node.body, scope)
    elif isinstance(node, nodes.ForStmt) and _leaks_counters(scope):
        return scope_after(node.initializer, scope)
    return scope


def _leaks_counters(scope: Scope) -> bool:
    return scope.is_hlsl and scope.program.options.hlsl_version < _FIRST_VERSION_WITH_SCOPED_LOOPS


def _in_same_scope(node: Node, scope: Scope) -> list[Placed]:
    return [(child, scope) for child in node.children()]


def _in_sequence(statement: nodes.Stmt, scope: Scope, *parts: Node | None) -> list[Placed]:
    placed: list[Placed] = [(attribute, scope) for attribute in statement.attributes]
    for part in parts:
        if part:
            placed.append((part, scope))
            scope = scope_after(part, scope)
    return placed


def _if(node: nodes.IfStmt, scope: Scope) -> list[Placed]:
    if isinstance(node.condition, nodes.VarDecl):
        scope.symbol(node.condition).is_condition = True
    placed = _in_sequence(node, scope, node.condition, node.then)
    # Slang's `if (let x = ...)` has no `x` where it failed.
    otherwise = scope_after(node.condition, scope) if scope.is_hlsl else scope
    return [*placed, (node.otherwise, otherwise)] if node.otherwise else placed


def _catch(node: nodes.CatchStmt, scope: Scope) -> list[Placed]:
    return [(node.body, scope), *_in_sequence(node, scope, node.parameter, node.handler)]


def _target_switch(node: nodes.TargetSwitchStmt, scope: Scope) -> list[Placed]:
    statements = node.body.statements if isinstance(node.body, nodes.BlockStmt) else [node.body]
    return _in_sequence(node, scope, *(part for part in statements if not isinstance(part, nodes.CaseStmt)))


def _call(node: nodes.Call, scope: Scope) -> list[Placed]:
    arguments = [] if node.callee.last.text in _TAKE_BARE_WORDS else node.arguments
    return [(part, scope) for part in (node.callee, *arguments)]


def _spliced_names(node: nodes.Opaque, scope: Scope) -> list[Placed]:
    """The `x` of `$x`, `$$x` and `&x` in `spirv_asm`, which is otherwise not read."""
    tokens = tokens_in(node.span) if node.first.text == "spirv_asm" and node.first.spelling is None else []
    spliced = (token for before, token in pairwise(tokens) if before.text in ("$", "&") and token.is_word)
    return [(nodes.Name(token, token, token), scope.argument_scope) for token in spliced]


def _declaration(node: nodes.Decl, scope: Scope) -> list[Placed]:
    symbol = scope.symbol(node)
    header = symbol.header_scope
    placed: list[Placed] = [
        (child, symbol.parameter_scope if isinstance(child, nodes.ParamDecl) else header) for child in node.children()
    ]
    if isinstance(node, nodes.CallableDecl) and node.body:
        placed.append((node.body.block, symbol.body_scope))
    return placed


def _variable(node: nodes.VarDecl, scope: Scope) -> list[Placed]:
    symbol = scope.symbol(node)
    return [(child, symbol.type_scope if child is node.type else symbol.header_scope) for child in node.children()]


type _Rule = Callable[[Any, Scope], list[Placed]]
_CHILDREN: dict[type, _Rule] = {
    Node: _in_same_scope,
    nodes.Binary: lambda node, scope: [(node.left, scope), (node.right, scope)],
    nodes.Member: lambda node, scope: [(node.base, scope)] if node.base else [],
    nodes.Call: _call,
    nodes.Opaque: _spliced_names,
    nodes.Lambda: lambda node, scope: _in_same_scope(node, scope.inside(node)),
    nodes.Attribute: lambda node, scope: _in_same_scope(node, scope.argument_scope),
    nodes.Semantic: lambda node, scope: [],
    nodes.Modifier: lambda node, scope: [],
    nodes.TargetSwitchStmt: _target_switch,
    nodes.Decl: _declaration,
    nodes.VarDecl: _variable,
    nodes.BlockStmt: lambda node, scope: _in_sequence(node, scope, *node.statements),
    nodes.DeclStmt: lambda node, scope: _in_sequence(node, scope, *node.declarations),
    nodes.ForStmt: lambda node, scope: _in_sequence(
        node, scope, node.initializer, node.condition, node.step, node.body
    ),
    nodes.WhileStmt: lambda node, scope: _in_sequence(node, scope, node.condition, node.body),
    nodes.SwitchStmt: lambda node, scope: _in_sequence(node, scope, node.subject, node.body),
    nodes.IfStmt: _if,
    nodes.CatchStmt: _catch,
}


def _rule_for(kind: type) -> _Rule:
    if kind not in _CHILDREN:
        _CHILDREN[kind] = _rule_for(kind.__mro__[1])
    return _CHILDREN[kind]
