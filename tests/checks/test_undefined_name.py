import pytest

from tests.support import assert_findings, assert_fix, findings_of


def severities(text, *arguments, **options):
    return [str(f.severity) for f in findings_of(text, *arguments, **options) if f.code == "undefined-name"]


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
def test_names_types_and_members(name):
    assert_findings(
        """
        struct Light { float3 color; };
        ConstantBuffer<Light> sun; Texture2D image; SamplerState filter;
        void shade(Ligth light, float2 uv)
        //         ^^^^^ error undefined-name: did you mean `Light`?
        {
            float3 total = sun.colour + light.anything;
        //                     ^^^^^^ error undefined-name: `ConstantBuffer<Light>` has no member `colour`
            total += image.Sampel(filter, uv).rgb;
        //                 ^^^^^^ error undefined-name: did you mean `Sample`?
            total = normalise(total) + uv.xyz;
        //          ^^^^^^^^^ error undefined-name: did you mean `normalize`?
        //                                ^^^ error undefined-name: `float2` has no component `xyz`
            { float inner = 0; }
            total += inner;
        //           ^^^^^ error undefined-name: `inner` is not declared
        }
        """,
        name,
    )


def test_a_member_of_a_namespace_or_an_enum():
    assert_findings("""
        namespace config { static const int width = 1; }
        enum Mode { Fast };
        static int a = config::widht + int(Mode.Fats);
        //                     ^^^^^ undefined-name: namespace `config` has no member `widht`
        //                                      ^^^^ undefined-name: did you mean `Fast`?
    """)


def test_a_generic_has_only_what_its_constraints_promise():
    assert_findings("""
        interface IShape { float area(); }
        float f<T : IShape>(T shape) { return shape.area() + shape.side; }
        //                                                         ^^^^ undefined-name: `T` has no member `side`
    """)


def test_access_control():
    assert_findings(
        """
        import lib;
        void f(Box box) { helper(); box.secret = 1; }
        //                ^^^^^^ error undefined-name: `helper` is internal to its module
        //                              ^^^^^^ error undefined-name: `secret` is private to `Box`
        """,
        files={"lib.slang": "module lib; void helper() {} public struct Box { private int secret; };"},
    )


def test_only_hlsl_needs_declarations_to_come_first():
    text = """
        void known(); void f() { known(); later(); }
        //                                ^^^^^ error undefined-name: `later` is used before it is declared
        void known() {} void later() {}
    """
    assert_findings(text, "main.hlsl")
    assert severities(text, "main.slang") == []


def test_an_import_is_not_passed_on():
    files = {"a.slang": "import b;", "b.slang": "static int shared = 1;"}
    assert severities("import a; static int mine = shared;", files=files) == ["error"]
    assert_fix(
        "Import `b`",
        "import a;\nstatic int mine = shared;",
        "import a;\nimport b;\nstatic int mine = shared;",
        files=files,
    )


def test_fix():
    assert_fix("Change to `count`", "int f(int count) { return conut; }", "int f(int count) { return count; }")


def test_fix_qualifies_the_case_of_a_scoped_enum():
    assert_fix(
        "Change to `Mode.Fast`",
        "enum Mode { Fast }; static Mode m = Fast;",
        "enum Mode { Fast }; static Mode m = Mode.Fast;",
    )


SILENT = {
    "missing import": ("import gone; void f() { other(); }", "main.slang"),
    "missing include": ('#include "gone.h"\nvoid f() { other(); }', "main.hlsl"),
    "GLSL": ("#version 450\nvoid f() { vec3 v; }", "main.slang"),
    "built-in without a signature": ("void f() { CoopVec<float, 2> v; }", "main.slang"),
    "declaration with a syntax error": ("void f() {\n float a = ;\n a = 1;\n}", "main.slang"),
    "fields from an unknown macro": ("struct S { FOG_COORDS(1) float a; }; void f(S s) { s.fog = 1; }", "main.hlsl"),
    "attribute below a half-typed line": ("Texture2D\n[numthreads(1, 1, 1)]\nf() {}", "main.slang"),
    "template": ("template <typename T> void f(T t) { later(t.anything); }", "main.hlsl"),
    "namespace of an argument": ("namespace n { struct S {}; void g(S s); } void f(n::S s) { g(s); }", "main.hlsl"),
    "using a built-in namespace": ("using namespace dx; void f() { HitObject hit; }", "main.hlsl"),
    "register": ("Texture2D t : register(t0, space1);", "main.hlsl"),
    "capabilities": ("void f() { __target_switch { case hlsl: break; } __requireCapability(sm_6_0); }", "main.slang"),
    "constraint on an associated type": (
        "interface I { associatedtype A; A a(); } interface J { void j(); }"
        "void f<T>(T t) where T : I where T.A : J { t.a().j(); }",
        "main.slang",
    ),
    "members that the compiler writes": (
        "struct S : IDifferentiable { float a; }; void f() { S.dzero(); }",
        "main.slang",
    ),
}


@pytest.mark.parametrize(("text", "name"), SILENT.values(), ids=SILENT)
def test_silent_even_when_exact(text, name):
    assert severities(text, name, exact=True) == []


EXPLAINED = {
    "upper case": ("static int a = TILE_SIZE;", "main.hlsl"),
    "declared in an inactive branch": ("#if FOG\nfloat density;\n#endif\nfloat f() { return density; }", "main.hlsl"),
    "tested as a macro": ("#ifdef useFog\n#endif\nfloat f() { return useFog; }", "main.hlsl"),
    "trailing underscore": ("static int a = TileSize_;", "main.hlsl"),
    "pasted": ("#define VALID(x) valid_##x\nbool f() { return VALID(a); }", "main.hlsl"),
    "inactive include": ('#if VENDOR\n#include "vendor.h"\n#endif\nvoid f() { shuffle(); }', "main.hlsl"),
    "header": ("float f() { return exposure; }", "main.hlsli"),
    "guarded": ("#pragma once\nfloat f() { return exposure; }", "main.hlsl"),
    "numbered like a neighbour": ("float map1; float f() { return map2; }", "main.hlsli"),
    "counter of an old loop": ("int f() { for (int i = 0; i < 2; i++) {} return i; }", "main.hlsl"),
}


@pytest.mark.parametrize(("text", "name"), EXPLAINED.values(), ids=EXPLAINED)
def test_a_hint_unless_the_flags_are_the_whole_command(text, name):
    assert (severities(text, name), severities(text, name, exact=True)) == (["hint"], ["error"])


def test_a_capitalised_size_that_recurs_is_the_engines():
    assert severities("groupshared float tile[TileSize]; static int n = TileSize;", "main.hlsl") == ["hint", "hint"]
    assert severities("groupshared float tile[TileSize];", "main.hlsl") == ["error"]


def test_a_slip_is_an_error_even_in_a_header():
    assert severities("float f(float exposure) { return exposrue; }", "main.hlsli") == ["error"]


def test_the_variable_of_a_condition_reaches_the_else_only_in_hlsl():
    assert severities("int f(int a) { if (int b = a) return 1; else return b; }", "main.hlsl") == []
    assert severities("int f(Optional<int> a) { if (let b = a) return 1; else return b; }") == ["error"]


@pytest.mark.parametrize(
    ("expression", "in_slang", "in_hlsl"),
    [
        ("mix(v, v, v)", "did you mean `lerp`?", "did you mean `lerp`?"),
        ("vec3(v)", "did you mean `float3`?", "did you mean `float3`?"),
        ("v.length()", "call the function `length(...)`", "call the function `length(...)`"),
        ("m._44", "no component `_44`", "no component `_44`"),
        ("a.size", "its size is `getCount()`", "is an array"),
        ("a.Length", "its size is `getCount()`", None),
        ("v.xg", None, "mixes `xyzw` with `rgba`; did you mean `xy`?"),
    ],
)
def test_habits_from_other_languages(expression, in_slang, in_hlsl):
    for name, said in (("main.slang", in_slang), ("main.hlsl", in_hlsl)):
        found = findings_of(f"void f(float3 v, float3x3 m, float a[2]) {{ float x = {expression}; }}", name)
        assert [said in finding.message for finding in found] == ([True] if said else [])


def test_an_extension_may_give_a_vector_its_length():
    assert (
        severities("extension float3 { float length() { return 1; } }\nfloat f(float3 v) { return v.length(); }") == []
    )


def test_in_a_header_a_variable_is_no_sign_that_its_type_is_misspelled():
    found = findings_of("struct Path { Medium medium; };", "path.hlsli")
    assert [(finding.code, finding.severity) for finding in found] == [("undefined-name", "hint")]


def test_a_known_name_with_a_prefix_is_no_slip():
    assert severities("void f() { GBuffer::decode(); }", "main.hlsli") == ["hint"]


def test_a_vector_of_an_unknown_type_still_has_its_components():
    found = findings_of("float f(vector<ELEMENT, 2> v) { return v.x + v.z; }", "main.hlsl")
    assert [finding.span.text for finding in found if finding.severity == "error"] == ["z"]


@pytest.mark.parametrize(("exact", "severities"), [(False, []), (True, ["error"])])
def test_fxc_gives_a_resource_a_length(exact, severities):
    found = findings_of("Texture2D image; uint f() { return image.Length.x; }", "main.hlsl", exact=exact)
    assert [finding.severity for finding in found] == severities


@pytest.mark.parametrize(("header", "severity"), [("// #define g_mode 2", "hint"), ("// g_mode is gone", "error")])
def test_a_define_in_a_comment_tells_of_an_engines_macro(header, severity):
    [finding] = findings_of('#include "a.hlsli"\nint f() { return g_mode; }', "main.hlsl", {"a.hlsli": header})
    assert finding.severity == severity
