"""Which packing rules apply to a buffer, and to a struct by the buffers that hold it."""

from typing import NamedTuple

from shadels.semantics.abi import SCALAR, STD140, STD430, Packing, Storage, abis_for
from shadels.semantics.bindings.resource_types import builtin_name, innermost, is_plain_data
from shadels.semantics.bindings.resources import Resource, resource_of
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.layout.offsets import Layout, layout_of
from shadels.semantics.names.global_declarations import globals_mentioning
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import NamedType, Type, as_type
from shadels.syntax import nodes

# Slang's second generic argument of a buffer, which only Vulkan obeys.
_CHOSEN_PACKINGS = {"Std140DataLayout": STD140, "Std430DataLayout": STD430, "ScalarDataLayout": SCALAR}


class BufferLayout(NamedTuple):
    packing: Packing
    # What the buffer holds: one element, if it is a structured buffer.
    type: Type
    layout: Layout


def layouts_of(symbol: Symbol) -> list[BufferLayout]:
    """For a struct, a `cbuffer` or a buffer variable: one for each set of rules that may apply to it."""
    program = symbol.scope.program
    if resource := resource_of(symbol):
        wanted = _contents(resource)
    elif isinstance(symbol.decl, (nodes.StructDecl, nodes.ClassDecl)) and not symbol.is_builtin:
        storages = (Storage.CONSTANT, Storage.STRUCTURED)
        usual = [
            (abi.packings[storage], symbol_type(symbol)) for abi in abis_for(program.options) for storage in storages
        ]
        wanted = held_in_buffers(symbol) or usual
    else:
        return []
    layouts = ((packing, type, layout_of(program, type, packing)) for packing, type in dict.fromkeys(wanted))
    return [BufferLayout(packing, type, layout) for packing, type, layout in layouts if layout and layout.size]


def held_in_buffers(struct: Symbol) -> list[tuple[Packing, Type]]:
    """The rules of the program's own buffers that hold this struct directly, each with the struct's type there."""
    holders = filter(None, map(resource_of, globals_mentioning(struct.scope.program.scope, [struct.name])))
    contents = (content for holder in holders for content in _contents(holder))
    return [(packing, type) for packing, type in contents if isinstance(type, NamedType) and type.symbol is struct]


def _contents(resource: Resource) -> list[tuple[Packing, Type]]:
    symbol, type, name = resource.symbol, innermost(resource.type), builtin_name(resource.type)
    if not isinstance(type, NamedType):
        return []
    is_inline = resource.push_constant or resource.shader_record
    if name.endswith("StructuredBuffer"):
        storage = Storage.STRUCTURED
    elif name in ("ConstantBuffer", "ParameterBlock") or is_plain_data(type):
        storage = Storage.INLINE if is_inline else Storage.CONSTANT
    elif name == "TextureBuffer":
        storage = Storage.INLINE
    else:
        return []
    content, *options = map(as_type, type.arguments) if type.symbol.is_builtin and type.arguments else [type]
    chosen = next(filter(None, (_CHOSEN_PACKINGS.get(builtin_name(option)) for option in options)), None)
    packings = (abi.packings[storage] for abi in abis_for(symbol.scope.program.options))
    return [(chosen if chosen and packing.vulkan else packing, content) for packing in packings]
