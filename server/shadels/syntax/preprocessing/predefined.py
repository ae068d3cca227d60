"""The macros that stand before a file's first line: the compiler's own, then those of the command line."""

from functools import lru_cache

from shadels.syntax.notes import Macro
from shadels.syntax.options import Dialect, Options
from shadels.syntax.preprocessing.directives import directive_at
from shadels.syntax.preprocessing.macros import POSITIONAL
from shadels.syntax.source import Source

# In the order of DXC's numbering.
_DXC_STAGES = {"pixel": 0, "vertex": 1, "geometry": 2, "hull": 3, "domain": 4, "compute": 5, "library": 6}
_DXC_STAGES |= {"mesh": 13, "amplification": 14}


@lru_cache(maxsize=64)
def predefined_macros(options: Options) -> dict[str, Macro]:
    own = _slang_macros() if options.dialect is Dialect.SLANG else _dxc_macros(options)
    macros = [_macro("<built-in>", name, str(value)) for name, value in own.items()]
    macros += [_macro("<command line>", name, value) for name, value in options.defines]
    return {macro.name.text: macro for macro in macros if macro}


@lru_cache(maxsize=4096)
def _macro(path: str, name: str, value: str) -> Macro | None:
    """Equal definitions are one object, so that headers read under different options can share their pieces."""
    macro = directive_at(Source(path, f"#define {name} {value}"), 0).definition
    if not isinstance(macro, Macro):
        return None
    macro.is_tame &= name not in POSITIONAL
    return macro


def _slang_macros() -> dict[str, object]:
    return {"__SLANG__": 1, "__SLANG_COMPILER__": 1, "__HLSL__": 0, "__LINE__": 0, "__FILE__": 0}


def _dxc_macros(options: Options) -> dict[str, object]:
    major, minor = options.shader_model
    macros: dict[str, object] = {
        "__hlsl_dx_compiler": 1,
        "__HLSL_VERSION": options.hlsl_version,
        "__DXC_VERSION_MAJOR": 1,
        "__DXC_VERSION_MINOR": 9,
        "__DXC_VERSION_RELEASE": 0,
        "__DXC_VERSION_COMMITS": 0,
        "__SHADER_TARGET_MAJOR": major,
        "__SHADER_TARGET_MINOR": minor,
        "__SHADER_TARGET_STAGE": _DXC_STAGES[options.profile_stage or "library"],
        "_Pragma(text)": "",
        **{f"__SHADER_STAGE_{stage.upper()}": number for stage, number in _DXC_STAGES.items()},
        **dict.fromkeys(POSITIONAL, 0),
    }
    if options.enable_16bit_types:
        macros["__HLSL_ENABLE_16_BIT"] = 1
    if options.spirv:
        macros |= {"__spirv__": 1, "__SPIRV_MAJOR_VERSION__": 1, "__SPIRV_MINOR_VERSION__": 0}
    return macros
