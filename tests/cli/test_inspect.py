import json

SHADER = """
#define TILE 8
struct Light { float3 direction; float4 colour; };
[[vk::binding(2, 1)]] ConstantBuffer<Light> light : register(b3, space1);
Texture2D maps[] : register(t0);
void shade(out float x) { x = 0; }
[shader("compute")] [numthreads(TILE, TILE / 2, 1)] void main() {}
"""


def inspected(shadels, name, text, *flags):
    shadels.write({name: text})
    return json.loads(shadels("inspect", name, "--format", "json", *flags).stdout)


def test_json(shadels):
    found = inspected(shadels, "a.hlsl", SHADER)
    (entry,) = found["entryPoints"]
    assert (entry["name"], entry["stage"], entry["line"]) == ("main", "compute", 6)
    assert entry["attributes"][1]["arguments"][1] == {"name": "y", "value": 4, "text": "8 / 2"}
    light, maps = found["bindings"]
    assert light["direct3d"] == [{"kind": "b", "space": 1, "first": 3, "count": 1, "text": "b3, space1"}]
    assert [(each["space"], each["first"]) for each in light["vulkan"]] == [(1, 2)]
    assert maps["direct3d"][0]["count"] is None
    layout = found["layouts"][0]
    assert (layout["name"], layout["rules"], layout["size"]) == ("light", "D3D constant buffer", 32)
    assert [(each["name"], each["offset"], each["padding"]) for each in layout["fields"]] == [
        ("direction", 0, 4),
        ("colour", 16, 0),
    ]
    (parameter,) = found["signatures"][0]["parameters"]
    assert (parameter["role"], parameter["direction"], parameter["passing"]) == ("written", "out", "by address")
    assert [(fact["name"], fact["emitted"]) for fact in parameter["facts"]][:2] == [
        ("noalias", True),
        ("nocapture", False),
    ]


def test_flags_choose_the_target_and_the_macros(shadels):
    found = inspected(
        shadels, "a.slang", "[numthreads(N)] void main(uniform Texture2D t) {}", "-DN=4", "-target", "spirv"
    )
    assert [each["value"] for each in found["entryPoints"][0]["attributes"][0]["arguments"]] == [4, 1, 1]
    assert [each["name"] for each in found["bindings"]] == ["t"]
    assert [each["target"] for each in found["signatures"]] == ["Vulkan"]


def test_nested_fields_have_offsets_from_the_start_of_the_buffer(shadels):
    found = inspected(shadels, "a.hlsl", "struct In { float a; float b; }; cbuffer C { float first; In list[2]; }")
    array = found["layouts"][0]["fields"][1]
    assert (array["length"], array["stride"]) == (2, 16)
    assert [each["offset"] for each in array["fields"]] == [16, 20]


def test_tables(shadels):
    shadels.write({"a.hlsl": SHADER})
    lines = [" ".join(line.split()) for line in shadels("inspect", "a.hlsl").stdout.splitlines()]
    assert 'main compute [shader("compute")] [numthreads(8, 4, 1)]' in lines
    assert "light ConstantBuffer<Light> b3, space1 binding 2, set 1" in lines
    assert "0 12 4 float3 direction" in lines
    assert "Direct3D: void shade(out float* x)" in lines


def test_broken_code_and_control_characters(shadels):
    shadels.write({"a.slang": '[shader("compute")] [Odd("\x1b[2J")] void main(Unknown u, {\nstruct S { S s; '})
    result = shadels("inspect", "a.slang")
    assert (result.returncode, result.stderr) == (0, "")
    assert "[Odd(" in result.stdout
    assert "\x1b" not in result.stdout


def test_what_cannot_be_read_is_exit_code_2(shadels):
    shadels.write({"folder/a.slang": ""})
    for path in ("missing.slang", "folder"):
        result = shadels("inspect", path)
        assert (result.returncode, result.stdout) == (2, "")
        assert path in result.stderr
