"""Builds typed nodes as lark reduces: one function for each rule or alias of grammar/shader.lark."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from shadels.syntax import nodes as n
from shadels.syntax.operators import PRECEDENCE
from shadels.syntax.pieces import Body, Braces, Members
from shadels.syntax.tokens import Token

Children = list[Any]

# Lists and plain values

only = itemgetter(0)
second = itemgetter(1)
single = children = list


def nothing(_: Children) -> None:
    return None


def empty(_: Children) -> Children:
    return []


def append(c: Children) -> Any:
    c[0].append(c[1])
    return c[0]


def append_third(c: Children) -> Any:
    c[0].append(c[2])
    return c[0]


def extend(c: Children) -> Any:
    c[0].extend(c[1])
    return c[0]


def _first(*parts: Any) -> Token:
    """The first token of the first part that is present."""
    part = next(part for part in parts if part)
    if isinstance(part, list):
        return _first(part[0])
    token: Token = part if isinstance(part, Token) else part.first
    return token


def _last(*parts: Any) -> Token:
    part = next(part for part in reversed(parts) if part)
    if isinstance(part, list):
        return _last(part[-1])
    token: Token = part if isinstance(part, Token) else part.last
    return token


# Expressions and types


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


def _decorate(target: n.Decl | n.Stmt, decorations: Sequence[n.Node]) -> None:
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
        _decorate(declaration, decorations)
    return declarations


def decorated_parameter(c: Children) -> Any:
    _decorate(c[1], c[0])
    return c[1]


def decorated_statement(c: Children) -> Any:
    decorations, statement = c
    if isinstance(statement, n.DeclStmt):
        decorated_declaration([decorations, statement.declarations])
        statement.first = statement.declarations[-1].first
    else:
        _decorate(statement, decorations)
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
    last = _last(declared, dimensions and dimensions[-1][1], semantics, bit_width, initializer)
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


def _typedefs(keyword: Token, base: n.Expr, declarators: list[_Declarator], end: Token) -> list[n.Decl]:
    return [n.TypeDefDecl(keyword, end, d.name, d.applied_to(base)) for d in declarators]


def typedef(c: Children) -> list[n.Decl]:
    declared = _typedefs(c[0], *c[2:])
    for each in declared:
        each.modifiers = c[1] or ()
    return declared


def parameter_with_type_first(c: Children) -> n.ParamDecl:
    base, token, dimensions, semantics, _, default = c
    last = _last(base, token, dimensions and dimensions[-1][1], semantics, default)
    return n.ParamDecl(base.first, last, token, _array_of(base, dimensions or []), default, semantics)


def parameter_with_name_first(c: Children) -> n.ParamDecl:
    token, _, written_type, semantics, _, default = c
    return n.ParamDecl(token, _last(written_type, semantics, default), token, written_type, default, semantics)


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
    parts = sorted((part for part in (token, written_type) if part), key=lambda part: _first(part).start)
    modifiers = [modifier([prefix])[0] for prefix in prefixes]
    first, last = _first(prefixes, parts), _last(parts, default)
    return n.GenericParamDecl(first, last, token, is_value, written_type, default, modifiers=modifiers)


def bound_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], c[3][-1].last, c[1], c[2], c[3])


def equality_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], c[3].last, c[1], c[2], [c[3]])


def other_constraint(c: Children) -> n.Constraint:
    return n.Constraint(c[0], _last(c[4], c[6]), call(c[1:5]), None, [])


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


# Containers


def _members(end: Token) -> Members:
    return end.members if isinstance(end, Braces) else Members.of([])


def inline_members(c: Children) -> Braces:
    return Braces(c[2], Members.of(c[1]))


def subscript(c: Children) -> n.SubscriptDecl:
    keyword, generics, parts, end = c
    return n.SubscriptDecl(
        keyword, end, keyword, _members(end), parts.parameters, parts.result,
        generics=generics, constraints=parts.constraints,
    )  # fmt: skip


def property_(c: Children) -> n.PropertyDecl:
    return n.PropertyDecl(c[0], c[3], c[2], _members(c[3]), c[1])


def modern_property(c: Children) -> n.PropertyDecl:
    return n.PropertyDecl(c[0], c[4], c[1], _members(c[4]), c[3])


def namespace(c: Children) -> n.NamespaceDecl:
    keyword, path, end = c
    *outer, innermost = path or [None]
    declared = n.NamespaceDecl(keyword, end, innermost, end.members)
    for token in reversed(outer):
        declared = n.NamespaceDecl(keyword, end, token, Members.of([declared]))
    return declared


def buffer(c: Children) -> n.BufferDecl:
    keyword, token, semantics, end = c
    return n.BufferDecl(keyword, end, token, end.members, keyword, semantics)


def extension(c: Children) -> n.ExtensionDecl:
    keyword, generics, target, bases, constraints, end = c
    return n.ExtensionDecl(keyword, end, None, end.members, target, bases, generics=generics, constraints=constraints)


_AGGREGATES = {
    "struct": n.StructDecl,
    "class": n.ClassDecl,
    "interface": n.InterfaceDecl,
    "enum": n.EnumDecl,
    "attribute_interface": n.AttributeInterfaceDecl,
    "attribute_class": n.AttributeClassDecl,
}


def no_aggregate_name(_: Children) -> Any:
    return None, (), None


def generic_aggregate_name(c: Children) -> Any:
    return c[0], c[1], None


def specialized_aggregate_name(c: Children) -> Any:
    return c[0], (), c[1][1]


def aggregate_head(c: Children) -> n.AggregateDecl:
    keyword, decorations, (token, generics, specialization), bases, constraints = c
    declared = _AGGREGATES[keyword.text](
        keyword, keyword, token, Members.of([]), keyword, bases,
        specialization=specialization, generics=generics, constraints=constraints,
    )  # fmt: skip
    _decorate(declared, decorations)
    declared.first = keyword
    for each in declared.attributes:
        each.after_keyword = True
    return declared


def defined_aggregate(c: Children) -> Any:
    declared, end = c
    declared.members, declared.last = end.members, end
    return declared


def undefined_aggregate(c: Children) -> Any:
    declared, _, declared.alias, declared.last = c
    declared.defined = False
    return declared


def scoped_enum_kind(c: Children) -> Any:
    keyword = c[0]
    return modifier([keyword.retyped("MODIFIER", "class")]) + c[1]


def enum(c: Children) -> Any:
    cases = c[5] + c[6:-1]
    return defined_aggregate([aggregate_head([*c[:4], ()]), Braces(c[-1], Members.of(cases))])


def enum_case(c: Children) -> n.EnumCaseDecl:
    attributes, token, _, value = c
    declared = n.EnumCaseDecl(token, _last(token, value), token, value)
    _decorate(declared, attributes)
    return declared


def _name_of(aggregate: n.AggregateDecl) -> n.Name:
    return n.Name(aggregate.keyword, aggregate.keyword, aggregate.keyword)


def aggregate_variables(c: Children) -> list[n.Decl]:
    aggregate, declarators, end = c
    return [aggregate, *variables([_name_of(aggregate), declarators, end])] if declarators else [aggregate]


def aggregate_typedef(c: Children) -> list[n.Decl]:
    return [c[1], *_typedefs(c[0], _name_of(c[1]), c[2], c[3])]


# Other declarations

_MODULE_REFERENCES = {
    "import": n.ImportDecl,
    "__import": n.ImportDecl,
    "__include": n.IncludeDecl,
    "module": n.ModuleDecl,
    "implementing": n.ImplementingDecl,
}


def empty_declaration(c: Children) -> list[n.Decl]:
    if len(c) == 1:
        return []
    declared = n.EmptyDecl(c[1], c[1], None)
    _decorate(declared, c[0])
    return [declared]


def type_alias(c: Children) -> n.TypeAliasDecl:
    return n.TypeAliasDecl(c[0], c[6], c[1], c[5], generics=c[2], constraints=c[3])


def associated_type(c: Children) -> n.AssocTypeDecl:
    return n.AssocTypeDecl(c[0], c[4], c[1], c[2], constraints=c[3])


def using(c: Children) -> n.UsingDecl:
    return n.UsingDecl(c[0], c[3], None, c[2])


def module_reference(c: Children) -> n.ModuleReference:
    return _MODULE_REFERENCES[c[0].text](c[0], c[2], None, c[1])


def technique(c: Children) -> n.EffectDecl:
    return n.EffectDecl(c[0], c[2], c[1])


def attribute_syntax(c: Children) -> n.AttributeDecl:
    keyword, _, parts, parameters, _, _, attribute_class, end = c
    return n.AttributeDecl(keyword, end, parts[-1], parts, parameters[0] if parameters else [], attribute_class)


def verify(c: Children) -> n.VerifyDecl:
    return n.VerifyDecl(c[0], c[4], None, c[2])


# Statements


def append_reused(c: Children) -> Any:
    return append([c[0], c[1].node])


def block(c: Children) -> n.BlockStmt:
    return n.BlockStmt(c[0], c[2], c[1])


def expression_statement(c: Children) -> n.ExpressionStmt:
    return n.ExpressionStmt(c[0].first, c[1], c[0])


def declaration_statement(c: Children) -> n.DeclStmt:
    return n.DeclStmt(c[1][0].first, c[1][-1].last, c[1])


def empty_statement(c: Children) -> n.EmptyStmt:
    return n.EmptyStmt(c[0], c[0])


def return_statement(c: Children) -> n.ReturnStmt:
    return n.ReturnStmt(c[0], c[2], c[1])


def throw_statement(c: Children) -> n.ThrowStmt:
    return n.ThrowStmt(c[0], c[2], c[1])


def jump_statement(c: Children) -> n.JumpStmt:
    return n.JumpStmt(c[0], c[2], c[0], c[1])


def case_statement(c: Children) -> n.CaseStmt:
    return n.CaseStmt(c[0], c[-1], c[1] if len(c) == 3 else None)


def do_while_statement(c: Children) -> n.DoWhileStmt:
    return n.DoWhileStmt(c[0], c[6], c[4], c[1])


def target_switch_statement(c: Children) -> n.TargetSwitchStmt:
    return n.TargetSwitchStmt(c[0], c[1].last, c[1])


def if_statement(c: Children) -> n.IfStmt:
    return n.IfStmt(c[0], c[-1].last, c[1], c[2], c[4] if len(c) == 5 else None)


def first_catch(c: Children) -> n.CatchStmt:
    return n.CatchStmt(c[0], c[6].last, c[1], c[4], c[6])


def later_catch(c: Children) -> n.CatchStmt:
    return n.CatchStmt(c[0].first, c[5].last, c[0], c[3], c[5])


def headed_statement(c: Children) -> Any:
    (cls, keyword, parts), body = c
    return cls(keyword, body.last, **parts, body=body)


def for_head(c: Children) -> Any:
    return n.ForStmt, c[0], {"initializer": c[2], "condition": c[3], "step": c[5]}


def compile_time_for_head(c: Children) -> Any:
    counter = n.VarDecl(c[3], c[3], c[3], None, n.Opaque(c[5].first, c[5].last), [], modifiers=())
    return n.ForStmt, c[0], {"initializer": n.DeclStmt(c[3], c[3], [counter]), "condition": None, "step": None}


def while_head(c: Children) -> Any:
    return n.WhileStmt, c[0], {"condition": c[1]}


def switch_head(c: Children) -> Any:
    return n.SwitchStmt, c[0], {"subject": c[1]}


def label_head(c: Children) -> Any:
    return n.LabelStmt, c[0], {"label": c[0]}


def defer_head(c: Children) -> Any:
    return n.DeferStmt, c[0], {}
