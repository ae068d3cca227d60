"""What a file's engine adds to its settings, and which files the engine brings along."""

from shadels.project.config.settings import Settings
from shadels.project.dialects import EFFECT_EXTENSIONS, UNREAL_EXTENSIONS, extension_of
from shadels.project.disk import Disk
from shadels.project.engines import unity, unreal
from shadels.project.finding.search import Request

UNITY = "unity"
UNREAL = "unreal"


def engine_of(path: str, disk: Disk) -> str | None:
    if extension_of(path) in UNREAL_EXTENSIONS:
        return UNREAL
    return UNITY if unity.is_unity_file(path, disk) else None


def engine_settings(engine: str | None, path: str, code: str, *, is_cg: bool = False) -> Settings:
    """The weakest layer of settings. `code` is the part of the file that is compiled."""
    if engine == UNITY:
        return unity.unity_settings(code, has_fixed_types=is_cg or extension_of(path) in (".cginc", ".compute"))
    # Effect files are written for FXC, which HLSL 2021's stricter rules never reached.
    return Settings(hlsl_version=2016 if extension_of(path) in EFFECT_EXTENSIONS else None)


def supplier_of(request: Request, disk: Disk) -> str | None:
    """What would bring a file that the workspace need not hold. None if that is here, and lacks the file."""
    name = request.names[0]
    if unreal.is_generated(name):
        return "Unreal Engine, which generates it"
    if any(request.through_virtual_dirs(name)):
        return None
    if package := unity.package_of(name):
        return None if any(unity.package_folders(package, request.folder, disk)) else f"the Unity package `{package}`"
    if unity.is_editor_include(name):
        return "the Unity editor"
    return "Unreal Engine" if unreal.is_virtual(name) and unreal.may_ship_with_engine(name) else None
