import pytest

from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.layout.offsets import size_of
from shadels.semantics.layout.uses import layouts_of
from tests.support import program_of

DXIL = {"name": "main.hlsl", "profile": "ps_6_6"}


def offsets(text, **options):
    """Of the fields of `B`, under each set of rules."""
    found = layouts_of(program_of(text, **options).scope.named("B")[0])
    return {each.packing.name: [field.offset for field in each.layout.fields] for each in found}


def in_cbuffer(fields, before="", **options):
    [found] = offsets(f"{before}\ncbuffer B {{ {fields} }};", **DXIL | options).values()
    return found


def test_a_struct_follows_the_buffers_that_hold_it_or_else_all_rules():
    struct = "struct B { float a; float3 b; float c[2]; float d; };"
    assert offsets(struct) == {
        "D3D constant buffer": [0, 4, 16, 36],
        "D3D structured buffer": [0, 4, 16, 24],
        "std140": [0, 16, 32, 64],
        "std430": [0, 16, 28, 36],
    }
    assert list(offsets(struct + "[[vk::push_constant]] ConstantBuffer<B> b;", target="spirv")) == ["std430"]
    assert list(offsets(struct + "RWStructuredBuffer<B, ScalarDataLayout> b;")) == ["D3D structured buffer", "scalar"]
    assert offsets(struct, target="metal") == {}


def test_dxc_relaxes_the_alignment_of_vectors_for_vulkan():
    assert in_cbuffer("float a; float3 b; float2 c; float3 d;", target="spirv") == [0, 4, 16, 32]


def test_fields_without_a_packoffset_follow_all_those_with_one():
    assert in_cbuffer("float a; float2 b : packoffset(c2.y); float c : packoffset(c0.w);") == [44, 36, 12]


def test_a_vulkan_offset_moves_the_fields_after_it_too():
    text = "struct S { float a; [[vk::offset(32)]] float b; float c; }; StructuredBuffer<S> B;"
    assert offsets(text) == {"D3D structured buffer": [0, 4, 8], "std430": [0, 32, 36]}


@pytest.mark.parametrize(
    ("before", "type", "end"),
    [
        ("", "float4x2", 32),
        ("", "row_major float4x2", 56),
        ("typedef row_major float4x2 M; typedef M N;", "N", 56),
        ("#pragma pack_matrix(row_major)", "float4x2", 56),
        ("#pragma pack_matrix(row_major)", "column_major float4x2", 32),
        ('#include "rows.hlsli"', "float4x2", 56),
        ('#include "rows.hlsli"\n#pragma pack_matrix(column_major)', "float4x2", 32),
        ("struct S { float4x2 m; };\n#pragma pack_matrix(row_major)", "S", 32),
    ],
)
def test_matrix_order(before, type, end):
    files = {"rows.hlsli": "\n" * 99 + "#pragma pack_matrix(row_major)"}
    assert in_cbuffer(f"{type} m; float after;", before, files=files) == [0, end]


def test_half_is_narrow_only_with_16_bit_types():
    assert in_cbuffer("half a; half b;") == [0, 4]
    assert in_cbuffer("half a; half b;", enable_16bit_types=True) == [0, 2]
    assert in_cbuffer("float a; min16float b; min16float c; float d;") == [0, 16, 20, 32]


def test_bases_bit_fields_enums_and_what_takes_no_room():
    text = """
        enum E { X }; struct Base { float a; };
        struct S : Base { uint b : 4; uint c : 28; uint d : 1; static const int k = 1; E e; };
        StructuredBuffer<S> B;
    """
    assert offsets(text, **DXIL) == {"D3D structured buffer": [0, 4, 4, 8, 12]}
    assert in_cbuffer("float a; Texture2D t; float b;") == [0, 4]


def test_generic_arguments_are_filled_in():
    text = "struct S<T, let N : int> { T a[N]; float b; }; StructuredBuffer<S<float2, 3>> B;"
    assert offsets(text, target="hlsl") == {"D3D structured buffer": [0, 24]}


@pytest.mark.parametrize("field", ["Unknown a;", "float a[COUNT];", "B a;"])
def test_nothing_is_said_unless_every_size_is_known(field):
    assert offsets(f"struct B {{ float x; {field} }};") == {}


@pytest.mark.parametrize(("name", "sizes"), [("main.slang", [12, 16, 1]), ("main.hlsl", [16, 24, 4])])
def test_sizeof(name, sizes):
    program = program_of("struct A { double d; float f; }; struct B { A a; float g; }; typedef bool C;", name)
    assert [size_of(program, symbol_type(program.scope.named(type)[0])) for type in "ABC"] == sizes
