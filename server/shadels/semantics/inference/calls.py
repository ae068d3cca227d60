"""Which function a call, a subscript or an operator reaches: overload resolution, with generic inference."""

from collections.abc import Sequence
from typing import NamedTuple

from shadels.semantics.inference import conversions, declared, expressions, generics
from shadels.semantics.names import lookup, members
from shadels.semantics.names.scopes import Scope, Symbol, is_out_of_line
from shadels.semantics.types import UNKNOWN, Bindings, FunctionType, NamedType, Reference, Type, is_known, is_numeric
from shadels.syntax import nodes


class CallTarget(NamedTuple):
    # The best match, with its inferred generic arguments. Unless `certain`, it is only a guess.
    callee: Reference | None
    # Every overload, nearest first, whether it fits or not.
    candidates: tuple[Reference, ...]
    certain: bool
    # UNKNOWN if it depends on which overload is meant.
    result: Type


class Fit(NamedTuple):
    reference: Reference
    costs: list[int]
    knows_arguments: bool

    def rank(self) -> tuple[bool, int, bool, bool]:
        symbol = self.reference.symbol
        # Where the arguments are known and still leave a generic parameter open, the call cannot be that one.
        is_open = any(
            self.reference.bindings.get(parameter) is UNKNOWN
            for parameter in symbol.generics
            if not generics.is_pack(parameter)
        )
        return (
            is_open and self.knows_arguments,
            sum(self.costs),
            bool(symbol.generics),
            len(symbol.parameters) != len(self.costs),
        )


_NO_TARGET = CallTarget(None, (), False, UNKNOWN)


def resolve_call(node: nodes.Expr, scope: Scope) -> CallTarget:
    """For a Call, an Index or an operator. There is no callee where the language itself supplies the operation."""
    key = (resolve_call, node)
    target: CallTarget | None = scope.memo.get(key)
    if target is None:
        target = scope.memo[key] = _resolve(node, scope)
    return target


def choose(candidates: Sequence[Reference], arguments: Sequence[Type], scope: Scope) -> CallTarget:
    """The overload that arguments of these types select."""
    candidates = tuple(candidate for candidate in candidates if candidate.symbol.is_callable)
    if not candidates:
        return _NO_TARGET
    by_count = [candidate for candidate in candidates if takes(candidate.symbol, len(arguments))]
    fits = sorted(filter(None, (fit(candidate, arguments, scope) for candidate in by_count)), key=Fit.rank)
    if not fits:
        guess = (by_count or candidates)[0]
        is_sole = len(candidates) == 1 and not guess.symbol.is_builtin
        result = declared.reference_type(generics.with_defaults(guess)) if is_sole else UNKNOWN
        return CallTarget(guess, candidates, is_sole, result)
    best = fits[0]
    rivals = [each for each in fits[1:] if not _beats(best, each)]
    results = {declared.reference_type(each.reference) for each in (best, *rivals)}
    return CallTarget(best.reference, candidates, not rivals, results.pop() if len(results) == 1 else UNKNOWN)


def takes(function: Symbol, count: int) -> bool:
    """Whether a function can be given that many arguments."""
    if takes not in function.memo:
        fixed = [parameter.decl for parameter in function.parameters if not generics.is_pack(parameter)]
        required = sum(isinstance(decl, nodes.VarDecl) and decl.initializer is None for decl in fixed)
        function.memo[takes] = required, len(fixed) if len(fixed) == len(function.parameters) else float("inf")
    least, most = function.memo[takes]
    return bool(least <= count <= most)


def is_redeclaration(first: Symbol, second: Symbol) -> bool:
    """Whether two functions are one, such as a prototype and its definition."""
    return (
        first.name == second.name
        and _holder(first) == _holder(second)
        and len(first.generics) == len(second.generics)
        and not (getattr(first.decl, "body", None) and getattr(second.decl, "body", None))
        and not first.is_builtin
        and _shape(first) == _shape(second)
    )


def redeclarations(function: Symbol) -> list[Symbol]:
    """The other prototypes and the definition of a function, also one written outside its struct."""
    if not isinstance(function.decl, nodes.FuncDecl) or function.is_builtin:
        return []
    namesakes = [found.symbol for found in lookup.lookup(function.header_scope, function.name)]
    if function.scope.is_hlsl:
        name = function.name
        for level in lookup.search(function.scope, lambda members: members.candidates(name)):
            namesakes += [symbol for symbol in level if is_out_of_line(symbol.decl)]
    return [other for other in namesakes if other is not function and is_redeclaration(function, other)]


def _holder(function: Symbol) -> object:
    namespace = function.header_scope.enclosing(nodes.NamespaceDecl)
    return declared.this_type(function.header_scope), namespace and namespace.name, function.is_builtin


def _shape(function: Symbol) -> list[object]:
    types = declared.parameter_types(Reference(function, {}))
    return [
        (str(type) if is_known(type) else _spelling(parameter), _is_output(parameter))
        for type, parameter in zip(types, function.parameters, strict=True)
    ]


def _spelling(parameter: Symbol) -> str:
    written = getattr(parameter.decl, "type", None)
    return written.first.text if written else ""


def _is_output(parameter: Symbol) -> bool:
    return any(modifier.name.text in ("out", "inout", "__ref") for modifier in parameter.decl.modifiers)


def _resolve(node: nodes.Expr, scope: Scope) -> CallTarget:
    def types_of(*arguments: nodes.Expr) -> list[Type]:
        return [expressions.type_of(argument, scope) for argument in arguments]

    if isinstance(node, nodes.Call):
        return _call(expressions.meaning(node.callee, scope), node, scope)
    if isinstance(node, nodes.Index):
        base = expressions.type_of(node.base, scope)
        found = members.find_members(base, "__subscript", scope) or members.find_members(base, "operator[]", scope)
        return choose(found, types_of(*node.arguments), scope)
    if isinstance(node, nodes.Binary):
        return _operator(node.operator.text, types_of(node.left, node.right), scope)
    if isinstance(node, nodes.Assign):
        return _operator(node.operator.text, types_of(node.target, node.value), scope)
    if isinstance(node, (nodes.Unary, nodes.Postfix)):
        return _operator(node.operator.text, types_of(node.operand), scope)
    return _NO_TARGET


def _call(callee: expressions.Meaning, node: nodes.Call, scope: Scope) -> CallTarget:
    if callee.is_type and is_numeric(callee.type):
        return _NO_TARGET._replace(result=callee.type)
    if not callee.is_type and isinstance(callee.type, FunctionType) and not _names_functions(callee):
        return _NO_TARGET._replace(result=callee.type.result)
    arguments = [expressions.type_of(argument, scope) for argument in node.arguments]
    if callee.is_type:
        return _construction(callee.type, arguments, scope)
    found = callee.references if _names_functions(callee) else members.find_members(callee.type, "operator()", scope)
    return choose(found, arguments, scope)


def _names_functions(callee: expressions.Meaning) -> bool:
    return any(reference.symbol.is_callable for reference in callee.references)


def _construction(type: Type, arguments: list[Type], scope: Scope) -> CallTarget:
    constructors = members.find_members(type, "__init", scope)
    target = choose([found for found in constructors if found.receiver == type], arguments, scope)
    # The compiler writes constructors of its own, so one that does not fit is not the one meant.
    if target.callee and not fit(target.callee, arguments, scope):
        target = target._replace(certain=False)
    if isinstance(type, NamedType) and not is_known(type):
        type = _with_inferred_arguments(type, arguments, scope)
    return target._replace(result=type)


def _with_inferred_arguments(type: NamedType, arguments: list[Type], scope: Scope) -> Type:
    """`Pair(1, 2.0)` leaves the generic arguments to be read from those of the constructor."""
    generic = declared.symbol_type(type.symbol)
    constructors = members.find_members(generic, "__init", scope)
    shapes = [declared.parameter_types(found) for found in constructors if takes(found.symbol, len(arguments))]
    if len(shapes) != 1:
        return type
    found: Bindings = {}
    for pattern, argument in zip(shapes[0], arguments, strict=False):
        generics.infer(pattern, argument, type.symbol.generics, found)
    return NamedType(type.symbol, {p: found.get(p, a) if a is UNKNOWN else a for p, a in type.bindings.items()})


def _operator(text: str, operands: list[Type], scope: Scope) -> CallTarget:
    if UNKNOWN in operands or all(map(is_numeric, operands)):
        return _NO_TARGET
    name = f"operator{text}"
    for found, arguments in (
        (members.find_members(operands[0], name, scope), operands[1:]),
        (lookup.lookup(scope, name), operands),
    ):
        if fitting := [candidate for candidate in found if fit(candidate, arguments, scope)]:
            return choose(fitting, arguments, scope)
    return _NO_TARGET


def fit(candidate: Reference, arguments: Sequence[Type], scope: Scope) -> Fit | None:
    """How well arguments of these types suit one function, or None if they surely do not."""
    symbol = candidate.symbol
    if not takes(symbol, len(arguments)):
        return None
    if open := [parameter for parameter in symbol.generics if parameter not in candidate.bindings]:
        found: Bindings = {}
        for pattern, argument in zip(declared.parameter_types(candidate), arguments, strict=False):
            generics.infer(pattern, argument, open, found)
        inferred = {parameter: value for parameter, value in found.items() if not generics.is_pack(parameter)}
        candidate = generics.with_defaults(candidate._replace(bindings=candidate.bindings | inferred))
    if not generics.meets_constraints(candidate, scope):
        return None
    costs = []
    wanted = declared.parameter_types(candidate)
    for index, argument in enumerate(arguments):
        cost = conversions.conversion_cost(argument, wanted[index] if index < len(wanted) else UNKNOWN, scope)
        if cost is None:
            return None
        costs.append(cost)
    return Fit(candidate, costs, all(map(is_known, arguments)))


def _beats(best: Fit, other: Fit) -> bool:
    """Whether the compiler surely prefers the best fit to another."""
    winner, loser = best.reference.symbol, other.reference.symbol
    if is_redeclaration(winner, loser):
        return True
    pairs = list(zip(best.costs, other.costs, strict=True))
    if any(conversions.UNSURE in pair and pair[0] != conversions.EXACT for pair in pairs):
        return False
    if any(mine > theirs for mine, theirs in pairs):
        return False
    return best.rank() < other.rank() or (loser.is_builtin and not winner.is_builtin)
