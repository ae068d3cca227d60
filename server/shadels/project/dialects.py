"""What a file's name or an editor's language id says about it."""

import os

from shadels.syntax.options import Dialect

SHADERLAB = ".shader"
UNITY_EXTENSIONS = frozenset({SHADERLAB, ".compute", ".cginc", ".raytrace"})
UNREAL_EXTENSIONS = frozenset({".usf", ".ush"})
EFFECT_EXTENSIONS = frozenset({".fx", ".fxh"})
_DIALECT_OF_EXTENSION = {
    **dict.fromkeys((".slang", ".slangh"), Dialect.SLANG),
    **dict.fromkeys((".hlsl", ".hlsli", *UNITY_EXTENSIONS, *UNREAL_EXTENSIONS, *EFFECT_EXTENSIONS), Dialect.HLSL),
}
_DIALECT_OF_LANGUAGE_ID = {"slang": Dialect.SLANG, "shaderslang": Dialect.SLANG, "hlsl": Dialect.HLSL}

SHADER_EXTENSIONS = frozenset(_DIALECT_OF_EXTENSION)
# GLSL and assembly use these too, so they count as shaders only when the user names a dialect for them.
STAGE_EXTENSIONS = frozenset(
    ".vert .frag .comp .geom .tesc .tese .mesh .task .rgen .rchit .rahit .rmiss .rint .rcall"
    " .vs .ps .gs .hs .ds .vsh .psh".split()
)
# Shaders include these, but most of them are C++.
SHARED_EXTENSIONS = frozenset({".h", ".hh", ".hpp", ".inl", ".inc", ".hlslinc", ".glsl", ".def", ".cg"})
HEADER_EXTENSIONS = SHARED_EXTENSIONS | {".slangh", ".hlsli", ".cginc", ".ush", ".fxh"}


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def dialect_of(path: str, language_id: str | None = None) -> Dialect | None:
    return _DIALECT_OF_LANGUAGE_ID.get(language_id or "") or _DIALECT_OF_EXTENSION.get(extension_of(path))
