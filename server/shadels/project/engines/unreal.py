"""Unreal's virtual roots. They are registered in C++, so we go by where projects conventionally put them."""

from shadels.project.dialects import UNREAL_EXTENSIONS, extension_of


def is_virtual(name: str) -> bool:
    return name.startswith("/") and name.count("/") > 1 and extension_of(name) in {*UNREAL_EXTENSIONS, ".h", ".hlsl"}


def is_generated(name: str) -> bool:
    return name.lower().startswith(("/engine/generated/", "/shaderautogen/"))


def may_ship_with_engine(name: str) -> bool:
    return name.lower().startswith(("/engine/", "/platform/", "/plugin/", "/plugins/"))


def real_endings(name: str) -> list[str]:
    """What the real path behind a virtual one may end in, most telling first."""
    _, root, *rest = name.split("/")
    if root.lower() in ("engine", "platform"):
        # A project's own `Common.ush` must never stand in for the engine's.
        return ["/".join((root, "Shaders", *rest))]
    if root.lower() in ("plugin", "plugins") and len(rest) > 1:
        root, *rest = rest
    tails = ["/".join(rest[skipped:]) for skipped in range(len(rest))]
    return [f"{root}/Shaders/{tails[0]}", *(f"Shaders/{tail}" for tail in tails), tails[0]]
