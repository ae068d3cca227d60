from shadels.ide.document import semantic_tokens as module
from shadels.ide.document.semantic_tokens import semantic_tokens
from shadels.ide.document.token_legend import MODIFIERS, TYPES
from shadels.semantics.program import program_for
from shadels.syntax.source import Span
from tests.support import program_of


def coloured(program, span=None):
    program = program_for(program.workspace, program.source)
    return [
        " ".join([program.source.text[start : start + length], TYPES[type], *named(bits)])
        for start, length, type, bits in semantic_tokens(program, span)
    ]


def named(bits):
    return [name for index, name in enumerate(MODIFIERS) if bits >> index & 1]


def edit(program, old, new):
    start = program.source.text.index(old)
    program.workspace.edit(program.source, start, start + len(old), new)


def test_colours():
    program = program_of("""
        #define N 2
        namespace a::b { enum E { One } }
        struct S<T> { static const int K = N; T item; }
        [[vk::binding(0)]] Texture2D t;
        float f(S<float2> s) { let v = s.item; return abs(v.x); }
    """)
    assert coloured(program) == [
        "N macro declaration",
        "a namespace declaration",
        "b namespace declaration",
        "E enum declaration",
        "One enumMember declaration readonly",
        "S struct declaration",
        "T typeParameter declaration",
        "K variable declaration readonly static",
        "N macro",
        "T typeParameter",
        "item property declaration",
        "vk decorator",
        "binding decorator",
        "Texture2D struct defaultLibrary",
        "t variable declaration",
        "f function declaration",
        "S struct",
        "s parameter declaration",
        "v variable declaration readonly",
        "s parameter",
        "item property",
        "abs function defaultLibrary",
        "v variable readonly",
        "x property defaultLibrary",
    ]


def test_a_range_below_a_half_typed_line():
    program = program_of("int g;\nvoid f(int p) {\n    int x = (\n    g = p;\n}", "main.hlsl")
    start = program.source.text.index("g = p")
    assert coloured(program, Span(program.source, start, start + 6)) == ["g variable", "p parameter"]


def test_an_edit_recolours_only_what_it_touches(monkeypatch):
    program = program_of("int g; void f() { g = 1; } void h(int p) { p = 2; }")
    coloured(program)
    recoloured, colours_of = [], module._colours_of
    monkeypatch.setattr(module, "_colours_of", lambda e, s: recoloured.append(e.span.text) or colours_of(e, s))
    edit(program, "g = 1", "g = g")
    assert coloured(program)[2:5] == ["g variable", "g variable", "h function declaration"]
    assert recoloured == ["void f() { g = g; }"]
    edit(program, "int g;", "static int g;")
    assert coloured(program)[2] == "g variable static"
    assert recoloured[1:] == ["static int g;", "void f() { g = g; }"]


def test_a_variable_after_a_struct_moves_with_an_edit_inside():
    program = program_of("struct S { void f() { return; } } s;", "main.hlsl")
    coloured(program)
    edit(program, "return;", "{ return; }")
    assert coloured(program)[-1] == "s variable declaration"
