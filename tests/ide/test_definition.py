"""The cursor is at `$0`, and `/*here*/` stands just before the name that it must lead to."""

import pytest

from shadels.checks.runner import findings_for
from shadels.ide.navigation.definition import definition
from tests.support import at_cursor


def assert_leads_here(text, name="main.slang", **files):
    program, offset = at_cursor(text, name, files={f"{stem}.slang": content for stem, content in files.items()})
    first = definition(program, offset)[0]
    assert first.source.text[: first.start].endswith("/*here*/")


SLANG = {
    "inner local": "void f(int a) { int /*here*/a; { $0a; int a; } }",
    "parameter after a block": "void f(int /*here*/a) { { int a; } $0a; }",
    "enum made of a number": "enum /*here*/Mode { A }; Mode m = $0Mode(0);",
    "loop counter": "int i; void f() { for (int /*here*/i = 0; ; ) i$0; }",
    "later global": "void f() { $0a; } int /*here*/a;",
    "generic parameter": "struct T {}; $0T f</*here*/T>();",
    "type beside a parameter of its name": "struct /*here*/L {}; void f(int L, $0L other);",
    "overload by type": "void g(int a); void /*here*/g(float a); void f() { $0g(1.0); }",
    "overload by count": "void g(); void /*here*/g(int a, int b = 0); void f() { $0g(missing); }",
    "overload by constraint": "interface I {} interface J {} struct S : J {}; void g<T : I>(T t);"
    "void /*here*/g<T : J>(T t); void f(S s) { $0g(s); }",
    "user overload of a built-in": "struct S {}; S /*here*/abs(S s); void f(S s) { $0abs(s); }",
    "implementation": "interface I { void g(); } struct S : I { void /*here*/g() {} }; void f(S s) { s.$0g(); }",
    "requirement": "interface I { void /*here*/g(); } struct S : I { void g() {} }; void f(I s) { s.$0g(); }",
    "reopened namespace": "namespace a { int /*here*/x; } namespace a { void f() { $0x; } }",
    "using": "namespace a.b { int /*here*/x; } using namespace a; using namespace b; void f() { $0x; }",
    "global qualifier": "int /*here*/x; void f(int x) { ::$0x; }",
    "attribute argument": "static const int /*here*/n = 1; [numthreads($0n, 1, 1)] void f(int n) {}",
    "operator": "struct S {}; S /*here*/operator+(S a, S b); void f(S s) { s $0+ s; }",
    "constructor": "struct S { __init() {} /*here*/__init(int a) {} }; void f() { $0S(1); }",
    "user attribute": "[__AttributeUsage(_AttributeTargets.Var)] struct /*here*/TagAttribute {}; [$0Tag] int x;",
    "name in a macro": "int /*here*/x;\n#define X ($0x + 1)",
    "declared by a macro": "#define FIELDS int /*here*/x;\nstruct S { FIELDS }; void f(S s) { s.$0x; }",
    "This": "struct /*here*/S { $0This copy(); };",
    "requirement before a blanket extension": "interface I { void /*here*/g(); } extension<T : I> T { void g() {} }"
    "void f<T : I>(T t) { t.$0g(); }",
    "spliced into assembly": "int f(int /*here*/n) { return spirv_asm { OpIMul $$int result $$0n $n }; }",
    "label": "void f() { /*here*/outer: for (;;) { break $0outer; } }",
    "macro": "#define /*here*/N 1\nint a[$0N];",
    "macro argument": "#define SWAP(a, b) b + a\nvoid f(int /*here*/x, int y) { SWAP($0x, y); }",
    "after a half-typed line": "struct S { int /*here*/x; };\nvoid f(S s) {\n  float y = s.\n  int z = s.$0x;\n}",
}
HLSL = {
    "cbuffer field": "cbuffer C { int /*here*/x; }; void f() { $0x; }",
    "patch function": 'void /*here*/g() {} [patchconstantfunc("$0g")] void f() {}',
    "forward declaration": "struct S; struct /*here*/S {}; $0S s;",
    "using declaration": "namespace a { int /*here*/x; } void f() { using a::x; $0x; }",
    "namespace beside a variable": "namespace a { int /*here*/x; } void f(int a) { a::$0x; }",
    "method hides a function": "void g(float a); struct S { void /*here*/g(int a); void f() { $0g(1.0); } };",
}


@pytest.mark.parametrize("text", SLANG.values(), ids=SLANG)
def test_slang(text):
    assert_leads_here(text)


@pytest.mark.parametrize("text", HLSL.values(), ids=HLSL)
def test_hlsl(text):
    assert_leads_here(text, "main.hlsl")


def test_exported_imports_are_followed_through_cycles():
    assert_leads_here("import a; int y = $0x;", a="__exported import b;", b="__exported import a; int /*here*/x;")


def test_plain_imports_are_not_passed_on():
    files = {"a.slang": "import b;", "b.slang": "int x;"}
    assert definition(*at_cursor("import a; int y = $0x;", files=files)) == []


def test_the_files_of_a_module_see_each_other():
    assert_leads_here(
        "implementing m; int y = $0x;",
        m="module m; __include main; __include other;",
        other="implementing m; int /*here*/x;",
    )


def test_a_public_name_wins_over_an_internal_one():
    assert_leads_here("import a; import b; int y = $0x;", a="module a; int x;", b="module b; public int /*here*/x;")


def test_an_imported_extension():
    assert_leads_here("import a; void f() { 1.0f.$0g(); }", a="extension float { void /*here*/g() {} }")


@pytest.mark.parametrize("text", ["import $0a;", '#include "$0a.slang"'])
def test_files(text):
    [span] = definition(*at_cursor(text, files={"a.slang": "int x;"}))
    assert span.source.path.endswith("a.slang")


def test_a_prototype_leads_on_to_its_definition():
    spans = definition(*at_cursor("struct S { void $0g(); };\nvoid S::g() {}", "main.hlsl"))
    assert [span.source.line_column(span.start)[0] for span in spans] == [0, 1]


def test_a_standard_attribute_leads_to_its_declaration():
    [span] = definition(*at_cursor("[$0numthreads(1, 1, 1)] void f() {}"))
    assert "attribute_syntax [numthreads(" in span.source.line_span(span.source.line_column(span.start)[0]).text


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize(
    ("code", "word"), [("$0sin(1.0);", "sin"), ("$0RayDesc ray;", "RayDesc"), ("image.$0Load(int3(0, 0, 0));", "Load")]
)
def test_a_built_in_leads_to_a_file_that_opens_without_findings(code, word, name):
    program, offset = at_cursor(f"Texture2D image; void f() {{ {code} }}", name)
    place = definition(program, offset)[0]
    assert place.text == word
    opened = program.workspace.open(place.source.path, place.source.text + "\nint broken = ;")
    assert findings_for(program.workspace, opened) == []


@pytest.mark.parametrize(
    "text",
    [
        "struct M { uint n; }; ConstantBuffer<M> /*here*/M[8]; uint f() { return $0M[0].n; }",
        "struct M { uint n; }; cbuffer C { M /*here*/M; }; uint f() { return $0M.n; }",
        "struct M { uint n; }; uint /*here*/M(int a); uint f() { return $0M(1); }",
        "struct /*here*/M { uint n; }; ConstantBuffer<$0M> M[8];",
        "struct /*here*/M { uint n; }; void f($0M m); ConstantBuffer<M> M;",
        "struct /*here*/M { uint n; }; ConstantBuffer<M> M; void f() { struct $0M m; }",
    ],
)
def test_a_variable_hides_a_struct_from_its_declaration_on(text):
    assert_leads_here(text, "main.hlsl")


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
def test_the_type_of_a_field_does_not_see_the_field(name):
    assert_leads_here(
        "struct M { uint /*here*/n; }; struct S { StructuredBuffer<M> M; uint f() { return M[0].$0n; } };", name
    )
