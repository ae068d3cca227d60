"""Which functions are entry points, and what their stages require."""

import pytest

from shadels.semantics.attributes.entry_points import entry_points
from tests.support import findings_of, program_of

TWO = '[shader("vertex")] void place() {} void main() {}'


@pytest.mark.parametrize(
    ("name", "text", "options", "expected"),
    [
        ("a.slang", '[shader("fragment")] void f() {} void g() {}', {}, [("f", "pixel", True)]),
        ("a.slang", 'namespace n { [shader("raygen")] void f() {} }', {}, [("f", "raygeneration", True)]),
        ("a.slang", TWO, {"entry": "main", "stage": "fragment"}, [("place", "vertex", False), ("main", "pixel", True)]),
        ("a.hlsl", TWO, {"profile": "ps_6_6"}, [("place", "vertex", False), ("main", "pixel", True)]),
        ("a.hlsl", TWO, {"profile": "lib_6_6"}, [("place", "vertex", True)]),
        ("a.hlsl", "#pragma kernel f A B\nvoid f() {}", {}, [("f", "compute", True)]),
        ("a.hlsl", "[numthreads(1, 1, 1)] void f(); void f() {}", {}, [("f", "compute", True)]),
        ("a.hlsl", "[numthreads(1, 1, 1)] void f() {}", {"profile": "lib_6_6"}, []),
        ("a.hlsl", "[numthreads(1, 1, 1)] void f(out indices uint3 t[1]) {}", {}, [("f", "mesh", True)]),
        ("a.hlsl", '[domain("tri")] [partitioning("pow2")] void f() {}', {}, [("f", "hull", True)]),
        ("a.hlsl", '[domain("tri")] void f(OutputPatch<float, 3> p) {}', {}, [("f", "domain", True)]),
        ("a.hlsl", '[RootSignature("")] void f() {}', {}, [("f", None, True)]),
        ("a.hlsl", '#include "kernel.hlsli"', {}, [("included", "compute", True)]),
    ],
)
def test_entry_points(name, text, options, expected):
    program = program_of(text, name, {"kernel.hlsli": "[numthreads(1, 1, 1)] void included() {}"}, **options)
    assert [(entry.name, entry.stage, entry.compiled) for entry in entry_points(program)] == expected


@pytest.mark.parametrize("between", ["#ifdef TILED\n[numthreads(8, 8, 1)]\n#endif", "KERNEL_SIZE"])
def test_a_macro_may_supply_what_is_missing(between):
    found = findings_of(f'[shader("compute")]\n{between}\nvoid main() {{}}', "a.hlsl")
    assert {finding.severity for finding in found} == {"hint"}


@pytest.mark.parametrize("typed", ["[numthreads(8,", "[numthreads(8, 8, 1)", "[[vk::binding(0"])
def test_a_half_typed_attribute_is_only_a_syntax_error(typed):
    found = findings_of(f'[shader("compute")] {typed}\nvoid main() {{}}', "a.hlsl")
    assert {finding.code for finding in found} == {"syntax"}


def test_a_traced_payload_needs_its_attribute_from_6_7():
    text = """
        struct Hit { float t; };
        RaytracingAccelerationStructure scene;
        [shader("raygeneration")] void main() { Hit hit; RayDesc ray; TraceRay(scene, 0, 1, 0, 1, 0, ray, hit); }
    """
    assert [(f.span.text, f.code) for f in findings_of(text, "a.hlsl", profile="lib_6_7")] == [
        ("hit", "attribute-missing")
    ]
    assert findings_of(text, "a.hlsl", profile="lib_6_6") == findings_of(text, "a.hlsl") == []
