"""The type of the expression in `probe(...)`. A `?` is unknown."""

import pytest

from shadels.semantics.inference.expressions import type_of
from shadels.semantics.walk import declarations, walk
from shadels.syntax.nodes import Call
from tests.support import program_of


def probed(text, name="main.slang", **options):
    program = program_of(text, name, **options)
    [type] = [
        type_of(node.arguments[0], scope)
        for symbol in declarations(program.scope)
        for node, scope in walk(symbol.decl, symbol.scope)
        if isinstance(node, Call) and node.callee.last.text == "probe"
    ]
    return str(type)


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1u", "uint"),
        ("1.5h", "half"),
        ("v.zyx", "float3"),
        ("v.r", "float"),
        ("n.xx", "int2"),
        ("v.w", "?"),
        ("m[0]", "half4"),
        ("m._m00_m11", "half2"),
        ("m._15", "?"),
        ("v * n", "float3"),
        ("v > 0", "bool3"),
        ("n + 1u", "uint"),
        ("n << 1u", "int"),
        ("n > 0 ? v : 0", "float3"),
        ("(uint16_t2)n", "uint16_t2"),
        ("vector<int, 3>(v)", "int3"),
        ("grid", "float[2][3]"),
        ("grid[0]", "float[3]"),
        ("dot(v, v)", "float"),
        ("lerp(v, v, 0.5)", "float3"),
        ("lerp(missing, missing, 0.5)", "?"),
        ("isnan(v)", "bool3"),
        ("mul(m, half4(0, 0, 0, 0))", "half3"),
        ("image.Sample(filter, v.xy)", "float2"),
        ("image[uint2(0, 0)]", "float2"),
        ("plain.Load(int3(0, 0, 0))", "float4"),
        ("lights[n].color", "float3"),
        ("light.color.xy", "float2"),
        ("gain", "double"),
        ("missing.x + 1", "?"),
    ],
)
def test_both_dialects(name, expression, expected):
    text = f"""
        struct Light {{ float3 color; }};
        Texture2D<float2> image; Texture2D plain; SamplerState filter;
        StructuredBuffer<Light> lights; ConstantBuffer<Light> light;
        cbuffer gain {{ double gain; }};
        void f(float3 v, int n, half3x4 m) {{ float grid[2][3]; probe({expression}); }}
    """
    assert probed(text, name) == expected


SLANG = {
    "let": ("void f() { let a = 1.0; var b = int2(1) * a; probe(b); }", "float2"),
    "initializer sees the outer name": ("void f(int2 a) { { let a = a.x; probe(a); } }", "int"),
    "generic struct": ("struct Box<T> { T[2] items; }; void f(Box<Box<int>> b) { probe(b.items[0].items); }", "int[2]"),
    "value parameter": ("struct V<let N : int> { float a[N]; }; void f(V<1 + 2> v) { probe(v.a); }", "float[3]"),
    "default argument": ("struct Box<T = uint> { T item; }; void f(Box b) { probe(b.item); }", "uint"),
    "nested in a generic": ("struct A<T> { struct B { T x; }; B b; }; void f(A<half> a) { probe(a.b.x); }", "half"),
    "generic alias": ("typealias Pair<T> = vector<T, 2>; void f(Pair<int> p) { probe(p); }", "int2"),
    "inference": ("T first<T, let N : int>(T a[N]); void f(uint2 a[3]) { probe(first(a)); }", "uint2"),
    "constructor inference": ("struct B<T> { __init(T t) {} }; void f() { probe(B(1u)); }", "B<uint>"),
    "inheritance": ("struct A<T> { T x; }; struct B : A<int> {}; void f(B b) { probe(b.x); }", "int"),
    "constraint": ("interface I { int2 get(); } void f<T : I>(T t) { probe(t.get()); }", "int2"),
    "where clause": ("interface I { int2 get(); } void f<T>(T t) where T : I { probe(t.get()); }", "int2"),
    "conjunction": ("interface I {} interface J { int j(); } void f<T : I & J>(T t) { probe(t.j()); }", "int"),
    "This": ("interface I { This copy(); } void f<T : I>(T t) { probe(t.copy()); }", "T"),
    "default method": (
        "interface I { This me() { return this; } } struct S : I {}; void f(S s) { probe(s.me()); }",
        "S",
    ),
    "associated type, open": (
        "interface J { int j(); } interface I { associatedtype A : J; A a(); }void f<T : I>(T t) { probe(t.a().j()); }",
        "int",
    ),
    "associated type, closed": (
        "interface I { associatedtype A; } struct S : I { typealias A = half; }; T.A g<T : I>(T t);"
        "void f(S s) { probe(g(s)); }",
        "half",
    ),
    "extension": ("struct S {}; extension S { int2 g(); } void f(S s) { probe(s.g()); }", "int2"),
    "extension of a vector": (
        "extension<T, let N : int> vector<T, N> { T sum(); } void f(half3 v) { probe(v.sum()); }",
        "half",
    ),
    "extension of one instance": (
        "struct B<T> {}; extension B<int> { int g(); } void f(B<half> b) { probe(b.g()); }",
        "?",
    ),
    "extension of all that conform": (
        "interface I {} interface J { int j() { return 0; } } extension<T : I> T : J {}"
        "struct S {}; extension S : I {} void f(S s) { probe(s.j()); }",
        "int",
    ),
    "built-in extension": ("void f() { probe(half.maxValue); }", "half"),
    "property": ("struct S { property p : int2 { get; } }; void f(S s) { probe(s.p); }", "int2"),
    "new value": ("struct S { property p : int2 { set { probe(newValue); } } };", "int2"),
    "subscript": ("struct S { __subscript(int i) -> half { get; } }; void f(S s) { probe(s[0]); }", "half"),
    "operator": ("struct S {}; int2 operator+(S a, S b); void f(S s) { probe(s + s); }", "int2"),
    "call operator": ("struct S { half operator()(int i); }; void f(S s) { probe(s(1)); }", "half"),
    "overloads": ("int g(int a); half g(float2 a); void f() { probe(g(float2(0))); }", "half"),
    "overloads in doubt": ("int g(int a); half g(float2 a); void f() { probe(g(missing)); }", "?"),
    "lambda": ("void f() { let g = (int a) => a * 0.5; probe(g(1)); }", "float"),
    "lambda with a block": ("void f() { let g = (int a) => { let b = a; return b; }; probe(g(1)); }", "int"),
    "functype": ("void f(functype(int) -> half g) { probe(g(1)); }", "half"),
    "pointer": ("struct S { int x; }; void f(S* p, Ptr<S> q) { probe(p->x + q[0].x + (*q).x); }", "int"),
    "parameter block": ("struct S { int x; }; ParameterBlock<S> b; void f() { probe(b.x); }", "int"),
    "derivative": (
        "struct S : IDifferentiable { float2 x; }; [Differentiable] S g(float a);"
        "void f() { probe(fwd_diff(g)(diffPair(1.0)).d.x); }",
        "float2",
    ),
    "tuple": ("void f(Tuple<int, half> t) { probe(t._1); }", "half"),
    "if let": ("interface I {} struct S : I {}; void f(I i) { if (let s = i as S) probe(s); }", "S"),
    "field named as its type": ("struct L { int x; }; struct S { L L; }; void f(S s) { probe(s.L.x); }", "int"),
    "cyclic alias": ("typealias A = B; typealias B = A; void f(A a) { probe(a); }", "?"),
    "cyclic bases": ("struct A : B {}; struct B : A { int x; }; void f(A a) { probe(a.x); }", "int"),
    "endless bases": ("struct B<T> {}; struct A<T> : A<B<T>> {}; void f(A<int> a) { probe(a.x); }", "?"),
    "long sum": ("void f(int a) { probe(" + " + ".join(["a"] * 2000) + "); }", "int"),
}
HLSL = {
    "template": ("template <typename T> T twice(T x); void f(int2 a) { probe(twice(a)); }", "int2"),
    "specialization": (
        "template <typename T> struct S { T x; }; template <> struct S<bool> { uint x; };"
        "void f(S<bool> s) { probe(s.x); }",
        "uint",
    ),
    "out-of-line method": ("struct S { int2 x; void f(); }; void S::f() { probe(x); }", "int2"),
    "operator": ("struct S { half operator*(S other); }; void f(S s) { probe(s * s); }", "half"),
    "unscoped enum": ("enum E { A }; void f() { probe(A); }", "E"),
    "scoped enum": ("enum class E { A }; void f() { probe(A); }", "?"),
    "unnamed struct": ("struct { int2 x; } g; void f() { struct { half y; } l; probe(g.x * l.y); }", "half2"),
    "literal takes the other type": ("void f(half2 h) { probe(h * 2.0); }", "half2"),
    "counted initializer": ("static const int a[] = {1, 2, 3}; void f() { probe(a); }", "int[3]"),
    "flattened initializer": ("static const int2 a[] = {1, 2, 3, 4}; void f() { probe(a); }", "int2[?]"),
    "unsigned": ("void f(unsigned int2 a) { probe(a); }", "uint2"),
}


@pytest.mark.parametrize(("text", "expected"), SLANG.values(), ids=SLANG)
def test_slang(text, expected):
    assert probed(text) == expected


@pytest.mark.parametrize(("text", "expected"), HLSL.values(), ids=HLSL)
def test_hlsl(text, expected):
    assert probed(text, "main.hlsl") == expected


@pytest.mark.parametrize(("version", "expected"), [(2018, "int"), (2021, "?")])
def test_loop_counters_outlive_their_loops_in_old_hlsl(version, expected):
    assert (
        probed("void f() { for (int i = 0; i < 2; i++) {} probe(i); }", "main.hlsl", hlsl_version=version) == expected
    )


def test_a_tuple_keeps_the_types_it_was_made_of():
    assert probed("void f(float2 uv) { probe(makeTuple(1, uv)._1); }") == "float2"
