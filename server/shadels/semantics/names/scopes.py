"""Scopes, and the symbols declared directly in them. Searching through several scopes is `lookup`'s job."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from shadels.syntax import nodes
from shadels.syntax.nodes import Decl
from shadels.syntax.options import Dialect
lazy from shadels.semantics.inference.expressions import meaning

if TYPE_CHECKING:
    from shadels.semantics.inference.expressions import Meaning
    from shadels.semantics.names.modules import FileScope
    from shadels.semantics.program import Program
    from shadels.syntax.outlining.pieces import Members
    from shadels.syntax.source import Span

_TYPE_DECLARATIONS = (nodes.AggregateDecl, nodes.TypeDefDecl, nodes.AssocTypeDecl)


class Symbol:
    """A declaration in the scope where it stands. There is one per program, from `Scope.symbol`."""

    def __init__(self, decl: Decl, scope: Scope) -> None:
        self.decl = decl
        self.scope = scope
        self.name = decl.name.text if decl.name else ""
        # Declared by `if (let x = ...)`. Nodes know no parent, so the walk that finds the symbol says so.
        self.is_condition = False
        self.memo: dict[object, Any] = {}
        self._body: tuple[nodes.BlockStmt, LocalScope] | None = None

    def __repr__(self) -> str:
        return f"Symbol({self.name!r})"

    @property
    def span(self) -> Span:
        """Its name, or its first token if it has none."""
        return (self.decl.name or self.decl.first).span

    @property
    def owner(self) -> Symbol | None:
        return self.scope.owner

    @property
    def is_builtin(self) -> bool:
        return self.scope.file is None

    @property
    def is_local(self) -> bool:
        """Declared in a body, or a parameter."""
        return isinstance(self.scope, (LocalScope, ParameterScope))

    @property
    def is_type(self) -> bool:
        decl = self.decl
        return isinstance(decl, _TYPE_DECLARATIONS) or (isinstance(decl, nodes.GenericParamDecl) and not decl.is_value)

    @property
    def is_callable(self) -> bool:
        return isinstance(self.decl, (nodes.CallableDecl, nodes.SubscriptDecl))

    @property
    def is_static(self) -> bool:
        """Reached through its type, with no instance."""
        return self.is_type or isinstance(self.decl, nodes.EnumCaseDecl) or self.decl.has_modifier("static")

    @cached_property
    def header_scope(self) -> Scope:
        """Where its attributes, bases, result type and initializer stand."""
        decl, scope = self.decl, self.scope
        if isinstance(decl, nodes.AttributeDecl):
            return scope.argument_scope
        if isinstance(decl, nodes.FuncDecl) and decl.qualifier:
            return GenericScope(self, _qualified_scope(decl.qualifier, GenericScope(self, scope)))
        # Slang's `let x = x + 1` reads an outer `x`. Every other local declaration sees itself.
        if isinstance(scope, LocalScope) and (scope.is_hlsl or not isinstance(decl, nodes.VarDecl)):
            scope = scope.after(decl)
        return GenericScope(self, scope) if decl.generics or decl.constraints else scope

    @property
    def type_scope(self) -> Scope:
        """Where a variable's type stands. Neither the variable nor the parameters beside it can hide a type."""
        scope = self.scope
        if self.decl.generics:
            return self.header_scope
        return scope.parent if isinstance(scope, ParameterScope) and scope.parent else scope

    @cached_property
    def generics(self) -> list[Symbol]:
        return [self.header_scope.symbol(parameter) for parameter in self.decl.generics]

    @cached_property
    def parameter_scope(self) -> ParameterScope:
        return ParameterScope(self, self.header_scope, getattr(self.decl, "parameters", ()))

    @cached_property
    def parameters(self) -> list[Symbol]:
        return list(self.parameter_scope.symbols())

    @cached_property
    def member_scope(self) -> MemberScope:
        """Only containers have one."""
        decl = self.decl
        assert isinstance(decl, nodes.ContainerDecl)
        parent = self.parameter_scope if isinstance(decl, nodes.SubscriptDecl) else self.header_scope
        return MemberScope(parent.program, parent, self, decl.members)

    @property
    def body_scope(self) -> LocalScope:
        """Only callables with a body have one. An edit of the body replaces it, with all that it remembers."""
        decl = self.decl
        assert isinstance(decl, nodes.CallableDecl) and decl.body
        block = decl.body.block
        if self._body is None or self._body[0] is not block:
            self._body = block, LocalScope(self.parameter_scope)
        return self._body[1]


def _qualified_scope(qualifier: nodes.Expr, scope: GenericScope) -> Scope:
    """The members of the `S` in `float S::area() {...}`."""
    assert scope.parent
    found = [reference.symbol for reference in meaning(qualifier, scope).references]
    return next((symbol.member_scope for symbol in found if isinstance(symbol.decl, nodes.ContainerDecl)), scope.parent)


class Scope:
    def __init__(self, program: Program, parent: Scope | None, owner: Symbol | None) -> None:
        self.program = program
        self.parent = parent
        # The parent, or from a body the nearest scope that is not part of it.
        self.outside = parent
        # The innermost declaration around this scope.
        self.owner = owner
        self.file: FileScope | None = parent.file if parent else None
        self.meanings: dict[nodes.Expr, Meaning] = {}
        self.memo: dict[object, Any] = {}
        self._symbols: dict[Decl, Symbol] = {}

    @property
    def is_hlsl(self) -> bool:
        return self.program.options.dialect is Dialect.HLSL

    @property
    def outermost(self) -> Scope:
        """Its file, or for the built-ins their own scope."""
        return self.file or self.program.builtins

    @cached_property
    def argument_scope(self) -> ArgumentScope:
        return ArgumentScope(self.program, self, self.owner)

    def symbol(self, decl: Decl) -> Symbol:
        """The symbol of a declaration that stands in this scope."""
        symbol = self._symbols.get(decl)
        if symbol is None:
            symbol = self._symbols[decl] = Symbol(decl, self)
        return symbol

    def named(self, name: str) -> Sequence[Symbol]:
        return [symbol for symbol in self.symbols() if symbol.name == name]

    def symbols(self) -> Iterable[Symbol]:
        return ()

    def chain(self) -> Iterator[Scope]:
        """This scope and those around it, innermost first."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def outward(self) -> Iterator[Scope]:
        """Like `chain`, but one step leaves a body, however many locals it has."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.outside

    def enclosing(self, *classes: type[Decl]) -> Symbol | None:
        """The innermost declaration of these classes around this scope."""
        return next((s.owner for s in self.outward() if s.owner and isinstance(s.owner.decl, classes)), None)

    def after(self, decl: Decl) -> LocalScope:
        """The scope of what follows a local declaration."""
        following: LocalScope | None = self.memo.get(decl)
        if following is None:
            following = self.memo[decl] = LocalScope(self)
            following.declare(self.symbol(decl))
        return following

    def inside(self, node: nodes.Lambda) -> LambdaScope:
        inner: LambdaScope | None = self.memo.get(node)
        if inner is None:
            inner = self.memo[node] = LambdaScope(self, node)
        return inner


class MemberScope(Scope):
    """The declarations of a file, or those between the braces of a container."""

    def __init__(self, program: Program, parent: Scope | None, owner: Symbol | None, members: Members) -> None:
        super().__init__(program, parent, owner)
        self.members = members
        self._named: dict[str, list[Symbol]] = {}

    def named(self, name: str) -> Sequence[Symbol]:
        found = self._named.get(name)
        if found is None:
            found = self._named[name] = []
            for symbol in map(self.symbol, self.members.candidates(name)):
                if symbol.name == name and not is_out_of_line(symbol.decl):
                    found.append(symbol)
                if spills_members(symbol):
                    found += symbol.member_scope.named(name)
        return found

    def symbols(self) -> Iterator[Symbol]:
        for symbol in map(self.symbol, self.members):
            if symbol.name and not is_out_of_line(symbol.decl):
                yield symbol
            if spills_members(symbol):
                yield from symbol.member_scope.symbols()

    def namespaces(self) -> list[MemberScope]:
        return [symbol.member_scope for symbol in self.introduced_by("namespace", nodes.NamespaceDecl)]

    def introduced_by(self, keyword: str, *classes: type[Decl]) -> list[Symbol]:
        """The declarations that begin with a keyword such as `using`, found without parsing the others."""
        key = (keyword, classes)
        if key not in self.memo:
            candidates = self.members.candidates(keyword)
            self.memo[key] = [self.symbol(decl) for decl in candidates if isinstance(decl, classes)]
        found: list[Symbol] = self.memo[key]
        return found


class ArgumentScope(Scope):
    """Where words stand that need not be names, such as the arguments of an attribute. It declares nothing."""


class GenericScope(Scope):
    def __init__(self, owner: Symbol, parent: Scope) -> None:
        super().__init__(parent.program, parent, owner)
        self._generics = owner.decl.generics

    def symbols(self) -> Iterable[Symbol]:
        return map(self.symbol, self._generics)


class ParameterScope(Scope):
    def __init__(self, owner: Symbol, parent: Scope, parameters: Sequence[nodes.ParamDecl]) -> None:
        super().__init__(parent.program, parent, owner)
        self._parameters = [self.symbol(parameter) for parameter in parameters]

    def symbols(self) -> Iterable[Symbol]:
        return self._parameters


class LocalScope(Scope):
    """A point in a body. Each local declaration starts a new one, which knows all the locals before it."""

    def __init__(self, parent: Scope) -> None:
        super().__init__(parent.program, parent, parent.owner)
        before = parent if isinstance(parent, LocalScope) else None
        # Flattened, so that a lookup costs the same however many locals there are.
        self.locals: dict[str, Symbol] = before.locals.copy() if before else {}
        self.usings: tuple[Symbol, ...] = before.usings if before else ()
        self.latest: Symbol | None = None
        self.innermost_lambda: LambdaScope | None = before.innermost_lambda if before else None
        self.outside = before.outside if before else parent

    def declare(self, symbol: Symbol) -> None:
        self.latest = symbol
        if isinstance(symbol.decl, nodes.UsingDecl):
            self.usings += (symbol,)
        elif symbol.name:
            self.locals[symbol.name] = symbol
        if spills_members(symbol):
            self.locals.update((member.name, member) for member in symbol.member_scope.symbols())

    def named(self, name: str) -> Sequence[Symbol]:
        symbol = self.locals.get(name)
        return (symbol,) if symbol else ()

    def symbols(self) -> Iterable[Symbol]:
        return self.locals.values()


class LambdaScope(LocalScope):
    def __init__(self, parent: Scope, node: nodes.Lambda) -> None:
        super().__init__(parent)
        self.node = node
        self.innermost_lambda = self
        for parameter in node.parameters:
            self.declare(self.symbol(parameter))


def is_out_of_line(decl: Decl) -> bool:
    return isinstance(decl, nodes.FuncDecl) and decl.qualifier is not None


def spills_members(symbol: Symbol) -> bool:
    """Whether the members of a declaration are also found in the scope around it."""
    decl = symbol.decl
    if isinstance(decl, nodes.EnumDecl):
        if decl.has_modifier("class"):
            return False
        is_marked = any(attribute.name == "UnscopedEnum" for attribute in decl.attributes)
        return is_marked or not symbol.name or symbol.scope.is_hlsl
    return isinstance(decl, nodes.BufferDecl) or (isinstance(decl, nodes.NamespaceDecl) and not symbol.name)
