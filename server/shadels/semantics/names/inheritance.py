"""What a type inherits or conforms to, in its own declaration, by a constraint, or from outside by `extension`."""

from collections.abc import Callable, Iterator

from shadels.semantics.inference import declared, expressions, generics
from shadels.semantics.names.modules import reachable
from shadels.semantics.names.scopes import GenericScope, MemberScope, Scope, Symbol
from shadels.semantics.types import (
    UNKNOWN,
    AssociatedType,
    Bindings,
    ConjunctionType,
    NamedType,
    ParameterType,
    Reference,
    ScalarType,
    ThisType,
    Type,
    is_known,
    is_numeric,
)
from shadels.syntax import nodes

# `struct A<T> : A<B<T>>` would never end.
_MOST_SUPERTYPES = 64
_ABSTRACT = (ParameterType, AssociatedType, ThisType)


def context_of(type: Type, scope: Scope) -> Scope:
    """The outermost scope from which a type looks the same as from this one, where answers about it are kept."""
    if isinstance(type, _ABSTRACT):
        return next((around for around in scope.outward() if isinstance(around, GenericScope)), scope.outermost)
    return scope.outermost


def supertypes(type: Type, scope: Scope) -> list[Type]:
    """All bases and interfaces, nearest first. UNKNOWN is among them if one could not be resolved."""
    context = context_of(type, scope)
    key = (supertypes, type)
    found: list[Type] | None = context.memo.get(key)
    if found is None:
        found = context.memo[key] = []
        scope.program.unfinished.append(type)
        try:
            _gather_supertypes(type, context, found)
        finally:
            scope.program.unfinished.pop()
    return found


def _gather_supertypes(type: Type, scope: Scope, found: list[Type]) -> None:
    """In place and until nothing changes: whether `extension<T : IA> T : IB` applies depends on those found so far."""
    seen = {type}

    def add(bases: Iterator[Type]) -> None:
        for base in bases:
            if base not in seen:
                seen.add(base)
                found.append(base)

    size, visited = -1, 0
    while size < len(found) < _MOST_SUPERTYPES:
        size = len(found)
        add(_bases(type, scope, _adds_bases))
        while visited < len(found) < _MOST_SUPERTYPES:
            add(_bases(found[visited], scope, _adds_bases_to_one_type))
            visited += 1


def _adds_bases(extension: Symbol) -> bool:
    return bool(_base_expressions(extension))


def _adds_bases_to_one_type(extension: Symbol) -> bool:
    """An `extension<T : IA> T` that fits a base fits the type itself, so trying it on every base is wasted."""
    return _adds_bases(extension) and not isinstance(declared.symbol_type(extension), ParameterType)


def conforms(type: Type, interface: Type, scope: Scope) -> bool | None:
    """Whether a type is, inherits or implements another. None if that cannot be known."""
    if isinstance(interface, ConjunctionType):
        answers = {conforms(type, part, scope) for part in interface.interfaces}
        return False if False in answers else None if None in answers else True
    if not isinstance(interface, NamedType):
        return True if type == interface else None
    if interface.name == "__Scalar" and is_numeric(type):
        return isinstance(type, ScalarType)
    is_composite = is_numeric(type) and not isinstance(type, ScalarType)
    if is_composite and any(str(base) == "__Scalar" for base in supertypes(interface, scope)):
        return False
    ancestry = [type, *supertypes(type, scope)]
    matches = [other for other in ancestry if isinstance(other, NamedType) and other.symbol is interface.symbol]
    if matches:
        return True if interface in matches else None
    # The built-in declarations give every conformance to the compiler's own interfaces only for scalars.
    is_open = (interface.symbol.is_builtin and not isinstance(type, ScalarType)) or scope.program.has_unresolved
    return None if is_open or not all(map(is_known, ancestry)) or _is_template_parameter(type) else False


def extensions_of(type: Type, scope: Scope, wanted: Callable[[Symbol], bool] | None = None) -> Iterator[Reference]:
    """The extensions that apply to exactly this type. `wanted` spares resolving the targets of the others."""
    if type is UNKNOWN:
        return
    home = type.symbol.scope.outermost if isinstance(type, NamedType) else scope.outermost
    for extension in (*extensions_seen(scope.outermost, home), *_builtin_extensions(type, scope)):
        if wanted is None or wanted(extension):
            bindings = generics.match(extension, [declared.symbol_type(extension)], [type], scope)
            if bindings is not None:
                yield Reference(extension, bindings, type)


def bounds_of(parameter: Symbol) -> Iterator[Type]:
    """The interfaces that a generic type parameter must implement, by `T : I` or by its owner's `where`."""
    decl = parameter.decl
    if isinstance(decl, nodes.AssocTypeDecl):
        written = decl.bases
    else:
        written = [decl.type] if isinstance(decl, nodes.GenericParamDecl) and decl.type and not decl.is_value else []
    yield from (expressions.type_named(bound, parameter.scope) for bound in written)
    yield from _constrained(ParameterType(parameter), parameter.owner, required_only=True)


def _is_template_parameter(type: Type) -> bool:
    return isinstance(type, ParameterType) and type.symbol.scope.is_hlsl


def _bases(type: Type, scope: Scope, wanted: Callable[[Symbol], bool]) -> Iterator[Type]:
    if isinstance(type, ConjunctionType):
        yield from type.interfaces
    elif isinstance(type, ThisType):
        yield type.interface
    elif isinstance(type, ParameterType):
        yield from bounds_of(type.symbol)
    elif isinstance(type, AssociatedType):
        yield from _associated_bounds(type, scope)
    elif named := declared.declaration_of(type, scope):
        yield from _written_bases(Reference(named.symbol, named.bindings | {named.symbol: type}))
        if isinstance(named.symbol.decl, nodes.EnumDecl):
            yield from map(declared.symbol_type, scope.program.builtins.library.named("__EnumType"))
    if isinstance(type, _ABSTRACT):
        for around in scope.outward():
            if isinstance(around, GenericScope):
                yield from _constrained(type, around.owner)
    for extension in extensions_of(type, scope, wanted):
        yield from _written_bases(extension)


def _base_expressions(symbol: Symbol) -> list[nodes.Expr]:
    decl = symbol.decl
    if isinstance(decl, nodes.AggregateDecl) and decl.alias:
        return [decl.alias, *decl.bases]
    return getattr(decl, "bases", [])


def _written_bases(reference: Reference) -> Iterator[Type]:
    is_enum = isinstance(reference.symbol.decl, nodes.EnumDecl)
    for written in _base_expressions(reference.symbol):
        base = declared.type_in(written, reference)
        # An enum lists its underlying type among its bases.
        if isinstance(base, NamedType) or not is_enum:
            yield base


def _associated_bounds(type: AssociatedType, scope: Scope) -> list[Type]:
    symbol, interface = type.symbol, type.symbol.owner
    assert interface
    bindings: Bindings = {interface: type.base}
    for holder in [type.base, *supertypes(type.base, scope)]:
        if isinstance(holder, NamedType) and holder.symbol is interface:
            bindings |= holder.bindings
    own = declared.symbol_type(symbol)
    constrained = [*_constrained(own, symbol), *_constrained(own, interface)]
    return [*_written_bases(Reference(symbol, bindings)), *(declared.substitute(b, bindings) for b in constrained)]


def _constrained(type: Type, owner: Symbol | None, *, required_only: bool = False) -> Iterator[Type]:
    """What the `where` clauses of a declaration say that a type is."""
    name = type.symbol.name if isinstance(type, (ParameterType, AssociatedType)) else "This"
    if owner is None:
        return
    for constraint in owner.decl.constraints:
        is_relevant = constraint.subject.last.text == name and not (required_only and _is_optional(constraint))
        if (
            constraint.relation
            and is_relevant
            and expressions.type_named(constraint.subject, owner.header_scope) == type
        ):
            yield from (expressions.type_named(bound, owner.header_scope) for bound in constraint.bounds)


def _is_optional(constraint: nodes.Constraint) -> bool:
    return "optional" in constraint.first.source.text[constraint.first.start : constraint.subject.first.start]


def _builtin_extensions(type: Type, scope: Scope) -> list[Symbol]:
    """Each built-in extension names its target, so the index finds it and the others are never read."""
    named = declared.declaration_of(type, scope)
    if named is None or not named.symbol.is_builtin:
        return []
    return scope.program.builtins.library.introduced_by(named.name, nodes.ExtensionDecl)


def extensions_seen(scope: Scope, home: Scope) -> list[Symbol]:
    """The users' extensions that a file imports, and those of the module that declares the type."""
    key = (extensions_seen, home)
    if key not in scope.memo:
        files: list[MemberScope] = [*scope.file.siblings, *scope.file.imported] if scope.file else []
        files += home.file.siblings if home.file else []
        parts = reachable([*files, *scope.program.builtins.declaration_files], MemberScope.namespaces)
        scope.memo[key] = [symbol for part in parts for symbol in part.introduced_by("extension", nodes.ExtensionDecl)]
    found: list[Symbol] = scope.memo[key]
    return found
