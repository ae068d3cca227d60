"""With DXC set to the compiler's path, the table is also held against it."""

import os
import subprocess

import pytest

from shadels.checks.runner import findings_for
from tests.support import assert_findings, assert_fix, findings_of, program_of

PIXEL = {"name": "main.hlsl", "profile": "ps_6_6", "entry": "main", "exact": True}
TEXTURE = "Texture2D t : register(t1);"
# Declarations, root signature, what `main` returns, and part of the message.
CASES = [
    (TEXTURE, "DescriptorTable(SRV(t0, numDescriptors = 2))", "t.Load(0)", None),
    (TEXTURE, "DescriptorTable(SRV(t0))", "t.Load(0)", "`t` at `t1`"),
    (TEXTURE, "DescriptorTable(SRV(t1, space = 1))", "t.Load(0)", "does not bind"),
    (TEXTURE, "DescriptorTable(SRV(t1), visibility = SHADER_VISIBILITY_PIXEL)", "t.Load(0)", None),
    (TEXTURE, "DescriptorTable(SRV(t1), visibility = SHADER_VISIBILITY_VERTEX)", "t.Load(0)", "cannot see it"),
    (TEXTURE, "SRV(t1)", "t.Load(0)", "put it in a `DescriptorTable`"),
    (TEXTURE, "", "t.Load(0) * 0", None),
    (TEXTURE, "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t1))", "t.Load(0)", "remove that flag"),
    (TEXTURE, "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t1))", "1", None),
    (TEXTURE + "SamplerState s : register(s2);", "DescriptorTable(SRV(t1)), StaticSampler(s2)", "t.Sample(s, 0)", None),
    (TEXTURE + "SamplerState s : register(s2);", "DescriptorTable(SRV(t1))", "t.Sample(s, 0)", "`s` at `s2`"),
    ("Texture2D t[2] : register(t0);", "DescriptorTable(SRV(t0), SRV(t1))", "t[0].Load(0)", "one `SRV` range"),
    ("Texture2D t[] : register(t0);", "DescriptorTable(SRV(t0))", "t[5].Load(0)", None),
    ("ByteAddressBuffer b : register(t0);", "SRV(t0)", "b.Load(0)", None),
    ("RWBuffer<float> b : register(u0);", "UAV(u0)", "b[0]", "cannot be a root `UAV`"),
    ("ConsumeStructuredBuffer<float> b : register(u0);", "UAV(u0)", "b.Consume()", "without a counter"),
    ("tbuffer B : register(t0) { float x; };", "SRV(t0)", "x", "cannot be a root `SRV`"),
    ("cbuffer C : register(b1) { float x; };", "RootConstants(b1, num32BitConstants = 1)", "x", None),
    ("float x;", "CBV(b0)", "x", None),
    ("float x;", "CBV(b1)", "x", "`$Globals`"),
    ("cbuffer C { float y; }; float x;", "CBV(b0)", "x + y", "`C` at `b1`"),
    ("Texture2D idle; Texture2D t;", "DescriptorTable(SRV(t0))", "t.Load(0)", None),
    ("Texture2D a; Texture2D b : register(t0);", "DescriptorTable(SRV(t0))", "a.Load(0) + b.Load(0)", "`a` at `t1`"),
    ("Texture2D a; Texture2D b;", "DescriptorTable(SRV(t0))", "a.Load(0) * 0 + b.Load(0)", None),
    ("Texture2D a; Texture2D b;", "CBV(b0)", "a.Load(0) * 0 + b.Load(0)", "uses `b`, but"),
    ("Texture2D t : register(space2);", "DescriptorTable(SRV(t0, space = 2))", "t.Load(0)", None),
    ("namespace n { Texture2D t : register(t3); }", "", "n::t.Load(0)", "`t` at `t3`"),
    ("cbuffer C : register(b0) { Texture2D t : register(t0); };", "DescriptorTable(SRV(t0))", "t.Load(0)", None),
]


def shader(declarations, signature, result):
    return f'{declarations}\n[RootSignature("{signature}")]\nfloat4 main() : SV_Target {{ return {result}; }}'


@pytest.mark.parametrize(("declarations", "signature", "result", "message"), CASES)
def test_coverage(declarations, signature, result, message):
    found = findings_of(shader(declarations, signature, result), **PIXEL)
    assert [(f.severity, f.span.text) for f in found] == ([("error", f'"{signature}"')] if message else [])
    assert all(message in finding.message and finding.related for finding in found)


@pytest.mark.skipif("DXC" not in os.environ, reason="set DXC to the compiler's path")
@pytest.mark.parametrize(("declarations", "signature", "result", "message"), CASES)
def test_dxc_agrees(declarations, signature, result, message, tmp_path):
    path = tmp_path / "main.hlsl"
    path.write_text(shader(declarations, signature, result))
    assert bool(subprocess.run([os.environ["DXC"], "-T", "ps_6_6", path], capture_output=True).returncode) == bool(
        message
    )


def test_compute_sees_only_what_is_visible_to_all():
    text = """RWByteAddressBuffer b : register(u0);
        [RootSignature("UAV(u0, visibility = SHADER_VISIBILITY_PIXEL)")]
        [numthreads(1, 1, 1)] void main() { b.Store(0, 1); }"""
    assert "this compute shader cannot see it" in findings_of(text, "main.hlsl", profile="cs_6_6")[0].message


def test_a_library_is_not_checked():
    text = """RWByteAddressBuffer b : register(u0);
        [RootSignature("")] [shader("compute")] [numthreads(1, 1, 1)] void main() { b.Store(0, 1); }"""
    assert_findings(text, "main.hlsl", profile="lib_6_8")


def test_without_a_stage_any_visibility_will_do():
    assert_findings(
        shader(TEXTURE, "DescriptorTable(SRV(t1), visibility = SHADER_VISIBILITY_HULL)", "t.Load(0)"), "main.hlsl"
    )


def test_a_register_from_an_unknown_macro_is_not_guessed():
    assert not [
        f
        for f in findings_of(shader("Texture2D t : register(SLOT);", "", "t.Load(0)"), **PIXEL)
        if f.code == "root-signature"
    ]


def test_fix_adds_a_table():
    declarations, added = (
        "Texture2D t[3] : register(t1, space2);",
        "DescriptorTable(SRV(t1, numDescriptors = 3, space = 2))",
    )
    before, after = (shader(declarations, text, "t[0].Load(0)") for text in ("CBV(b0)", f"CBV(b0), {added}"))
    assert_fix(f"Add `{added}`", before, after, **PIXEL)


def test_follows_an_edit_inside_a_body():
    program = program_of(shader(TEXTURE, "", "1"), **PIXEL)
    workspace, source = program.workspace, program.source
    assert not findings_for(workspace, source)
    workspace.edit(source, source.text.rindex("1"), source.text.rindex("1") + 1, "t.Load(0)")
    assert [finding.code for finding in findings_for(workspace, source)] == ["root-signature"]


@pytest.mark.parametrize(("visibility", "count"), [("AMPLIFICATION", 0), ("PIXEL", 1)])
def test_an_unmarked_shader_that_dispatches_meshes_is_an_amplification_shader(visibility, count):
    text = f"""
        struct Payload {{ uint first; }};
        cbuffer Draw : register(b0) {{ uint groups; }}
        RWStructuredBuffer<uint> counts : register(u0);
        void launch() {{ Payload payload = {{ 0 }}; counts[0] = groups; DispatchMesh(groups, 1, 1, payload); }}
        [RootSignature("CBV(b0, visibility = SHADER_VISIBILITY_{visibility}), UAV(u0)")]
        [numthreads(1, 1, 1)] void main() {{ launch(); }}
    """
    assert ["amplification shader cannot" in each.message for each in findings_of(text, "main.hlsl")] == [True] * count
