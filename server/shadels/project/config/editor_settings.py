"""The settings that an editor sends: our own section, and those of other shader servers."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from shadels.project.config import setting_values as values
from shadels.project.config.formats import SHADELS_KEYS, SLANGD_KEYS, flattened
from shadels.project.config.setting_tables import Mistake, TableReader
from shadels.project.config.settings import Settings, combined
from shadels.project.finding.gitignore import Patterns

SECTIONS = ("shadels", "slang", "shader-validator")
_OWN_KEYS = {f"shadels.{key}": field for key, field in SHADELS_KEYS.items()}
_SHADER_VALIDATOR_KEYS = {
    "shader-validator.includes": "include_dirs",
    "shader-validator.defines": "defines",
    "shader-validator.pathRemapping": "virtual_dirs",
}


class CompilerSettings(NamedTuple):
    """Only the editor can set these: no file in a workspace has a key for them."""

    on_save: bool = False
    slangc: str = "slangc"
    dxc: str = "dxc"
    timeout: float = 20


class EditorSettings(NamedTuple):
    # Meant for other servers, so weaker than any configuration file.
    borrowed: Settings
    own: Settings
    variant: str | None
    exclude: Patterns | None
    compiler: CompilerSettings
    mistakes: list[Mistake]


def read_editor_settings(sections: Mapping[str, Any], workspace_folders: tuple[str, ...]) -> EditorSettings:
    """Relative paths start at the first of the folders."""
    # A settings page leaves an empty string in a text field that is not set.
    table = {key: value for key, value in flattened(sections, (*SECTIONS, "shadels.compiler")).items() if value != ""}
    reader = TableReader(workspace_folders[0], workspace_folders)
    reader.check_keys([key for key in table if key.startswith("shadels.")], _OWN_KEYS, closed=False)
    usual = CompilerSettings()
    return EditorSettings(
        borrowed=combined(reader.settings(table, keys) for keys in (_SHADER_VALIDATOR_KEYS, SLANGD_KEYS)),
        own=_without_defaults(reader.settings(table, _OWN_KEYS)),
        variant=reader.get(table, "shadels.variant", values.text),
        exclude=reader.get(table, "shadels.exclude", lambda value: reader.patterns(value) if value else None),
        compiler=CompilerSettings(
            on_save=reader.get(table, "shadels.compiler.onSave", values.boolean, usual.on_save),
            slangc=reader.get(table, "shadels.compiler.slangc", values.text, usual.slangc),
            dxc=reader.get(table, "shadels.compiler.dxc", values.text, usual.dxc),
            timeout=reader.get(table, "shadels.compiler.timeout", values.seconds, usual.timeout),
        ),
        mistakes=reader.mistakes,
    )


def _without_defaults(settings: Settings) -> Settings:
    """Editors send a checkbox that nobody has touched, and that must not undo what `shadels.toml` says."""
    return settings._replace(
        exact=settings.exact or None,
        enable_16bit_types=settings.enable_16bit_types or None,
        infer_paths=None if settings.infer_paths else settings.infer_paths,
    )
