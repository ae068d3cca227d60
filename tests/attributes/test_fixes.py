"""Each fix clears its finding and adds none."""

import os
import re
from pathlib import Path

import pytest

from shadels.checks.runner import findings_for
from tests.support import FOLDER, assert_fix, findings_of, program_of

CASES = Path(__file__).parents[1] / "cases"
HULL = """
struct Point { float4 p : SV_Position; };
struct Factors { float edge[2] : SV_TessFactor; };
Factors factors() { return (Factors)1; }
[shader("hull")] [domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")] Point main(InputPatch<Point, 3> p) { return p[0]; }
"""


@pytest.mark.parametrize(
    ("name", "title", "before", "after"),
    [
        ("a.slang", "Change to `numthreads`", "[numthread(8, 8, 1)] void f() {}", "[numthreads(8, 8, 1)] void f() {}"),
        ("a.slang", "Change to `vk::binding`", "[[binding(0)]] Texture2D t;", "[[vk::binding(0)]] Texture2D t;"),
        ("a.slang", 'Change to `"quad"`', '[domain("Quad")] void f() {}', '[domain("quad")] void f() {}'),
        ("a.slang", 'Change to `"quad"`', "[domain(quad)] void f() {}", '[domain("quad")] void f() {}'),
        ("a.slang", "Change to `spirv`", "[require(spriv)] void f() {}", "[require(spirv)] void f() {}"),
        ("a.slang", "Remove `unroll`", "int a;\n  [unroll]\n  void f() {}", "int a;\n  void f() {}"),
        ("a.slang", "Remove `unroll`", "[unroll]\r\nvoid f() {}", "void f() {}"),
        ("a.slang", "Remove `unroll`", "[noinline] [unroll]\nvoid f() {}", "[noinline]\nvoid f() {}"),
        ("a.slang", "Remove `unroll`", "[unroll, noinline] void f() {}", "[noinline] void f() {}"),
        ("a.slang", "Remove `unroll`", "[noinline, unroll] void f() {}", "[noinline] void f() {}"),
        ("a.slang", "Remove `ForceInline`", "[ForceInline] [noinline] void f() {}", "[noinline] void f() {}"),
        ("a.slang", "Remove the extra arguments", "[WaveSize(4, 8)] void f() {}", "[WaveSize(4)] void f() {}"),
        ("a.slang", "Remove the extra arguments", "[noinline(1)] void f() {}", "[noinline] void f() {}"),
        ("a.slang", "Add `[numthreads(8, 8, 1)]`", 'int a;\n  [shader("compute")] void f() {}',
         'int a;\n  [numthreads(8, 8, 1)]\n  [shader("compute")] void f() {}'),
        ("a.slang", "Add `[MaxIters(16)]`", "[Differentiable] void f(int n) { while (n > 0) n--; }",
         "[Differentiable] void f(int n) { [MaxIters(16)] while (n > 0) n--; }"),
        ("a.slang", "Declare `Tip` in this file", 'struct S { [Tip("a")] int n; };',
         '[__AttributeUsage(_AttributeTargets.Var)] struct TipAttribute { string value; };\n'
         'struct S { [Tip("a")] int n; };'),
        ("a.hlsl", "Use double brackets", "[vk::binding(0)] Texture2D t;", "[[vk::binding(0)]] Texture2D t;"),
        ("a.hlsl", "Give `fastopt` its own brackets", "void f() { [loop, fastopt] for (;;) {} }",
         "void f() { [loop] [fastopt] for (;;) {} }"),
        ("a.hlsl", "Add parentheses", "enum { N }; void f() { [unroll(N + 1)] for (;;) {} }",
         "enum { N }; void f() { [unroll((N + 1))] for (;;) {} }"),
        ("a.hlsl", "Remove the parentheses", "[nodiscard()] int f();", "[nodiscard] int f();"),
        ("a.hlsl", "Move `raypayload` after `struct`", "[raypayload] struct S {};", "struct [raypayload] S {};"),
    ],
)  # fmt: skip
def test_fix(name, title, before, after):
    assert_fix(title, before, after, name)


@pytest.mark.parametrize("attribute", re.findall(r"\[(?!shader|\d).*?\]", HULL))
def test_what_is_added_suits_the_attributes_that_are_there(attribute):
    [finding] = findings_of(HULL.replace(attribute, ""), "a.hlsl", profile="lib_6_8")
    assert [fix.title for fix in finding.fixes] == [f"Add `{attribute}`"]


def test_only_the_removal_of_an_exact_repeat_is_safe():
    text = "[numthreads(8, 1, 1)] [numthreads(4 + 4)] void a() {} [numthreads(8)] [numthreads(4)] void b() {}"
    assert [[fix.safe for fix in finding.fixes] for finding in findings_of(text)] == [[True], [False]]


def test_a_name_is_not_changed_to_one_that_would_be_misplaced():
    [finding] = findings_of("[unrol] void f() {}")
    assert not any(fix.title.startswith("Change") for fix in finding.fixes)


def test_text_from_a_macro_has_no_fix():
    [finding] = findings_of("#define UNROLL [unroll]\nUNROLL void f() {}")
    assert finding.fixes == ()


@pytest.mark.parametrize("name", ["a.slang", "a.hlsl"])
def test_an_unknown_attribute_can_be_declared_for_the_project(name):
    rules = os.path.join(FOLDER, "rules.slang")
    program = program_of(
        '[[engine::tip("a", 2)]] void f() {}', name, {"rules.slang": "// Ours."}, declarations=(rules,)
    )
    workspace = program.workspace
    [finding] = findings_for(workspace, program.source)
    [(span, text)] = next(fix.edits for fix in finding.fixes if fix.title == "Declare `engine::tip` for the project")
    workspace.edit(*span, text)
    assert "attribute_syntax [engine::tip(value1: string, value2: int)] : EngineTipAttribute;" in span.source.text
    assert findings_for(workspace, program.source) == findings_for(workspace, span.source) == []


def _stands_alone(path):
    text = path.read_text(encoding="utf-8")
    return "attribute" in text and "#include" not in text and "import " not in text


@pytest.mark.parametrize("case", sorted(filter(_stands_alone, CASES.glob("*/*/*.*"))), ids=lambda path: path.name)
def test_every_fix_in_the_cases(case):
    text = case.read_text(encoding="utf-8")
    flags = dict(re.findall(r"(-T|-E) (\S+)", text.partition("\n")[0]))
    options = {"profile": flags.get("-T"), "entry": flags.get("-E"), "target": "spirv" if "-spirv" in text else None}
    found = findings_of(text, case.name, **options)
    before = [(each.code, each.message) for each in found]
    for finding in found:
        for fix in finding.fixes if "attribute" in finding.code else ():
            after = text
            for span, replacement in sorted(fix.edits, key=lambda edit: -edit.span.start):
                after = after[: span.start] + replacement + after[span.end :]
            remaining = [(each.code, each.message) for each in findings_of(after, case.name, **options)]
            assert len(remaining) < len(before) and set(remaining) <= set(before), fix.title
