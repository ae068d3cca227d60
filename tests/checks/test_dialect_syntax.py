import pytest

from tests.support import findings_of


@pytest.mark.parametrize(
    ("name", "text", "blamed"),
    [
        ("a.slang", "using T = int;", "using"),
        ("a.slang", "struct S { float f(); }; float S::f() { return 1; }", "f"),
        ("a.slang", "namespace { }", "namespace"),
        ("a.slang", "void f(int a) { if (int b = a) {} }", "int"),
        ("a.slang", "void f() { void g() {} }", "g"),
        ("a.slang", "void f() { if (true) break; }", "break;"),
        ("a.hlsl", "void f(int a) { switch (a) { case 0: continue; } }", "continue;"),
        ("a.hlsl", "void f() { case 1: ; }", "case 1:"),
        ("a.hlsl", "struct S { typedef int T; };", "typedef"),
        ("a.hlsl", "static float[2] pair;", "]"),
        ("a.hlsl", "float2 f() { return { 1, 2 }; }", "{"),
        ("a.hlsl", "float f(float2 v) { return v->x; }", "->"),
        ("a.hlsl", "static int a = 09;", "09"),
        ("a.slang", "static float a = 1.0q;", "1.0q"),
        ("a.slang", "#ifdef A B\n#endif", "B"),
        ("a.hlsl", "#define F(a) #b", "#"),
        ("a.hlsl", "#define F(a, a) a", "F"),
    ],
)
def test_refused(name, text, blamed):
    assert [(finding.severity, finding.span.text) for finding in findings_of(text, name, exact=True)] == [
        ("error", blamed)
    ]


@pytest.mark.parametrize("name", ["a.slang", "a.hlsl"])
def test_accepted(name):
    numbers = "0, 017, 0x1Fu, 0b11, 1ull, 1., .5f, 1.5e-3h, 2e3, 1.0L, 1.#INF, 'a', true"
    loops = "for (;;) { switch (a) { case 0: if (a > 0) continue; break; default: { break; } } }"
    assert findings_of(f"static float all[] = {{ {numbers} }}; void f(int a) {{ {loops} }}", name) == []


@pytest.mark.parametrize(
    "text",
    [
        "struct S { float default; }; float f(S s, float default) { return default + s.default; }",
        "float f(int k) { float default = 1; switch (k) { default: return k > 0 ? default : 2; } }",
        "int f(int a[2]) { return a[0,]; }",
        "#define PAIR(T, N) typedef vector<T, 2> N##2 typedef vector<T, 3> N##3\nPAIR(int, i)\nPAIR(half, h)\nh3 v;",
        "[[vk::binding(4)]] uniform struct Maps { Texture2D albedo; } maps;",
    ],
)
def test_accepted_in_slang(text):
    assert findings_of(text) == []
