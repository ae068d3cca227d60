"""The real compiler on save. Set SLANGC or DXC to a compiler's path to run the tests that need one."""

import asyncio
import os
import sys

import pytest
from lsprotocol import types

needs_slangc = pytest.mark.skipif(not os.environ.get("SLANGC"), reason="SLANGC is not set")
needs_dxc = pytest.mark.skipif(not os.environ.get("DXC"), reason="DXC is not set")
needs_scripts = pytest.mark.skipif(os.name != "posix", reason="the stand-in compiler is a script")


async def start(editor, **compiler):
    await editor.start({"shadels": {"compiler": {"onSave": True, **compiler}}}, folders=["work"])


def save(editor, name, text):
    editor.write(name, text)
    editor.open(name, text)
    editor.client.text_document_did_save(types.DidSaveTextDocumentParams(editor.document(name)))


def stand_in(editor, name, code):
    editor.write(name, f"#!{sys.executable}\nimport os, sys, time\n{code}")
    (editor.root / name).chmod(0o755)
    return str(editor.root / name)


async def complaint(editor):
    while not editor.client.messages:
        await asyncio.sleep(0.005)
    return editor.client.messages[0].message


@needs_slangc
async def test_slangc_gets_the_files_flags_and_adds_only_what_is_new(editor):
    editor.write("work/shadels.toml", 'defines = ["WIDE=float3"]')
    editor.write("work/engine/util/lib.slang", "float2 pair() { return 0; }")
    await start(editor, slangc=os.environ["SLANGC"])
    save(editor, "work/app/a.slang", "import util.lib;\nvoid f() { WIDE v = pair(); }\nvoid g() { mistyped(); }\n")
    _, theirs = await editor.codes("work/app/a.slang", "undefined-name", "slangc")
    assert (theirs.range.start.line, "vector<float,3>" in theirs.message) == (1, True)
    editor.replace("work/app/a.slang", (0, 0), (0, 0), "// moved\n")
    await editor.diagnostics("work/app/a.slang", lambda found: [each.range.start.line for each in found] == [3, 2])
    editor.replace("work/app/a.slang", (2, 11), (2, 15), "float2")
    await editor.codes("work/app/a.slang", "undefined-name")


@needs_slangc
async def test_slangc_compiles_a_part_through_its_module(editor):
    editor.write("work/scene.slang", "module scene;\n__include part;")
    await start(editor, slangc=os.environ["SLANGC"])
    save(editor, "work/part.slang", "implementing scene;\nvoid f() { float3 v = float2(1, 2); }")
    [finding] = await editor.codes("work/part.slang", "slangc")
    assert finding.range.start.line == 1


@needs_dxc
async def test_dxc_compiles_a_header_through_its_includer(editor):
    editor.write("work/app/main.hlsl", '#define WIDE float3\n#include "x.hlsli"')
    await start(editor, dxc=os.environ["DXC"])
    save(editor, "work/inc/x.hlsli", "void f(float2 pair) { /* é */ WIDE v = pair; }")
    [finding] = await editor.codes("work/inc/x.hlsli", "dxc")
    assert finding.range.start.character == 35


@needs_dxc
@pytest.mark.parametrize("resource", ["", "[[vk::binding(0)]] Texture2D image;"])
async def test_dxc_with_no_profile_does_not_fault_an_entry_point(editor, resource):
    text = resource + "[numthreads(1, 1, 1)] void main() {}\nfloat2 f(float3 v) { return v; }"
    await start(editor, dxc=os.environ["DXC"])
    save(editor, "work/a.hlsl", text)
    [finding] = await editor.codes("work/a.hlsl", "dxc")
    assert "truncation" in finding.message


@needs_scripts
async def test_it_is_off_until_the_user_turns_it_on(editor):
    program = stand_in(editor, "bin/slangc", "print(sys.argv[-1] + '(1): error 1: from the compiler')")
    editor.write("work/shadels.toml", "[compiler]\nonSave = true")
    await editor.start({"shadels": {"compiler": {"slangc": program}}}, folders=["work"])
    save(editor, "work/a.slang", "int x;")
    await editor.codes("work/a.slang")
    settings = {"shadels": {"compiler": {"slangc": program, "onSave": True}}}
    editor.client.set_configuration(settings["shadels"], section="shadels")
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(settings))
    save(editor, "work/b.slang", "int x;")
    await editor.codes("work/b.slang", "slangc")
    await editor.codes("work/a.slang")


@needs_scripts
async def test_a_program_in_the_workspace_is_not_run(editor):
    await start(editor, slangc=stand_in(editor, "work/slangc", f"open({str(editor.root / 'ran')!r}, 'w')"))
    save(editor, "work/a.slang", "int x;")
    assert "inside the workspace" in await complaint(editor)
    assert not (editor.root / "ran").exists()


@needs_scripts
async def test_the_time_limit(editor):
    await start(editor, slangc=stand_in(editor, "bin/slangc", "time.sleep(600)"), timeout=0.2)
    save(editor, "work/a.slang", "int x;")
    assert "time limit of 0.2 s" in await complaint(editor)
