from tests.support import assert_findings, assert_fix

VERTEX = {"name": "main.hlsl", "profile": "vs_6_6", "target": "spirv", "exact": True}


def test_arrays_matrices_and_wide_vectors_take_several_locations():
    assert_findings(
        """
        float4 main([[vk::location(0)]] float2 a[2] : A, [[vk::location(2)]] float3x2 b : B,
                    [[vk::location(4)]] float c : C, [[vk::location(5)]] double3 d : D,
        //            ^^^^^^^^^^^^^^^ error binding-overlap: overlaps `b` at `location 2 to 4`
                    [[vk::location(6)]] float e : E, uint id : SV_VertexID) : SV_Position { return 0; }
        //            ^^^^^^^^^^^^^^^ error binding-overlap
        """,
        **VERTEX,
    )


def test_inputs_and_outputs_count_apart():
    assert_findings(
        """
        struct Out {
            float4 p : SV_Position; [[vk::location(0)]] float a : A; [[vk::builtin("PointSize")]] float s : S;
        };
        Out main([[vk::location(0)]] float a : A, [[vk::location(1)]] out float b : B) { b = 0; return (Out)0; }
        """,
        **VERTEX,
    )


def test_two_blend_sources_share_a_location():
    assert_findings(
        """
        struct Out {
            [[vk::location(0), vk::index(0)]] float4 a : SV_Target0;
            [[vk::location(0), vk::index(1)]] float4 b : SV_Target1;
        };
        Out main() { return (Out)0; }
        """,
        **VERTEX | {"profile": "ps_6_6"},
    )


def test_the_vertices_of_a_primitive_share_their_locations():
    assert_findings(
        """
        struct V { [[vk::location(0)]] float a : A; [[vk::location(1)]] float b : B; };
        struct W { [[vk::location(0)]] float a : A; [[vk::location(0)]] float b : B; };
        //                                            ^^^^^^^^^^^^^^^ error binding-overlap
        [maxvertexcount(3)] void main(triangle V corners[3], inout TriangleStream<W> stream) {}
        """,
        **VERTEX | {"profile": "gs_6_6"},
    )


def test_a_struct_that_no_entry_point_uses_is_not_checked():
    assert_findings("struct V { [[vk::location(0)]] float a; [[vk::location(0)]] float b; float c; };", target="spirv")


def test_only_a_warning_while_the_target_is_unknown():
    assert_findings(
        """
        float4 main([[vk::location(0)]] float a : A, float b : B) : SV_Position { return 0; }
        //                                                 ^ warning attribute-missing
        """,
        "main.hlsl",
    )


def test_slang_refuses_a_mixture_only_within_one_struct_and_only_for_vulkan():
    text = """
        struct V { [[vk::location(0)]] float a; float4 p : SV_Position; float b; float c; };
        //                                                                    ^ error attribute-missing
        [shader("fragment")] float4 paint(V v, float d) : SV_Target { return 0; }
    """
    assert_findings(text, target="spirv")
    assert_findings(text.replace("^ error", ""), target="hlsl")


def test_slang_counts_from_the_start_of_each_struct():
    assert_findings(
        """
        struct V { [[vk::location(0)]] float a; };
        struct W { [[vk::location(0)]] float b; };
        [shader("fragment")] float4 paint(V v, W w) : SV_Target { return 0; }
        """,
        target="spirv",
    )


def test_fixes_take_the_next_free_location():
    shader = "float4 main([[vk::location(0)]] float4x4 a : A, {}float b : B) : SV_Position {{ return 0; }}".format
    after = shader("[[vk::location(4)]] ")
    assert_fix("Add `[[vk::location(4)]]`", shader(""), after, **VERTEX)
    assert_fix("Take the next free location, `4`", shader("[[vk::location(1)]] "), after, **VERTEX)
