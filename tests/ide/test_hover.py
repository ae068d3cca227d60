import pytest

from shadels.ide.hover.cursor import hover
from shadels.ide.markup import plain_text
from tests.support import at_cursor

HLSL = "main.hlsl"
BOTH = pytest.mark.parametrize("name", ["main.slang", HLSL])


def said(text, *arguments, **options):
    found = hover(*at_cursor(text, *arguments, **options))
    return found and plain_text(found.markdown)


@BOTH
def test_an_attribute_shows_its_values_and_rules(name):
    page = said("#define TILE 8\nstatic const int H = TILE;\n[numth$0reads(TILE, H, 1)] void main() {}", name)
    assert page.startswith("[numthreads(x: int, y: int")
    for part in (
        "how many threads",
        "8 x 8 x 1 = 64 threads",
        "functions",
        "compute, mesh",
        "DXC needs all",
    ):
        assert part in page


def test_an_attribute_shows_defaults_conflicts_and_shader_models():
    assert "Binding 3 of set 0" in said("[[vk::bind$0ing(3)]] Texture2D t;")
    assert "`count = 6`" in said("void f() { [unr$0oll(2 * 3)] for (;;) {} }")
    assert "`count = 0` (the default)" in said("void f() { [unr$0oll] for (;;) {} }")
    assert "Conflicts with `fastopt` and `loop`." in said("void f() { [unr$0oll] for (;;) {} }")
    assert "Needs shader model 6.6." in said("[Wave$0Size(32)] [numthreads(32, 1, 1)] void main() {}", HLSL)


def test_an_unknown_value_gives_no_summary():
    assert " = 64 threads" not in said("[numth$0reads(FROM_THE_BUILD, 8, 8)] void main() {}")


def test_arguments_of_attributes():
    assert "outside any drawing pipeline" in said('[shader("comp$0ute")] void main() {}')
    assert said("static const int W = 2 * 4;\n[numthreads(W$0, 1, 1)] void main() {}") == "static const int W = 8"
    assert said("[numthreads(1, 2$0, 1)] void main() {}").startswith("The `y` of `numthreads`.")
    assert "constant buffer" in said('[RootSignature("CB$0V(b0)")] void main() {}', HLSL)


def test_a_users_attribute():
    text = """
        /// Shows a slider.
        [__AttributeUsage(_AttributeTargets.Var)]
        struct RangeAttribute
        {
            float low; ///< Where it starts.
        }
        [Ran$0ge(0.5)] float gain;
    """
    assert said(text) == "[Range(low: float)]\n\nShows a slider.\n\n- `low`: Where it starts.\n- Applies to variables."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("void f() { for (int i$0 = 0; ; ) {} }", "int i"),
        ("void f() { let v = float3(1); v$0; }", "let v: float3"),
        ("void f(float4 c) { c.x$0y; }", "float2 xy"),
        ("enum Mode { Off, On } void f() { Mode.O$0n; }", "Mode.On = 1"),
        ("static const float third$0 = 0.1;", "static const float third = 0.1"),
        ("/// Doubles.\nint g(int a);\nint g(int a) {}\nvoid f() { g$0(1); }", "int g(int a)\n\nDoubles."),
        ("int g(int a) {} int g(float2 b) {} void f() { g$0(float2(1)); }", "int g(float2 b)\n\n(+1 overload)"),
        ("/// \\param[in] depth In metres.\nvoid f(float depth) { dep$0th; }", "float depth\n\nIn metres."),
        ("struct S { void f() { th$0is; } }", "S this\n\nThe value that a method was called on."),
        ("flo$0at2x3 m;", "float2x3\n\nA matrix of `float` values, with 2 rows and 3 columns."),
        ("void f(int a) {\n#if 0\na$0++;\n#endif\n}", "int a"),
        ("void f(int a) {\n  g(a.\n  a$0 = 1;\n}", "int a"),
    ],
)  # fmt: skip
def test_declarations(text, expected):
    assert said(text) == expected


def test_a_method_borrows_the_doc_of_its_requirement():
    assert "In square metres." in said(
        "interface I {\n/// In square metres.\nint area();\n}\nstruct S : I { int ar$0ea() {} }"
    )


@BOTH
def test_built_ins(name):
    assert "Blends linearly" in said("void f(float3 a) { le$0rp(a, a, 0.5); }", name)
    assert "filtered value" in said(
        "Texture2D t; SamplerState s; void f() { uint u; t.Sam$0ple(s, 0, 0, 0, u); }", name
    )
    assert "Output of: pixel." in said("float4 main() : sv_tar$0get1 {}", name)
    assert "semantic of your own" in said("struct S { float2 uv : UV$0; };", name)
    assert "Binds a resource" in said("Texture2D t : regi$0ster(t0);", name)
    assert "Defines a macro" in said("#def$0ine A", name)


def test_bindings_layout_and_entry_points():
    assert "Direct3D: t3 to t4, space1" in said("Texture2D ma$0ps[2] : register(t3, space1);", HLSL)
    assert "Offset 16, size 8" in said("cbuffer C { float3 a; float2 b$0; }", HLSL)
    assert "Entry point of the vertex stage." in said('[shader("vertex")] void ma$0in() {}')


def test_macros_show_definition_expansion_and_value():
    macros = "/// Pixels per side.\n#define TILE 8\n#define AREA(n) (n * TILE)\n"
    assert said(macros + "int a = TI$0LE;") == "#define TILE 8\n\nPixels per side."
    assert said(macros + "int a = AR$0EA(2);") == "#define AREA(n) (n * TILE)\n\nExpands to:\n(2 * 8)\n\nValue: `16`"
    assert said(macros + "void f(int AREA) { AR$0EA; }") == "int AREA"
    assert (
        said("#if QUAL$0ITY\n#endif", defines={"QUALITY": "2"}) == "#define QUALITY 2\n\nThe configuration defines it."
    )


def test_a_macro_that_is_an_attribute_explains_both():
    page = said("#define UNROLL [unroll]\nvoid f() { UNR$0OLL for (;;) {} }")
    assert "#define UNROLL [unroll]" in page
    assert "Unrolls the loop" in page


def test_an_attribute_that_no_tree_holds():
    assert "Unrolls the loop" in said("#define UNROLL(n) [unr$0oll(n)]")
    assert "descriptor set" in said("#if VULKAN\n[[vk::bin$0ding(0)]]\n#endif\nTexture2D t;", HLSL)


def test_in_a_macro_a_parameter_is_not_the_global_of_that_name():
    text = "float gain; float x;\n#define SCALE(x) "
    assert said(text + "x * ga$0in") == "float gain"
    assert said(text + "x$0 * gain") is None


def test_other_files():
    files = {"fog.slang": "\n/// How thick.\npublic float fog() {}"}
    assert said("import fog;\nvoid f() { fo$0g(); }", files=files).endswith(
        "How thick.\n\nDeclared in `fog.slang`, line 3."
    )
    assert said("import fo$0g;", files=files).endswith("fog.slang`")
    assert said('#include "fo$0g.slang"', files=files).endswith("fog.slang`")


@pytest.mark.parametrize(
    "text",
    [
        "int a; // a$0",
        'int a; void f() { g("a$0"); }',
        "void f() { miss$0ing; }",
        "$0",
        "int t0; Buffer b : register(t$00);",
    ],
)
def test_nothing_to_say(text):
    assert said(text) is None


def test_doxygen_commands_become_plain_words():
    text = "/// \\brief Packs it.\n/// \\param[in] n The normal.\n/// @return The bits.\nuint pa$0ck(float3 n);"
    assert "Packs it.  \n- `n`: The normal.  \n- Returns: The bits." in hover(*at_cursor(text)).markdown


def test_a_call_of_a_type_shows_its_constructor():
    text = "struct Ray {\n__init() {}\n/// Aims it.\n__init(float3 to) {}\n}\nvoid f(float3 v) { R$0ay(v); }"
    assert "__init(float3 to)\n```\n\nAims it." in hover(*at_cursor(text)).markdown
