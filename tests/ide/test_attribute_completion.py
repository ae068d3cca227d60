import pytest

from shadels.ide.completion.providers import completions
from shadels.ide.markup import without_tab_stops
from tests.support import at_cursor, findings_of

HLSL = "main.hlsl"
BOTH = pytest.mark.parametrize("name", ["main.slang", HLSL])
LOOP = "for (int i = 0; i < 2; i++) {}"
LOOP_HINTS = {"unroll", "loop", "fastopt", "allow_uav_condition"}


def offered(text, *arguments, trigger=None, **options):
    return {item.label: item for item in completions(*at_cursor(text, *arguments, **options), trigger).items}


def accepted(text, label, *arguments):
    """The text after the item's snippet has been inserted."""
    program, offset = at_cursor(text, *arguments)
    found = completions(program, offset)
    item = next(item for item in found.items if item.label == label)
    before, after = program.source.text[: found.span.start], program.source.text[found.span.end :]
    return before + (item.snippet or item.text or item.label) + after


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("typed", ["[$0]", "[$0", "[un$0]", "[un$0", "[u$0n]", "[[$0]]", "[[$0", "[ $0 ]"])
def test_a_loop_gets_only_what_fits_a_loop(typed, gap):
    assert set(offered(f"void f() {{ {typed}{gap}{LOOP} }}")) == LOOP_HINTS | {"ForceUnroll", "MaxIters"}


def test_each_dialect_has_its_own_list():
    assert set(offered(f"void f() {{ [$0] {LOOP} }}", HLSL)) == LOOP_HINTS


@BOTH
@pytest.mark.parametrize(
    "above",
    ["", "float x = y\n", "g(1,\n", "s.\n", "if (a)", "if (a) {} else", "for (;;)", "switch (a) case 1:", "MARK\n"],
)
def test_the_statement_that_follows_decides(above, name):
    assert set(offered(f"void f() {{\n{above} [$0]\nif (a) {{}} }}", name)) == {"branch", "flatten"}


@BOTH
@pytest.mark.parametrize(
    "code",
    [
        "a[$0];",
        "a[0][$0];",
        "g(a)[$0];",
        "int b[$0];",
        "x = a\n[$0];",
        "a[b[$0]];",
        "// [$0",
        "/* [$0] */",
        'g("[$0]");',
    ],
)
def test_never_in_an_index_a_comment_or_a_string(code, name):
    text = f"void f() {{\n{code}\n{LOOP} }}"
    assert not offered(text, name, trigger="[")
    assert "unroll" not in offered(text, name)


def test_a_stage_narrows_the_list():
    text = '[shader("%s")]\n[$0]\nvoid main() {}'
    assert "numthreads" in offered(text % "compute")
    assert "earlydepthstencil" not in offered(text % "compute")
    assert "earlydepthstencil" in offered(text % "fragment")
    assert "numthreads" not in offered(text % "fragment")


@pytest.mark.parametrize("typed", ["[numthreads(1, 1, 1)] [$0]", "[$0] [numthreads(1, 1, 1)]", "[numthreads(1), $0]"])
def test_what_is_there_is_not_offered_again(typed):
    found = offered(f"{typed} void main() {{}}")
    assert "shader" in found
    assert not {"numthreads", "NumThreads"} & set(found)


def test_the_attribute_being_edited_is_no_repeat_and_keeps_its_arguments():
    assert accepted("[numthreads$0(4, 4, 1)] void main() {}", "numthreads") == "[numthreads(4, 4, 1)] void main() {}"


def test_an_unclosed_bracket_does_not_swallow_the_next_word():
    assert accepted(f"void f() {{ [$0{LOOP} }}", "MaxIters") == f"void f() {{ [MaxIters(${{1:16}}){LOOP} }}"


def test_conflicts_are_left_out_and_a_hint_already_given_comes_last():
    found = offered(f"void f() {{ [unroll] [$0] {LOOP} }}", HLSL)
    assert list(found) == ["allow_uav_condition", "unroll"]
    assert found["unroll"].detail == "already on this statement"


def test_a_function_is_offered_the_entry_attributes_first_and_nothing_internal():
    labels = list(offered("[$0] void main() {}"))
    assert labels.index("numthreads") < labels.index("ForceInline")
    assert labels.index("shader") < labels.index("AutoPyBindCUDA")
    assert not [label for label in labels if label.startswith("__") or "vk_" in label]


@BOTH
@pytest.mark.parametrize("typed", ["[[vk::$0]] ", "[[vk::bi$0]]\n", "[[vk::$0\n"])
def test_after_a_namespace_only_the_rest_of_the_name(typed, name):
    found = offered(f"{typed}Texture2D t;", name, trigger=":")
    assert found["binding"].snippet == "binding(${1:0})"
    assert not {"constant_id", "vk::binding", "deprecated"} & set(found)


def test_hlsl_ties_names_to_the_kind_of_bracket():
    assert "vk::binding" not in offered("[$0] Texture2D t;", HLSL)
    assert "vk::binding" in offered("[[$0]] Texture2D t;", HLSL)
    assert "numthreads" not in offered("[[$0]] void main() {}", HLSL)
    assert not offered('[shader("compute"), $0] void main() {}', HLSL)
    assert "raypayload" in offered("struct [$0] S { int a; };", HLSL)
    assert not offered("[$0] struct S { int a; };", HLSL)


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("[$0]", "numthreads", "unroll"),
        ("void g() {}\n[$0", "vk::binding", "branch"),
        ("struct S { [$0] };", "mutating", "unroll"),
        ("void f() { [$0] }", "unroll", "numthreads"),
        ("#define HINT [$0]\nvoid f() {}", "unroll", "f"),
        ("void f([$0]) {}", "vk::location", "numthreads"),
    ],
)
def test_with_nothing_following_the_surroundings_decide(text, present, absent):
    found = offered(text)
    assert present in found
    assert absent not in found


def test_users_attributes_come_first_once_and_only_on_their_targets():
    files = {
        "tags.slang": """
            /// Shows the field in the editor.
            [__AttributeUsage(_AttributeTargets.Var)]
            public struct ui_SliderAttribute { float low; string label; }
        """
    }
    field = "import tags;\nstruct S { [%s$0] float x; }"
    items = completions(*at_cursor(field % "", files=files)).items
    assert [item.label for item in items if "Slider" in item.label] == [items[0].label] == ["ui_Slider"]
    assert items[0].snippet == 'ui_Slider(${1:1.0}, "${2:label}")'
    assert "Shows the field in the editor." in items[0].doc()
    assert list(offered(field % "ui::", files=files)) == ["Slider"]
    assert "ui_Slider" not in offered("import tags;\n[$0] void f() {}", files=files)


@BOTH
@pytest.mark.parametrize(
    "text",
    [
        f"void f() {{ [$0] {LOOP} }}",
        "void f(int a) { [$0] switch (a) { default: break; } }",
        '[shader("compute")] [numthreads(8, 8, 1)] [$0] void main() {}',
        "[[$0]] RWTexture2D<float4> image;",
    ],
)
def test_every_item_has_docs_and_draws_no_finding_about_its_place(text, name):
    items = offered(text, name)
    assert items
    for label, item in items.items():
        assert item.doc().count("\n\n") >= 2, label
        codes = {finding.code for finding in findings_of(without_tab_stops(accepted(text, label, name)), name)}
        assert not codes & {"unknown-attribute", "attribute-target", "attribute-stage", "attribute-conflict"}, label


@BOTH
@pytest.mark.parametrize("typed", ['[shader("$0")] ', '[shader("co$0")]\n', '[shader("$0\n'])
def test_stages(typed, name):
    found = offered(f"{typed}void main() {{}}", name)
    assert {"compute", "vertex", "closesthit"} <= set(found)
    assert "groups of threads" in found["compute"].doc()


def test_a_value_gets_its_quotes_and_replaces_the_whole_of_what_was_typed():
    assert accepted("[shader($0)] void f() {}", "mesh") == '[shader("mesh")] void f() {}'
    assert (
        accepted('[allow("overlapping-b$0x")] int a;', "overlapping-bindings")
        == '[allow("overlapping-bindings")] int a;'
    )


@BOTH
def test_values_depend_on_the_stage(name):
    text = '[shader("%s")] [outputtopology("$0")] void main() {}'
    assert "triangle_cw" in offered(text % "hull", name)
    assert "triangle" not in offered(text % "hull", name)
    assert "triangle_cw" not in offered(text % "mesh", name)


@pytest.mark.parametrize(
    ("text", "name", "word"),
    [
        ('[domain("$0")]', HLSL, "isoline"),
        ('[partitioning("$0")] void f() {}', "main.slang", "fractional_odd"),
        ('[[vk::image_format("$0")]] RWTexture2D<float4> t;', HLSL, "rgba16f"),
        ('void main([[vk::builtin("$0")]] float s : S) {}', HLSL, "PointSize"),
        ("[require(spirv, $0)] void f() {}", "main.slang", "glsl"),
        ("[__AttributeUsage($0)] struct A {}", "main.slang", "_AttributeTargets.Var"),
        ("[__AttributeUsage(_AttributeTargets.$0)] struct A {}", "main.slang", "Var"),
        ('[shader("node")] void f([MaxRecordsSharedWith($0)] EmptyNodeOutput a, EmptyNodeOutput b) {}', HLSL, "b"),
        ('[RootSignature("$0")] void main() {}', HLSL, "DescriptorTable"),
    ],
)
def test_words_of_other_arguments(text, name, word):
    assert word in offered(text, name)


@BOTH
def test_only_functions_that_put_out_factors_are_patch_functions(name):
    text = """
        struct Factors { float edges[3] : SV_TessFactor; };
        Factors perPatch() { return (Factors)0; }
        float helper() { return 1; }
        [patchconstantfunc("$0")] void main() {}
    """
    assert list(offered(text, name)) == ["perPatch"]


@BOTH
@pytest.mark.parametrize("typed", ["[numthreads($0)]", "[numthreads(8, $0, 1)]", "[numthreads(8, 2 * $0\n"])
def test_a_number_is_offered_constants_only(typed, name):
    text = f"""
        #define TILE 8
        static const uint WIDTH = 4;
        static const float3 UP = float3(0, 1, 0);
        uint count; Texture2D image; struct Light {{ float power; }}; void helper() {{}}
        {typed} void main() {{}}
    """
    assert set(offered(text, name)) == {"TILE", "WIDTH"}


def test_a_derivative_is_offered_functions():
    assert set(offered("float k; void back() {}\n[BackwardDerivative($0)] void f() {}")) == {"back"}
