"""One object per target: its calling convention, its packing rules, and which kind of buffer uses which."""

from enum import Enum, auto
from typing import NamedTuple

from shadels.semantics.contracts.conventions import DXC_DXIL, DXC_SPIRV, SLANG_HLSL, SLANG_SPIRV, Convention
from shadels.syntax.options import Dialect, Options

# The bytes in one register of a constant buffer.
ROW = 16


class Packing(NamedTuple):
    name: str
    # A vector is aligned like the next power of two of its size, not like one component.
    aligns_vectors: bool = False
    # Structs, arrays, array elements and the vectors of a matrix each start a row.
    starts_rows: bool = False
    # A field that would cross from one row into the next starts the next instead.
    avoids_straddling: bool = False
    # The size of a struct or an array is rounded up to its alignment, so no field moves into its tail.
    pads_tails: bool = False
    # `[[vk::offset]]` counts.
    vulkan: bool = False
    bool_size: int = 4


CONSTANT_BUFFER = Packing("D3D constant buffer", starts_rows=True, avoids_straddling=True)
STRUCTURED_BUFFER = Packing("D3D structured buffer")
STD140 = Packing("std140", aligns_vectors=True, starts_rows=True, pads_tails=True, vulkan=True)
STD430 = Packing("std430", aligns_vectors=True, pads_tails=True, vulkan=True)
SCALAR = Packing("scalar", vulkan=True)
_SLANG_NATURAL = Packing("natural", bool_size=1)

# DXC pads a struct as C does, and lets a small vector sit anywhere within a row.
_DXC_STRUCTURED_BUFFER = STRUCTURED_BUFFER._replace(pads_tails=True)
_DXC_STD140 = STD140._replace(name="relaxed std140", avoids_straddling=True)
_DXC_STD430 = STD430._replace(name="relaxed std430", avoids_straddling=True)
_DXC_SCALAR = SCALAR._replace(pads_tails=True)


class Storage(Enum):
    CONSTANT = auto()
    STRUCTURED = auto()
    # Push constants, shader records and texture buffers.
    INLINE = auto()
    # What `sizeof` and pointers see.
    NATURAL = auto()


class Abi(NamedTuple):
    name: str
    convention: Convention
    packings: dict[Storage, Packing]


def _abi(name: str, convention: Convention, *packings: Packing) -> Abi:
    return Abi(name, convention, dict(zip(Storage, packings, strict=True)))


_DIRECT3D = {
    Dialect.SLANG: _abi("Direct3D", SLANG_HLSL, CONSTANT_BUFFER, STRUCTURED_BUFFER, CONSTANT_BUFFER, _SLANG_NATURAL),
    Dialect.HLSL: _abi(
        "Direct3D", DXC_DXIL, CONSTANT_BUFFER, _DXC_STRUCTURED_BUFFER, CONSTANT_BUFFER, _DXC_STRUCTURED_BUFFER
    ),
}
_VULKAN = {
    Dialect.SLANG: _abi("Vulkan", SLANG_SPIRV, STD140, STD430, STD430, SCALAR),
    Dialect.HLSL: _abi("Vulkan", DXC_SPIRV, _DXC_STD140, _DXC_STD430, _DXC_STD430, _DXC_SCALAR),
}


def direct3d(options: Options) -> Abi:
    return _DIRECT3D[options.dialect]


def vulkan(options: Options) -> Abi:
    return _VULKAN[options.dialect]


def has_target(options: Options) -> bool:
    """For DXC a profile alone means DXIL."""
    return options.target is not None or (options.dialect is Dialect.HLSL and options.profile is not None)


def may_target_direct3d(options: Options) -> bool:
    return options.target is None or options.target.startswith(("hlsl", "dxil", "dxbc"))


def may_target_vulkan(options: Options) -> bool:
    return not has_target(options) or options.spirv or options.target == "glsl"


def addresses_vulkan(options: Options, text: str) -> bool:
    """By its target or, with none given, by its own attributes."""
    return options.spirv if has_target(options) else "vk::" in text


def abis_for(options: Options) -> list[Abi]:
    """Both when no target is given, and none for a target such as Metal, whose rules are not modelled."""
    possible = ((direct3d, may_target_direct3d), (vulkan, may_target_vulkan))
    return [abi(options) for abi, applies in possible if applies(options)]
