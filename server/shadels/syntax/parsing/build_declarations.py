"""Builds attributes, modifiers, variables, generics and functions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from shadels.syntax import nodes as n
from shadels.syntax.outlining.pieces import Body
from shadels.syntax.parsing.build_expressions import call
from shadels.syntax.parsing.build_lists import Children, first_token, last_token
from shadels.syntax.tokens import Token

# Attributes and modifiers


def attribute(c: Children) -> n.Attribute:
    parts, _, arguments, close = c
    return n.Attribute(parts[0], close or parts[-1], parts, arguments)


def _bracketed(open_: Token, inner: Token, attributes: list[n.Attribute] | None, close: Token) -> list[n.Attribute]:
    if attributes is None:
        blank = inner.blank_after("NAME")
        attributes = [n.Attribute(blank, blank, [blank], None)]
    for each in attributes:
        each.open, each.close, each.double = open_, close, inner is not open_
    return attributes


def single_brackets(c: Children) -> list[n.Attribute]:
    return _bracketed(c[0], c[0], c[1], c[2])


def double_brackets(c: Children) -> list[n.Attribute]:
    return _bracketed(c[0], c[1], c[2], c[4])


def modifier(c: Children) -> list[n.Modifier]:
    return [n.Modifier(c[0], c[0], c[0], [])]


def append_modifier(c: Children) -> Any:
    return c[0] + modifier(c[1:])


def modifier_call(c: Children) -> list[n.Modifier]:
    return [n.Modifier(c[0], c[3], c[0], c[2] or [])]


def decorate(target: n.Decl | n.Stmt, decorations: Sequence[n.Node]) -> None:
    if not decorations:
        return
    first = decorations[0]
    target.first = first.open if isinstance(first, n.Attribute) else first.first
    target.attributes = [*(d for d in decorations if isinstance(d, n.Attribute)), *target.attributes]
    if isinstance(target, n.Decl):
        target.modifiers = [*(d for d in decorations if isinstance(d, n.Modifier)), *target.modifiers]
        target.generics = [*(d for d in decorations if isinstance(d, n.GenericParamDecl)), *target.generics]


def decorated_declaration(c: Children) -> Any:
    decorations, declarations = c
    # In `static struct {...} x;` they belong to the variable.
    has_declarators = len(declarations) > 1 and isinstance(declarations[0], n.AggregateDecl)
    for declaration in declarations[has_declarators:]:
        decorate(declaration, decorations)
    return declarations


def decorated_parameter(c: Children) -> Any:
    decorate(c[1], c[0])
    return c[1]


def decorated_statement(c: Children) -> Any:
    decorations, statement = c
    if isinstance(statement, n.DeclStmt):
        decorated_declaration([decorations, statement.declarations])
        statement.first = statement.declarations[-1].first
    else:
        decorate(statement, decorations)
    return statement


# Variables and parameters


class _Declarator(NamedTuple):
    name: Token
    dimensions: list[tuple[list[n.Expr], Token]]
    semantics: list[n.Semantic]
    bit_width: n.Expr | None
    initializer: n.Expr | None
    last: Token
    pointer: Token | None = None

    def applied_to(self, base: n.Expr) -> n.Expr:
        if self.pointer and not isinstance(base, n.PointerType):
            base = n.PointerType(base.first, self.pointer, base)
        return _array_of(base, self.dimensions)


def _array_of(base: n.Expr, dimensions: Sequence[tuple[list[n.Expr], Token]]) -> n.Expr:
    for sizes, _ in reversed(dimensions):
        base = n.Index(base.first, dimensions[-1][1], base, sizes)
    return base


def _split_name(declared: Any) -> tuple[n.Expr | None, Token, list[n.Expr] | None]:
    """The qualifier, name and specialization of `S::f<int>`."""
    if isinstance(declared, n.GenericApp):
        return *_split_name(declared.base)[:2], declared.arguments
    return getattr(declared, "base", None), declared.name, None


def declarator(c: Children) -> _Declarator:
    declared, dimensions, semantics, _, bit_width, _, initializer, _ = c
    last = last_token(declared, dimensions and dimensions[-1][1], semantics, bit_width, initializer)
    return _Declarator(_split_name(declared)[1], dimensions, semantics, bit_width, initializer, last)


def append_pointer_declarator(c: Children) -> Any:
    return [*c[0], c[3]._replace(pointer=c[2])]


def append_dimension(c: Children) -> Any:
    return [*c[0], (c[2], c[3])]


def append_semantic(c: Children) -> Any:
    semantics, _, token, _, arguments, close = c
    return [*semantics, n.Semantic(token, close or token, token, arguments)]


def variables(c: Children) -> list[n.Decl]:
    base, declarators, end = c
    declared: list[n.Decl] = [
        n.VarDecl(base.first, d.last, d.name, d.applied_to(base), d.initializer, d.semantics, d.bit_width)
        for d in declarators
    ]
    declared[-1].last = end
    return declared


def let_variable(c: Children) -> list[n.Decl]:
    keyword, token, _, written_type, semantics, _, initializer, end = c
    return [n.VarDecl(keyword, end, token, written_type, initializer, semantics or [], modifiers=modifier([keyword]))]


def condition_variable(c: Children) -> n.VarDecl:
    _, modifiers, _, kind, token, _, value, _ = c
    if isinstance(kind, Token):
        return n.VarDecl(kind, value.last, token, None, value, [], modifiers=modifier([kind]))
    return n.VarDecl(kind.first, value.last, token, kind, value, [], modifiers=modifiers or ())


def typedefs(keyword: Token, base: n.Expr, declarators: list[_Declarator], end: Token) -> list[n.Decl]:
    return [n.TypeDefDecl(keyword, end, d.name, d.applied_to(base)) for d in declarators]


def typedef(c: Children) -> list[n.Decl]:
    declared = typedefs(c[0], *c[2:])
    for each in declared:
        each.modifiers = c[1] or ()
    return declared


def parameter_with_type_first(c: Children) -> n.ParamDecl:
    base, token, dimensions, semantics, _, default = c
    last = last_token(base, token, dimensions and dimensions[-1][1], semantics, default)
    return n.ParamDecl(base.first, last, token, _array_of(base, dimensions or []), default, semantics)


def parameter_with_name_first(c: Children) -> n.ParamDecl:
    token, _, written_type, semantics, _, default = c
    return n.ParamDecl(token, last_token(written_type, semantics, default), token, written_type, default, semantics)


def parameter_list(c: Children) -> tuple[list[n.ParamDecl], Token]:
    parameters = c[1] or []
    is_void = len(parameters) == 1 and parameters[0].name is None and parameters[0].last.text == "void"
    return [] if is_void else parameters, c[2]


def required_parameter(c: Children) -> Any:
    c[1].first, c[1].last = c[0], c[2]
    return c[1]


# Generics


def generic_parameter_list(c: Children) -> Any:
    return c[1] or []


def generic_parameter_with_name_first(c: Children) -> n.GenericParamDecl:
    prefixes, token, _, bound, _, default = c
    is_value = any(prefix.text == "let" for prefix in prefixes)
    return _generic_parameter(prefixes, token, is_value, bound, default)


def generic_parameter_with_type_first(c: Children) -> n.GenericParamDecl:
    prefixes, written_type, token, _, default = c
    return _generic_parameter(prefixes, token, True, written_type, default)


def _generic_parameter(
    prefixes: list[Token], token: Token | None, is_value: bool, written_type: n.Expr | None, default: n.Expr | None
) -> n.GenericParamDecl:
    parts = sorted((part for part in (token, written_type) if part), key=lambda part: first_token(part).start)
    modifiers = [modifier([prefix])[0] for prefix in prefixes]
    first, last = first_token(prefixes, parts), last_token(parts, default)
    return n.GenericParamDecl(first, last, token, is_value, written_type, default, modifiers=modifiers)


def bound_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], c[3][-1].last, c[1], c[2], c[3])


def equality_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], c[3].last, c[1], c[2], [c[3]])


def other_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], last_token(c[4], c[6]), call(c[1:5]), None, [])


# Functions


class _Signature(NamedTuple):
    parameters: list[n.ParamDecl]
    result: n.Expr | None
    throws: n.Expr | None
    semantics: list[n.Semantic]
    constraints: list[n.Constraint]
    # Of an array that is returned C's way, as in `float pair()[2]`.
    dimensions: Sequence[tuple[list[n.Expr], Token]] = ()


def append_outcome(c: Children) -> Any:
    return [*c[0], (c[1].type, c[2])]


def signature(c: Children) -> _Signature:
    (parameters, _), dimensions, outcomes, semantics, constraints = c
    by_kind = dict(outcomes)
    return _Signature(parameters, by_kind.get("ARROW"), by_kind.get("THROWS"), semantics, constraints, dimensions)


def inline_body(c: Children) -> Body:
    return Body.of(c[0])


def _callable(
    cls: type[n.CallableDecl], first: Token, token: Token, generics: Any, parts: _Signature, end: Token, **more: Any
) -> Any:
    body = end if isinstance(end, Body) else None
    return cls(
        first, end, token, parts.parameters, parts.result, body,
        generics=generics, constraints=parts.constraints, semantics=parts.semantics, throws=parts.throws, **more,
    )  # fmt: skip


def function(c: Children) -> Any:
    declared = modern_function([c[0].first, *c[1:]])
    declared.result = _array_of(c[0], c[3].dimensions)
    return declared


def modern_function(c: Children) -> Any:
    qualifier, token, specialization = _split_name(c[1])
    return _callable(n.FuncDecl, c[0], token, *c[2:], qualifier=qualifier, specialization=specialization)


def conversion(c: Children) -> Any:
    return _callable(n.FuncDecl, c[0], c[0], (), *c[1:])


def constructor(c: Children) -> Any:
    return _callable(n.ConstructorDecl, c[0], *c)


def accessor(c: Children) -> Any:
    keyword, parameters, end = c
    parts = _Signature(parameters[0] if parameters else [], None, None, [], [])
    for parameter in parts.parameters:
        # The lone word of `set(value)` is a name.
        if parameter.name is None and isinstance(parameter.type, n.Name):
            parameter.name, parameter.type = parameter.type.name, None
    return _callable(n.AccessorDecl, keyword, keyword, (), parts, end)
