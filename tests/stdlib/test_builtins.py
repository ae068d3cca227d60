"""The built-in declarations are well formed, documented, and give expressions the right types."""

import re
from importlib.resources import files

import pytest

from shadels.semantics.inference.expressions import meaning, type_of
from shadels.semantics.names.builtin_names import builtin_names
from shadels.semantics.walk import declarations, walk
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.options import Dialect
from tests.support import assert_findings, program_of

BUILTINS = files("shadels.stdlib") / "builtins"
each_dialect = pytest.mark.parametrize("dialect", ["hlsl", "slang"])


def symbols_of(dialect):
    return list(declarations(program_of("", f"main.{dialect}").builtins.library))


@pytest.mark.parametrize("path", sorted(BUILTINS.rglob("*.slang")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_parses_without_errors(path):
    assert not list(program_of(path.read_text(encoding="utf-8")).outline.own_problems)


@each_dialect
def test_every_declaration_has_a_doc_or_follows_an_overload_with_one(dialect):
    undocumented, previous = [], None
    for symbol in symbols_of(dialect):
        needs_doc = not isinstance(symbol.decl, (nodes.ExtensionDecl, nodes.AccessorDecl))
        if needs_doc and not doc_comment(symbol.decl) and (symbol.scope, symbol.name) != previous:
            undocumented.append(symbol.name)
        previous = symbol.scope, symbol.name
    assert not undocumented


@each_dialect
def test_every_name_in_a_signature_resolves(dialect):
    unresolved = {
        node.name.text
        for symbol in symbols_of(dialect)
        for node, scope in walk(symbol.decl, symbol.scope)
        if isinstance(node, nodes.Name) and not (meaning(node, scope).references or meaning(node, scope).is_type)
    }
    assert not unresolved


@each_dialect
def test_every_declared_global_is_among_the_compilers_names(dialect):
    declared = {symbol.name for symbol in symbols_of(dialect) if symbol.owner is None}
    assert not {name for name in declared - builtin_names(Dialect(dialect)) if name and not name.startswith("__")}


@pytest.mark.parametrize("path", sorted(BUILTINS.rglob("*.txt")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_word_lists_are_well_formed_and_without_repeats(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    words = [line.split()[0] for line in lines]
    # These keep the order in which completion offers them.
    is_ranked = path.stem in ("directives", "pragmas", "semantics")
    assert words == (list(dict.fromkeys(words)) if is_ranked else sorted(set(words)))
    shape = r"\w+  +\S.*\." if is_ranked or path.stem == "keywords" else r"\w+(::\w+)*"
    assert [line for line in lines if not re.fullmatch(shape, line)] == []


@each_dialect
def test_every_system_value_names_its_stages(dialect):
    stages = set("vertex hull domain geometry pixel compute mesh amplification node anyhit closesthit miss".split())
    values = [symbol.decl for symbol in symbols_of(dialect) if symbol.owner and symbol.owner.name == "__semantics"]
    assert "SV_Position" in {value.name.text for value in values}
    for value in values:
        named = {stage.first.text for modifier in value.modifiers for stage in modifier.arguments}
        assert named and named <= stages, value.name.text


VALUES = """
    struct Light { float3 color; };
    Texture2D image; Texture2D<uint> ids; Texture2DMS<float2, 4> samples; TextureCubeArray<half3> probes;
    RWTexture3D<float> volume; SamplerState s; SamplerComparisonState shadow;
    StructuredBuffer<Light> lights; ConsumeStructuredBuffer<Light> queue; RWByteAddressBuffer bytes;
    ConstantBuffer<Light> sun; static RayQuery<RAY_FLAG_NONE> query; static InputPatch<Light, 3> patch;
    float3 v; float3x4 m; uint2 xy;
"""
IN_BOTH = {
    "lerp(v, v, 0.5)": "float3",
    "dot(v, v)": "float",
    "isnan(v)": "bool3",
    "asuint(v)": "uint3",
    "sign(v)": "int3",
    "select(v > 0, v, v)": "float3",
    "mul(m, float4(v, 1))": "float3",
    "mul(v, m)": "float4",
    "mul(m, transpose(m))": "float3x3",
    "mul(v, v)": "float",
    "mul(v.x, m)": "float3x4",
    "WaveActiveBallot(true)": "uint4",
    "image.Sample(s, v.xy)": "float4",
    "image.SampleCmpLevelZero(shadow, v.xy, v.z, int2(1, 0))": "float",
    "ids.GatherRed(s, v.xy)": "uint4",
    "ids[xy]": "uint",
    "ids.mips[1][xy]": "uint",
    "samples.sample[1][xy]": "float2",
    "probes.SampleLevel(s, float4(v, 0), 0)": "half3",
    "volume[uint3(xy, 0)]": "float",
    "lights[0].color": "float3",
    "queue.Consume()": "Light",
    "bytes.Load(0)": "uint",
    "bytes.Load<Light>(0)": "Light",
    "sun.color": "float3",
    "query.CommittedObjectToWorld4x3()": "float4x3",
    "patch[0]": "Light",
}
IN_HLSL = {
    "WaveActiveAllEqual(v)": "bool3",
    "tex2Dlod((sampler2D)0, float4(v, 0))": "float4",
    "vk::RawBufferLoad(0)": "uint",
    "vk::RawBufferLoad<Light>(0)": "Light",
    "((NodeOutputArray<Light>)0)[1].GetThreadNodeOutputRecords(1).Get().color": "float3",
}
IN_SLANG = {
    "WaveActiveAllEqual(v)": "bool",
    "bit_cast<uint3>(v)": "uint3",
    "diffPair(v).d": "float3",
    "Optional<Light>().value.color": "float3",
    "lights.getCount()": "int",
    "Sampler2D<half4>.Handle(xy).Sample(v.xy)": "half4",
    "DescriptorHandle<Texture2D>(xy).Sample(s, v.xy)": "float4",
    "float.maxValue": "float",
}


@pytest.mark.parametrize(
    ("dialect", "expression", "expected"),
    [("hlsl", *pair) for pair in (IN_BOTH | IN_HLSL).items()]
    + [("slang", *pair) for pair in (IN_BOTH | IN_SLANG).items()],
)
def test_result_type(dialect, expression, expected):
    program = program_of(f"{VALUES} static int result = {expression};", f"main.{dialect}")
    (result,) = program.scope.members.candidates("result")
    assert str(type_of(result.initializer, program.scope)) == expected


def test_a_resource_lacks_the_methods_of_other_kinds():
    assert_findings(
        """
        RWTexture2D<float4> target; SamplerState s;
        float4 read() { return target.Sample(s, 0); }
        //                            ^^^^^^ undefined-name
        """,
        "main.hlsl",
    )
