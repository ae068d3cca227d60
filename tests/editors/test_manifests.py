"""The editor plugins must describe the server as it is. editors/test runs them in the real editors."""

import ast
import json
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from shadels import __version__
from shadels.ide.document.formatting import Style
from shadels.ide.document.inlay_hints import Wanted
from shadels.project.config import setting_values
from shadels.project.config.editor_settings import read_editor_settings
from shadels.project.config.formats import SHADELS_KEYS, SHADELS_TOML
from shadels.project.dialects import SHADER_EXTENSIONS

ROOT = Path(__file__).parents[2]
MANIFEST = json.loads((ROOT / "editors/vscode/package.json").read_text(encoding="utf-8"))
CONTRIBUTES = MANIFEST["contributes"]
SETTINGS = {name: each for group in CONTRIBUTES["configuration"] for name, each in group["properties"].items()}
DEFAULTS = {name: each["default"] for name, each in SETTINGS.items()}
READ_BY_THE_EXTENSION = {
    "shadels.dimInactiveRegions",
    "shadels.server.path",
    "shadels.server.python",
    "shadels.trace.server",
}
KNOWN_TO_VS_CODE = {".hlsl", ".hlsli", ".fx", ".fxh", ".cginc", ".compute", ".shader"}


def server_names():
    """The strings like "shadels.a.b" in the server's source: (those that name commands, all others)."""
    commands, strings = set(), set()
    for path in (ROOT / "server").rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        commands.update(re.findall(r'\.command\("([\w.]+)"', text))
        strings.update(str(node.value) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    return commands, {name for name in strings - commands if re.fullmatch(r"shadels(\.\w+)+", name)}


def test_declares_exactly_the_settings_that_are_read():
    _, names = server_names()
    modules = {name for name in names if find_spec(".".join(name.split(".")[:2]))}
    groups = {name.rpartition(".")[0] for name in names}
    read = (names - modules - groups - {SHADELS_TOML}) | {f"shadels.{key}" for key in SHADELS_KEYS}
    assert set(SETTINGS) == read | READ_BY_THE_EXTENSION


def test_commands_do_not_clash_with_those_that_the_client_registers_for_the_server():
    commands, _ = server_names()
    assert commands
    assert commands.isdisjoint(each["command"] for each in CONTRIBUTES["commands"])


def test_defaults_are_the_servers(tmp_path):
    folders = (str(tmp_path),)
    assert read_editor_settings(DEFAULTS, folders) == read_editor_settings({}, folders)
    assert Wanted() == tuple(value for name, value in DEFAULTS.items() if ".inlayHints." in name)
    assert Style() == Style(*(value for name, value in DEFAULTS.items() if ".format." in name))


def test_choices_are_the_servers():
    assert SETTINGS["shadels.stage"]["enum"] == ["", *setting_values.STAGES]
    assert SETTINGS["shadels.hlslVersion"]["enum"] == ["", *setting_values.HLSL_VERSIONS]
    assert SETTINGS["shadels.severity"]["additionalProperties"]["enum"] == list(setting_values.SEVERITIES)


def test_no_workspace_can_name_a_program():
    programs = {name for name, each in SETTINGS.items() if "on PATH" in each["markdownDescription"]}
    guarded = {name for name, each in SETTINGS.items() if each.get("scope") == "machine"}
    assert guarded == programs | {"shadels.compiler.onSave"}
    assert guarded == set(MANIFEST["capabilities"]["untrustedWorkspaces"]["restrictedConfigurations"])


def test_every_setting_is_in_the_manual():
    manual = (ROOT / "docs/vscode.md").read_text(encoding="utf-8")
    assert [name for name in SETTINGS if f"`{name.removeprefix('shadels.')}`" not in manual] == []


@pytest.mark.parametrize("extension", sorted(SHADER_EXTENSIONS))
def test_both_editors_know_the_extension(extension):
    assert extension in KNOWN_TO_VS_CODE.union(*(language["extensions"] for language in CONTRIBUTES["languages"]))
    filetypes = (ROOT / "editors/nvim/lua/shadels/filetypes.lua").read_text(encoding="utf-8")
    assert re.search(rf"'{extension[1:]}'|\b{extension[1:]} =", filetypes)


def test_the_version_is_the_servers():
    assert MANIFEST["version"] == __version__
