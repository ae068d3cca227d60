"""Facts about the type of what an attribute stands on, and about the entry point that it belongs to."""

from collections.abc import Iterator

from shadels.semantics.attributes.entry_points import EntryPoint, entry_point_of, entry_points
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.bindings.resource_types import builtin_name, innermost
from shadels.semantics.contracts.signature import direction_of
from shadels.semantics.inference.declared import reference_type, symbol_type
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import (
    UNKNOWN,
    VOID,
    ArrayType,
    MatrixType,
    NamedType,
    PtrType,
    Reference,
    ScalarType,
    Type,
    VectorType,
    as_type,
    element_of,
    is_numeric,
)
from shadels.syntax import nodes
from shadels.syntax.source import Span

EDGE_FACTORS = "SV_TessFactor"
_KINDS = {ScalarType: "scalar", VectorType: "vector", MatrixType: "matrix", PtrType: "pointer"}
_PAYLOAD_QUALIFIERS = ("read", "write")
_DEEPEST = 8


def entry_of(use: AttributeUse) -> EntryPoint | None:
    """The entry point that the attribute is on, or on one of whose inputs or outputs."""
    owner = use.scope.owner
    if isinstance(use.target, nodes.ParamDecl) and owner:
        return entry_point_of(owner.decl, owner.scope)
    struct = owner if isinstance(use.target, nodes.VarDecl) else use.symbol
    if struct and isinstance(struct.decl, nodes.StructDecl):
        compiled = (entry for entry in entry_points(use.scope.program) if entry.compiled)
        return next((entry for entry in compiled if _passes(entry, struct)), None)
    return entry_point_of(use.target, use.scope)


def type_name(use: AttributeUse) -> str | None:
    type = innermost(_type_of(use))
    return type.name if isinstance(type, NamedType) else str(type) if type_kind(use) else None


def type_kind(use: AttributeUse) -> str | None:
    return kind_of(_type_of(use))


def kind_of(type: Type) -> str | None:
    type = innermost(type)
    if not isinstance(type, NamedType):
        return "void" if type is VOID else _KINDS.get(type.__class__)
    return "enum" if isinstance(type.symbol.decl, nodes.EnumDecl) else "object" if builtin_name(type) else "struct"


def element_kind(use: AttributeUse) -> str | None:
    """Of a number, a vector, or what a resource holds: `bool`, `int`, `uint` or `float`."""
    type = innermost(_type_of(use))
    type = as_type(type.arguments[0]) if isinstance(type, NamedType) and type.arguments else type
    element = element_of(type)
    return element.kind if isinstance(element, ScalarType) else None


def holds_only_numbers(use: AttributeUse) -> bool | None:
    return is_numeric(innermost(_type_of(use))) if type_kind(use) else None


def is_array(use: AttributeUse) -> bool:
    return isinstance(_type_of(use), ArrayType)


def stream_scalars(use: AttributeUse) -> int | None:
    """How many scalars each vertex that a geometry shader appends has, in its largest stream."""
    streams = [type for type in _parameter_types(use.symbol) if builtin_name(type).endswith("Stream")]
    counts = [_scalar_count(_first_argument(stream), 0) for stream in streams]
    return max(filter(None, counts), default=None)


def input_has_semantic(use: AttributeUse, semantic: str) -> bool | None:
    """Whether a field of a node's input record has it."""
    types = list(_parameter_types(use.symbol))
    records = [_first_argument(type) for type in types if "NodeInput" in builtin_name(type)]
    return None if UNKNOWN in (*types, *records) else any(_fields_with_semantic(each, semantic) for each in records)


def factor_count(use: AttributeUse, function_name: str, semantic: str) -> int | None:
    """How many tessellation factors a patch constant function puts out or, given no name, the target takes in."""
    if function_name:
        carriers = [each for function in _sole_function(use, function_name) for each in outputs_of(function)]
    else:
        carriers = use.symbol.parameters if use.symbol else []
    types = [type for carrier in carriers for type in with_semantic(carrier, semantic)]
    if len(types) != 1:
        return None
    count = types[0].count if isinstance(types[0], ArrayType) else None
    return count if isinstance(count, int) else None


def patches_of_another_size(use: AttributeUse, function_name: str, size: int) -> list[Span]:
    """Among the `OutputPatch` parameters of a patch constant function."""
    parameters = (each for function in _sole_function(use, function_name) for each in function.parameters)
    return [
        parameter.span
        for parameter in parameters
        if isinstance(type := symbol_type(parameter), NamedType) and builtin_name(type) == "OutputPatch"
        if isinstance(written := type.arguments[-1] if type.arguments else None, int) and written != size
    ]


def indices_of_another_width(use: AttributeUse, width: int) -> list[Span]:
    """Among the `indices` outputs of a mesh shader."""
    parameters = (each for each in (use.symbol.parameters if use.symbol else ()) if each.decl.has_modifier("indices"))
    return [
        parameter.span
        for parameter in parameters
        if isinstance(type := innermost(symbol_type(parameter)), VectorType)
        if isinstance(type.count, int) and type.count != width
    ]


def _sole_function(use: AttributeUse, name: str) -> list[Symbol]:
    functions = [each for each in use.scope.outermost.named(name) if isinstance(each.decl, nodes.FuncDecl)]
    return functions if len(functions) == 1 else []


def outputs_of(function: Symbol) -> list[Symbol]:
    """Itself, for its result, and the parameters that it writes."""
    return [function, *(parameter for parameter in function.parameters if direction_of(parameter).writes)]


def with_semantic(symbol: Symbol, semantic: str) -> list[Type]:
    """The type of a variable or result that has a semantic, or those of the fields in it that do."""
    type = symbol_type(symbol)
    return [type] if carries(symbol.decl, semantic) else _fields_with_semantic(type, semantic)


def _fields_with_semantic(type: Type, semantic: str, depth: int = 0) -> list[Type]:
    type = innermost(type)
    if not isinstance(type, NamedType) or type.symbol.is_builtin or depth == _DEEPEST:
        return []
    inside = type.symbol.member_scope
    unnamed = [inside.symbol(decl) for decl in inside.members if isinstance(decl, nodes.StructDecl) and not decl.name]
    parts = [*map(reference_type, fields(type)), *map(symbol_type, unnamed)]
    direct = [reference_type(field) for field in fields(type) if carries(field.symbol.decl, semantic)]
    return direct or [found for part in parts for found in _fields_with_semantic(part, semantic, depth + 1)]


def carries(decl: nodes.Decl, semantic: str) -> bool:
    return any(each.name.text.lower() == semantic.lower() for each in getattr(decl, "semantics", ()))


def unqualified_fields(use: AttributeUse) -> list[Span]:
    """The fields of a ray payload that have no `read` or `write`. A nested payload carries its own.

    DXC blames the struct as well.
    """
    spans = [
        field.symbol.span
        for field in _fields(_type_of(use))
        if not any(carries(field.symbol.decl, word) for word in _PAYLOAD_QUALIFIERS)
        and field.symbol.owner is use.symbol
        and not _may_be_payload(innermost(reference_type(field)))
    ]
    return [use.symbol.span, *spans] if spans and use.symbol and use.scope.is_hlsl else spans


def unshared_inputs(use: AttributeUse) -> list[Span]:
    """The inputs of nodes that take this struct as a record that thread groups cannot share."""
    return [
        parameter.span
        for entry in entry_points(use.scope.program)
        for parameter in entry.scope.symbol(entry.function).parameters
        if "NodeInputRecord" in (name := builtin_name(symbol_type(parameter)))
        and name != "RWDispatchNodeInputRecord"
        and _first_argument(symbol_type(parameter)) == _type_of(use)
    ]


def _may_be_payload(type: Type) -> bool:
    return type is UNKNOWN or (isinstance(type, NamedType) and bool(type.symbol.decl.attributes))


def _type_of(use: AttributeUse) -> Type:
    return symbol_type(use.symbol) if use.symbol else UNKNOWN


def _fields(type: Type) -> list[Reference]:
    return fields(type) if isinstance(type, NamedType) and not type.symbol.is_builtin else []


def _first_argument(type: Type) -> Type:
    return as_type(type.arguments[0]) if isinstance(type, NamedType) and type.arguments else VOID


def _parameter_types(function: Symbol | None) -> Iterator[Type]:
    return map(symbol_type, function.parameters if function else ())


def _passes(entry: EntryPoint, struct: Symbol) -> bool:
    function = entry.scope.symbol(entry.function)
    passed = [innermost(type) for type in (symbol_type(function), *_parameter_types(function))]
    return any(isinstance(t, NamedType) and t.symbol is struct for t in (*passed, *map(_first_argument, passed)))


def _scalar_count(type: Type, depth: int) -> int:
    """At the least: what is unknown counts as nothing."""
    if isinstance(type, ScalarType):
        return 1
    if isinstance(type, NamedType):
        parts = _fields(type) if depth < _DEEPEST else []
        return sum(_scalar_count(reference_type(field), depth + 1) for field in parts)
    if not isinstance(type, (VectorType, MatrixType, ArrayType)):
        return 0
    total = _scalar_count(type.element, depth)
    for count in type.parts()[1:]:
        total *= count if isinstance(count, int) else 0
    return total
