"""Typed nodes for declarations, statements and expressions.

Types are written with expression nodes, since `a<b>`, `a.b` and `a[2]` can be either. Nodes hold no parent and no
meaning, because one node may serve several compilations. They compare by identity.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, dataclass_transform

from shadels.syntax.source import Span
from shadels.syntax.tokens import Token, span_between

if TYPE_CHECKING:
    from shadels.syntax.outlining.pieces import Body, Members


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def node[Class](cls: type[Class]) -> type[Class]:
    return dataclass(eq=False, repr=False, match_args=False)(cls)


@node
class Node:
    first: Token
    last: Token

    @property
    def span(self) -> Span:
        return span_between(self.first, self.last)

    def children(self) -> Iterator[Node]:
        """The nodes directly inside this one. It stops at `Members` and at a `Body`, which are parsed on demand."""
        for value in vars(self).values():
            if isinstance(value, Node):
                yield value
            elif type(value) is list:
                for item in value:
                    if isinstance(item, Node):
                        yield item


def descendants(root: Node) -> Iterator[Node]:
    """A node and all that `children` reaches, parents first."""
    pending = [root]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(list(current.children())))


# Expressions and types


class Expr(Node):
    pass


class Missing(Expr):
    """Stands where half-typed code lacks an expression or a type."""


class Opaque(Expr):
    """Text with a syntax of its own, such as `spirv_asm { ... }` or `sampler_state { ... }`."""


@node
class Name(Expr):
    """Also `this`, `This`, `none`, `nullptr`, `sizeof`, `countof` and `fwd_diff`; `operator+` is one token."""

    name: Token


class Literal(Expr):
    """A number, a character, `true` or `false`; the text is `first.text`."""


@node
class StringLiteral(Expr):
    """Adjacent strings, which join."""

    parts: list[Token]


@node
class Member(Expr):
    """`base.name`, `base->name`, `base::name`, or `::name` with no base. A half-typed name is an empty token."""

    base: Expr | None
    separator: Token
    name: Token


@node
class GenericApp(Expr):
    base: Expr
    arguments: list[Expr]


@node
class Index(Expr):
    """A subscript or an array type. `float x[2][3]` has the type Index(Index(float, 3), 2); `x[]` has no argument."""

    base: Expr
    arguments: list[Expr]


@node
class Call(Expr):
    callee: Expr
    open: Token
    arguments: list[Expr]


@node
class Unary(Expr):
    """A prefix operator, or one of `try`, `no_diff`, `each`, `expand`, `new` and `sizeof` without parentheses."""

    operator: Token
    operand: Expr


@node
class Postfix(Expr):
    operand: Expr
    operator: Token


@node
class Binary(Expr):
    """Also `is`, `as`, and `&` between interfaces.

    The parser knows no type names: `(T)-1` comes as a Binary on a Paren, and `(T)(x)` as a Call of a Paren, unless
    T is a built-in scalar, vector or matrix.
    """

    left: Expr
    operator: Token
    right: Expr


@node
class Assign(Expr):
    """`=` and the compound forms."""

    target: Expr
    operator: Token
    value: Expr


@node
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@node
class Cast(Expr):
    type: Expr
    operand: Expr


@node
class Paren(Expr):
    inner: Expr


@node
class Comma(Expr):
    """`a, b`. Inside a Paren it is a tuple from Slang 2026 on, and `()` is a Paren around an empty one."""

    items: list[Expr]


@node
class InitList(Expr):
    items: list[Expr]


@node
class Lambda(Expr):
    parameters: list[ParamDecl]
    body: Expr | BlockStmt


@node
class ModifiedType(Expr):
    """`unsigned int`, `unorm float4`, `no_diff float`, `struct S`, `each T` and so on, where only a type can stand."""

    modifier: Token
    base: Expr


@node
class PointerType(Expr):
    """`T*`, or the reference `T&`: see `last.text`."""

    base: Expr


@node
class FuncType(Expr):
    parameters: list[Expr]
    result: Expr


@node
class NamedArgument(Expr):
    """`code: "x"`, in the arguments of `verify` and of a modifier."""

    name: Token
    value: Expr


# What decorates declarations and statements


@node
class Attribute(Node):
    """One attribute, unchecked. It spans its name and arguments; `[]` holds one whose name is an empty token."""

    parts: list[Token]
    # None without parentheses.
    arguments: list[Expr] | None
    # The brackets, which the attributes of `[a, b]` share.
    open: Token = field(init=False)
    close: Token = field(init=False)
    double: bool = False
    # Written as in `struct [name] S`.
    after_keyword: bool = False

    @property
    def name(self) -> str:
        """As written, such as "vk::binding". A leading `::` is an empty first part."""
        return "::".join(part.text for part in self.parts)

    @property
    def name_span(self) -> Span:
        return span_between(self.parts[0], self.parts[-1])


@node
class Modifier(Node):
    """`static`, `inout`, `row_major`, or one with arguments, such as `__attributeTarget(LoopStmt)`."""

    name: Token
    arguments: list[Expr]


@node
class Semantic(Node):
    """What follows a colon: `SV_Target`, `register(t0, space1)`, `packoffset(c0.x)` or `read(caller)`."""

    name: Token
    arguments: list[Expr] | None


@node
class Constraint(Node):
    """A `where` clause: `subject : bounds`, `subject == bounds[0]`, or another form with no relation."""

    subject: Expr
    relation: Token | None
    bounds: list[Expr]


# Declarations


@node
class Decl(Node):
    """The declarators of `int a, b;` are separate nodes that share their first token, type and decorations."""

    name: Token | None
    attributes: Sequence[Attribute] = field(default=(), kw_only=True)
    modifiers: Sequence[Modifier] = field(default=(), kw_only=True)
    # From `<...>` after the name, `__generic<...>` or `template <...>`.
    generics: Sequence[GenericParamDecl] = field(default=(), kw_only=True)
    constraints: Sequence[Constraint] = field(default=(), kw_only=True)

    def has_modifier(self, name: str) -> bool:
        return any(modifier.name.text == name for modifier in self.modifiers)


class EmptyDecl(Decl):
    """A lone `;`, attributes with nothing after them yet, or a declaration that says nothing to us."""


@node
class VarDecl(Decl):
    """A global, field or local. With `let` or `var`, the keyword is among the modifiers and the type may be None."""

    type: Expr | None
    initializer: Expr | None
    semantics: list[Semantic]
    bit_width: Expr | None = None


class ParamDecl(VarDecl):
    """Its initializer is the default. Also `param x: int;` in an attribute interface."""


@node
class GenericParamDecl(Decl):
    """A type parameter's `type` is its bound; a value parameter's is its type. Packs carry the modifier `each`."""

    is_value: bool
    type: Expr | None
    default: Expr | None


@node
class CallableDecl(Decl):
    parameters: list[ParamDecl]
    result: Expr | None
    body: Body | None
    semantics: Sequence[Semantic] = field(default=(), kw_only=True)
    throws: Expr | None = field(default=None, kw_only=True)


@node
class FuncDecl(CallableDecl):
    """An operator's name is one token, such as `operator+`, `operator()` or `operator float`."""

    # The `S` of `float S::area() {...}`.
    qualifier: Expr | None = None
    # The `<bool>` of `template <> bool twice<bool>(bool x)`.
    specialization: list[Expr] | None = None


class ConstructorDecl(CallableDecl):
    """Named `__init`."""


class AccessorDecl(CallableDecl):
    """Named `get`, `set` or `ref`."""


@node
class ContainerDecl(Decl):
    members: Members


@node
class PropertyDecl(ContainerDecl):
    """Its members are accessors."""

    type: Expr


@node
class SubscriptDecl(ContainerDecl):
    """Named `__subscript`; its members are accessors."""

    parameters: list[ParamDecl]
    result: Expr | None


class NamespaceDecl(ContainerDecl):
    """`namespace a::b {}` comes as `a` holding `b`."""


@node
class BufferDecl(ContainerDecl):
    """`cbuffer` or `tbuffer`."""

    keyword: Token
    semantics: list[Semantic]


@node
class AggregateDecl(ContainerDecl):
    """In `struct {...} x;` the variable follows as its own node, whose type is a Name made of `keyword`."""

    keyword: Token
    bases: list[Expr]
    # False for `struct S;`, and for `struct S : I = Other;`, which sets `alias`.
    defined: bool = True
    alias: Expr | None = None
    # The `<int>` of `template <> struct S<int>`.
    specialization: list[Expr] | None = None


class StructDecl(AggregateDecl):
    pass


class ClassDecl(AggregateDecl):
    pass


class InterfaceDecl(AggregateDecl):
    pass


class EnumDecl(AggregateDecl):
    """Its members are cases. `enum class` carries the modifier `class`."""


@node
class EnumCaseDecl(Decl):
    value: Expr | None


@node
class ExtensionDecl(ContainerDecl):
    """It has no name."""

    target: Expr
    bases: list[Expr]


@node
class TypeDefDecl(Decl):
    type: Expr


class TypeAliasDecl(TypeDefDecl):
    """`typealias A = B;` or `using A = B;`."""


@node
class AssocTypeDecl(Decl):
    """`associatedtype`, or a global `type_param`."""

    bases: list[Expr]


@node
class UsingDecl(Decl):
    """`using namespace a;` or `using a::b;`. It has no name."""

    target: Expr


@node
class ModuleReference(Decl):
    """It has no name. The path is dotted names, or one string."""

    path: list[Token]


class ImportDecl(ModuleReference):
    """`__exported` is a modifier."""


class IncludeDecl(ModuleReference):
    """`__include`."""


class ModuleDecl(ModuleReference):
    pass


class ImplementingDecl(ModuleReference):
    pass


class EffectDecl(Decl):
    """A `technique`, whose content is skipped."""


@node
class AttributeDecl(Decl):
    """`attribute_syntax [vk::name(parameters)] : attribute_class;`. `name` is the last of `parts`."""

    parts: list[Token]
    parameters: list[ParamDecl]
    attribute_class: Token | None


class AttributeInterfaceDecl(AggregateDecl):
    pass


class AttributeClassDecl(AggregateDecl):
    pass


@node
class VerifyDecl(Decl):
    """`verify(condition, name: value, ...);`. It has no name."""

    arguments: list[Expr]


# Statements


@node
class Stmt(Node):
    attributes: Sequence[Attribute] = field(default=(), kw_only=True)


class EmptyStmt(Stmt):
    """A lone `;`, or attributes with nothing after them yet."""


@node
class BlockStmt(Stmt):
    statements: list[Stmt]


@node
class DeclStmt(Stmt):
    """Attributes before a local declaration belong to the declarations."""

    declarations: list[Decl]


@node
class ExpressionStmt(Stmt):
    expression: Expr


@node
class IfStmt(Stmt):
    """The condition is a VarDecl in `if (let x = ...)`."""

    condition: Expr | VarDecl
    then: Stmt
    otherwise: Stmt | None


@node
class LoopStmt(Stmt):
    condition: Expr | VarDecl | None
    body: Stmt


@node
class ForStmt(LoopStmt):
    """Also `$for (i in Range(n))`, whose counter is declared by `initializer`."""

    initializer: Stmt | None
    step: Expr | None


class WhileStmt(LoopStmt):
    pass


class DoWhileStmt(LoopStmt):
    pass


@node
class SwitchStmt(Stmt):
    subject: Expr | VarDecl
    body: Stmt


@node
class TargetSwitchStmt(Stmt):
    """`__target_switch` or `__stage_switch`. Its cases name capabilities, not values."""

    body: Stmt


@node
class CaseStmt(Stmt):
    """The label alone; `default:` has no value."""

    value: Expr | None


@node
class LabelStmt(Stmt):
    label: Token
    body: Stmt


@node
class JumpStmt(Stmt):
    """`break`, `continue` or `discard`."""

    keyword: Token
    label: Token | None


@node
class ReturnStmt(Stmt):
    value: Expr | None


@node
class ThrowStmt(Stmt):
    value: Expr


@node
class DeferStmt(Stmt):
    body: Stmt


@node
class CatchStmt(Stmt):
    """`do body catch (parameter) handler`. Several handlers nest, the last outermost."""

    body: Stmt
    parameter: ParamDecl | None
    handler: Stmt
