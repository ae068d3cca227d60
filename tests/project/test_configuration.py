import json
import tomllib
from importlib.resources import files

import jsonschema
import pytest

from shadels.project.config.formats import SHADELS_KEYS, TOP_LEVEL_KEYS
from shadels.project.config.setting_values import SEVERITIES, STAGES
from shadels.syntax.options import Dialect

SCHEMA = json.loads(files("shadels.project").joinpath("shadels.schema.json").read_text())
EVERYTHING = """
includeDirs = ["inc"]
defines = ["A", "B=2"]
declarations = ["rules.slang"]
exclude = ["vendor/"]
defaultVariant = "low"

[virtualDirs]
"/Engine" = "inc"

[severity]
unknown-attribute = "error"

[[overrides]]
files = ["*.cs.hlsl"]
profile = "cs_6_6"
entry = "run"
target = "spirv"
hlslVersion = 2018
enable16bitTypes = true
defines = { B = 3, C = true }

[[overrides]]
files = "./new/**"
dialect = "slang"
stage = "compute"
exact = true
inferPaths = false

[variants.low]
defines = ["QUALITY=0"]

[variants.high]
files = ["*.cs.hlsl"]
defines = ["QUALITY=2"]
"""
FILES = dict.fromkeys(["inc/x.h", "rules.slang", "a.hlsl", "sub/b.cs.hlsl", "new/c.hlsl"], "")


def mistakes(p):
    return [
        (finding.span.source.line_column(finding.span.start)[0] + 1, finding.severity, finding.message)
        for finding in p.workspace.configuration_findings()
    ]


def test_every_key_of_shadels_toml(project):
    p = project({**FILES, "shadels.toml": EVERYTHING})
    assert mistakes(p) == []
    plain, compute, new = map(p.options, ["a.hlsl", "sub/b.cs.hlsl", "new/c.hlsl"])
    assert (plain.include_dirs, plain.virtual_dirs) == ((p.path("inc"),), (("/Engine", p.path("inc")),))
    assert (plain.declarations, plain.profile) == ((p.path("rules.slang"),), None)
    assert dict(compute.defines) == {"A": "1", "B": "3", "C": "1", "QUALITY": "0"}
    assert (compute.profile, compute.entry, compute.spirv, compute.hlsl_version) == ("cs_6_6", "run", True, 2018)
    assert (new.dialect, new.stage, new.exact) == (Dialect.SLANG, "compute", True)
    assert p.workspace.configuration.is_excluded(p.path("vendor/deep/x.hlsl"))


def test_the_schema_says_what_the_reader_accepts():
    jsonschema.validate(tomllib.loads(EVERYTHING), SCHEMA)
    definitions = SCHEMA["definitions"]
    assert SCHEMA["properties"].keys() == {*SHADELS_KEYS, *TOP_LEVEL_KEYS}
    assert definitions["group"]["properties"].keys() == {*SHADELS_KEYS, "files"}
    assert definitions["stage"]["enum"] == STAGES
    assert definitions["severity"]["additionalProperties"]["enum"] == list(SEVERITIES)


def test_a_variant_applies_to_its_own_files_and_the_default_to_the_rest(project):
    p = project({**FILES, "shadels.toml": EVERYTHING})
    p.workspace.select_variant("high")
    assert (p.defines("sub/b.cs.hlsl")["QUALITY"], p.defines("a.hlsl")["QUALITY"]) == ("2", "0")


def test_which_layer_wins(project):
    p = project(
        {
            "a.hlsl": "",
            "shadertoolsconfig.json": '{"hlsl.preprocessorDefinitions": {"B": 1, "C": 1, "D": 1, "E": 1}}',
            "shadels.toml": "defines = { C = 2, D = 2, E = 2 }",
        },
        defines={"E": "4"},
    )
    p.workspace.set_editor_settings(
        {"slang": {"predefinedMacros": ["A=0", "B=0"]}, "shadels": {"defines": ["D=3", "E=3"]}}
    )
    assert p.defines("a.hlsl") == {"A": "0", "B": "1", "C": "2", "D": "3", "E": "4"}


@pytest.mark.parametrize(
    ("toml", "line", "severity", "words"),
    [
        ('# exact\n\nexact = "yes"', 3, "error", "`exact`: expected true or false, not `yes`"),
        ("\nincludeDir = []", 2, "warning", "did you mean `includeDirs`?"),
        ('includeDirs = [\n  ".",\n  "gone",\n]', 3, "warning", "`includeDirs`: there is no folder"),
        ('includeDirs = "inc"', 1, "error", "expected a list"),
        ('defines = [\n"A",\n"1 x"]', 3, "error", "expected `NAME` or `NAME=value`"),
        ('[severity]\nsyntax = "fatal"', 2, "error", "`severity.syntax`: expected one of"),
        ('[[overrides]]\nfiles = "a"\nstage = "pixel"\n[[overrides]]\nfiles = "b"\nstage = 1', 6, "error", "stage"),
        ('\n[[overrides]]\nprofile = "cs_6_0"', 2, "error", "needs `files`"),
        ('[variants.a]\nentry = "f"\n[variants.b]\nentry = "-o"', 4, "error", "`variants.b.entry`"),
        ('[severity]\nwhole-waves = "off"\nunknown_atribute = "off"', 3, "warning", "mean `unknown-attribute`?"),
        ('defaultVariant = "x"', 1, "error", "no `[variants.x]`"),
        ('declarations = ["${nope}/a"]', 1, "error", "`${nope}` has no value"),
        ('[compiler]\nslangc = "./run"', 1, "warning", "`compiler`: no such setting"),
        ("exact = true\nprofile = cs\n", 2, "error", "invalid value"),
    ],
)
def test_a_mistake_names_its_line_and_key(project, toml, line, severity, words):
    [(found_line, found_severity, message)] = mistakes(project({"shadels.toml": toml.encode()}))
    assert (found_line, found_severity) == (line, severity)
    assert words in message


def test_a_mistake_costs_only_its_own_value(project):
    p = project({"a.hlsl": "", "shadels.toml": 'profile = 6\ndefines = ["A", 2, "B"]'})
    assert p.defines("a.hlsl") == {"A": "1", "B": "1"}


def test_shader_tools_files_merge_upward_until_a_root(project):
    p = project(
        {
            "shadertoolsconfig.json": '{"hlsl.preprocessorDefinitions": {"ABOVE": 1}}',
            "a/shadertoolsconfig.json": """\ufeff{
                // Shared by all.
                "root": true,
                "hlsl.preprocessorDefinitions": {"A": "outer", "EMPTY": null,},
                "hlsl.additionalIncludeDirectories": [".\\\\b",],
                "hlsl.virtualDirectoryMappings": {"\\\\Project": "b"},
            }""",
            "a/b/shadertoolsconfig.json": '{"hlsl.preprocessorDefinitions": {"A": "inner"}, "other.tool": 1}',
            "a/b/x.hlsl": "",
        }
    )
    options = p.options("a/b/x.hlsl")
    assert dict(options.defines) == {"A": "inner", "EMPTY": ""}
    assert (options.include_dirs, options.virtual_dirs) == ((p.path("a/b"),), (("/Project", p.path("a/b")),))
    assert mistakes(p) == []


def test_shader_tools_variants_inherit(project):
    variants = [
        {"name": "Base", "hlsl.preprocessorDefinitions": {"PC": 1}},
        {"name": "Pixel", "inherits": "Base", "default": True, "hlsl.targetProfile": "ps_6_6"},
    ]
    p = project({"shadertoolsconfig.json": json.dumps({"hlsl.variants": variants}), "a.hlsl": ""})
    assert (p.defines("a.hlsl"), p.options("a.hlsl").profile) == ({"PC": "1"}, "ps_6_6")


def test_slangd_config(project):
    config = """{
        "slang.predefinedMacros": ["A", "B=x=y"], /* ours */
        "slang.additionalSearchPaths": ["${workspaceFolder}/inc", "../a"],
        "slang.searchInAllWorkspaceDirectories": null,
        "slang.format.clangFormatStyle": "file",
    }"""
    p = project({"a/slangdconfig.json": config, "a/b/x.slang": "", "inc/y.slang": ""})
    assert p.defines("a/b/x.slang") == {"A": "1", "B": "x=y"}
    assert p.options("a/b/x.slang").include_dirs == (p.path("inc"), p.path("a"))
    assert mistakes(p) == []


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('{\n// "slang.predefinedMacros": []\n"slang.predefinedMacros": "A"}', 3, "`slang.predefinedMacros`: expected"),
        ('{"slang": {\n"predefinedMacros": 1}}', 2, "`slang.predefinedMacros`: expected"),
        ('{\n"slang.predefinedMacro": []}', 2, "did you mean `slang.predefinedMacros`"),
        ('{\n"a": 1\n"b": 2}', 3, "unexpected"),
        ("[]", 1, "expected settings"),
    ],
)
def test_a_mistake_in_another_tools_file_is_a_warning(project, text, line, words):
    [(found_line, severity, message)] = mistakes(project({"slangdconfig.json": text}))
    assert (found_line, severity) == (line, "warning")
    assert words in message


@pytest.mark.parametrize(
    "sections",
    [
        {"shadels": None, "slang": None},
        {"shadels": {"includeDirs": None, "defines": [None], "profile": "", "inlayHints": {"x": 1}}},
        {"shadels": {"includeDirs": {}, "virtualDirs": [], "compiler": []}, "slang": []},
    ],
)
def test_nulls_and_empty_editor_settings_mean_the_default(project, sections):
    p = project({"a.hlsl": ""})
    default = p.options("a.hlsl")
    assert p.workspace.set_editor_settings(sections) == []
    assert p.options("a.hlsl") == default


def test_editor_paths_start_at_the_files_own_root(project):
    p = project(dict.fromkeys(["one/a.slang", "two/b.slang", "two/inc/x.h"], ""))
    p.workspace.set_roots([p.path("one"), p.path("two")])
    assert p.workspace.set_editor_settings({"slang.additionalSearchPaths": ["inc", "${workspaceFolder:one}"]}) == []
    assert p.options("two/b.slang").include_dirs == (p.path("two/inc"), p.path("one"))


def test_a_mistake_in_editor_settings_names_the_key(project):
    found = project({}).workspace.set_editor_settings({"shadels": {"hlslVersion": 2020}})
    assert found == ["`shadels.hlslVersion`: expected one of 2016, 2017, 2018, 2021, 202x, not `2020`"]


def test_an_untouched_checkbox_does_not_undo_shadels_toml(project):
    p = project({"a.hlsl": "", "shadels.toml": "exact = true\nenable16bitTypes = true\ninferPaths = false"})
    p.workspace.set_editor_settings({"shadels": {"exact": False, "enable16bitTypes": False, "inferPaths": True}})
    settings = p.workspace.configuration.settings(p.path("a.hlsl"))
    assert (settings.exact, settings.enable_16bit_types, settings.infer_paths) == (True, True, False)
