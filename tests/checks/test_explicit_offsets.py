"""With DXC set to the compiler's path, the table is also held against it."""

import os
import subprocess

import pytest

from tests.support import assert_findings, findings_of

# The fields, and the severity for DXIL and for SPIR-V.
PACKOFFSETS = [
    ("float3 a : packoffset(c0); float b : packoffset(c0.w);", None, None),
    ("float a : packoffset(c0); float3 b : packoffset(c0.y);", None, None),
    ("float a[2] : packoffset(c0); float b : packoffset(c1.y);", None, "error"),
    ("float a : packoffset(c1); float b : packoffset(c0);", None, "error"),
    ("float4 a : packoffset(c0); float b : packoffset(c0.z);", "error", "error"),
    ("float a : packoffset(c2); float4x4 b : packoffset(c0);", "error", "error"),
    ("float a : packoffset(c0); float b : packoffset(c0);", "warning", "error"),
    ("float a[2] : packoffset(c0); float b : packoffset(c1);", "warning", "error"),
    ("float a : packoffset(c0); float3 b : packoffset(c1.z);", "error", "error"),
    ("float a : packoffset(c0); float b[1] : packoffset(c1.y);", "error", "error"),
]
CASES = [
    (f"cbuffer C {{ {fields} }}; float4 main() : SV_Target {{ return {result}; }}", target, severity)
    for fields, *severities in PACKOFFSETS
    for target, severity in zip((None, "spirv"), severities, strict=True)
    for result in ("1", "(float)a + (float)b")
]


@pytest.mark.parametrize(("text", "target", "severity"), CASES)
def test_packoffsets(text, target, severity):
    found = findings_of(text, "main.hlsl", profile="ps_6_6", target=target)
    assert [(f.span.text, f.severity, f.code) for f in found] == (
        [("b", severity, "binding-overlap")] if severity else []
    )


@pytest.mark.skipif("DXC" not in os.environ, reason="set DXC to the compiler's path")
@pytest.mark.parametrize(("text", "target", "severity"), CASES)
def test_dxc_agrees(text, target, severity, tmp_path):
    path = tmp_path / "main.hlsl"
    path.write_text(text)
    command = [os.environ["DXC"], "-T", "ps_6_6", path, *([f"-{target}"] if target else [])]
    assert bool(subprocess.run(command, capture_output=True).returncode) == (severity == "error")


def test_packoffset_on_only_some_fields():
    assert_findings(
        """
        cbuffer Frame { float a : packoffset(c1); float b; };
        //      ^^^^^ warning attribute-missing: `b`
        """,
        "main.hlsl",
    )


def test_slang_accepts_any_packoffset_so_it_is_a_warning():
    assert_findings("""
        cbuffer C { float4 a : packoffset(c0); float b : packoffset(c0.y); double c : packoffset(c1.y); };
        //                                           ^ warning binding-overlap: bytes 4 to 7
        //                                                                        ^ warning binding-overlap: `x` or `z`
    """)


@pytest.mark.parametrize("name", ["main.hlsl", "main.slang"])
def test_vulkan_offsets(name):
    assert_findings(
        """
        struct Fine { [[vk::offset(16)]] float a; [[vk::offset(4)]] float3 b; };
        struct Push {
            [[vk::offset(2)]] float a;
        //    ^^^^^^^^^^^^^ warning attribute-argument: multiple of 4
            [[vk::offset(16)]] float4 b;
            [[vk::offset(24)]] float c;
        //                           ^ warning binding-overlap: overlaps `b`
        };
        """,
        name,
        target="spirv",
    )
