"""A file is read as the build reads it."""

import asyncio

from lsprotocol import types

SWITCHED = "#ifdef FAST\nint a = ;\n#else\nint b;\n#endif\n"


def dimming_client():
    tags = types.ClientDiagnosticsTagOptions([types.DiagnosticTag.Unnecessary])
    diagnostics = types.PublishDiagnosticsClientCapabilities(tag_support=tags)
    return types.ClientCapabilities(text_document=types.TextDocumentClientCapabilities(publish_diagnostics=diagnostics))


async def test_a_header_is_read_as_its_includer_sees_it(editor):
    header = "[numthreads(SIZE, SIZE, 1)] void main() {}"
    editor.write("app/main.hlsl", '#define SIZE 64\n#include "kernel.hlsli"')
    editor.write("lib/kernel.hlsli", header)
    await editor.start()
    editor.open("lib/kernel.hlsli", header)
    [finding] = await editor.codes("lib/kernel.hlsli", "attribute-argument")
    assert "4096" in finding.message


async def test_a_part_is_read_as_part_of_its_module(editor):
    editor.write("scene.slang", "module scene;\n__include parts.light;\n__include parts.camera;")
    editor.write("parts/light.slang", "implementing scene;\nstruct Light {}")
    editor.write("parts/camera.slang", "implementing scene;")
    await editor.start()
    editor.open("parts/camera.slang", "implementing scene;\nLight key;\nLihgt fill;")
    [finding] = await editor.codes("parts/camera.slang", "undefined-name")
    assert finding.range.start.line == 2


async def test_a_macro_that_the_engine_supplies_is_no_error(editor):
    await editor.start()
    editor.open("a.hlsl", "#ifndef TILE\n#error set TILE\n#endif\n[numthreads(TILE, 1, 1)] void main() {}")
    assert {finding.severity for finding in await editor.diagnostics("a.hlsl")} == {types.DiagnosticSeverity.Hint}


async def test_inactive_code_is_dimmed_by_a_tagged_hint_and_has_no_errors(editor):
    await editor.start(capabilities=dimming_client())
    editor.open("a.hlsl", SWITCHED)
    [hint] = await editor.codes("a.hlsl", "inactive-code")
    assert (hint.range.start.line, hint.range.end.line, list(hint.tags)) == (1, 1, [types.DiagnosticTag.Unnecessary])


async def test_a_client_that_asks_gets_inactive_regions_instead(editor):
    received = asyncio.Queue()

    @editor.client.feature("shadels/inactiveRegions")
    def inactive_regions(params):
        received.put_nowait((params.version, [each.start.line for each in params.ranges]))

    capabilities = dimming_client()
    capabilities.experimental = {"inactiveRegions": True}
    await editor.start(capabilities=capabilities)
    editor.open("a.hlsl", SWITCHED)
    assert await received.get() == (1, [1])
    assert await editor.diagnostics("a.hlsl") == []
    editor.replace("a.hlsl", (0, 0), (0, 0), "#define FAST\n")
    assert await received.get() == (2, [4])


async def test_each_program_block_of_a_unity_shader_is_checked(editor):
    await editor.start()
    editor.open("a.shader", 'Shader "A" {\nCGPROGRAM\nfixed4 a;\nENDCG\nCGPROGRAM\nint b = ;\nENDCG\n}', "shaderlab")
    [finding] = await editor.codes("a.shader", "syntax")
    assert finding.range.start.line == 5
    editor.replace("a.shader", (2, 0), (2, 0), "void f() { }\n")
    editor.replace("a.shader", (2, 10), (2, 10), "\n\n")
    await editor.diagnostics("a.shader", lambda found: [each.range.start.line for each in found] == [8])
