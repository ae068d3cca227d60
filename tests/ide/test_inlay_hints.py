import re

import pytest

from shadels.ide.document.inlay_hints import Wanted, inlay_hints
from shadels.syntax.source import Span
from tests.support import program_of


def assert_hints(text, name="main.slang", **wanted):
    """Each `«...»` is a hint."""
    program = program_of(re.sub("«[^»]*»", "", text), name)
    shown = program.source.text
    for hint in reversed(inlay_hints(program, Span(program.source, 0, len(shown)), Wanted(**wanted))):
        shown = f"{shown[: hint.position]}«{hint.label}»{shown[hint.position :]}"
    assert shown == text


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize(
    "text",
    [
        "void f(int count, float scale); void g(float gScale) { f(«count:»1, gScale); }",
        "void f(out int a, inout int total); void g(int x, int total) { f(«out a:»x, «inout»total); }",
        "float2 g() { return float2(max(1, 2), 3); }",
        "void f(int a, int same); void f(float2 b, int same); void g() { f(unknown, «same:»1); }",
        "#define CALL f(1)\nvoid f(int count); void g() { CALL; }",
        "[[vk::binding(«binding:»0, «set:»1)]] Texture2D t; [numthreads(8, 4, 1)] void main() {}",
        "void f(int count);\nvoid g() {\n    float x = ;\n    f(«count:»1);\n}",
    ],
)
def test_arguments(text, name):
    assert_hints(text, name)


def test_deduced_types():
    assert_hints("struct S {} void f(float2 v) { let a«: float» = v.x; var s = S(); let u = unknown; int n = 1; }")


def test_each_kind_can_be_switched():
    text = "void f(out int a); void g(int x) { let y = 1; f(%sx); }"
    assert_hints(text % "«out»", parameter_names=False, deduced_types=False)
    assert_hints(text % "«a:»", out_arguments=False, deduced_types=False)
    assert_hints("cbuffer C { float a«@0»; float4 b«@16»; }", "main.hlsl", field_offsets=True)
