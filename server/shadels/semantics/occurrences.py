"""The places where symbols are declared and used."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from shadels.semantics.cursor import path_at
from shadels.semantics.inference.calls import resolve_call, takes
from shadels.semantics.inference.expressions import resolve
from shadels.semantics.names.scopes import MemberScope, Scope, Symbol
from shadels.semantics.types import Reference
from shadels.semantics.walk import Placed, walk
from shadels.syntax import nodes
from shadels.syntax.tokens import Token

if TYPE_CHECKING:
    from shadels.semantics.program import Program
    from shadels.syntax.source import Source


class Occurrence(NamedTuple):
    token: Token
    # The best first. There are none for `float3`, a swizzle or an undefined name.
    references: tuple[Reference, ...]
    # A Name, a Member, or the declaration.
    node: nodes.Node
    scope: Scope
    # False where it could be any of several overloads.
    certain: bool = True
    # The call whose callee it names.
    call: nodes.Call | None = None

    @property
    def symbol(self) -> Symbol | None:
        return self.references[0].symbol if self.references else None

    @property
    def is_declaration(self) -> bool:
        return isinstance(self.node, nodes.Decl)


def occurrences(node: nodes.Node, scope: Scope, word: str | None = None) -> Iterator[Occurrence]:
    """The names in all that `walk` reaches, or only those spelled `word`, which spares resolving the others."""
    return occurrences_among(walk(node, scope), word)


def occurrence_at(program: Program, source: Source, offset: int) -> Occurrence | None:
    """The name under the cursor. One that a macro's body supplies is not written there, and does not count."""
    path = path_at(program, source, offset)
    if found := _under_cursor(path, source, offset):
        return found
    # A macro can put its arguments outside the span of the nodes around them.
    around = [placed for placed in path if isinstance(placed[1], MemberScope) and isinstance(placed[0], nodes.Decl)]
    return _under_cursor(walk(*around[-1]), source, offset) if around else None


def _under_cursor(placed: Iterable[Placed], source: Source, offset: int) -> Occurrence | None:
    def is_relevant(node: nodes.Node) -> bool:
        token = _name_of(node)
        return token is None or (token.spelling is None and token.span.holds(source, offset))

    return next(occurrences_among((item for item in placed if is_relevant(item[0])), None), None)


def _name_of(node: nodes.Node) -> Token | None:
    return node.name if isinstance(node, (nodes.Name, nodes.Member, nodes.Decl)) else None


def occurrences_among(placed: Iterable[Placed], word: str | None = None) -> Iterator[Occurrence]:
    """Like `occurrences`, for nodes that come parents first."""
    # What is around a name decides among its overloads and specializations, and the walk meets that first.
    around: dict[nodes.Node, nodes.Expr] = {}
    for node, scope in placed:
        if isinstance(node, nodes.Call):
            around[node.callee] = node
        elif isinstance(node, nodes.GenericApp):
            around[node.base] = around.get(node, node)
        elif (token := _name_of(node)) and token.text and word in (None, token.text):
            if isinstance(node, nodes.Decl):
                yield Occurrence(token, (Reference(scope.symbol(node), {}),), node, scope)
            elif isinstance(node, nodes.Expr):
                yield _use(token, node, scope, around.get(node))


def _use(token: Token, node: nodes.Expr, scope: Scope, around: nodes.Expr | None) -> Occurrence:
    call = around if isinstance(around, nodes.Call) else None
    found = resolve(call.callee if call else around or node, scope) or resolve(node, scope)
    if not found or not found[0].symbol.is_callable:
        return Occurrence(token, found, node, scope, True, call)
    target = resolve_call(call, scope) if call else None
    if target is None or target.callee is None:
        return Occurrence(token, found, node, scope, len(found) == 1, call)
    others = () if target.certain else (other for other in found if other.symbol is not target.callee.symbol)
    return Occurrence(token, (target.callee, *others), node, scope, target.certain, call)


def constructor_called(found: Occurrence) -> Reference | None:
    """The declared constructor that a type's name stands for in `Ray(...)`."""
    if not (found.call and found.symbol and found.symbol.is_type):
        return None
    callee = resolve_call(found.call, found.scope).callee
    return callee if callee and takes(callee.symbol, len(found.call.arguments)) else None
