"""With DXC set to the compiler's path, the two tables are also held against it."""

import os
import subprocess
import sys

import pytest

from tests.support import assert_findings, assert_fix, findings_of

HLSL = {"name": "main.hlsl", "profile": "cs_6_6", "entry": "main", "exact": True}
ACCEPTED = [
    "",
    "   ",
    "CBV(b0),",
    "cbv( b0 , SPACE=+2 )",
    "CBV(b0junk)",
    "RootFlags(0)",
    "RootFlags(ALLOW_STREAM_OUTPUT | deny_mesh_shader_root_access | ALLOW_STREAM_OUTPUT)",
    "SRV(flags = 0, t0), UAV(u0, flags = DATA_STATIC | DATA_STATIC)",
    "DescriptorTable(SRV(t0, numDescriptors = unbounded), UAV(u0, offset = 0))",
    "DescriptorTable(SRV(t0, flags = DESCRIPTORS_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE))",
    "DescriptorTable(Sampler(s0, flags = DESCRIPTORS_VOLATILE), Sampler(s1, offset = DESCRIPTOR_RANGE_OFFSET_APPEND))",
    "RootConstants(b0, num32BitConstants = 0)",
    "StaticSampler(s0, mipLODBias = 15.99, minLOD = -.5, maxLOD = 3.402823466e+38f, maxAnisotropy = 0)",
    "StaticSampler(s0, mipLODBias = -16, maxLOD = 1e3, minLOD = 2f, comparisonFunc = COMPARISON_NONE)",
    "StaticSampler(s0, visibility = SHADER_VISIBILITY_HULL), StaticSampler(s0, visibility = SHADER_VISIBILITY_MESH)",
]
# The characters at fault are between angle brackets.
REFUSED = {
    "CBV(b0) <SRV>(t0)": "`,` is missing before `SRV`",
    "CBV(b0, space <1>)": "`=` is missing",
    "RootFlags(ALLOW_STREAM_OUTPUT <DENY_MESH_SHADER_ROOT_ACCESS>)": "`|` is missing",
    "<DescriptorTable>(SRV(t0)": "never closed",
    "CBV(b0)<)>": "closes nothing",
    "CBV(b0<,>)": "nothing follows",
    "CBV(b0)<,>, SRV(t0)": "nothing follows",
    "<,>CBV(b0)": "unexpected `,`",
    "<CBV>": "with its arguments",
    "CBV(b0, space <=>)": "value is missing",
    "CBV(b0),<\\t>SRV(t0)": "no tab or line break",
    "CBV(b0)<;>": "no meaning",
    "<DescriptorTabel>(SRV(t0))": "did you mean `DescriptorTable`",
    "<Sampler>(s0)": "belongs inside",
    "DescriptorTable(SRV(t0), <StaticSampler>(s0))": "cannot stand inside",
    "CBV(b0, <spaec> = 1)": "did you mean `space`",
    "CBV(b0, <numDescriptors> = 2)": "only allowed on a range",
    "DescriptorTable(SRV(t0, <visibility> = SHADER_VISIBILITY_ALL))": "whole `DescriptorTable`",
    "CBV(b0, visibility = <D3D12_SHADER_VISIBILITY_PIXEL>)": "did you mean `SHADER_VISIBILITY_PIXEL`",
    "CBV(b0, visibility = <SHADER_VISIBILITY_COMPUTE>)": "no valid value for `visibility`",
    "CBV(b0, <SHADER_VISIBILITY_ALL>)": "write `visibility = ",
    "CBV(b0, visibility = SHADER_VISIBILITY_HULL | <SHADER_VISIBILITY_PIXEL>)": "takes one value",
    "CBV(<t0>)": "takes a `b` register",
    "CBV(<B0>)": "lower case",
    "CBV(<b4294967296>)": "32 bits",
    "CBV(b0, <b1>)": "given twice",
    "CBV(b0, space = 1, <space = 1>)": "given twice",
    "<CBV(space = 1)>": "needs a register",
    "<RootConstants(b0)>": "needs `num32BitConstants`",
    "<DescriptorTable()>": "needs a range",
    "<DescriptorTable(visibility = SHADER_VISIBILITY_PIXEL)>": "needs a range",
    "<RootFlags()>": "needs a flag",
    "RootFlags(<1>)": "written by name",
    "RootFlags(0), <RootFlags(0)>": "given twice",
    "RootFlags(<LOCAL_ROOT_SIGNATURE>)": "only allowed in a `LocalRootSignature`",
    "CBV(b0, space = <-1>)": "whole decimal number",
    "CBV(b0, space = <0x10>)": "whole decimal number",
    "CBV(b0, space = <4294967280>)": "from 0 to 4294967279",
    "CBV(b0, flags = <DESCRIPTORS_VOLATILE>)": "no valid value for `flags`",
    "CBV(b0, flags = DATA_STATIC | <DATA_VOLATILE>)": "only one `DATA_` flag",
    "DescriptorTable(SRV(t0, flags = <DATA_STATIC> | DESCRIPTORS_VOLATILE))": "cannot be combined",
    "DescriptorTable(Sampler(s0, flags = <DATA_STATIC>))": "point to no data",
    "DescriptorTable(SRV(t0, numDescriptors = <0>))": "must be from 1",
    "DescriptorTable(SRV(t0), <Sampler(s0)>)": "table of their own",
    "DescriptorTable(SRV(t0, numDescriptors = unbounded), <UAV(u0)>)": "after an unbounded range",
    "DescriptorTable(<SRV(t4294967295, numDescriptors = 2)>)": "32 bits",
    "DescriptorTable(SRV(t0, numDescriptors = 4)), <SRV(t3)>": "`t3` in space 0 is already bound",
    "CBV(b0, visibility = SHADER_VISIBILITY_PIXEL), <RootConstants(b0, num32BitConstants = 1)>": "already bound",
    "StaticSampler(s1), DescriptorTable(<Sampler(s0, numDescriptors = unbounded)>)": "already bound",
    "StaticSampler(s0, maxAnisotropy = <17>)": "from 0 to 16",
    "StaticSampler(s0, mipLODBias = <16>)": "from -16 to 15.99",
    "StaticSampler(s0, maxLOD = <1e39>)": "must be from",
    "StaticSampler(s0, filter = FILTER_COMPARISON_ANISOTROPIC, comparisonFunc = <COMPARISON_NONE>)": "needs a",
}


def shader(text):
    return f'[RootSignature("{text.replace("<", "").replace(">", "")}")] [numthreads(1, 1, 1)] void main() {{}}'


@pytest.mark.parametrize("text", ACCEPTED)
def test_accepted(text):
    assert_findings(shader(text), **HLSL)


@pytest.mark.parametrize(("text", "message"), REFUSED.items())
def test_refused_on_the_characters_at_fault(text, message):
    [finding] = findings_of(shader(text), **HLSL)
    start = len('[RootSignature("') + text.index("<")
    assert (finding.span.start, finding.span.text) == (start, text[text.index("<") + 1 : text.index(">")])
    assert (finding.severity, finding.code) == ("error", "root-signature")
    assert message in finding.message


@pytest.mark.skipif("DXC" not in os.environ, reason="set DXC to the compiler's path")
@pytest.mark.parametrize("text", [*ACCEPTED, *REFUSED])
def test_dxc_agrees(text, tmp_path):
    path = tmp_path / "main.hlsl"
    path.write_text(shader(text))
    result = subprocess.run([os.environ["DXC"], "-T", "cs_6_6", path], capture_output=True)
    assert (result.returncode == 0) == (text in ACCEPTED)


def test_every_prefix_of_a_signature_is_survived():
    text = ", ".join(ACCEPTED[5:])
    for end in range(len(text)):
        assert all(finding.code == "root-signature" for finding in findings_of(shader(text[:end]), **HLSL))


def test_one_mistake_does_not_hide_the_next_and_pieces_join():
    assert_findings(
        """
        [RootSignature("CBV(t0), Descriptor"
        //                  ^^ root-signature
                       "Table(SRV(u" "1))")]
        //                        ^^^^^ root-signature
        [numthreads(1, 1, 1)] void main() {}
        """,
        **HLSL,
    )


def test_a_fault_in_a_macro_is_on_its_use_and_points_into_the_define():
    files = {"layout.hlsli": '#define VIEWS "SRV(t0), " \\\n "UAV(t1)"\n#define LAYOUT "CBV(b0), " VIEWS'}
    text = '#include "layout.hlsli"\n[RootSignature(LAYOUT)] [numthreads(1, 1, 1)] void main() {}'
    [finding] = findings_of(text, files=files, **HLSL)
    [related] = finding.related
    assert (finding.span.text, related.span.text) == ("LAYOUT", "t1")
    assert finding.fixes[0].edits == ((related.span, "u1"),)


def test_a_stringified_piece_has_no_characters_to_mend():
    text = '#define TEXT(x) #x\n[RootSignature("CBV(" TEXT(t0) ")")] [numthreads(1, 1, 1)] void main() {}'
    [finding] = findings_of(text, **HLSL)
    assert finding.span.text.startswith("TEXT") and not finding.fixes


def test_an_overlap_points_at_the_earlier_clause():
    [finding] = findings_of(shader("CBV(b0), SRV(t0), CBV(b0)"), **HLSL)
    assert [related.span.start for related in finding.related] == [len('[RootSignature("')]


def test_subobjects():
    assert_findings(
        """
        GlobalRootSignature a = { "RootFlags(LOCAL_ROOT_SIGNATURE)" };
        //                                   ^^^^^^^^^^^^^^^^^^^^ error root-signature
        LocalRootSignature b = { "RootFlags(LOCAL_ROOT_SIGNATURE), RootConstants(b0, num32BitConstants = 99)" };
        LocalRootSignature c = { "" };
        //                       ^^ error root-signature
        """,
        "main.hlsl",
        profile="lib_6_8",
    )


def test_too_costly_for_direct3d():
    [finding] = findings_of(shader("RootConstants(b0, num32BitConstants = 63), SRV(t0)"), **HLSL)
    assert finding.severity == "warning" and "65 DWORDs" in finding.message
    assert_findings(shader("RootConstants(b0, num32BitConstants = 62), SRV(t0), StaticSampler(s0)"), **HLSL)


def test_is_not_read_where_dxc_does_not_read_it():
    assert_findings(shader("junk"), **HLSL, target="spirv")
    assert_findings(f'[RootSignature("junk")] void other() {{}} {shader("")}', **HLSL)


def test_only_a_warning_while_the_target_is_unknown():
    assert [finding.severity for finding in findings_of(shader("junk"), "main.hlsl")] == ["warning"]


@pytest.mark.parametrize(
    ("title", "before", "after"),
    [
        ("Add `,`", "CBV(b0) SRV(t0)", "CBV(b0), SRV(t0)"),
        ("Add `)`", "DescriptorTable(SRV(t0,", "DescriptorTable(SRV(t0))"),
        ("Remove `,`", "CBV(b0,)", "CBV(b0)"),
        ("Change to `b3`", "CBV(t3)", "CBV(b3)"),
        (
            "Change to `numDescriptors`",
            "DescriptorTable(SRV(t0, numDescriptor=2))",
            "DescriptorTable(SRV(t0, numDescriptors=2))",
        ),
        ("Add `visibility =`", "CBV(b0, SHADER_VISIBILITY_ALL)", "CBV(b0, visibility = SHADER_VISIBILITY_ALL)"),
    ],
)
def test_fixes(title, before, after):
    assert_fix(title, shader(before), shader(after), **HLSL)


def test_the_language_is_not_loaded_for_a_file_without_a_root_signature():
    script = (
        "import sys; from tests.support import findings_of; findings_of('Texture2D t : register(t0);', 'main.hlsl');"
        "sys.exit('shadels.semantics.root_signatures.syntax' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=os.path.join(os.path.dirname(__file__), "../.."))
