"""The vocabulary of root signatures: which clauses, options and values exist, and what they mean."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

UINT_MAX = 0xFFFFFFFF
FLOAT_MAX = 3.4028234663852886e38
# The stages that a parameter can be limited to. All others see only what is visible everywhere.
GRAPHICS_STAGES = ("vertex", "hull", "domain", "geometry", "pixel", "amplification", "mesh")
VISIBLE_TO_ALL = "SHADER_VISIBILITY_ALL"


class Number(Enum):
    NONE = auto()
    WHOLE = auto()
    REAL = auto()
    # A set of flags, or 0 for the empty set.
    FLAGS = auto()


class Option(NamedTuple):
    name: str
    doc: str
    # Each word that it takes, with its meaning.
    words: Mapping[str, str] = {}
    number: Number = Number.NONE
    default: str | None = None
    limits: tuple[float, float] = (0, UINT_MAX)


class ClauseKind(NamedTuple):
    name: str
    doc: str
    # The class of the one register that it needs.
    register: str | None = None
    options: tuple[Option, ...] = ()
    children: tuple[ClauseKind, ...] = ()
    # What stands between the parentheses without a name.
    bare: Option | None = None

    def option(self, word: str) -> Option | None:
        return next((option for option in self.options if option.name.lower() == word.lower()), None)

    def child(self, word: str) -> ClauseKind | None:
        return next((child for child in self.children if child.name.lower() == word.lower()), None)


def spelled(word: str, words: Iterable[str]) -> str | None:
    """The usual spelling of a word. Keywords ignore case."""
    return next((known for known in words if known.lower() == word.lower()), None)


def visibility_of(stage: str) -> str:
    return f"SHADER_VISIBILITY_{stage.upper()}"


def deny_flag_of(stage: str) -> str:
    return f"DENY_{stage.upper()}_SHADER_ROOT_ACCESS"


_DATA_FLAGS = {
    "DATA_VOLATILE": "The data may change at any time, except while a command list that uses it is running.",
    "DATA_STATIC": "The data does not change from when this is set until the command list has finished.",
    "DATA_STATIC_WHILE_SET_AT_EXECUTE": "The data does not change while this is set during execution.",
}
_DESCRIPTOR_FLAGS = {
    "DESCRIPTORS_VOLATILE": "The descriptors may be rewritten until the command list is submitted.",
    "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS": "Fixed descriptors, with bounds checks on buffers.",
}
_ROOT_FLAGS = {
    "ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT": "The pipeline reads vertex buffers through an input layout.",
    "ALLOW_STREAM_OUTPUT": "The pipeline uses stream output.",
    "CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED": "Shaders may index `ResourceDescriptorHeap`.",
    "SAMPLER_HEAP_DIRECTLY_INDEXED": "Shaders may index `SamplerDescriptorHeap`.",
    "LOCAL_ROOT_SIGNATURE": "The arguments come from a shader table. Only for a `LocalRootSignature`.",
    **{deny_flag_of(stage): f"The {stage} shader can use nothing in this root signature." for stage in GRAPHICS_STAGES},
}
_INTERPOLATIONS = {
    "MIN_MAG_MIP_POINT": "Takes the nearest texel of the nearest mip",
    "MIN_MAG_POINT_MIP_LINEAR": "Interpolates between mips only",
    "MIN_POINT_MAG_LINEAR_MIP_POINT": "Interpolates only when magnifying",
    "MIN_POINT_MAG_MIP_LINEAR": "Interpolates when magnifying and between mips",
    "MIN_LINEAR_MAG_MIP_POINT": "Interpolates only when minifying",
    "MIN_LINEAR_MAG_POINT_MIP_LINEAR": "Interpolates when minifying and between mips",
    "MIN_MAG_LINEAR_MIP_POINT": "Interpolates within the nearest mip (bilinear)",
    "MIN_MAG_MIP_LINEAR": "Interpolates within and between mips (trilinear)",
    "ANISOTROPIC": "Filters anisotropically",
}
_REDUCTIONS = {
    "": ".",
    "COMPARISON_": ", after comparing each texel with a reference value.",
    "MINIMUM_": ", but returns the smallest texel that it read.",
    "MAXIMUM_": ", but returns the largest texel that it read.",
}
_FILTERS = {
    f"FILTER_{reduction}{interpolation}": how + then
    for reduction, then in _REDUCTIONS.items()
    for interpolation, how in _INTERPOLATIONS.items()
}
_ADDRESS_MODES = {
    "TEXTURE_ADDRESS_WRAP": "Repeats the texture.",
    "TEXTURE_ADDRESS_MIRROR": "Repeats the texture, flipping every other copy.",
    "TEXTURE_ADDRESS_CLAMP": "Extends the texels at the edge.",
    "TEXTURE_ADDRESS_BORDER": "Gives `borderColor`.",
    "TEXTURE_ADDRESS_MIRROR_ONCE": "Mirrors around 0, then clamps.",
}
_RELATIONS = {"LESS": "<", "EQUAL": "==", "LESS_EQUAL": "<=", "GREATER": ">", "NOT_EQUAL": "!=", "GREATER_EQUAL": ">="}
_COMPARISONS = {
    **{f"COMPARISON_{name}": f"Passes where `reference {sign} texel`." for name, sign in _RELATIONS.items()},
    "COMPARISON_NEVER": "Never passes.",
    "COMPARISON_ALWAYS": "Always passes.",
    "COMPARISON_NONE": "For a filter that does not compare.",
}
_BORDER_COLORS = {
    "STATIC_BORDER_COLOR_TRANSPARENT_BLACK": "(0, 0, 0, 0)",
    "STATIC_BORDER_COLOR_OPAQUE_BLACK": "(0, 0, 0, 1)",
    "STATIC_BORDER_COLOR_OPAQUE_WHITE": "(1, 1, 1, 1)",
    "STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT": "(0, 0, 0, 1), for integer textures",
    "STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT": "(1, 1, 1, 1), for integer textures",
}
_VISIBILITIES = {
    VISIBLE_TO_ALL: "Every stage. Compute shaders and ray tracing see nothing else.",
    **{visibility_of(stage): f"The {stage} shader alone." for stage in GRAPHICS_STAGES},
}
_ANY_REAL = (-FLOAT_MAX, FLOAT_MAX)

# The last sixteen spaces are reserved for the system.
_SPACE = Option("space", "The register space.", {}, Number.WHOLE, "0", (0, UINT_MAX - 16))
_VISIBILITY = Option("visibility", "Which stages can use it.", _VISIBILITIES, default=VISIBLE_TO_ALL)
_PROMISES = "Promises about what changes when, which let the driver optimise."
_ROOT_OPTIONS = (_SPACE, _VISIBILITY, Option("flags", _PROMISES, _DATA_FLAGS, Number.FLAGS, "0"))
_RANGE_OPTIONS = (
    Option(
        "numDescriptors",
        "How many consecutive registers the range covers.",
        {"unbounded": "Every register from the first one on."},
        Number.WHOLE,
        "1",
        (1, UINT_MAX),
    ),
    _SPACE,
    Option(
        "offset",
        "Where the range starts, in descriptors from the start of the table.",
        {"DESCRIPTOR_RANGE_OFFSET_APPEND": "Right after the range before it."},
        Number.WHOLE,
        "DESCRIPTOR_RANGE_OFFSET_APPEND",
    ),
    Option("flags", _PROMISES, _DESCRIPTOR_FLAGS | _DATA_FLAGS, Number.FLAGS, "0"),
)
_SAMPLER_OPTIONS = (
    Option("filter", "How texels are combined.", _FILTERS, default="FILTER_ANISOTROPIC"),
    *(
        Option(
            f"address{axis}", f"What lies outside 0 to 1 along {axis}.", _ADDRESS_MODES, default="TEXTURE_ADDRESS_WRAP"
        )
        for axis in "UVW"
    ),
    Option("mipLODBias", "Added to the computed mip level.", {}, Number.REAL, "0", (-16, 15.99)),
    Option("maxAnisotropy", "The limit for an anisotropic filter.", {}, Number.WHOLE, "16", (0, 16)),
    Option("comparisonFunc", "The test that a comparison filter makes.", _COMPARISONS, default="COMPARISON_LESS_EQUAL"),
    Option(
        "borderColor",
        "The colour that `TEXTURE_ADDRESS_BORDER` gives.",
        _BORDER_COLORS,
        default="STATIC_BORDER_COLOR_OPAQUE_WHITE",
    ),
    Option("minLOD", "The most detailed mip level that is used.", {}, Number.REAL, "0", _ANY_REAL),
    Option("maxLOD", "The least detailed mip level that is used.", {}, Number.REAL, "3.402823466e+38", _ANY_REAL),
    _SPACE,
    _VISIBILITY,
)

ROOT_FLAGS = ClauseKind(
    "RootFlags",
    "Settings for the whole root signature.",
    bare=Option("RootFlags", "", _ROOT_FLAGS, Number.FLAGS),
)
ROOT_CONSTANTS = ClauseKind(
    "RootConstants",
    "Values held in the root signature itself, which the shader sees as a constant buffer. Each costs 1 DWORD.",
    "b",
    (Option("num32BitConstants", "How many 32-bit values there are.", {}, Number.WHOLE), _SPACE, _VISIBILITY),
)
STATIC_SAMPLER = ClauseKind(
    "StaticSampler", "A sampler that is fixed here, so it needs no descriptor and costs nothing.", "s", _SAMPLER_OPTIONS
)
DESCRIPTOR_TABLE = ClauseKind(
    "DescriptorTable",
    "Ranges of descriptors in a heap: either samplers, or views. It costs 1 DWORD.",
    options=(_VISIBILITY,),
    children=(
        ClauseKind("CBV", "A range of constant buffers.", "b", _RANGE_OPTIONS),
        ClauseKind("SRV", "A range of read-only textures and buffers.", "t", _RANGE_OPTIONS),
        ClauseKind("UAV", "A range of writable textures and buffers.", "u", _RANGE_OPTIONS),
        ClauseKind("Sampler", "A range of samplers.", "s", _RANGE_OPTIONS),
    ),
)
SIGNATURE = ClauseKind(
    "root signature",
    "",
    children=(
        ROOT_FLAGS,
        ROOT_CONSTANTS,
        ClauseKind("CBV", "A constant buffer, bound by its address. It costs 2 DWORDs.", "b", _ROOT_OPTIONS),
        ClauseKind("SRV", "A raw or structured buffer, bound by its address. It costs 2 DWORDs.", "t", _ROOT_OPTIONS),
        ClauseKind(
            "UAV", "A writable raw or structured buffer, bound by its address. It costs 2 DWORDs.", "u", _ROOT_OPTIONS
        ),
        DESCRIPTOR_TABLE,
        STATIC_SAMPLER,
    ),
)
