"""Implicit conversions: what mixed operands become, and what passing one type for another costs."""

from shadels.semantics.names import inheritance, members
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import (
    BOOL,
    UNKNOWN,
    Argument,
    ArrayType,
    AssociatedType,
    MatrixType,
    NamedType,
    ParameterType,
    ScalarType,
    Type,
    VectorType,
    element_of,
    is_known,
    is_numeric,
    with_element,
)
from shadels.syntax import nodes

# Only their order matters, and it follows the compilers'.
EXACT = 0
# It may convert, at a cost that is not known.
UNSURE = 1
_SPLAT = 2
_UNWRAP = 10
_TO_BASE = 50
_WIDEN = 150
_CHANGE_SIGN = 250
_INTEGER_TO_FLOAT = 400
_NARROW = 900
_RESHAPE = 2000

_KIND_RANKS = {"bool": 0, "int": 1, "uint": 1, "float": 2}


def promoted(left: Type, right: Type) -> Type:
    """The type in which two numeric operands meet."""
    if left == right:
        return left
    if not (is_numeric(left) or is_numeric(right)) or UNKNOWN in (left, right):
        return UNKNOWN
    first, second = element_of(left), element_of(right)
    if isinstance(first, ScalarType) and isinstance(second, ScalarType):
        element: Type = max(first, second, key=lambda s: (_KIND_RANKS.get(s.kind, 0), s.bits, s.kind == "uint"))
    elif first == second and isinstance(first, ParameterType):
        element = first
    else:
        return UNKNOWN
    if isinstance(left, VectorType) and isinstance(right, VectorType):
        return VectorType(element, _smaller(left.count, right.count))
    if isinstance(left, MatrixType) and isinstance(right, MatrixType):
        return MatrixType(element, _smaller(left.rows, right.rows), _smaller(left.columns, right.columns))
    if left is not first and right is not second:
        return UNKNOWN
    return with_element(right if left is first else left, element)


def conversion_cost(source: Type, target: Type, scope: Scope) -> int | None:
    """What it costs to pass `source` where `target` is wanted, or None if that surely cannot be done."""
    if not (is_known(source) and is_known(target)):
        return UNSURE if _may_convert(source, target) else None
    if source == target:
        return EXACT
    if is_numeric(source) and is_numeric(target):
        return _numeric_cost(source, target, scope)
    if target in members.unwrappings(source):
        return _UNWRAP
    if isinstance(source, ArrayType) and isinstance(target, ArrayType):
        is_loose = not (isinstance(source.count, int) and isinstance(target.count, int))
        return _UNWRAP if source.element == target.element and is_loose else None
    is_base = inheritance.conforms(source, target, scope)
    if is_base:
        ancestry = inheritance.supertypes(source, scope)
        return _TO_BASE + (ancestry.index(target) if target in ancestry else 0)
    if _is_enum(source) and is_numeric(target):
        return _NARROW if scope.is_hlsl or target is BOOL or _may_decay(source) else None
    if is_numeric(source) and _is_enum(target) and not scope.is_hlsl and not _may_decay(target):
        return None
    is_interface = isinstance(target, NamedType) and isinstance(target.symbol.decl, nodes.InterfaceDecl)
    if is_interface:
        return None if is_base is False else UNSURE
    return UNSURE if _has_conversions_unseen(source, target, scope) else None


def _smaller(first: Argument, second: Argument) -> Argument:
    if isinstance(first, int) and isinstance(second, int):
        # One component is spread like a scalar; any other mismatch truncates.
        return first * second if 1 in (first, second) else min(first, second)
    return first if first == second else UNKNOWN


def _may_convert(source: Type, target: Type) -> bool:
    """For types that are partly unknown: resources of different kinds never convert, whatever they hold."""
    if isinstance(source, NamedType) and isinstance(target, NamedType):
        return source.symbol is target.symbol or not (_is_resource(source) and _is_resource(target))
    return True


def _is_resource(type: Type) -> bool:
    return isinstance(type, NamedType) and type.symbol.decl.has_modifier("__resource") and not members.wrapped(type)


def _is_enum(type: Type) -> bool:
    return isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.EnumDecl)


def _may_decay(enum: Type) -> bool:
    """Slang keeps a user's enum apart from the numbers, unless an attribute such as `[UnscopedEnum]` says otherwise."""
    return isinstance(enum, NamedType) and (enum.symbol.is_builtin or bool(enum.symbol.decl.attributes))


def _has_conversions_unseen(source: Type, target: Type, scope: Scope) -> bool:
    """Whether a generic, the compiler itself or a constructor could convert, in ways that are not followed here."""
    for type in (source, target):
        if isinstance(type, (ParameterType, AssociatedType)):
            return True
        if isinstance(type, NamedType) and type.symbol.is_builtin and not _is_resource(type):
            return True
    if isinstance(target, NamedType) and not _is_resource(target):
        # Slang tries any constructor that takes one argument.
        constructors = members.find_members(target, "__init", scope)
        return any(len(found.symbol.parameters) == 1 for found in constructors)
    return not all(isinstance(type, (NamedType, ArrayType)) or is_numeric(type) for type in (source, target))


def _numeric_cost(source: Type, target: Type, scope: Scope) -> int | None:
    first, second = element_of(source), element_of(target)
    if not (isinstance(first, ScalarType) and isinstance(second, ScalarType)):
        return _SPLAT if source is first and first == second else UNSURE
    cost = _scalar_cost(first, second)
    if with_element(source, second) == target:
        return cost
    have, want = _components(source), _components(target)
    if have is None or want is None:
        return UNSURE
    if have == 1:
        return cost + _SPLAT
    # Slang neither truncates vectors nor turns them into matrices, but for a few shapes that have constructors.
    allowed = have >= want if scope.is_hlsl else have == want or (isinstance(source, MatrixType) and have > want)
    return cost + _RESHAPE if allowed else None


def _components(type: Type) -> int | None:
    count = 1
    for size in type.parts()[1:]:
        if not isinstance(size, int):
            return None
        count *= size
    return count


def _scalar_cost(source: ScalarType, target: ScalarType) -> int:
    if source == target:
        return EXACT
    from_rank, to_rank = _KIND_RANKS[source.kind], _KIND_RANKS[target.kind]
    if to_rank > from_rank and target.kind == "float":
        return _INTEGER_TO_FLOAT + abs(target.bits - 32)
    if to_rank < from_rank or target.bits < source.bits:
        return _NARROW
    return (_WIDEN if source.kind == target.kind else _CHANGE_SIGN) + target.bits - source.bits
