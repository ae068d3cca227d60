"""Configuration files and settings, as the server reads them."""

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

# Each configuration must define READY for this to be clean.
NEEDS_READY = "#ifndef READY\nimport missing;\n#endif\nint x = ;"
VARIANTS = 'defaultVariant = "low"\n[variants.low]\n[variants.high]\ndefines = ["READY"]'


async def command(editor, name, *arguments):
    return await editor.client.workspace_execute_command_async(types.ExecuteCommandParams(name, list(arguments)))


async def is_ready(editor):
    await editor.codes("src/a.slang", "syntax")


async def is_not_ready(editor):
    await editor.codes("src/a.slang", "unresolved-import", "syntax")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("shadels.toml", '[[overrides]]\nfiles = ["src/*.slang"]\ndefines = ["READY"]'),
        ("shadertoolsconfig.json", '{ // ours\n"hlsl.preprocessorDefinitions": {"READY": 1,},}'),
        ("src/slangdconfig.json", '{"slang.predefinedMacros": ["READY"], "slang.additionalSearchPaths": null}'),
    ],
)
async def test_each_file_is_read_and_followed(editor, name, text):
    editor.write(name, text)
    await editor.start()
    editor.open("src/a.slang", NEEDS_READY)
    await is_ready(editor)
    editor.write(name, text.replace("READY", "OTHER"))
    await is_not_ready(editor)


async def test_slangds_settings(editor):
    editor.write("one/lib.slang", "struct Far {}")
    editor.write("src/lib/lib.slang", "")
    slang = {
        "predefinedMacros": ["READY"],
        "additionalSearchPaths": ["${workspaceFolder}/one"],
        "workspaceFlavor": None,
    }
    await editor.start({"slang": slang})
    editor.open("src/a.slang", "import lib;\nFar far;\n" + NEEDS_READY)
    await is_ready(editor)


async def test_virtual_paths_severity_excludes_and_ignore_comments(editor):
    editor.write("sdk/Common.h", "")
    toml = 'exact = true\nexclude = ["old/"]\n[virtualDirs]\n"/Engine" = "sdk"\n[severity]\nsyntax = "warning"'
    editor.write("shadels.toml", toml)
    await editor.start()
    text = '#include "/Engine/Common.h"\nimport gone; // shadels: ignore[unresolved-import]\nint x = ;'
    editor.open("a.slang", text)
    editor.open("old/b.slang", text)
    [finding] = await editor.codes("a.slang", "syntax")
    assert finding.severity == types.DiagnosticSeverity.Warning
    assert await editor.diagnostics("old/b.slang") == []


async def test_a_mistake_is_shown_and_the_server_carries_on(editor):
    editor.write("shadels.toml", 'defines = ["READY"]\nexact = "yes"')
    await editor.start()
    editor.open("src/a.slang", NEEDS_READY)
    await is_ready(editor)
    [finding] = await editor.codes("shadels.toml", "configuration")
    assert finding.range.start.line == 1
    assert [each.message for each in editor.client.messages] == [
        "shadels.toml:2: `exact`: expected true or false, not `yes`"
    ]
    editor.write("shadels.toml", 'defines = ["READY"]')
    await editor.codes("shadels.toml")


async def test_switching_variants(editor):
    editor.write("shadels.toml", VARIANTS)
    await editor.start()
    editor.open("src/a.slang", NEEDS_READY)
    await is_not_ready(editor)
    await command(editor, "shadels.selectVariant", "high")
    await is_ready(editor)
    listed = await command(editor, "shadels.listVariants", editor.uri("src/a.slang"))
    assert listed == {"variants": ["low", "high"], "active": "high"}
    await command(editor, "shadels.selectVariant", None)
    await is_not_ready(editor)
    with pytest.raises(JsonRpcInvalidParams, match="no variant `ultra`"):
        await command(editor, "shadels.selectVariant", "ultra")


async def test_the_server_can_ask_which_variant(editor):
    @editor.client.feature(types.WINDOW_SHOW_MESSAGE_REQUEST)
    def choose_the_last(params):
        return params.actions[-1]

    editor.write("shadels.toml", VARIANTS)
    await editor.start()
    editor.open("src/a.slang", NEEDS_READY)
    await command(editor, "shadels.chooseVariant", editor.uri("src/a.slang"))
    await is_ready(editor)


async def test_declaration_files_reload_saved_or_not(editor):
    declaration = "__attributeTarget(FuncDecl) attribute_syntax [hot] : HotAttribute;"
    editor.write("shadels.toml", 'declarations = ["engine.slang"]')
    editor.write("engine.slang", "")
    await editor.start()
    editor.open("a.hlsl", "[hot] void f() {}")
    await editor.codes("a.hlsl", "unknown-attribute")
    editor.write("engine.slang", declaration)
    await editor.codes("a.hlsl")
    editor.open("engine.slang", declaration.replace("FuncDecl", "StructDecl"))
    await editor.codes("a.hlsl", "attribute-target")
