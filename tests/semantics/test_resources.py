from shadels.semantics.bindings.resource_types import descriptor_of
from shadels.semantics.bindings.resources import resources
from tests.support import program_of


def test_lists_each_parameter_with_what_it_asks_for():
    text = """
        [[vk::binding(2, 1)]] Texture2D layers[4] : register(t3, space1);
        namespace post { RWTexture2D<float> all[] : register(u8); }
        cbuffer Frame { float time; };
        [[vk::constant_id(7)]] const int taps = 4;
        static float cache; groupshared float tile[8];
    """
    found = resources(program_of(text, "main.hlsl"))
    assert {each.name: [*map(str, each.registers + each.vulkan)] for each in found} == {
        "layers": ["t3 to t6, space1", "binding 2, set 1"],
        "all": ["u8 and up"],
        "Frame": [],
        "taps": ["constant id 7"],
    }


def test_descriptor_types():
    text = "Buffer a; RWBuffer<int> b; RWByteAddressBuffer c; Sampler2D d; SamplerState e; RWTexture2D f[2]; int g;"
    assert [descriptor_of(each.type) for each in resources(program_of(text))] == [
        "uniform texel buffer",
        "storage texel buffer",
        "storage buffer",
        "combined image sampler",
        "sampler",
        "storage image",
        None,
    ]
