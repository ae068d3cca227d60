"""The calling conventions: what each compiler passes by address, and what it returns through a slot."""

from enum import Enum, auto
from typing import NamedTuple


class Shape(Enum):
    """All that a convention asks about a type."""

    NUMBER = auto()
    STRUCT = auto()
    ARRAY = auto()
    RESOURCE = auto()
    NONCOPYABLE = auto()


class Convention(NamedTuple):
    # The `in` parameters that travel as a pointer.
    by_address: frozenset[Shape]
    # The results that the callee stores through a pointer.
    through_slot: frozenset[Shape]
    # The slot comes before the written parameters, though after `this`.
    slot_first: bool = False
    # A resource argument is not passed: the function is copied for each resource that it is called with.
    specializes_resources: bool = False
    # The output carries LLVM's parameter attributes.
    emits_attributes: bool = False


_AGGREGATES = frozenset((Shape.STRUCT, Shape.ARRAY, Shape.NONCOPYABLE))

# As `dxc -fcgl` shows it.
DXC_DXIL = Convention(
    _AGGREGATES | {Shape.RESOURCE}, _AGGREGATES | {Shape.RESOURCE}, slot_first=True, emits_attributes=True
)
DXC_SPIRV = Convention(frozenset(Shape), frozenset())
# As in the HLSL that slangc hands to DXC.
SLANG_HLSL = Convention(frozenset(), frozenset((Shape.ARRAY, Shape.NONCOPYABLE)))
SLANG_SPIRV = Convention(_AGGREGATES, frozenset((Shape.NONCOPYABLE,)), specializes_resources=True)
