"""Rules of Slang that the cases do not cover. Each error here is one that slangc 2026.14.1 also reports."""

import pytest

from tests.support import findings_of

TARGET, ARGUMENT, ARITY = "attribute-target", "attribute-argument", "attribute-arity"
CONFLICT, MISSING = "attribute-conflict", "attribute-missing"
SPECIALIZED = "[SpecializationConstant] const int size = 4;"
PAIR = "DifferentialPair<float>"
COM = '[COM("00000000-0000-0000-0000-000000000001")] interface I {}'
WRONG_DERIVATIVES = [
    f"[BackwardDerivative(g)] void f(float x) {{}} void g({PAIR} x) {{}}",
    f"[BackwardDerivative(g)] void f(float2 x) {{}} void g(inout {PAIR} x) {{}}",
    f"[BackwardDerivative(g)] void f(out float x) {{ x = 1; }} void g({PAIR} x) {{}}",
    f"[BackwardDerivative(g)] float f(float x) {{ return x; }} void g(inout {PAIR} x, {PAIR} d) {{}}",
    f"[ForwardDerivative(g)] void f(no_diff float x) {{}} void g({PAIR} x) {{}}",
    f"[ForwardDerivative(g)] void f(inout float x) {{}} void g({PAIR} x) {{}}",
    f"float f(float x) {{ return x; }} [ForwardDerivativeOf(f)] void g({PAIR} x) {{}}",
    f"struct S {{ [ForwardDerivative(g)] static void f(float x) {{}} void g({PAIR} x) {{}} }}",
    f"interface I {{ [Differentiable] void f(float x); [ForwardDerivativeOf(f)] void g({PAIR} x); }}",
    "[Differentiable] void f(float x) {} [PrimalSubstituteOf(f)] void g(float x) {}",
    "[PrimalSubstitute(g)] void f(float2 x) {} void g(float x) {}",
]
RIGHT_DERIVATIVES = [
    "[BackwardDerivative(g)] void f(out float x, out int y, inout int z) { x = y = z; } void g(float x, int z) {}",
    f"[ForwardDerivative(g)] void f(inout float x, int n) {{}} void g(inout {PAIR} x, uint n) {{}}",
    "struct S { int n; }; [BackwardDerivative(g)] void f(out S s, int n) { s = {}; } void g(int n) {}",
    "[Differentiable] void f(float x) {} [PrimalSubstituteOf(f)] [Differentiable] void g(float x) {}",
]


def loop_in_differentiable(loop):
    return f"[Differentiable] float f<let N : int>(float x, int n) {{ {loop} return x; }}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[numthreads(8.5)] void f() {}", ("warning", ARGUMENT)),
        ("[numthreads(int)] void f() {}", ("error", ARGUMENT)),
        ("[numthreads(int2(1, 1))] void f() {}", ("error", ARGUMENT)),
        ("[numthreads(65536, 65536, 1)] void f() {}", ("warning", ARGUMENT)),
        (f"{SPECIALIZED} [numthreads((size))] void f() {{}}", ("error", ARGUMENT)),
        (f"{SPECIALIZED} [WaveSize(size)] void f() {{}}", ("error", ARGUMENT)),
        ("[numthreads(1)] [NumThreads(1)] void f() {}", ("error", CONFLICT)),
        ("void f() { [loop] [loop] for (;;) {} }", ("hint", CONFLICT)),
        ('[domain("tri", "quad")] void f() {}', ("error", ARITY)),
        ("[outputcontrolpoints((3))] void f() {}", ("error", ARGUMENT)),
        ('[allow("overlapping_bindings")] [allow("unknown-attribute-name")] void f() {}', None),
        ('[allow("everything")] void f() {}', ("error", ARGUMENT)),
        ("[require(hlsl, sm_6_6, pixel, fragment)] [require(spirv)] void f() {}", None),
        ("[require(hlsl, glsl)] void f() {}", ("error", ARGUMENT)),
        ('[require("hlsl")] void f() {}', ("error", ARGUMENT)),
        ("[require(_sm_6_0)] void f() {}", ("warning", ARGUMENT)),
        ('[COM("1234")] interface I {}', ("error", ARGUMENT)),
        ("[anyValueSize(40000)] interface I {}", ("error", ARGUMENT)),
        ("[PreferRecompute(SideEffectBehavior.Ignore)] void f() {}", ("error", "undefined-name")),
        ("[CudaKernel] int f() { return 1; }", ("error", TARGET)),
        ("[[vk::constant_id(0)]] const float2 size = 1;", ("error", TARGET)),
        ("[[vk::constant_id(0)]] static const int size = 1;", ("error", TARGET)),
        ("[open] struct S { int n; } s;", None),
        ("[[vk::push_constant]] struct S { int n; } s;", ("error", TARGET)),
        ("[UnscopedEnum] enum class E { a };", ("error", CONFLICT)),
        ('enum E { [deprecated("")] a };', ("error", "syntax")),
        ("[] void f() {}", ("error", "syntax")),
        ("#language slang 2026\nstruct [open] S {};", ("error", "syntax")),
        ("[raypayload] struct S { float t; };", ("error", MISSING)),
        ('[NodeLaunch("thread")] void f() {}', ("warning", "unknown-attribute")),
        ('[shader("domain")] [domain("tri")] [outputtopology("triangle_cw")] void f() {}', None),
        ("[ForwardDerivative(g)] float f(float x) { return x; } float g(float x) { return x; }", ("error", ARGUMENT)),
        (f"[BackwardDerivative(g)] float f(float x) {{ return x; }} void g(inout {PAIR} x) {{}}", ("error", ARGUMENT)),
        (f"[BackwardDerivative(g)] float f(float x) {{ return x; }} void g(inout {PAIR} x, float d) {{}}", None),
        (
            "struct S<T : __BuiltinFloatingPointType> { [BackwardDerivative(g)] static vector<T, 2> f(T x)"
            " { return vector<T, 2>(x); } static void g(inout DifferentialPair<T> x, vector<T, 2>.Differential d) {} }",
            None,
        ),
        *((text, ("error", ARGUMENT)) for text in WRONG_DERIVATIVES),
        *((text, None) for text in RIGHT_DERIVATIVES),
        ('struct P { float t; }; [shader("miss")] void f(P payload) {}', ("error", "attribute-stage")),
        ('struct P { float t; }; [shader("miss")] void f(uniform P settings) {}', None),
        (f"{COM} struct S : I {{}}", ("error", "conformance")),
        (f"{COM} struct S {{}}; extension S : I {{}}", ("error", "conformance")),
        (f"{COM} interface J : I {{}}", ("error", "conformance")),
        (f"{COM} class C : I {{}}", None),
        (loop_in_differentiable("while (n > 0) n--;"), ("error", MISSING)),
        (loop_in_differentiable("for (int i = 0; i < N; i++) x *= x;"), ("error", MISSING)),
        (loop_in_differentiable("for (int i = 1; i < 4; i *= 2) x *= x;"), ("error", MISSING)),
        (loop_in_differentiable("for (int i = 4; i > 0; i -= 2) x *= x;"), None),
        (loop_in_differentiable("do { x *= x; } while (false);"), None),
    ],
)
def test_rule(text, expected):
    assert [(finding.severity, finding.code) for finding in findings_of(text, exact=True)] == [expected] * bool(
        expected
    )
