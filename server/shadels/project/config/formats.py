"""The keys of `shadels.toml` and of the other tools' configuration files."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from shadels.project.config import setting_values as values
from shadels.project.config.setting_tables import Group, TableReader
from shadels.project.config.setting_values import BadValue
from shadels.project.config.settings import combined
from shadels.project.finding.gitignore import Patterns

SHADELS_TOML = "shadels.toml"
SHADER_TOOLS_CONFIG = "shadertoolsconfig.json"
SLANGD_CONFIG = "slangdconfig.json"

# Each table maps a format's keys to the fields of Settings.
SHADELS_KEYS = {
    "includeDirs": "include_dirs",
    "defines": "defines",
    "virtualDirs": "virtual_dirs",
    "declarations": "declarations",
    "severity": "severity",
    "dialect": "dialect",
    "profile": "profile",
    "entry": "entry",
    "stage": "stage",
    "target": "target",
    "hlslVersion": "hlsl_version",
    "enable16bitTypes": "enable_16bit_types",
    "exact": "exact",
    "inferPaths": "infer_paths",
}
TOP_LEVEL_KEYS = ("exclude", "overrides", "variants", "defaultVariant")
SLANGD_KEYS = {
    "slang.additionalSearchPaths": "include_dirs",
    "slang.predefinedMacros": "defines",
    "slang.searchInAllWorkspaceDirectories": "infer_paths",
}
SHADER_TOOLS_KEYS = {
    "hlsl.additionalIncludeDirectories": "include_dirs",
    "hlsl.preprocessorDefinitions": "defines",
    "hlsl.virtualDirectoryMappings": "virtual_dirs",
    "hlsl.targetProfile": "profile",
    "hlsl.entryPoint": "entry",
    "hlsl.languageVersion": "hlsl_version",
}


class Content(NamedTuple):
    """What one configuration says."""

    groups: tuple[Group, ...] = ()
    variants: Mapping[str, Group] = frozendict()
    default_variant: str | None = None
    exclude: Patterns | None = None
    # Files of the same name in the folders above count too.
    merges_upward: bool = False


def flattened(table: Mapping[str, Any], sections: tuple[str, ...]) -> dict[str, Any]:
    """`{"slang": {"a": 1}}` means the same as `{"slang.a": 1}`."""
    flat = {}
    for key, value in table.items():
        if key in sections and isinstance(value, dict):
            flat.update(flattened({f"{key}.{inner}": item for inner, item in value.items()}, sections))
        else:
            flat[key] = value
    return flat


def _read_shadels(reader: TableReader, table: Mapping[str, Any]) -> Content:
    def variant(value: object) -> Group:
        reader.check_keys(reader.table(value), [*SHADELS_KEYS, "files"], closed=True)
        return reader.group(value, SHADELS_KEYS)

    def override(value: object) -> Group:
        if (group := variant(value)).files is None:
            raise BadValue("an override needs `files`, the patterns of the files that it is for")
        return group

    def default_variant(value: object) -> str:
        if values.text(value) not in variants:
            raise BadValue(f"there is no `[variants.{value}]`")
        return values.text(value)

    reader.check_keys(table, [*SHADELS_KEYS, *TOP_LEVEL_KEYS], closed=True)
    overrides = reader.get(table, "overrides", lambda value: reader.each(value, override), ())
    variants = reader.get(table, "variants", lambda value: reader.each_named(value, variant), {})
    return Content(
        (Group(reader.settings(table, SHADELS_KEYS)), *overrides),
        variants,
        reader.get(table, "defaultVariant", default_variant),
        reader.get(table, "exclude", reader.patterns),
    )


def _read_slangd(reader: TableReader, table: Mapping[str, Any]) -> Content:
    table = flattened(table, ("slang",))
    reader.check_keys(table, SLANGD_KEYS, closed=False)
    return Content((Group(reader.settings(table, SLANGD_KEYS)),))


def _read_shader_tools(reader: TableReader, table: Mapping[str, Any]) -> Content:
    variants: dict[str, Group] = {}
    defaults = []

    def inherited(name: object) -> Group:
        if values.text(name) not in variants:
            raise BadValue(f"no variant before this one is named `{name}`")
        return variants[values.text(name)]

    def group(value: object) -> Group:
        return reader.group(value, SHADER_TOOLS_KEYS)

    def variant(value: object) -> None:
        own, keys = group(value), reader.table(value)
        if (name := reader.get(keys, "name", values.text)) is None:
            raise BadValue("a variant needs a `name`")
        bases = reader.get(keys, "inherits", lambda names: reader.each(values.listed(names), inherited), ())
        variants[name] = own._replace(settings=combined(layer.settings for layer in (*bases, own)))
        if reader.get(keys, "default", values.boolean):
            defaults.append(name)

    table = flattened(table, ("hlsl",))
    reader.check_keys(table, [*SHADER_TOOLS_KEYS, "root"], closed=False)
    reader.get(table, "hlsl.variants", lambda value: reader.each(value, variant))
    file_groups = reader.get(table, "hlsl.fileGroups", lambda value: reader.each(value, group), ())
    return Content(
        (Group(reader.settings(table, SHADER_TOOLS_KEYS)), *file_groups),
        variants,
        next(iter(defaults), None),
        merges_upward=not reader.get(table, "root", values.boolean),
    )


# Weakest first.
FORMATS: dict[str, Callable[[TableReader, Mapping[str, Any]], Content]] = {
    SHADER_TOOLS_CONFIG: _read_shader_tools,
    SLANGD_CONFIG: _read_slangd,
    SHADELS_TOML: _read_shadels,
}
