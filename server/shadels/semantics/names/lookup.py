"""Finding unqualified names: through the enclosing scopes, namespaces, `using` and imports."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from shadels.semantics.inference import declared, expressions
from shadels.semantics.names import members
from shadels.semantics.names.modules import BuiltinScope, FileScope
from shadels.semantics.names.scopes import LocalScope, MemberScope, Scope, Symbol
from shadels.semantics.types import NamedType, Reference
from shadels.syntax import nodes
from shadels.syntax.nodes import Decl

if TYPE_CHECKING:
    from shadels.syntax.outlining.pieces import Members

type Mask = Callable[[Symbol], bool]
_NEVER_NAMED = (nodes.AttributeDecl, nodes.BufferDecl, nodes.AccessorDecl, nodes.EffectDecl)


def is_ordinary(symbol: Symbol) -> bool:
    """The default mask. Attributes have names of their own, and a cbuffer's name is only a label."""
    return not isinstance(symbol.decl, _NEVER_NAMED)


def is_type_or_namespace(symbol: Symbol) -> bool:
    return symbol.is_type or isinstance(symbol.decl, nodes.NamespaceDecl)


def lookup(scope: Scope, name: str, mask: Mask = is_ordinary) -> tuple[Reference, ...]:
    """The nearest declarations of a name. Functions gather their overloads from further out, nearest first."""
    if isinstance(scope, LocalScope):
        local = scope.locals.get(name)
        if local and mask(local):
            return (Reference(local, {}),)
        if scope.outside and not scope.usings:
            return lookup(scope.outside, name, mask)
    key = (name, mask)
    found: tuple[Reference, ...] | None = scope.memo.get(key)
    if found is None:
        found = scope.memo[key] = nearest(_levels_named(scope, name, mask), scope, mask)
    return found


def nearest(levels: Iterable[Iterable[Reference]], scope: Scope, mask: Mask = is_ordinary) -> tuple[Reference, ...]:
    """Apply hiding: the first level that has anything wins, but functions are joined by those of later levels."""
    found: dict[Symbol, Reference] = {}
    hidden: list[Reference] = []
    for level in levels:
        for reference in [r for r in level if mask(r.symbol) and (not found or r.symbol.is_callable)]:
            if is_visible(reference.symbol, scope):
                found.setdefault(reference.symbol, reference)
            else:
                hidden.append(reference)
        if not all(symbol.is_callable for symbol in found):
            break
    # What access control hides is still what the user meant, if nothing else is.
    return tuple(sorted(found.values() or hidden, key=_is_placeholder))


def namespace_member(namespace: Symbol, name: str, scope: Scope) -> tuple[Reference, ...]:
    parts = namespace_parts(namespace, scope)
    levels = (_declared_in(parts, name), *(_through_usings(part, name) for part in parts))
    return nearest(levels, scope)


def namespace_parts(namespace: Symbol, scope: Scope) -> list[MemberScope]:
    """Every block of a namespace that can be seen from a scope, since namespaces reopen across files."""
    memo = scope.outermost.memo
    key = (namespace_parts, namespace)
    if key not in memo:
        owner = namespace.owner
        if owner and isinstance(owner.decl, nodes.NamespaceDecl):
            around = namespace_parts(owner, scope)
        else:
            files = [*scope.file.siblings, *scope.file.imported] if scope.file else []
            around = [*files, *scope.program.builtins.parts]
        blocks = [namespace, *(symbol for part in around for symbol in part.named(namespace.name))]
        memo[key] = [s.member_scope for s in dict.fromkeys(blocks) if isinstance(s.decl, nodes.NamespaceDecl)]
    parts: list[MemberScope] = memo[key]
    return parts


def levels(scope: Scope) -> Iterator[list[MemberScope]]:
    """The groups of equally near files, namespaces and containers that are searched from a scope, innermost first."""
    for around in scope.outward():
        yield from _parts_of(around)
        yield [part for target in _usings(around) for part in _opened_by(target, around)]


def search(scope: Scope, select: Callable[[Members], Iterable[Decl]]) -> Iterator[list[Symbol]]:
    """What `select` picks from each of the `levels`: lookup under a key other than the plain name."""
    for level in levels(scope):
        if found := [part.symbol(decl) for part in level for decl in select(part.members)]:
            yield found


def is_visible(symbol: Symbol, scope: Scope) -> bool:
    """Whether Slang's access control lets code in this scope use the symbol."""
    home, decl = symbol.scope.file, symbol.decl
    if home is None or scope.file is None or scope.is_hlsl:
        return True
    if decl.modifiers and decl.has_modifier("private") and (holder := declared.this_type(symbol.scope)):
        inside = (declared.this_type(around) for around in scope.outward())
        return not isinstance(holder, NamedType) or any(
            isinstance(other, NamedType) and other.symbol is holder.symbol for other in inside
        )
    if home is scope.file or decl.has_modifier("public") or isinstance(decl, nodes.NamespaceDecl):
        return True
    if decl.has_modifier("internal"):
        return home in scope.file.siblings
    # From Slang 2026 on, a member is as visible as its type.
    is_member = symbol.owner is not None and not isinstance(symbol.owner.decl, nodes.NamespaceDecl)
    return is_member or home.exports_everything or home in scope.file.siblings


def _is_placeholder(reference: Reference) -> bool:
    decl = reference.symbol.decl
    return isinstance(decl, nodes.AggregateDecl) and (not decl.defined or decl.specialization is not None)


def _holds_members_of_a_type(scope: Scope) -> bool:
    return (
        isinstance(scope, MemberScope)
        and scope.owner is not None
        and isinstance(scope.owner.decl, (nodes.AggregateDecl, nodes.ExtensionDecl))
    )


def _levels_named(scope: Scope, name: str, mask: Mask) -> Iterator[Iterable[Reference]]:
    if _holds_members_of_a_type(scope) and (this := declared.this_type(scope)):
        found = members.find_members(this, name, scope) or _declared_in([scope], name)
        yield found
        # In HLSL a method hides the functions outside its struct.
        if scope.is_hlsl and any(mask(reference.symbol) for reference in found):
            return
    elif isinstance(scope, MemberScope):
        for parts in _parts_of(scope):
            # Of dozens of imports, few have the name.
            having = [part for part in parts if name in part.members.name_set] if len(parts) > 1 else parts
            yield _declared_in(having, name)
    else:
        yield _declared_in([scope], name)
    yield _through_usings(scope, name)
    if outer := scope.outside:
        yield lookup(outer, name, mask)


def _declared_in(scopes: Iterable[Scope], name: str) -> list[Reference]:
    return [Reference(symbol, {}) for scope in scopes for symbol in scope.named(name)]


def _parts_of(scope: Scope) -> Iterator[list[MemberScope]]:
    """A scope, then the others that count as the same. It is lazy so that a near hit opens no other file."""
    if isinstance(scope, BuiltinScope):
        yield scope.parts
    elif isinstance(scope, MemberScope):
        yield [scope]
        if isinstance(scope, FileScope):
            yield [*scope.siblings[1:]]
            yield [*scope.imported]
        elif scope.owner and isinstance(scope.owner.decl, nodes.NamespaceDecl):
            yield [part for part in namespace_parts(scope.owner, scope) if part is not scope]


def _usings(scope: Scope) -> list[Reference]:
    """What the `using` declarations of a scope name."""
    targets: list[Reference] | None = scope.memo.get(_usings)
    if targets is None:
        # Filled in place, so that each `using` is resolved with the help of those before it.
        targets = scope.memo[_usings] = []
        for using in _using_declarations(scope):
            assert isinstance(using.decl, nodes.UsingDecl)
            # In a scope of its own, because resolving this very target may be what brought us here.
            targets += expressions.resolve(using.decl.target, Scope(scope.program, using.scope, using.owner))
    return targets


def _using_declarations(scope: Scope) -> Iterable[Symbol]:
    if isinstance(scope, LocalScope):
        return scope.usings
    if isinstance(scope, BuiltinScope):
        return ()
    parts = [part for level in _parts_of(scope) for part in level]
    return [using for part in parts for using in part.introduced_by("using", nodes.UsingDecl)]


def _opened_by(target: Reference, scope: Scope) -> list[MemberScope]:
    if not isinstance(target.symbol.decl, nodes.NamespaceDecl):
        return []
    return namespace_parts(target.symbol, scope)


def _through_usings(scope: Scope, name: str) -> Iterator[Reference]:
    targets = list(_usings(scope))
    for target in targets:
        if target.symbol.name == name:
            yield target
        opened = _opened_by(target, scope)
        yield from _declared_in(opened, name)
        # What a namespace uses comes along with it.
        targets += [further for part in opened[:1] for further in _usings(part) if further not in targets]
