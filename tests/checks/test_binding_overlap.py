import pytest

from shadels.checks.runner import findings_for
from tests.support import assert_findings, assert_fix, findings_of, program_of

DXIL = {"name": "main.hlsl", "profile": "ps_6_6", "entry": "main", "exact": True}
SPIRV = DXIL | {"target": "spirv"}


def blamed(text, **options):
    found = findings_of(text, **options)
    assert all(finding.code == "binding-overlap" for finding in found), found
    return [(str(finding.severity), finding.span.text, finding.related[0].span.text) for finding in found]


def using(declarations, result="a.Load(0) + b.Load(0)"):
    return f"{declarations}\nfloat4 main() : SV_Target {{ return {result}; }}"


@pytest.mark.parametrize(
    ("declarations", "result"),
    [
        ("Texture2D a : register(t0); Buffer b : register(T0, space0);", "a.Load(0) + b.Load(0)"),
        ("Texture2D a[2][2] : register(t0); Texture2D b : register(t3);", "a[0][0].Load(0) + b.Load(0)"),
        ("Texture2D a[] : register(t4); Texture2D b : register(t900);", "a[0].Load(0) + b.Load(0)"),
        ("Texture2D a : register(t2); Texture2D b : register(t0[2]);", "a.Load(0) + b.Load(0)"),
        (
            "struct S { float y; }; cbuffer a : register(b0) { float x; }; ConstantBuffer<S> b : register(b0);",
            "x + b.y",
        ),
        ("tbuffer a : register(t0) { float x; }; namespace n { Texture2D b : register(t0); }", "x + n::b.Load(0)"),
    ],
)
def test_dxc_refuses_a_register_that_two_used_resources_share(declarations, result):
    assert blamed(using(declarations, result), **DXIL) == [("error", "b", "a")]
    assert blamed(using(declarations, result), name="main.hlsl") == [("warning", "b", "a")]
    assert blamed(using(declarations, result), **SPIRV) == []
    assert blamed(using(declarations, "1"), **DXIL) == []


def test_entry_points_share_registers_only_in_a_library():
    text = """
        RWBuffer<float> a : register(u0); RWBuffer<float> b : register(u0);
        [shader("compute")] [numthreads(1, 1, 1)] void main() { a[0] = 1; }
        export void other() { b[0] = 1; }
    """
    assert blamed(text, name="main.hlsl", profile="lib_6_8") == [("error", "b", "a")]
    assert blamed(text, name="main.hlsl", profile="cs_6_6") == []
    assert blamed(text, name="main.hlsl") == []


def test_a_clash_with_an_included_file_is_shown_in_this_one():
    files = {"shared.hlsli": "Texture2D b : register(t0);"}
    assert blamed(using('Texture2D a : register(t0);\n#include "shared.hlsli"'), files=files, **DXIL) == [
        ("error", "a", "b")
    ]


@pytest.mark.parametrize(
    ("first", "second", "result", "is_mistake"),
    [
        ("Buffer a", "Buffer b", "a[0] + b[0]", True),
        ("Buffer a", "Texture2D b", "a[0] + b.Load(0)", True),
        ("Buffer a", "Texture2D b", "a[0]", False),
        ("Texture2D a", "SamplerState b", "a.Sample(b, 0)", False),
        ("Texture2D a[]", "Texture3D b[]", "a[0].Load(0) + b[1].Load(0)", False),
        ("StructuredBuffer<float4> a", "ByteAddressBuffer b", "a[0] + b.Load(0)", False),
    ],
)
def test_vulkan_lets_descriptors_alias(first, second, result, is_mistake):
    text = using(f"[[vk::binding(1, 2)]] {first}; [[vk::binding(1, 2)]] {second};", result)
    assert blamed(text, **SPIRV) == ([("warning", "b", "a")] if is_mistake else [])


def test_a_counter_takes_a_binding_in_its_buffers_set():
    text = """
        [[vk::binding(0, 1), vk::counter_binding(1)]] ConsumeStructuredBuffer<float> a;
        [[vk::binding(1, 1)]] ByteAddressBuffer b;
    """
    assert blamed(using(text, "a.Consume() + b.Load(0)"), **SPIRV) == [("warning", "b", "a")]


@pytest.mark.parametrize(
    ("declarations", "targets"),
    [
        ("Texture2D a : register(t0); Texture2D b : register(t0);", [None, "hlsl", "spirv"]),
        ("Texture2D a : register(t0); SamplerState b : register(s0);", ["spirv"]),
        ("Texture2D a[] : register(t0); Texture2D b : register(t9);", [None, "hlsl"]),
        ("Sampler2D a : register(t1) : register(s1); SamplerState b : register(s1);", [None, "hlsl"]),
        ("struct M { Texture2D x, y; }; uniform M a : register(t0); Texture2D b : register(t1);", [None, "hlsl"]),
        ("[[vk::binding(0)]] Texture2D a; [vk_binding(0, 0)] Texture2D b;", [None, "spirv"]),
        ("[[vk::binding(0)]] Texture2D a; [[vk::binding(0)]] SamplerState b;", ["spirv"]),
        ("[[vk::binding(0)]] AppendStructuredBuffer<int> a; [[vk::binding(1)]] Buffer b;", [None, "spirv"]),
        ("[[vk::binding(0), vk::push_constant]] cbuffer a { int x; }; [[vk::binding(0)]] Buffer b;", []),
        ("Buffer a : register(t0, space3); ParameterBlock<int> b : register(space3);", [None, "hlsl"]),
        ('[[vk::binding(0)]] Buffer a; [shader("vertex")] void f([[vk::binding(0)]] uniform Buffer b) {}', ["spirv"]),
        ("[[vk::binding(0)]] Texture2D a[]; [[vk::binding(0)]] Texture3D b[];", ["spirv"]),
        ("[[vk::binding(3)]] Texture2D a : register(t0); Texture2D b : register(t3);", ["spirv"]),
        ("[[vk::binding(0)]] cbuffer a { float x; Texture2D t; }; [[vk::binding(1)]] Texture2D b;", [None, "spirv"]),
        ("[[vk::binding(0)]] cbuffer a { Texture2D t; }; [[vk::binding(1)]] Texture2D b;", []),
        (
            "struct M { float x; }; [[vk::binding(2, 1)]] Texture2D a; [[vk::binding(0, 1)]] ParameterBlock<M> b;",
            [None, "spirv"],
        ),
        (
            "[[vk::input_attachment_index(0)]] SubpassInput a; [[vk::input_attachment_index(0)]] SubpassInput b;",
            [None, "spirv"],
        ),
    ],
)
@pytest.mark.parametrize("target", [None, "hlsl", "spirv"])
def test_slang_warns_by_target_whether_used_or_not(declarations, targets, target):
    assert blamed(declarations, target=target, exact=True) == ([("warning", "b", "a")] if target in targets else [])


def test_flags_that_shift_registers_may_keep_classes_apart():
    assert blamed("Texture2D a : register(t0); SamplerState b : register(s0);", target="spirv") == []


def test_slang_refuses_a_second_shader_record():
    text = "[[vk::shader_record]] cbuffer a { int x; }; [[vk::shader_record]] cbuffer b { int y; };"
    assert blamed(text, target="spirv") == [("error", "vk::shader_record", "a")]


def test_slang_sees_the_bindings_of_imported_modules():
    text, files = "import scene; [[vk::binding(0)]] Texture2D b;", {"scene.slang": "[[vk::binding(0)]] Texture2D a;"}
    assert blamed(text, files=files) == [("warning", "b", "a")]


def test_slang_needs_the_allowance_on_both():
    allowed = '[allow("overlapping-bindings")] [[vk::binding(0)]] Texture2D'
    assert blamed(f"{allowed} a; {allowed} b;", target="spirv") == []
    assert blamed(f"{allowed} a; [[vk::binding(0)]] Texture2D b;", target="spirv") == [("warning", "b", "a")]


def test_stages_may_reuse_a_binding_and_have_their_own_push_constants():
    text = """
        [[vk::binding(0)]] Texture2D height; [[vk::binding(0)]] Texture2D albedo;
        [[vk::push_constant]] cbuffer Place { float4 place; }; [[vk::push_constant]] cbuffer Tint { float4 tint; };
        [shader("vertex")] float4 move() : SV_Position { return height.Load(int3(0)) + place; }
        [shader("fragment")] float4 paint() : SV_Target { return albedo.Load(int3(0)) * tint; }
    """
    assert_findings(text)
    assert blamed(text, target="spirv", entry="paint") == [("warning", "albedo", "height")]


def test_dxc_refuses_a_second_push_constant_block_even_unused():
    text = using("struct P { float x; }; [[vk::push_constant]] P a; [[vk::push_constant]] P b;", "1")
    assert blamed(text, **SPIRV) == [("error", "vk::push_constant", "a")]


def test_fix_takes_the_next_free_register_that_is_wide_enough():
    before = "Texture2D a : register(t0); Texture2D b[2] : register(t0); Texture2D c : register(t2);"
    assert_fix("Take the next free register, `t3`", before, before.replace("[2] : register(t0", "[2] : register(t3"))


def test_fix_takes_the_next_free_binding():
    before = "[[vk::binding(0, 1)]] Buffer a; [[vk::binding(1, 1)]] Buffer c; [[vk::binding( 0, 1)]] Buffer b;"
    assert_fix("Take the next free binding, `2`", before, before.replace("( 0", "( 2"))


def test_no_fix_rewrites_a_named_constant():
    [finding] = findings_of(
        "static const int k = 0; [[vk::constant_id(k)]] const int a = 1; [[vk::constant_id(k)]] const int b = 1;"
    )
    assert not finding.fixes


def test_findings_and_fixes_move_with_an_edit_inside_an_earlier_body():
    text = """
        void early() { }
        cbuffer C : register(b0) { float4 x : packoffset(c0); float y : packoffset(c0.y); };
        Texture2D a : register(t0); Texture2D b : register(t0); RWBuffer<int> c : register(t5);
        struct V { [[vk::location(0)]] float p : P; [[vk::location(0), vk::offset(1)]] float q : Q; };
        [RootSignature("CBV(b0)")] float4 main(V v) : SV_Target { return a.Load(0) + b.Load(0); }
        [RootSignature("CBV(t0)")] void other() {}
    """

    def summary(findings):
        places = ([f.span, *(r.span for r in f.related), *(e.span for x in f.fixes for e in x.edits)] for f in findings)
        return sorted([(span.start, span.end) for span in spans] for spans in places)

    program = program_of(text, "main.hlsl")
    workspace, source = program.workspace, program.source
    assert len(findings_for(workspace, source)) == 8
    workspace.edit(source, source.text.index("}"), source.text.index("}"), "int added = 1; ")
    assert summary(findings_for(workspace, source)) == summary(findings_of(source.text, "main.hlsl"))


def test_an_array_takes_one_register_in_a_file_that_addresses_vulkan():
    text = using("Texture2D a[4] : register(t0); Texture2D b : register(t1);", "a[0].Load(0) + b.Load(0)")
    text = text.replace("float4 main", '[shader("pixel")] float4 main')
    vulkan = "[[vk::constant_id(0)]] const int mode = 0;" + text
    assert blamed(text, name="main.hlsl") == [("warning", "b", "a")]
    assert blamed(vulkan, name="main.hlsl") == []
    assert blamed(vulkan.replace("t1", "t0"), name="main.hlsl") == [("warning", "b", "a")]


def test_a_name_in_a_comment_is_no_use():
    assert_findings("""
        struct Constants { uint count; };
        [[vk::push_constant]] Constants first;
        [[vk::push_constant]] Constants second;
        [numthreads(1, 1, 1)] void one() { uint n = first.count; /* unlike two */ }
        [numthreads(1, 1, 1)] void two() { uint n = second.count; }
    """)
