"""Rules of HLSL that the cases do not cover. With DXC set to the path of dxc, it must reject just what we do."""

import os
import subprocess

import pytest

from tests.support import findings_of

TARGET, ARGUMENT, ARITY = "attribute-target", "attribute-argument", "attribute-arity"
CONFLICT, MISSING, STAGE = "attribute-conflict", "attribute-missing", "attribute-stage"
UNKNOWN = "unknown-attribute"
KERNEL = "[numthreads(1, 1, 1)] void main() {}"
NODE = 'struct R { uint n; }; [shader("node")] [NodeLaunch("thread")]'
GROUP_NODE = 'struct R { uint n; }; [shader("node")] [numthreads(1, 1, 1)] [%s] void f(%s) {}'
RAYS = 'struct P { float t; }; [shader("%s")] void f(%s) {}'
STREAM = "struct P { float4 p : SV_Position; }; [maxvertexcount(%d)] void main(point P p[1], inout PointStream<P> s)"
MESH = """
    struct V { float4 p : SV_Position; };
    [numthreads(1, 1, 1)] [outputtopology("%s")]
    void main(out vertices V v[3], out indices %s t[1]) { SetMeshOutputCounts(3, 1); v[0].p = 1; t[0] = 0; }
"""
DOMAIN = """
    [domain("%s")]
    float4 main(float edges[%d] : SV_TessFactor, float inside[%d] : SV_InsideTessFactor) : SV_Position { return 0; }
"""
HULL = """
    struct P { float4 p : SV_Position; };
    struct F { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
    F factors() { return (F)1; }
    [domain("%s")] [partitioning("integer")] [outputtopology("point")] [outputcontrolpoints(3)]
    [patchconstantfunc("factors")] P main(InputPatch<P, 3> p) { return p[0]; }
"""


def loop(hints):
    return f"export int f(int n) {{ int k = 1; {hints} for (int i = 0; i < 1; i++) n++; return n; }}"


RULES = [
    ("lib_6_8", loop("[unroll(k)]"), None),
    ("lib_6_8", loop("[unroll(n)]"), ("warning", ARGUMENT)),
    ("lib_6_8", loop("[unroll(1.5)]"), ("warning", ARGUMENT)),
    ("lib_6_8", loop("[unroll(uint(1))]"), ("error", "syntax")),
    ("lib_6_8", loop("[unroll] [fastopt]"), ("error", CONFLICT)),
    ("lib_6_8", loop("[loop] [fastopt]"), None),
    ("lib_6_3", '[shader("mesh")] [outputtopology("line")] [numthreads(1, 1, 1)] void f() {}', ("error", STAGE)),
    ("lib_6_8", f"{NODE} [numthreads(2, 1, 1)] void f() {{}}", ("error", CONFLICT)),
    ("lib_6_8", f"{NODE} [NodeDispatchGrid(1, 1, 1)] void f() {{}}", ("error", CONFLICT)),
    ("lib_6_8", f"{NODE} void f([MaxRecords(1)] ThreadNodeInputRecord<R> r) {{}}", ("error", CONFLICT)),
    ("lib_6_8", f"{NODE} void f([AllowSparseNodes()] NodeOutput<R> r) {{}}", ("warning", UNKNOWN)),
    ("lib_6_8", f"{NODE} void f([MaxRecordsSharedWith(r)] NodeOutput<R> r) {{}}", ("error", ARGUMENT)),
    ("cs_6_6", f"[[numthreads(1, 1, 1)]] void f() {{}} {KERNEL}", ("error", ARITY)),
    ("cs_6_6", f"static const float n = 2; [numthreads(n, 1, 1)] void f() {{}} {KERNEL}", ("error", ARGUMENT)),
    ("cs_6_6", f"[tag] struct S {{ int n; }}; {KERNEL}", ("error", TARGET)),
    ("cs_6_6", f"[precise] static float n; {KERNEL}", ("error", "syntax")),
    ("cs_6_6", f"[nodiscard] void f() {{}} {KERNEL}", ("warning", TARGET)),
    ("cs_6_6", f"[earlydepthstencil] {KERNEL}", ("error", STAGE)),
    ("vs_6_6", '[partitioning("integer")] float4 main() : SV_Position { return 0; }', ("warning", STAGE)),
    ("vs_6_6", "float c; [clipplanes(c)] float4 main() : SV_Position { return 0; }", ("error", ARGUMENT)),
    ("hs_6_6", HULL % "tri", None),
    ("hs_6_6", HULL % "quad", ("error", CONFLICT)),
    ("gs_6_6", STREAM % 256 + " { s.Append(p[0]); }", None),
    ("gs_6_6", STREAM % 257 + " { s.Append(p[0]); }", ("error", ARGUMENT)),
    ("cs_6_6 -spirv", f"[WaveSize(32)] {KERNEL}", ("warning", STAGE)),
    ("cs_6_6 -spirv", f"[[vk::Binding(0)]] Texture2D t; {KERNEL}", ("error", ARITY)),
    ("cs_6_6 -spirv", f"[[vk::binding(0)]] static float n; {KERNEL}", ("warning", TARGET)),
    ("cs_6_6 -spirv", f"[[vk::constant_id(0)]] const int n; {KERNEL}", ("error", TARGET)),
    ("cs_6_6 -spirv", f'[[vk::image_format("r32i")]] RWTexture2D<uint> t; {KERNEL}', ("error", ARGUMENT)),
    ("ps_6_6 -spirv", "[[vk::index(0)]] float4 main() : SV_Target { return 0; }", ("error", MISSING)),
    ("ms_6_6", MESH % ("line", "uint2"), None),
    ("ms_6_6", MESH % ("line", "uint3"), ("error", CONFLICT)),
    ("ms_6_6", MESH % ("triangle", "uint2"), ("error", CONFLICT)),
    ("ds_6_6", DOMAIN % ("tri", 3, 1), None),
    ("ds_6_6", DOMAIN % ("quad", 3, 1), ("error", CONFLICT)),
    ("ds_6_6", DOMAIN % ("quad", 4, 1), ("error", CONFLICT)),
    ("hs_6_6", (HULL % "tri").replace("factors() {", "factors(OutputPatch<P, 3> p) {"), None),
    ("hs_6_6", (HULL % "tri").replace("factors() {", "factors(OutputPatch<P, 4> p) {"), ("error", CONFLICT)),
    ("hs_6_6", (HULL % "tri").replace("inside :", "inside[2] :"), ("error", CONFLICT)),
    ("lib_6_6", '[shader("raygeneration")] int f() { return 1; }', ("error", STAGE)),
    ("lib_6_6", RAYS % ("intersection", "P p"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("miss", ""), ("error", STAGE)),
    ("lib_6_6", RAYS % ("miss", "P p"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("callable", "inout float p"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("callable", "inout RayDesc p"), None),
    ("lib_6_6", RAYS % ("anyhit", "inout P p, uniform P hit"), None),
    ("lib_6_6", '[shader("miss")] void f();', None),
    ("cs_6_6", RAYS % ("miss", "P p") + KERNEL, ("error", STAGE)),
    ("lib_6_6", RAYS % ("callable", "in out P p"), None),
    ("lib_6_6", RAYS % ("anyhit", "inout P p"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("anyhit", "inout P p, float2 uv"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("closesthit", "inout P p, inout P hit"), ("error", STAGE)),
    ("lib_6_6", RAYS % ("closesthit", "inout P p, BuiltInTriangleIntersectionAttributes hit"), None),
    ("lib_6_8", f"{NODE} void f(RWThreadNodeInputRecord<R> r) {{}}", None),
    ("lib_6_8", f"{NODE} void f(DispatchNodeInputRecord<R> r) {{}}", ("error", CONFLICT)),
    ("lib_6_8", f"{NODE} void f(uint i : SV_GroupIndex) {{}}", ("error", CONFLICT)),
    ("lib_6_8", GROUP_NODE % ('NodeLaunch("coalescing")', "EmptyNodeInput r, uint i : SV_GroupIndex"), None),
    ("lib_6_8", GROUP_NODE % ('NodeLaunch("coalescing")', "uint3 i : SV_GroupID"), ("error", CONFLICT)),
    ("lib_6_8", GROUP_NODE % ('NodeLaunch("coalescing")', "ThreadNodeInputRecord<R> r"), ("error", CONFLICT)),
    ("lib_6_8", GROUP_NODE % ('NodeLaunch("wide")] [NodeDispatchGrid(1, 1, 1)', ""), ("error", ARGUMENT)),
    ("lib_6_8", GROUP_NODE % ("NodeDispatchGrid(1, 1, 1)", "EmptyNodeInput r"), ("error", CONFLICT)),
]


@pytest.mark.parametrize(("flags", "text", "expected"), RULES)
def test_rule(flags, text, expected):
    target = "spirv" if "-spirv" in flags else None
    found = findings_of(text, "main.hlsl", exact=True, profile=flags.split()[0], target=target)
    assert [(finding.severity, finding.code) for finding in found] == [expected] * bool(expected)


@pytest.mark.skipif("DXC" not in os.environ, reason="set DXC to the path of dxc")
@pytest.mark.parametrize(("flags", "text", "expected"), RULES)
def test_dxc_agrees(flags, text, expected, tmp_path):
    (tmp_path / "main.hlsl").write_text(text)
    command = [os.environ["DXC"], "-T", *flags.split(), "main.hlsl"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert bool(done.returncode) == bool(expected and expected[0] == "error"), done.stderr


def test_a_conflict_is_blamed_on_the_earlier_attribute_as_dxc_does():
    text = f"[WaveSize(32)] [WaveSize(64)] {KERNEL}"
    assert [finding.span.text for finding in findings_of(text, "main.hlsl")] == ["WaveSize(32)"]


@pytest.mark.parametrize(
    "parameters", ["HIT_PARAMETERS", "PAYLOAD(p), P hit", "IN_OUT P p, P hit", "inout P p, ", "inout Unseen p, Far hit"]
)
def test_parameters_that_cannot_be_seen_break_no_rule(parameters):
    found = findings_of(RAYS % ("closesthit", parameters), "main.hlsl")
    assert STAGE not in [finding.code for finding in found]
