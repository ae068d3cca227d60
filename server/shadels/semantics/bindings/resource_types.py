"""What a type needs from the pipeline: registers for Direct3D, descriptors for Vulkan."""

from collections.abc import Iterator
from enum import StrEnum

from shadels.semantics.inference.declared import reference_type
from shadels.semantics.names.members import fields
from shadels.semantics.types import ArrayType, NamedType, Type, as_type, is_numeric
from shadels.syntax import nodes

# The count of an array without a size, which takes every register from its first one on.
UNBOUNDED = 1 << 32
_DEEPEST = 16
_WRAPPERS = ("ConstantBuffer", "TextureBuffer")


class Descriptor(StrEnum):
    """Vulkan's descriptor types."""

    UNIFORM_BUFFER = "uniform buffer"
    STORAGE_BUFFER = "storage buffer"
    UNIFORM_TEXEL_BUFFER = "uniform texel buffer"
    STORAGE_TEXEL_BUFFER = "storage texel buffer"
    SAMPLED_IMAGE = "sampled image"
    STORAGE_IMAGE = "storage image"
    SAMPLER = "sampler"
    COMBINED_IMAGE_SAMPLER = "combined image sampler"
    INPUT_ATTACHMENT = "input attachment"
    ACCELERATION_STRUCTURE = "acceleration structure"


# The first row whose register class fits, and whose word is part of the type's name.
_DESCRIPTORS = (
    ("b", "", Descriptor.UNIFORM_BUFFER),
    ("s", "", Descriptor.SAMPLER),
    ("tu", "StructuredBuffer", Descriptor.STORAGE_BUFFER),
    ("tu", "ByteAddressBuffer", Descriptor.STORAGE_BUFFER),
    ("tu", "StorageBuffer", Descriptor.STORAGE_BUFFER),
    ("t", "TextureBuffer", Descriptor.STORAGE_BUFFER),
    ("t", "AccelerationStructure", Descriptor.ACCELERATION_STRUCTURE),
    ("t", "SubpassInput", Descriptor.INPUT_ATTACHMENT),
    ("t", "Buffer", Descriptor.UNIFORM_TEXEL_BUFFER),
    ("u", "Buffer", Descriptor.STORAGE_TEXEL_BUFFER),
    ("t", "Sampler", Descriptor.COMBINED_IMAGE_SAMPLER),
    ("t", "", Descriptor.SAMPLED_IMAGE),
    ("u", "", Descriptor.STORAGE_IMAGE),
)


def innermost(type: Type) -> Type:
    """The element of an array of any rank."""
    while isinstance(type, ArrayType):
        type = type.element
    return type


def builtin_name(type: Type) -> str:
    """The name of a built-in type, or of the one in an array. A `cbuffer` counts as a `ConstantBuffer`."""
    type = innermost(type)
    if not isinstance(type, NamedType):
        return ""
    if isinstance(type.symbol.decl, nodes.BufferDecl):
        return "TextureBuffer" if type.symbol.decl.keyword.text == "tbuffer" else "ConstantBuffer"
    return type.name if type.symbol.is_builtin else ""


def register_class(type: Type) -> str | None:
    """One of `b`, `t`, `u` and `s` for a resource or an array of them."""
    type = innermost(type)
    if not isinstance(type, NamedType):
        return None
    decl = type.symbol.decl
    if isinstance(decl, nodes.BufferDecl):
        return "t" if decl.keyword.text == "tbuffer" else "b"
    marks = (modifier for modifier in decl.modifiers if modifier.name.text == "__resource" and modifier.arguments)
    return next((mark.arguments[0].first.text for mark in marks), None)


def descriptor_of(type: Type) -> Descriptor | None:
    found, name = register_class(type), builtin_name(type)
    return next((kind for classes, word, kind in _DESCRIPTORS if found and found in classes and word in name), None)


def has_counter(type: Type) -> bool:
    return builtin_name(type) in ("AppendStructuredBuffer", "ConsumeStructuredBuffer")


def is_parameter_block(type: Type) -> bool:
    return builtin_name(type) == "ParameterBlock"


def is_plain_data(type: Type) -> bool:
    """Whether it surely holds numbers, which need a constant buffer around them."""
    return any(is_numeric(leaf) for leaf, _ in _leaves(type, 1, 0, into_buffers=False))


def register_count(type: Type, wanted: str) -> int:
    """How many registers of a class it takes at the least. An array whose size is unknown counts as one."""
    return min(UNBOUNDED, sum(count for leaf, count in _leaves(type, 1, 0) if wanted in _classes(leaf)))


def binding_count(type: Type) -> int:
    """How many Vulkan bindings it takes at the least. An array takes one, however long."""
    leaves = [leaf for leaf, _ in _leaves(type, 1, 0) if isinstance(leaf, NamedType) and register_class(leaf)]
    # Slang puts a buffer's counter in the binding after it; DXC in the next that is free.
    return len(leaves) + sum(has_counter(leaf) and not leaf.symbol.scope.is_hlsl for leaf in leaves)


def _classes(type: Type) -> str:
    return "ts" if descriptor_of(type) is Descriptor.COMBINED_IMAGE_SAMPLER else register_class(type) or ""


def _leaves(type: Type, count: int, depth: int, into_buffers: bool = True) -> Iterator[tuple[Type, int]]:
    """What is left when structs and arrays are taken apart, each with how many of it there are."""
    if isinstance(type, ArrayType):
        length = UNBOUNDED if type.count is None else type.count if isinstance(type.count, int) else 1
        yield from _leaves(type.element, count * max(1, length), depth, into_buffers)
    elif not isinstance(type, NamedType):
        yield type, count
    elif depth < _DEEPEST and not is_parameter_block(type):
        inside = [] if type.symbol.is_builtin else [reference_type(field) for field in fields(type)]
        if register_class(type):
            # Slang moves the resources out of a constant buffer, and drops the buffer if nothing else is in it.
            unwraps = into_buffers and builtin_name(type) in _WRAPPERS and not type.symbol.scope.is_hlsl
            inside = (inside or [as_type(argument) for argument in type.arguments[:1]]) if unwraps else []
            if not inside or not all(map(_holds_only_resources, inside)):
                yield type, count
        for part in inside:
            if part != type:
                yield from _leaves(part, count, depth + 1, into_buffers)


def _holds_only_resources(type: Type) -> bool:
    return all(register_class(leaf) for leaf, _ in _leaves(type, 1, _DEEPEST // 2, into_buffers=False))
