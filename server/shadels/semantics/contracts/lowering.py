"""A signature as one target's calling convention rewrites it."""

from enum import StrEnum

from shadels.semantics.abi import Abi
from shadels.semantics.bindings.resource_types import register_class
from shadels.semantics.contracts.conventions import Convention, Shape
from shadels.semantics.contracts.signature import BORROWED, Direction, Fact, Parameter, Role, Signature, is_noncopyable
from shadels.semantics.layout.offsets import size_of
from shadels.semantics.program import Program
from shadels.semantics.types import VOID, ArrayType, NamedType, PtrType, Type, is_known, is_numeric
from shadels.syntax import nodes

DEFINITION = "definition"
CALL = "call"


class Passing(StrEnum):
    VALUE = "by value"
    ADDRESS = "by address"
    SPECIALIZED = "specialized away"
    # A generic parameter, or a type that cannot be found.
    DEPENDS = "depends on the type"


_SLOT_FACTS = (
    Fact("sret", "the callee stores its result here", emitted=True),
    Fact("noalias", "the caller makes a fresh variable for it"),
    BORROWED,
)
# The facts that DXC writes, and where.
_SITES = {"sret": (DEFINITION, CALL), "noalias": (DEFINITION,)}


def lowered(signature: Signature, abi: Abi, program: Program) -> Signature:
    convention = abi.convention
    parameters, result = list(signature.parameters), signature.result
    if _shape_of(result) in convention.through_slot:
        position = int(signature.context is not None) if convention.slot_first else len(parameters)
        parameters.insert(position, Parameter("result", Role.RESULT, result, Direction.OUT, _SLOT_FACTS))
        result = VOID
    passed = (each._replace(passing=_passing(each, convention)) for each in parameters)
    return Signature(
        tuple(_annotated(each, program) if convention.emits_attributes else each for each in passed), result
    )


def _shape_of(type: Type) -> Shape | None:
    if is_numeric(type) or isinstance(type, PtrType):
        return Shape.NUMBER
    if is_known(type) and register_class(type) and not isinstance(type, ArrayType):
        return Shape.RESOURCE
    if not isinstance(type, NamedType):
        return Shape.ARRAY if isinstance(type, ArrayType) else None
    if isinstance(type.symbol.decl, (nodes.EnumDecl, nodes.InterfaceDecl)):
        return Shape.NUMBER if isinstance(type.symbol.decl, nodes.EnumDecl) else None
    return Shape.NONCOPYABLE if is_noncopyable(type) else Shape.STRUCT


def _passing(parameter: Parameter, convention: Convention) -> Passing:
    if parameter.direction.writes or convention.by_address == set(Shape):
        return Passing.ADDRESS
    shape = Shape.STRUCT if parameter.role is Role.CAPTURES else _shape_of(parameter.type)
    if shape is Shape.RESOURCE and convention.specializes_resources:
        return Passing.SPECIALIZED
    if shape is None and convention.by_address:
        return Passing.DEPENDS
    return Passing.ADDRESS if shape in convention.by_address else Passing.VALUE


def _annotated(parameter: Parameter, program: Program) -> Parameter:
    facts = [
        fact._replace(emitted=True, sites=_SITES[fact.name]) if fact.name in _SITES else fact
        for fact in parameter.facts
    ]
    is_this = parameter.role is Role.THIS
    is_output = parameter.direction.writes and _shape_of(parameter.type) is Shape.NUMBER
    # With no facts at all, `this` belongs to a callee that is not known.
    if (facts if is_this else is_output) and (size := size_of(program, parameter.type)):
        sites = (CALL,) if is_this else (DEFINITION, CALL)
        facts.append(Fact(f"dereferenceable({size})", f"it points at a whole `{parameter.type}`", True, sites))
    return parameter._replace(facts=tuple(facts))
