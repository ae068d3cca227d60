"""Arguments against parameters: their number, their types, and whether they are constant."""

from collections.abc import Callable, Iterator

from shadels.attributes import rules
from shadels.attributes.edits import is_as_written
from shadels.semantics import constants
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter
from shadels.semantics.attributes.uses import STRING_TYPES, AttributeUse
from shadels.semantics.constants import Constant, Kind
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names.certainty import undefined_names
from shadels.semantics.names.spelling import respellings
from shadels.semantics.types import SCALARS, STRING, UNKNOWN, ScalarType, Type, VectorType, is_numeric, numeric_type
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity
from shadels.syntax.nodes import Expr
from shadels.syntax.source import Span
from shadels.syntax.tokens import span_between


class _Argument:
    def __init__(self, use: AttributeUse, parameter: Parameter, expr: Expr) -> None:
        self.use = use
        self.parameter = parameter
        self.expr = expr
        self.scope = use.argument_scope
        # It initializes a field of a struct, by the usual rules of the language.
        self.is_field = not isinstance(parameter.decl, nodes.ParamDecl)

    def fault(self, complaint: str, severity: Severity | None = None, fixes: tuple[Fix, ...] = ()) -> list[Finding]:
        severity = severity or rules.setting(self.use, "__mistyped")
        message = f"the `{self.parameter.name}` of `{self.use.node.name}` {complaint}"
        return [Finding(self.expr.span, severity, "attribute-argument", message, fixes=fixes)] if severity else []

    def undefined(self) -> list[Finding]:
        return list(undefined_names(self.expr, self.scope))


def argument_findings(use: AttributeUse, declaration: AttributeDeclaration) -> Iterator[Finding]:
    if use.is_imagined or any(isinstance(argument, nodes.Missing) for argument in use.arguments):
        return
    yield from _count(use, declaration)
    is_unchecked = rules.has_flag(use, "__unchecked")
    for position, expr in enumerate(use.arguments):
        if parameter := declaration.parameter_at(position):
            for finding in _check_for(parameter, declaration)(_Argument(use, parameter, expr)):
                yield softened(finding) if is_unchecked else finding


def softened(finding: Finding) -> Finding:
    """For a mistake that the compiler lets pass."""
    return finding._replace(severity=Severity.WARNING) if finding.severity is Severity.ERROR else finding


def _count(use: AttributeUse, declaration: AttributeDeclaration) -> Iterator[Finding]:
    parameters, arguments, name = declaration.parameters, use.arguments, use.node.name
    fewest = max((index + 1 for index, each in enumerate(parameters) if each.default is None), default=0)
    most = len(arguments) if declaration.is_variadic else len(parameters)
    takes = f"`{name}` takes {_how_many(fewest, None if declaration.is_variadic else most)}, not {len(arguments)}"
    if len(arguments) < fewest:
        if use.loses_arguments and use.node.arguments:
            takes = f"DXC drops the arguments of `[[{name}(...)]]`: write `{declaration.bracketed('(...)')}`"
        else:
            takes += f": `{declaration.signature}`"
        # One macro may stand for several arguments.
        is_sure = use.scope.program.options.exact or not any(map(_may_be_macro, _given(use, declaration)))
        yield Finding(use.node.span, Severity.ERROR if is_sure else Severity.HINT, "attribute-arity", takes)
    elif len(arguments) > most and (severity := rules.setting(use, "__surplus")):
        span = span_between(arguments[most].first, arguments[-1].last)
        yield Finding(span, severity, "attribute-arity", takes, fixes=_surplus_removal(use, most))


def _given(use: AttributeUse, declaration: AttributeDeclaration) -> list[_Argument]:
    return [_Argument(use, *pair) for pair in zip(declaration.parameters, use.arguments, strict=False)]


def _may_be_macro(argument: _Argument) -> bool:
    is_unknown = isinstance(argument.expr, (nodes.Name, nodes.Call)) and _is_unknown(argument)
    return is_unknown and all(finding.severity is Severity.HINT for finding in argument.undefined())


def _is_unknown(argument: _Argument) -> bool:
    found = meaning(argument.expr, argument.scope)
    return found.type is UNKNOWN and not found.references


def _how_many(fewest: int, most: int | None) -> str:
    count = f"at least {fewest}" if most is None else f"{fewest} to {most}" if fewest < most else str(most or "no")
    return f"{count} argument{'' if count in ('1', 'at least 1') else 's'}"


def _surplus_removal(use: AttributeUse, kept: int) -> tuple[Fix, ...]:
    node = use.node
    last_kept = use.arguments[kept - 1].last if kept else node.parts[-1]
    if not is_as_written(node.first, use.arguments[kept].first, node.last):
        return ()
    span = Span(node.last.source, last_kept.end, node.last.start if kept else node.last.end)
    return (Fix("Remove the extra arguments", (Edit(span, ""),)),)


def _check_for(parameter: Parameter, declaration: AttributeDeclaration) -> Callable[[_Argument], list[Finding]]:
    if parameter.type in CHECKS_BY_TYPE:
        return CHECKS_BY_TYPE[parameter.type]
    if parameter.type in SCALARS:
        return _number
    is_case = isinstance(parameter.decl, nodes.ParamDecl) and declaration.catalog.value_set(parameter.type)
    return _case if is_case else _expression


def _expression(argument: _Argument) -> list[Finding]:
    if isinstance(argument.expr, nodes.StringLiteral) and numeric_type(argument.parameter.type):
        return argument.fault(f"must be a `{argument.parameter.type}`, not a string")
    return argument.undefined()


def _string(argument: _Argument) -> list[Finding]:
    expr = argument.expr
    if isinstance(expr, nodes.StringLiteral):
        return []
    if argument.is_field and not is_numeric(meaning(expr, argument.scope).type):
        return argument.undefined()
    undefined = argument.undefined()
    if _may_be_macro(argument):
        return undefined
    quoted = Fix(f'Change to `"{expr.first.text}"`', (Edit(expr.span, f'"{expr.first.text}"'),))
    fixes = (quoted,) if isinstance(expr, nodes.Name) and is_as_written(expr.first) else ()
    # DXC looks the name up before it asks for a string.
    if undefined and argument.scope.is_hlsl:
        return [finding._replace(fixes=fixes) for finding in undefined]
    return argument.fault("must be a string literal", fixes=fixes)


def _word(argument: _Argument) -> list[Finding]:
    return [] if isinstance(argument.expr, nodes.Name) else argument.fault("must be a bare name")


def _case(argument: _Argument) -> list[Finding]:
    expr, type, declaration = argument.expr, argument.parameter.type, argument.use.declaration
    cases = declaration.catalog.value_set(type) if declaration else None
    if isinstance(expr, nodes.StringLiteral):
        return argument.fault(f"must be a case of `{type}`, not a string")
    if not (cases and isinstance(expr, nodes.Member) and expr.base and expr.base.last.text == type):
        return argument.undefined() if isinstance(expr, nodes.Name) else []
    name = expr.name
    if not name.text or cases.holds(name.text):
        return []
    words = [choice.word for choice in cases.choices()]
    fixes = respellings(name.span, name.text, words) if is_as_written(name) else ()
    message = f"`{type}` has no case `{name.text}`; its cases are {', '.join(words)}"
    return [Finding(name.span, Severity.ERROR, "undefined-name", message, fixes=fixes)]


def _function(argument: _Argument) -> list[Finding]:
    found = meaning(argument.expr, argument.scope)
    is_value = not found.is_type and (is_numeric(found.type) or found.type is STRING)
    if is_value and not any(reference.symbol.is_callable for reference in found.references):
        return argument.fault("must name a function")
    return argument.undefined()


def _float4_variable(argument: _Argument) -> list[Finding]:
    if undefined := argument.undefined():
        return undefined
    root = argument.expr
    while isinstance(root, (nodes.Paren, nodes.Member, nodes.Index)) and (inner := next(root.children(), None)):
        root = inner if isinstance(inner, Expr) else root
    variables = [reference.symbol.decl for reference in meaning(root, argument.scope).references]
    is_constant = any(each.has_modifier("static") and each.has_modifier("const") for each in variables)
    if is_constant or not isinstance(root, (nodes.Name, nodes.Member)):
        return argument.fault("must be a variable that the application sets, or a member of one")
    type = meaning(argument.expr, argument.scope).type
    is_float_vector = isinstance(type, VectorType) and getattr(type.element, "kind", "") == "float"
    return [] if is_float_vector or type is UNKNOWN else argument.fault(f"must be a `float4`, not a `{type}`")


def _number(argument: _Argument) -> list[Finding]:
    use, expr, kind = argument.use, argument.expr, SCALARS[argument.parameter.type].kind
    wanted = "a number" if kind == "float" else "`true` or `false`" if kind == "bool" else "an integer"
    if rules.has_flag(use, "__literal") and not _is_literal(argument, kind):
        undefined = argument.undefined()
        is_undefined = _may_be_macro(argument) or (undefined and argument.scope.is_hlsl)
        return undefined if is_undefined else argument.fault(f"must be {wanted}, written as a plain literal")
    if isinstance(expr, nodes.Name) and rules.has_flag(use, "__leadingName"):
        return _lone_name(argument, expr)
    if undefined := argument.undefined():
        return undefined
    constant, found = constants.evaluate(expr, argument.scope), meaning(expr, argument.scope)
    if found.is_type or found.type is STRING or _is_composite(found.type):
        return argument.fault(f"must be {wanted}, not {'a type' if found.is_type else f'a `{found.type}`'}")
    if kind == "float":
        return []
    return _unfit_constant(argument, constant) or _unfit_value(argument, constant.value, kind)


def _is_composite(type: Type) -> bool:
    return is_numeric(type) and not isinstance(type, ScalarType) and type.parts()[1:] not in ((1,), (1, 1))


def _is_literal(argument: _Argument, kind: str) -> bool:
    expr = argument.expr
    # Slang folds a sign into the literal as it parses.
    if isinstance(expr, nodes.Unary) and expr.operator.text in "+-" and not argument.scope.is_hlsl:
        expr = expr.operand
    value = constants.evaluate(expr, argument.scope).value if isinstance(expr, nodes.Literal) else None
    return type(value) is int or (type(value) is float and kind == "float")


def _lone_name(argument: _Argument, name: nodes.Name) -> list[Finding]:
    """DXC takes the initializer of the variable with this name, whether or not that is `const`."""
    if _may_be_macro(argument):
        return argument.undefined()
    for reference in meaning(name, argument.scope).references[:1]:
        symbol = reference.symbol
        if isinstance(symbol.decl, nodes.VarDecl) and symbol.decl.initializer:
            constant = constants.evaluate(symbol.decl.initializer, symbol.header_scope)
            return _unfit_constant(argument, constant) or _unfit_value(argument, constant.value, "uint")
    complaint = f"is ignored: `{name.name.text}` is not a variable with a constant value"
    return [*map(softened, argument.undefined())] or argument.fault(complaint, Severity.WARNING)


def _unfit_constant(argument: _Argument, constant: Constant) -> list[Finding]:
    use, kind = argument.use, constant.kind
    if constant is constants.PAST_LIMITS:
        return [Finding(argument.expr.span, Severity.WARNING, "limit", f"this value is not checked: {constant.reason}")]
    if kind in (Kind.KNOWN, Kind.UNKNOWN):
        return []
    if kind is Kind.SPECIALIZATION and rules.has_flag(use, "__specialization"):
        complaint = f"may be a specialization constant, but not computed from one, and {constant.reason}"
        return [] if isinstance(argument.expr, (nodes.Name, nodes.Member)) else argument.fault(complaint)
    if kind in (Kind.LINK_TIME, Kind.GENERIC) and not use.scope.is_hlsl and rules.has_flag(use, "__linkTime"):
        return []
    return argument.fault(f"must be a compile-time constant, but {constant.reason}")


def _unfit_value(argument: _Argument, value: object, kind: str) -> list[Finding]:
    if isinstance(value, float) and kind != "bool":
        if any(isinstance(node, nodes.Name) for node in nodes.descendants(argument.expr)):
            return argument.fault(f"must be an integer, not {value}")
        outcome = ", which DXC reads as 0" if argument.scope.is_hlsl and value != 1 else ""
        return argument.fault(f"must be an integer, not {value}{outcome}", Severity.WARNING)
    if isinstance(value, int) and value < 0 and kind == "uint" and not argument.is_field:
        return argument.fault(f"cannot be negative, but is {value}", Severity.WARNING)
    return []


# Besides these, a parameter's type is a scalar, or an enum of a declaration file.
CHECKS_BY_TYPE: dict[str, Callable[[_Argument], list[Finding]]] = {
    "": lambda argument: [],
    **dict.fromkeys(STRING_TYPES, _string),
    "Word": _word,
    "Function": _function,
    "Float4Variable": _float4_variable,
    "Expression": _expression,
}
