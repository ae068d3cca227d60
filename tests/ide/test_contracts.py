import pytest

from shadels.ide.hover.cursor import hover
from shadels.ide.markup import plain_text
from tests.support import at_cursor

SHAPES = """
interface IShape { [mutating] void grow(); int sides() { return 0; } }
struct Disc : IShape { [mutating] void grow() {} }
struct Square : IShape { [mutating] void grow() {} override int sides() { return 4; } }
"""


def said(text, *arguments, **options):
    return plain_text(hover(*at_cursor(text, *arguments, **options)).markdown)


@pytest.mark.parametrize(
    ("caller", "sentence"),
    [
        ("void f(Disc s) { s.si$0des(); }", "`Disc` uses the default implementation in `IShape`."),
        ("void f(Square s) { s.si$0des(); }", "Replaces the default `IShape.sides`."),
        ("void f(inout Square s) { s.gr$0ow(); }", "Implements `IShape.grow`."),
        ("void f<T : IShape>(T s) { s.si$0des(); }", "whichever type `T` stands for, or the default if that has none."),
        ("void f(IShape s) { s.gr$0ow(); }", "whichever type `IShape` stands for."),
        ("interface I { int f$0() { return 0; } }", "A default"),
    ],
)
def test_says_which_implementation_runs(caller, sentence):
    assert sentence in said(SHAPES + caller)


def test_facts_about_this_are_shown_for_a_direct_call_only():
    assert "`this`: `noalias`" in said(SHAPES + "void f(inout Disc s) { s.gr$0ow(); }")
    indirect = said(SHAPES + "void f<T : IShape>(inout T s) { s.gr$0ow(); }")
    assert "noalias" not in indirect
    assert "nothing is promised of `this`" in indirect


def test_shows_each_target_and_what_the_compiler_emits():
    page = said("struct Box { int n; }; Box ma$0ke(out int a, out int b);", "main.hlsl")
    assert "Direct3D: void make(sret Box* result, out int* a, out int* b)" in page
    assert "Vulkan: Box make(out int* a, out int* b)" in page
    assert (
        "`a`, `b`: `noalias`, as it is written back on return, so nothing else may name it (emitted at the def" in page
    )


def test_a_chosen_target_leaves_out_the_other():
    assert "Direct3D" not in said("void f$0(out int a);", target="spirv")


def test_a_lambda_shows_what_it_captures():
    page = said("struct S { int n; void f(int k) { let ad$0d = (int x) => x + k + n + k; } }")
    assert "int add(captures [k, this], int x)" in page


def test_a_function_with_only_plain_inputs_has_no_such_section():
    assert "Lowered" not in said("float f$0(float x) { return x; }")
