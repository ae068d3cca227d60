"""An entry point's inputs and outputs, taken apart into the variables that each get a Vulkan location."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.attributes.uses import AttributeUse, find_attribute
from shadels.semantics.bindings.resource_types import builtin_name, innermost
from shadels.semantics.contracts.signature import Direction, direction_of
from shadels.semantics.inference.declared import reference_type, symbol_type
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import (
    VOID,
    ArrayType,
    MatrixType,
    NamedType,
    ScalarType,
    Type,
    VectorType,
    as_type,
    is_known,
)
from shadels.syntax import nodes

_DEEPEST = 16
# Each holds one element per vertex or primitive, and all elements share their locations.
_PER_VERTEX_INPUTS = ("InputPatch", "OutputPatch")
_PER_VERTEX_OUTPUTS = ("PointStream", "LineStream", "TriangleStream", "OutputVertices", "OutputPrimitives")
_PER_VERTEX_MODIFIERS = frozenset("point line triangle lineadj triangleadj vertices primitives".split())
_AS_INPUT = {Direction.OUT: [False], Direction.INOUT: [True, False]}
_NOT_VARYING_MODIFIERS = frozenset(("uniform", "payload", "indices"))
# The system values that are ordinary variables in Vulkan, by stage and direction, rather than built-ins.
_LOCATED_SYSTEM_VALUES = {("pixel", False): "sv_target", ("vertex", True): "sv_position"}


class StageVariable(NamedTuple):
    # A parameter, or the entry point itself for its result, then the fields that lead from there.
    path: tuple[Symbol, ...]
    type: Type
    is_input: bool
    location: AttributeUse | None

    @property
    def symbol(self) -> Symbol:
        return self.path[-1]

    @property
    def blend_index(self) -> object:
        """Two pixel outputs may share a location if their `[[vk::index]]` differs."""
        use = find_attribute(self.symbol.decl, self.symbol.scope, "GLSLIndexAttribute")
        return use.value("index") if use else 0

    @property
    def location_count(self) -> int:
        return _location_count(self.type)


def stage_variables(function: Symbol, stage: str | None) -> list[StageVariable]:
    """Without Vulkan's built-in variables, and without those whose type is unknown."""
    found: list[StageVariable] = []
    for parameter in function.parameters:
        modifiers = {modifier.name.text for modifier in parameter.decl.modifiers}
        if modifiers & _NOT_VARYING_MODIFIERS:
            continue
        type = symbol_type(parameter)
        wrapper = builtin_name(type)
        directions = _AS_INPUT.get(direction_of(parameter), [True])
        if isinstance(type, NamedType) and wrapper in _PER_VERTEX_INPUTS + _PER_VERTEX_OUTPUTS:
            type, directions = as_type(type.arguments[0]), [wrapper in _PER_VERTEX_INPUTS]
        elif isinstance(type, ArrayType) and modifiers & _PER_VERTEX_MODIFIERS:
            type = type.element
        for is_input in directions:
            found += _flattened((parameter,), type, is_input, stage)
    result = symbol_type(function)
    return found if result == VOID else [*found, *_flattened((function,), result, False, stage)]


def _flattened(path: tuple[Symbol, ...], type: Type, is_input: bool, stage: str | None) -> Iterator[StageVariable]:
    symbol = path[-1]
    location = find_attribute(symbol.decl, symbol.scope, "GLSLLocationAttribute")
    element = innermost(type)
    is_struct = isinstance(element, NamedType) and isinstance(element.symbol.decl, (nodes.StructDecl, nodes.ClassDecl))
    # Slang lets a location on a struct place all its fields, which is not followed here.
    if is_struct and not builtin_name(type) and len(path) < _DEEPEST and (location is None or symbol.scope.is_hlsl):
        for field in fields(element):
            yield from _flattened((*path, field.symbol), reference_type(field), is_input, stage)
        return
    semantics = [semantic.name.text.lower().rstrip("0123456789") for semantic in getattr(symbol.decl, "semantics", ())]
    located = _LOCATED_SYSTEM_VALUES.get((stage or ("" if is_input else "pixel"), is_input))
    is_builtin = any(name.startswith("sv_") and name != located for name in semantics)
    is_builtin |= find_attribute(symbol.decl, symbol.scope, "BuiltInAttribute") is not None
    if not is_builtin and not builtin_name(type) and is_known(type):
        yield StageVariable(path, type, is_input, location)


def _location_count(type: Type) -> int:
    """At the least. A location holds 16 bytes."""
    match type:
        case ArrayType(element=element, count=int(count)):
            return _location_count(element) * max(1, count)
        case MatrixType(element=element, rows=int(rows), columns=int(columns)) if min(rows, columns) > 1:
            return _location_count(VectorType(element, columns)) * rows
        case VectorType(element=ScalarType(bits=64), count=3 | 4):
            return 2
    return 1
