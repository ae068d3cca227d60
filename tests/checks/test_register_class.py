from tests.support import assert_findings, assert_fix, findings_of


def test_each_kind_of_resource_has_its_class():
    for name in ("main.hlsl", "main.slang"):
        assert_findings(
            """
            RWTexture2D<float> a[2] : register(t0);
            //                                 ^^ error register-class: `RWTexture2D` takes `u` registers
            cbuffer B : register(t1) { float x; };
            //                   ^^ error register-class
            StructuredBuffer<float> c : register(t2);
            """,
            name,
        )


def test_only_dxc_looks_at_a_texture_buffer():
    text = "tbuffer T : register(b0) { float x; };"
    assert [finding.code for finding in findings_of(text, "main.hlsl")] == ["register-class"]
    assert_findings(text)


def test_a_combined_sampler_takes_two_classes():
    assert_findings("Sampler2D a : register(t0) : register(s0);")


def test_fix():
    assert_fix(
        "Change to `u3`", "RWBuffer<float> a : register(t3, space1);", "RWBuffer<float> a : register(u3, space1);"
    )
