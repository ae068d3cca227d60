"""How a file is compiled: the part of a compile command that changes findings."""

import re
from enum import StrEnum
from typing import NamedTuple

_PROFILE = re.compile(r"([a-z]+)_(\d+)_(\d+|x)")
_PROFILE_STAGES = {
    "vs": "vertex",
    "ps": "pixel",
    "gs": "geometry",
    "hs": "hull",
    "ds": "domain",
    "cs": "compute",
    "ms": "mesh",
    "as": "amplification",
    "lib": "library",
}
NEWEST_SHADER_MODEL = (6, 10)


class Dialect(StrEnum):
    SLANG = "slang"
    HLSL = "hlsl"


class Options(NamedTuple):
    dialect: Dialect
    defines: tuple[tuple[str, str], ...] = ()
    include_dirs: tuple[str, ...] = ()
    # (prefix, folder) pairs, such as ("/Engine", ".../Engine/Shaders").
    virtual_dirs: tuple[tuple[str, str], ...] = ()
    # A project's own declaration files.
    declarations: tuple[str, ...] = ()
    profile: str | None = None
    entry: str | None = None
    stage: str | None = None
    # Slang's `-target`; DXC's `-spirv` is the target "spirv".
    target: str | None = None
    hlsl_version: int = 2021
    enable_16bit_types: bool = False
    # "unity" or "unreal": the engine adds declarations that no file shows.
    engine: str | None = None
    # These options are the whole compile command, so no engine supplies further macros.
    exact: bool = False
    # The branches around the first `#include` of this name are taken, whatever their conditions say.
    forced_include: str | None = None

    @property
    def spirv(self) -> bool:
        return self.target is not None and self.target.startswith("spirv")

    @property
    def profile_stage(self) -> str | None:
        """The stage that the profile names, or "library"."""
        match = _PROFILE.match(self.profile or "")
        return _PROFILE_STAGES.get(match[1]) if match else None

    @property
    def shader_model(self) -> tuple[int, int]:
        match = _PROFILE.match(self.profile or "")
        if not match or match[3] == "x" or match[1] not in {*_PROFILE_STAGES, "sm"}:
            return NEWEST_SHADER_MODEL
        return int(match[2]), int(match[3])
