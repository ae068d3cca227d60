"""How Unity compiles a shader: the macros that it defines, and where it finds includes."""

import json
import os
import re
from collections.abc import Iterable, Iterator

from shadels.project.config.settings import Settings, parse_define
from shadels.project.dialects import UNITY_EXTENSIONS, extension_of
from shadels.project.disk import Disk
from shadels.project.files import text_or_nothing
from shadels.project.paths import absolute, folder_and_above

PACKAGE_MANIFEST = "package.json"
_PACKAGE_INCLUDE = re.compile(r"/?Packages/(?P<package>[^/]+)/+(?P<rest>.+)", re.IGNORECASE)
_EDITOR_INCLUDE = re.compile(
    r"(Unity\w*|AutoLight|Lighting|HLSLSupport|Terrain\w+|Tessellation|SpeedTree\w*)\.cginc|Unity\w+\.hlsl",
    re.IGNORECASE,
)
_PRAGMA = re.compile(
    r"^[ \t]*#[ \t]*pragma[ \t]+(kernel|multi_compile|shader_feature|target)(\w*)[ \t]+([^\r\n/]*)", re.M
)
_KEYWORD_SCOPE = re.compile(r"(_local)?(_(vertex|fragment|hull|domain|geometry|raytracing))?")
_EDITOR_VERSION = re.compile(r"m_EditorVersion:\s*(\w[\w.]*)")
_EDITOR_FOLDERS = (
    "~/Unity/Hub/Editor/{}/Editor/Data",
    "/Applications/Unity/Hub/Editor/{}/Unity.app/Contents",
    "C:/Program Files/Unity/Hub/Editor/{}/Editor/Data",
)
# Unity's headers refuse to compile unless one graphics API is chosen; this is the editor's usual one.
_PLATFORM = {"SHADER_API_D3D11": "1", "SHADER_API_DESKTOP": "1", "UNITY_VERSION": "600000", "SHADER_TARGET": "45"}
_MOST_BRACKETS = 2000
_SHAPES = ("", "2", "3", "4", "2x2", "3x3", "4x4")
_FIXED_TYPES = {f"fixed{shape}": f"half{shape}" for shape in _SHAPES}


def is_unity_file(path: str, disk: Disk) -> bool:
    folder, name = os.path.split(path)
    return extension_of(path) in UNITY_EXTENSIONS or f"{name}.meta" in disk.names_in(folder)


def unity_settings(code: str, *, has_fixed_types: bool) -> Settings:
    """The first variant that Unity would compile: the first kernel, with the first keyword of each set."""
    defines = _PLATFORM | (_FIXED_TYPES if has_fixed_types else {})
    kernels = []
    for pragma, suffix, rest in _PRAGMA.findall(code) if "pragma" in code else ():
        words = rest.split() or [""]
        if pragma == "kernel":
            kernels.append(words[1:])
        elif pragma == "target":
            defines |= {"SHADER_TARGET": words[0].replace(".", "")} if re.fullmatch(r"\d\.\d", words[0]) else {}
        elif _KEYWORD_SCOPE.fullmatch(suffix) and words[0].strip("_") and (len(words) > 1 or pragma == "multi_compile"):
            defines[words[0]] = "1"
    defines.update(map(parse_define, kernels[0] if kernels else ()))
    return Settings(defines={name: body for name, body in defines.items() if name.isidentifier()}, hlsl_version=2018)


def package_of(name: str) -> str | None:
    match = _PACKAGE_INCLUDE.fullmatch(name)
    return match["package"] if match else None


def is_editor_include(name: str) -> bool:
    return _EDITOR_INCLUDE.fullmatch(name) is not None


def editor_include_folders(origin: str, disk: Disk) -> Iterator[str]:
    for editor in _editor_folders(origin, disk):
        yield from (os.path.join(editor, "CGIncludes"), os.path.join(editor, "Resources", "CGIncludes"))


def package_folders(package: str, origin: str, disk: Disk) -> Iterator[str]:
    """Where a package may lie without a scan: around the file, in the project, in its cache or in the editor."""
    yield from declaring(
        package, (above for above in folder_and_above(origin) if PACKAGE_MANIFEST in disk.names_in(above))
    )
    stores = []
    for project in _projects(origin, disk):
        embedded = os.path.join(project, "Packages")
        manifest = _json_in(os.path.join(embedded, "manifest.json")).get("dependencies")
        reference = manifest.get(package) if isinstance(manifest, dict) else None
        if isinstance(reference, str) and reference.startswith("file:"):
            yield absolute(reference.removeprefix("file:"), embedded)
        stores += [embedded, os.path.join(project, "Library", "PackageCache")]
    stores += [absolute("Resources/PackageManager/BuiltInPackages", editor) for editor in _editor_folders(origin, disk)]
    for store in stores:
        versions = sorted(name for name in disk.names_in(store) if name.partition("@")[0] == package)
        yield from (os.path.join(store, name) for name in reversed(versions))


def declaring(package: str, folders: Iterable[str]) -> Iterator[str]:
    """A package's name is in its manifest; its folder may be called anything."""
    return (folder for folder in folders if _json_in(os.path.join(folder, PACKAGE_MANIFEST)).get("name") == package)


def _projects(origin: str, disk: Disk) -> list[str]:
    return [above for above in folder_and_above(origin) if {"Assets", "Packages"} & disk.names_in(above)]


def _editor_folders(origin: str, disk: Disk) -> Iterator[str]:
    for project in _projects(origin, disk):
        if version := _EDITOR_VERSION.search(text_or_nothing(absolute("ProjectSettings/ProjectVersion.txt", project))):
            folders = (os.path.expanduser(folder.format(version[1])) for folder in _EDITOR_FOLDERS)
            yield from (os.path.abspath(folder) for folder in folders if os.path.isabs(folder))


def _json_in(path: str) -> dict[str, object]:
    text = text_or_nothing(path)
    try:
        # The parser recurses on the C stack, which our raised recursion limit no longer guards.
        table = json.loads(text) if text.count("[") + text.count("{") < _MOST_BRACKETS else None
    except ValueError:
        return {}
    return table if isinstance(table, dict) else {}
