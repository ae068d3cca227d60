from textwrap import dedent

from shadels.ide.docs.layout import layout_markdown, offset_hints
from tests.support import program_of


def markdown(text, name, **options):
    return layout_markdown(program_of(text, **options).scope.named(name)[0])


def test_rows_show_the_padding():
    text = "struct Light { float3 at; }; cbuffer Frame { float time; float2 uv; Light sun; float taps[9]; };"
    assert markdown(text, "Frame", target="hlsl") == dedent("""\
        **D3D constant buffer**: 164 bytes, 104 of them padding; 176 with the padding after it
        ```text
          0 [time          ][uv                            ]················
         16 [sun.at                                        ]················
         32 [taps[0]       ]················································
         48 [taps[1]       ]················································
          ⋮
        160 [taps[8]       ]
        ```""")


def test_rules_that_agree_share_a_drawing():
    headings = [line for line in markdown("struct S { float a; float3 b; };", "S").split("\n") if "**" in line]
    assert headings == [
        "**D3D constant buffer, D3D structured buffer**: 16 bytes",
        "**std140, std430**: 32 bytes, 16 of them padding",
    ]


def test_a_buffer_variable_draws_what_it_holds():
    assert "[float3  " in markdown("StructuredBuffer<float3> points;", "points")


def test_a_huge_type_stays_short():
    text = "struct A { float a[4][4][4]; }; struct B { A a[4][4][4]; }; cbuffer C { B b[100000]; };"
    assert markdown(text, "C", target="hlsl").count("\n") < 40


def test_a_field_tells_its_offset():
    assert markdown("cbuffer C { float a; float3 b; };", "b") == (
        "Offset 4, size 12 (D3D constant buffer)  \nOffset 16, size 12 (std140)"
    )


def test_other_symbols_have_no_layout():
    text = "Texture2D t; float x; void f() {} struct Empty {};"
    assert [markdown(text, name) for name in ("t", "x", "f", "Empty")] == [None] * 4


def test_hints_follow_the_names_in_range():
    text = "cbuffer C { float a; float3 b; float c; };"
    hints = offset_hints(program_of(text), 0, text.index("float c"))
    assert [(text[hint.position - 1], hint.label) for hint in hints] == [("a", "@0"), ("b", "@4 | 16")]
