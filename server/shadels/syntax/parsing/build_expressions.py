"""Builds expressions and types."""

from shadels.syntax import nodes as n
from shadels.syntax.operators import PRECEDENCE
from shadels.syntax.parsing.build_lists import Children


def name(c: Children) -> n.Name:
    token = c[0]
    return n.Name(token, token, token)


def literal(c: Children) -> n.Literal:
    return n.Literal(c[0], c[0])


def missing(c: Children) -> n.Missing:
    return n.Missing(c[0], c[0])


def opaque(c: Children) -> n.Opaque:
    return n.Opaque(c[0], c[0])


def string_literal(c: Children) -> n.StringLiteral:
    return n.StringLiteral(c[0][0], c[0][-1], c[0])


def global_name(c: Children) -> n.Member:
    return n.Member(c[0], c[1], None, c[0], c[1])


def member(c: Children) -> n.Member:
    return n.Member(c[0].first, c[2], *c)


def paren(c: Children) -> n.Paren:
    return n.Paren(c[0], c[2], c[1] or n.Comma(c[0], c[2], []))


def initializer_list(c: Children) -> n.InitList:
    return n.InitList(c[0], c[2], c[1])


def call(c: Children) -> n.Call:
    return n.Call(c[0].first, c[3], c[0], c[1], c[2])


def index(c: Children) -> n.Index:
    return n.Index(c[0].first, c[3], c[0], c[2])


def generic_application(c: Children) -> n.GenericApp:
    base, (_, arguments, close) = c
    return n.GenericApp(base.first, close, base, arguments)


def postfix_step(c: Children) -> n.Postfix:
    return n.Postfix(c[0].first, c[1], *c)


def pointer_type(c: Children) -> n.PointerType:
    return n.PointerType(c[0].first, c[1], c[0])


def unary(c: Children) -> n.Unary:
    return n.Unary(c[0], c[1].last, *c)


def cast(c: Children) -> n.Cast:
    return n.Cast(c[0], c[3].last, c[1], c[3])


def modified_type(c: Children) -> n.ModifiedType:
    return n.ModifiedType(c[0], c[1].last, *c)


def function_type(c: Children) -> n.FuncType:
    return n.FuncType(c[0], c[5].last, c[2], c[5])


def binary(c: Children) -> n.Binary:
    """Adds an operand to a chain, below every operator on its right edge that binds less tightly."""
    left, operator, right = c
    if type(left) is n.Binary and PRECEDENCE[left.operator.text] < PRECEDENCE[operator.text]:
        left.right = binary([left.right, operator, right])
        left.last = right.last
        return left
    return n.Binary(left.first, right.last, left, operator, right)


def assign(c: Children) -> n.Assign:
    return n.Assign(c[0].first, c[2].last, *c)


def conditional(c: Children) -> n.Conditional:
    return n.Conditional(c[0].first, c[4].last, c[0], c[2], c[4])


def comma(c: Children) -> n.Comma:
    left, _, right = c
    return n.Comma(left.first, right.last, [*(left.items if type(left) is n.Comma else [left]), right])


def lambda_(c: Children) -> n.Lambda:
    return n.Lambda(c[0], c[4].last, c[1] or [], c[4])


def named_argument(c: Children) -> n.NamedArgument:
    return n.NamedArgument(c[0], c[2].last, c[0], c[2])
