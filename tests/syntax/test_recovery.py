"""A syntax error gives one finding, in plain words, and hides nothing else."""

import pytest

from tests.support import findings_of

AROUND = """\
[before] void first() {{}}

{broken}

[after] void last()
{{
    [inside] for (;;) {{}}
}}
"""
IN_A_BODY = "void broken(int a)\n{{\n    {}\n    [next] while (a > 0) {{}}\n}}"
IN_A_STRUCT = "struct Broken\n{{\n    {}\n\n    [next] void method() {{}}\n}};"


def assert_contained(broken, line_with_error, message, name):
    text = AROUND.format(broken=broken)
    findings = findings_of(text, name)
    errors = [finding for finding in findings if finding.code == "syntax"]
    source = findings[0].span.source
    assert [source.line_span(source.line_column(each.span.start)[0]).text.strip() for each in errors] == [
        line_with_error
    ], [each.message for each in errors]
    assert message in errors[0].message
    others = [finding.span.text for finding in findings if finding.code != "syntax"]
    assert others == [word for word in ("before", "next", "after", "inside") if f"[{word}]" in text]


@pytest.mark.parametrize("name", ["a.slang", "a.hlsl"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("int b = ;", "expected an expression before `;`"),
        ("int b = (a + 1;", "expected `)` before `;`"),
        ("max(a 1);", "expected `,` before `1`"),
        ("max(a, ", "expected an expression after `,`"),
        ("a = a +", "expected an expression after `+`"),
        ("a.", "expected a name after `.`"),
        ("a = 1", "expected `;` after `1`"),
        ("int b", "expected `;` after `b`"),
        ("if (a > 0", "expected `)` after `0`"),
        ("if a > 0) a = 0;", "expected `(` before `a`"),
        ("for (int i = 0; i < 4) {}", "expected `;` before `)`"),
        ('a = "open;', "this string is never closed"),
        ("a = 1 @ 2;", "unexpected `@`"),
        ("else a = 1;", "unexpected `else`"),
        ("int b[] = { 1, 2;", "this `{` is never closed"),
        ("[unroll(", "expected `)` after `(`"),
        ("if (a > 0) {", "this `{` is never closed"),
        ("}", "this `}` closes nothing"),
    ],
)
def test_in_a_body(line, message, name):
    assert_contained(IN_A_BODY.format(line), line.strip(), message, name)


@pytest.mark.parametrize("name", ["a.slang", "a.hlsl"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("float x", "expected `;` after `x`"),
        ("float x float y;", "expected `;` before `float`"),
        ("void open(int a {}", "expected `)` before `{`"),
        ("void open(int a,", "expected a type after `,`"),
        ("void open() {", "this `{` is never closed"),
        ("static const int k = { 1,", "after `,`"),
        ("[numthreads(8,", "after `,`"),
        ('[shader("', "this string is never closed"),
        ("[[vk::", "expected a name after `::`"),
        ("struct Open {", "this `{` is never closed"),
        ("Buffer<float x;", "expected `>` before `x`"),
    ],
)
@pytest.mark.parametrize("place", ["{}", IN_A_STRUCT], ids=["file", "struct"])
def test_among_declarations(line, message, place, name):
    assert_contained(place.format(line), line, message, name)


def test_a_struct_that_lacks_its_closing_brace():
    assert_contained("struct Open {\n    int x;", "struct Open {", "this `{` is never closed", "a.slang")


def test_hlsl_needs_a_semicolon_after_a_struct():
    assert_contained("struct S {\n}", "}", "expected `;`", "a.hlsl")


def test_a_half_typed_macro_call_does_not_swallow_the_file():
    assert_contained("#define M(x) x\nstatic int a = M(1;", "static int a = M(1;", "expected `)`", "a.hlsl")


def test_every_error_in_a_body_is_reported():
    findings = findings_of("void f(int a)\n{\n    a = ;\n    a = (1;\n    a = 2 2;\n}", "a.hlsl")
    assert [finding.span.source.line_column(finding.span.start)[0] for finding in findings] == [2, 3, 4]
