"""The nodes and the scope at an offset."""

from typing import TYPE_CHECKING

from shadels.semantics.names.scopes import MemberScope, Scope
from shadels.semantics.walk import Placed, children, scope_after
from shadels.syntax import nodes

if TYPE_CHECKING:
    from shadels.semantics.program import Program
    from shadels.syntax.source import Source


def path_at(program: Program, source: Source, offset: int) -> list[Placed]:
    """The nodes that hold an offset, outermost first."""
    path: list[Placed] = []
    inner = _innermost(_members_at(program.scope, source, offset), source, offset)
    while inner:
        path.append(inner)
        node, scope = inner
        options = [placed for placed in children(node, scope) if placed[0].span.holds(source, offset)]
        if isinstance(node, nodes.ContainerDecl):
            options += _members_at(scope.symbol(node).member_scope, source, offset)
        inner = _innermost(options, source, offset)
    return path


def scope_at(program: Program, source: Source, offset: int) -> Scope:
    """The scope that a name typed at this offset would be looked up in."""
    path = path_at(program, source, offset)
    # Just past a closing brace or a semicolon, the cursor has left that statement or declaration.
    while path and path[-1][0].last.text in ("}", ";") and path[-1][0].last.end <= offset:
        path.pop()
    if not path:
        return program.scope
    node, scope = path[-1]
    if isinstance(node, nodes.ContainerDecl) and "{" in source.text[_end_of_header(node) : offset]:
        return scope.symbol(node).member_scope
    if isinstance(node, nodes.Decl):
        return scope.symbol(node).header_scope
    if isinstance(node, nodes.Lambda):
        return scope.inside(node)
    before = [placed for placed in children(node, scope) if placed[0].span.end <= offset]
    return scope_after(*before[-1]) if before else scope


def _members_at(scope: MemberScope, source: Source, offset: int) -> list[Placed]:
    return [(decl, scope) for decl in scope.members.at(source, offset)]


def _innermost(options: list[Placed], source: Source, offset: int) -> Placed | None:
    """Spans overlap where two nodes touch, in `int a, b;` and in `float x[2]`: the one that ends first is meant."""

    def rank(placed: Placed) -> tuple[bool, bool, int]:
        node = placed[0]
        is_named = isinstance(node, nodes.Decl) and node.name is not None and node.name.span.holds(source, offset)
        return not is_named, node.last.end == offset and node.last.text in ("}", ";"), node.span.end

    return min(options, key=rank, default=None)


def _end_of_header(decl: nodes.ContainerDecl) -> int:
    return max([(decl.name or decl.first).end, *(child.span.end for child in decl.children())])
