"""What an expression is: a value of some type, a type, or the declarations that it names."""

from collections.abc import Callable
from typing import Any, NamedTuple

from shadels.semantics.inference import calls, conversions, declared, generics
from shadels.semantics.names import lookup, members
from shadels.semantics.names.scopes import LambdaScope, LocalScope, MemberScope, Scope, Symbol
from shadels.semantics.types import (
    BOOL,
    FLOAT,
    INT,
    SCALARS,
    STRING,
    UINT,
    UNKNOWN,
    VOID,
    ArrayType,
    ConjunctionType,
    FunctionType,
    MatrixType,
    NamedType,
    ParameterType,
    PtrType,
    Reference,
    ScalarType,
    TupleType,
    Type,
    VectorType,
    element_of,
    is_numeric,
    numeric_type,
    with_element,
)
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr
from shadels.syntax.tokens import Token, number_value


class Meaning(NamedTuple):
    # The type of the value, or with `is_type` the type that is named.
    type: Type
    is_type: bool = False
    references: tuple[Reference, ...] = ()


_NOTHING = Meaning(UNKNOWN)
_COMPARISONS = frozenset(("==", "!=", "<", ">", "<=", ">=", "&&", "||"))
_SIZE_QUERIES = ("sizeof", "alignof", "countof")
_FLOAT_SUFFIXES = {"h": "half", "hf": "half", "f16": "half", "l": "double", "lf": "double", "f64": "double"}


def meaning(expr: Expr, scope: Scope) -> Meaning:
    found = scope.meanings.get(expr)
    if found is None:
        rule = _RULES.get(type(expr))
        # What an expression that depends on itself sees.
        found = scope.meanings[expr] = _NOTHING
        try:
            found = scope.meanings[expr] = rule(expr, scope) if rule else _NOTHING
        except RecursionError:
            scope.meanings.pop(expr, None)
        if found is _NOTHING and scope.program.unfinished:
            scope.meanings.pop(expr, None)
    return found


def type_of(expr: Expr, scope: Scope) -> Type:
    """The type of a value. It is unknown for an expression that names a type."""
    found = meaning(expr, scope)
    return UNKNOWN if found.is_type else found.type


def type_named(expr: Expr, scope: Scope) -> Type:
    """The type that an expression names."""
    found = meaning(expr, scope)
    return found.type if found.is_type else UNKNOWN


def resolve(expr: Expr, scope: Scope) -> tuple[Reference, ...]:
    """The declarations that a name, a member or `name<...>` refers to, with all overloads."""
    return meaning(expr, scope).references


def literal_type(token: Token) -> Type:
    value = number_value(token)
    text = token.text.lower()
    if isinstance(value, bool):
        return BOOL
    if isinstance(value, int):
        suffix = text[len(text.rstrip("ulz")) :]
        if "z" in suffix or "l" in suffix or value >= 2**32:
            return SCALARS["uint64_t" if "u" in suffix or value >= 2**63 else "int64_t"]
        return UINT if "u" in suffix or value >= 2**31 else INT
    return next((SCALARS[name] for suffix, name in _FLOAT_SUFFIXES.items() if text.endswith(suffix)), FLOAT)


def _referring_to(references: tuple[Reference, ...], scope: Scope) -> Meaning:
    if not references:
        return _NOTHING
    first = references[0]
    symbol = first.symbol
    if symbol.is_callable:
        is_sole = len(references) == 1 and not symbol.decl.generics
        signature = [declared.reference_type(first), *declared.parameter_types(first)] if is_sole else None
        return Meaning(FunctionType(*signature) if signature else UNKNOWN, False, references)
    if symbol.is_builtin and symbol.owner is None and symbol.name in declared.STRUCTURAL:
        return Meaning(declared.STRUCTURAL[symbol.name](), True, references)
    # Inside a generic, its bare name stands for it with its own parameters.
    if symbol.decl.generics and not any(around.owner is symbol for around in scope.outward()):
        first = generics.with_defaults(first)
    return Meaning(declared.reference_type(first), symbol.is_type, references)


def _name(expr: nodes.Name, scope: Scope) -> Meaning:
    token = expr.name
    text = token.text
    if text in ("this", "This") and (this := declared.this_type(scope)):
        return Meaning(this, text == "This")
    if text in ("struct", "class", "enum", "interface"):
        return _declared_in_place(token, scope)
    # Imports are not opened for `float3`, though a file may still declare such a name itself.
    numeric = numeric_type(text)
    if numeric and not _is_declared_nearby(text, scope):
        return Meaning(numeric, True)
    references = lookup.lookup(scope, text)
    if references and _is_in_own_header(token, references[0].symbol):
        references = lookup.lookup(scope, text, lookup.is_type_or_namespace) or references
    elif references[1:] and references[0].symbol.is_type:
        references = (
            tuple(each for each in references if _hides(each.symbol, references[0].symbol, token)) or references
        )
    if references:
        return _referring_to(references, scope)
    if builtin := declared.builtin_type(text, scope):
        return Meaning(builtin, True)
    return Meaning(declared.new_value_type(scope)) if text == "newValue" else _NOTHING


def _is_declared_nearby(name: str, scope: Scope) -> bool:
    return bool(scope.file and (scope.file.named(name) or (isinstance(scope, LocalScope) and name in scope.locals)))


def _is_in_own_header(token: Token, symbol: Symbol) -> bool:
    """The first `Light` in `Light Light;` and in `ConstantBuffer<Light> Light;`."""
    written = getattr(symbol.decl, "type", None) or getattr(symbol.decl, "result", None)
    if written is None or (symbol.decl.name and symbol.decl.name.end < token.start):
        return False
    end = min(written.span.end, symbol.span.start)
    return written.first is token or (token.source is symbol.span.source and written.span.start <= token.start < end)


def _hides(value: Symbol, type: Symbol, token: Token) -> bool:
    """In HLSL a variable or function may be named like a struct beside it. From there on the type is `struct S`."""
    if not (value.scope.is_hlsl and isinstance(value.decl, (nodes.VarDecl, nodes.FuncDecl))) or follows_struct(token):
        return False
    if token.source is value.span.source:
        return token.start >= value.span.end
    return token.source is not type.span.source


def follows_struct(token: Token) -> bool:
    return token.source.text[: token.start].rstrip().endswith("struct")


def _declared_in_place(keyword: Token, scope: Scope) -> Meaning:
    """The type of `x` in `struct {...} x;`."""
    for around in scope.chain():
        if isinstance(around, MemberScope):
            nearby = [around.symbol(decl) for decl in around.members.at(keyword.source, keyword.start)]
        else:
            nearby = [around.latest] if isinstance(around, LocalScope) and around.latest else []
        for symbol in nearby:
            if isinstance(symbol.decl, nodes.AggregateDecl) and symbol.decl.keyword.span == keyword.span:
                return Meaning(declared.symbol_type(symbol), True)
    return _NOTHING


def _member(expr: nodes.Member, scope: Scope) -> Meaning:
    name = expr.name.text
    if expr.base is None:
        return _referring_to(lookup.lookup(scope.outermost, name), scope)
    base = meaning(expr.base, scope)
    if expr.separator.text == "::" and isinstance(expr.base, nodes.Name) and not base.is_type:
        # Variables and functions do not hide what comes before `::`.
        found = lookup.lookup(scope, expr.base.name.text, lookup.is_type_or_namespace)
        if found:
            base = scope.meanings[expr.base] = _referring_to(found, scope)
    if base.references and isinstance(base.references[0].symbol.decl, nodes.NamespaceDecl):
        return _referring_to(lookup.namespace_member(base.references[0].symbol, name, scope), scope)
    swizzled = None if base.is_type else members.swizzle_type(members.unwrappings(base.type)[-1], name)
    if swizzled and not (scope.is_hlsl and members.mixes_letters(name)):
        return Meaning(swizzled)
    return _referring_to(members.find_members(base.type, name, scope), scope)


def _generic_app(expr: nodes.GenericApp, scope: Scope) -> Meaning:
    base = meaning(expr.base, scope)
    arguments = [generics.argument_of(argument, scope) for argument in expr.arguments]
    name = expr.base.last.text
    if base.is_type and name in declared.STRUCTURAL and all(found.symbol.is_builtin for found in base.references):
        return base._replace(type=declared.STRUCTURAL[name](*arguments))
    generic = [found for found in base.references if found.symbol.generics]
    roomy = [found for found in generic if len(found.symbol.generics) >= len(arguments)]
    applied = tuple(generics.specialize(found, arguments) for found in roomy or generic)
    if not applied:
        return Meaning(UNKNOWN, base.is_type, base.references)
    if applied[0].symbol.is_callable:
        return Meaning(UNKNOWN, False, applied)
    primary = generics.with_defaults(applied[0])
    chosen = generics.best_specialization(primary, base.references, scope)
    return Meaning(declared.reference_type(chosen) if chosen else UNKNOWN, primary.symbol.is_type, (chosen or primary,))


def _index(expr: nodes.Index, scope: Scope) -> Meaning:
    base = meaning(expr.base, scope)
    if base.is_type:
        count = generics.argument_of(expr.arguments[0], scope) if expr.arguments else None
        return Meaning(ArrayType(base.type, count), True)
    type = base.type if isinstance(base.type, PtrType) else members.unwrappings(base.type)[-1]
    if isinstance(type, (ArrayType, VectorType)):
        return Meaning(type.element)
    if isinstance(type, MatrixType):
        return Meaning(VectorType(type.element, type.columns))
    return Meaning(type.target if isinstance(type, PtrType) else calls.resolve_call(expr, scope).result)


def _call(expr: nodes.Call, scope: Scope) -> Meaning:
    if isinstance(expr.callee, nodes.Name) and expr.callee.name.text in _SIZE_QUERIES:
        return Meaning(UINT if scope.is_hlsl else INT)
    callee = expr.callee
    if isinstance(callee, nodes.Call) and callee.callee.last.text == "fwd_diff" and callee.arguments:
        return Meaning(_paired_result(resolve(callee.arguments[0], scope), scope))
    target = calls.resolve_call(expr, scope)
    # Packs are not bound, and this is the one function whose result users take apart.
    if target.callee and target.callee.symbol.is_builtin and target.callee.symbol.name == "makeTuple":
        return Meaning(TupleType(*(type_of(argument, scope) for argument in expr.arguments)))
    return Meaning(target.result)


def _paired_result(overloads: tuple[Reference, ...], scope: Scope) -> Type:
    """What a forward derivative returns: the function's result with its differential."""
    if len(overloads) != 1 or not overloads[0].symbol.is_callable or overloads[0].symbol.decl.has_modifier("no_diff"):
        return UNKNOWN
    result = declared.reference_type(generics.with_defaults(overloads[0]))
    has_differential = members.find_members(result, "Differential", scope)
    return _builtin_generic("DifferentialPair", result, scope) if has_differential else UNKNOWN


def _builtin_generic(name: str, argument: Type, scope: Scope) -> Type:
    found = lookup.lookup(scope.program.builtins, name)
    return declared.reference_type(generics.specialize(found[0], [argument])) if found else UNKNOWN


def _unary(expr: nodes.Unary | nodes.Postfix, scope: Scope) -> Meaning:
    operator = expr.operator.text
    if operator in _SIZE_QUERIES:
        return Meaning(UINT)
    operand = meaning(expr.operand, scope)
    type = operand.type
    if operator in ("try", "no_diff", "new", "each"):
        return Meaning(type, operand.is_type)
    if operator == "*" and isinstance(type, PtrType):
        return Meaning(type.target)
    if operator == "&":
        return Meaning(PtrType(type))
    if is_numeric(type):
        return Meaning(with_element(type, BOOL) if operator == "!" else type)
    return Meaning(calls.resolve_call(expr, scope).result)


def _binary(expr: nodes.Binary, scope: Scope) -> Meaning:
    # A long sum is worked out from its far end, so that it takes no stack.
    spine = [expr.left]
    while isinstance(spine[-1], nodes.Binary) and spine[-1] not in scope.meanings:
        spine.append(spine[-1].left)
    left = [meaning(operand, scope) for operand in reversed(spine)][-1]
    right = meaning(expr.right, scope)
    operator = expr.operator.text
    if operator == "is":
        return Meaning(BOOL)
    if operator == "as":
        return Meaning(_builtin_generic("Optional", right.type, scope))
    if left.is_type:
        is_conjunction = operator == "&" and right.is_type
        return Meaning(ConjunctionType(left.type, right.type), True) if is_conjunction else Meaning(left.type)
    if not (is_numeric(left.type) and is_numeric(right.type)):
        target = calls.resolve_call(expr, scope)
        if target.callee:
            return Meaning(target.result)
    return Meaning(_operation_type(expr, left.type, right.type, scope))


def _operation_type(expr: nodes.Binary, left: Type, right: Type, scope: Scope) -> Type:
    common = _common_type(expr.left, expr.right, scope)
    is_enum = isinstance(common, NamedType) and isinstance(common.symbol.decl, nodes.EnumDecl)
    if not (is_numeric(common) or is_enum or isinstance(common, ParameterType)):
        return left if isinstance(left, PtrType) and is_numeric(right) else UNKNOWN
    if expr.operator.text in _COMPARISONS:
        return UNKNOWN if isinstance(common, ParameterType) and scope.is_hlsl else with_element(common, BOOL)
    return with_element(common, element_of(left)) if expr.operator.text in ("<<", ">>") else common


def _common_type(first: Expr, second: Expr, scope: Scope) -> Type:
    left, right = type_of(first, scope), type_of(second, scope)
    if scope.is_hlsl:
        # A bare literal takes the type of the other operand.
        for literal, own, other in ((first, left, right), (second, right, left)):
            is_bare = isinstance(literal, nodes.Literal) and not literal.first.text[-1].isalpha()
            element = element_of(other)
            kinds = ("int", "uint", "float") if own is INT else ("float",)
            if is_bare and isinstance(element, ScalarType) and element.kind in kinds:
                return other
    return conversions.promoted(left, right)


def _conditional(expr: nodes.Conditional, scope: Scope) -> Meaning:
    common = _common_type(expr.then, expr.otherwise, scope)
    if not isinstance(common, ScalarType):
        return Meaning(common)
    # A vector condition selects component by component.
    condition = type_of(expr.condition, scope)
    return Meaning(UNKNOWN if condition is UNKNOWN else with_element(condition, common))


def _comma(expr: nodes.Comma, scope: Scope) -> Meaning:
    items = [meaning(item, scope) for item in expr.items]
    if items and all(item.is_type for item in items):
        return Meaning(TupleType(*(item.type for item in items)), True)
    # In Slang the language version decides between a tuple and the last value.
    return Meaning(items[-1].type) if items and scope.is_hlsl else _NOTHING


def _lambda(expr: nodes.Lambda, scope: Scope) -> Meaning:
    inner = scope.inside(expr)
    parameters = [declared.symbol_type(inner.symbol(parameter)) for parameter in expr.parameters]
    if isinstance(expr.body, Expr):
        return Meaning(FunctionType(type_of(expr.body, inner), *parameters))
    results = (
        type_of(node.value, where) if node.value else VOID
        for node, where in walk(expr.body, inner)
        if isinstance(node, nodes.ReturnStmt) and next(s for s in where.chain() if isinstance(s, LambdaScope)) is inner
    )
    return Meaning(FunctionType(next(results, VOID), *parameters))


def _modified_type(expr: nodes.ModifiedType, scope: Scope) -> Meaning:
    type = type_named(expr.base, scope)
    element = element_of(type)
    if expr.modifier.text == "unsigned" and isinstance(element, ScalarType):
        type = with_element(type, SCALARS.get(f"u{element.name}", element))
    return Meaning(UNKNOWN if expr.modifier.text == "expand" else type, True)


def _pointer_type(expr: nodes.PointerType, scope: Scope) -> Meaning:
    base = type_named(expr.base, scope)
    return Meaning(PtrType(base) if expr.last.text == "*" else base, True)


def _func_type(expr: nodes.FuncType, scope: Scope) -> Meaning:
    return Meaning(FunctionType(*(type_named(part, scope) for part in (expr.result, *expr.parameters))), True)


_RULES: dict[type, Callable[[Any, Scope], Meaning]] = {
    nodes.Name: _name,
    nodes.Literal: lambda expr, scope: Meaning(literal_type(expr.first)),
    nodes.StringLiteral: lambda expr, scope: Meaning(STRING),
    nodes.Member: _member,
    nodes.GenericApp: _generic_app,
    nodes.Index: _index,
    nodes.Call: _call,
    nodes.Unary: _unary,
    nodes.Postfix: _unary,
    nodes.Binary: _binary,
    nodes.Assign: lambda expr, scope: Meaning(type_of(expr.target, scope)),
    nodes.Conditional: _conditional,
    nodes.Cast: lambda expr, scope: Meaning(type_named(expr.type, scope)),
    nodes.Paren: lambda expr, scope: meaning(expr.inner, scope),
    nodes.Comma: _comma,
    nodes.Lambda: _lambda,
    nodes.ModifiedType: _modified_type,
    nodes.PointerType: _pointer_type,
    nodes.FuncType: _func_type,
}
