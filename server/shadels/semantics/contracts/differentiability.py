"""Which derivatives Slang can take of a function, and which types carry one."""

from collections.abc import Iterator
from enum import IntEnum

from shadels.semantics.attributes.uses import AttributeUse, all_attributes_of, attributes_of
from shadels.semantics.names.inheritance import extensions_seen, supertypes
from shadels.semantics.names.lookup import search
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.types import ArrayType, NamedType, ScalarType, Type, element_of
from shadels.syntax import nodes


class Derivative(IntEnum):
    """Each includes those before it."""

    NONE = 0
    FORWARD = 1
    BACKWARD = 2


_GENERATED = {
    "ForwardDifferentiableAttribute": Derivative.FORWARD,
    "BackwardDifferentiableAttribute": Derivative.BACKWARD,
}
# With these, the derivative does not come from the function's own body.
_SUPPLIED = {
    "ForwardDerivativeAttribute": Derivative.FORWARD,
    "ForwardDerivativeOfAttribute": Derivative.FORWARD,
    "IDerivativeLink": Derivative.BACKWARD,
    "TreatAsDifferentiableAttribute": Derivative.BACKWARD,
    "HasTrivialForwardDerivativeAttribute": Derivative.BACKWARD,
    "MaybeDifferentiableAttribute": Derivative.BACKWARD,
}
ATTRIBUTE_FOR = {Derivative.FORWARD: "[ForwardDifferentiable]", Derivative.BACKWARD: "[Differentiable]"}


def promised_derivative(function: Symbol) -> Derivative:
    """What its own attributes ask the compiler to generate."""
    uses = all_attributes_of(function.decl, function.scope)
    return max((kind for name, kind in _GENERATED.items() for use in uses if use.is_a(name)), default=Derivative.NONE)


def supplied_derivative(function: Symbol, scope: Scope) -> Derivative:
    """The most that an attribute on it, on its interface, or on a function that this scope can see may give it."""
    owner = function.owner
    holders = [function, owner] if owner and isinstance(owner.decl, nodes.InterfaceDecl) else [function]
    uses = [use for holder in holders for use in all_attributes_of(holder.decl, holder.scope)]
    # Standing in for another function gives it no derivative of its own.
    uses = [use for use in uses if not use.is_a("PrimalSubstituteOfAttribute")]
    uses += (
        use
        for other in _mentioning(function, scope)
        for use in attributes_of(other.decl, other.scope)
        if use.is_a("IDerivativeLink") and use.arguments and function.name in _words_of(use.arguments[0])
    )
    return max(map(_supplied_by, uses), default=Derivative.NONE)


def lacks_derivative(function: Symbol, wanted: Derivative, scope: Scope) -> bool:
    """Whether it surely has none of that kind."""
    if promised_derivative(function) >= wanted or supplied_derivative(function, scope) >= wanted:
        return False
    # An attribute that is misspelt, or a module that is missing, may be meant to supply it.
    is_known = all(use.declaration for use in attributes_of(function.decl, function.scope))
    return is_known and not scope.program.has_unresolved and not _extends_functions(scope.program)


def is_differentiable(type: Type, scope: Scope) -> bool:
    """Whether its values surely carry a derivative."""
    while isinstance(type, ArrayType):
        type = type.element
    element = element_of(type)
    if isinstance(element, ScalarType):
        return element.kind == "float"
    return any(
        isinstance(base, NamedType) and base.name == "IDifferentiable" and base.symbol.is_builtin
        for base in supertypes(element, scope)
    )


def is_detached(symbol: Symbol) -> bool:
    """Whether a parameter, a variable or a function's result is marked `no_diff`."""
    written = getattr(symbol.decl, "type", None) or getattr(symbol.decl, "result", None)
    return symbol.decl.has_modifier("no_diff") or (written is not None and written.first.text == "no_diff")


@per_program
def _extends_functions(program: Program) -> bool:
    """The experimental way to add a derivative, which is not followed."""
    return any("__func_extension" in file.outline.source.text for file in program.files())


def _supplied_by(use: AttributeUse) -> Derivative:
    return next((kind for name, kind in _SUPPLIED.items() if use.is_a(name)), Derivative.NONE)


def _words_of(expr: nodes.Expr) -> set[str]:
    return {node.last.text for node in nodes.descendants(expr)}


def _mentioning(function: Symbol, scope: Scope) -> Iterator[Symbol]:
    name = function.name
    for start in (scope,) if function.is_builtin else (function.scope, scope):
        for level in search(start, lambda members: members.mentioning(name)):
            yield from (symbol for symbol in level if not symbol.is_builtin)
    for extension in extensions_seen(scope.outermost, function.scope.outermost):
        if not extension.is_builtin:
            yield from map(extension.member_scope.symbol, extension.member_scope.members.mentioning(name))
