"""A mistake in a declaration file is a finding in that file."""

import re
from pathlib import Path

import pytest

from tests.support import FOLDER, assert_fix, findings_of

ROOT = Path(__file__).parents[2]
TILE = "__attributeTarget(FuncDecl) attribute_syntax [Tile(size: int)] : TileAttribute; "
LISTED = {"name": "rules.slang", "declarations": (str(Path(FOLDER, "rules.slang")),)}


@pytest.mark.parametrize(
    ("text", "blamed", "says"),
    [
        ("__attributeTarget(FunDecl) attribute_syntax [a] : A;", "FunDecl", "did you mean `FuncDecl`"),
        ("attribute_syntax [a] : A;", "a", "fits nothing"),
        ("__attributeTarget(Decl) attribute_syntax [a(n: integer)] : A;", "integer", "unknown type"),
        (f"__rang(size, 1, 2) {TILE}", "__rang", "did you mean `__range`"),
        (f"__range(size, 1) {TILE}", "__range(size, 1)", "takes 3 arguments"),
        (f"__range(sise, 1, 2) {TILE}", "sise", "unknown parameter"),
        (f"__range(size, 1, 2, severity: fatal) {TILE}", "fatal", "unknown name"),
        (f"__range(size, 1, 2, level: error) {TILE}", "level", "unknown option"),
        (f"__stages(fragments) {TILE}", "fragments", "unknown stage"),
        (f"__oneOf(size, Sizes) {TILE}", "Sizes", "unknown value set"),
        (f"__conflicts(Nothing) {TILE}", "Nothing", "unknown attribute class"),
        ("extension NumThreadAttribute {}", "NumThreadAttribute", "did you mean `NumThreadsAttribute`"),
        (f"{TILE} attribute_class TileAttribute : IAbsent {{}}", "IAbsent", "unknown attribute interface"),
        ("attribute_interface I : I {}", "I", "derives from itself"),
        (f"{TILE} attribute_interface I {{ int most(); }} attribute_class TileAttribute : I {{}}", "I", "`most`"),
        (f"{TILE} attribute_interface I {{ param x: int; }} extension TileAttribute : I {{}}", "Tile", "parameter `x"),
        ("attribute_interface I { param x: int; } extension UnrollAttribute : I {}", "I", "parameter `x"),
        ("extension NumThreadsAttribute { int limit() { return 1; } }", "limit", "must be marked `override`"),
        ("extension NumThreadsAttribute { override int most() { return 1; } }", "most", "no such method"),
        ("attribute_interface I { static const int n = 1; verify(n > 0); }", "n", "must be qualified: `I::n`"),
        ("attribute_interface I { static const int n = 1; int f() { return n; } }", "n", "must be qualified"),
        ("attribute_interface I { private static const int n = 1; verify(I::n > 0); }", "I::n", "private"),
        ("attribute_interface I { int f() { return f() + 1; } }", "f", "always calls itself"),
        ("attribute_interface I { static const int n = I::n + 1; }", "n", "always depends on itself"),
        ("extension NumThreadsAttribute { override int threadCount() { return fitsAnyStage() ? 1 : 2; } }",
         "threadCount", "always calls itself"),
        ("attribute_interface I { int f() { while (true) {} return 1; } }", "while", "can only use `if`"),
        ("attribute_interface I : IThreadGroup { verify(threadCount(2) > 0); }", "threadCount(2)", "does not take 1"),
        ('attribute_interface I : IThreadGroup { verify(x > 0, message: "{w}"); }', '"{w}"', "unknown name `w`"),
        ("attribute_interface I : IThreadGroup { verify(x > 0, at: w); }", "w", "unknown parameter"),
        ("attribute_interface I { verify(NumThreadsAttribute.w > 0); }", "w", "unknown member"),
        ("int helper() { return 1; }", "helper", "holds only"),
    ],
)  # fmt: skip
def test_mistake(text, blamed, says):
    [finding] = findings_of(text, **LISTED)
    assert (finding.span.text, finding.severity) == (blamed, "error")
    assert says in finding.message


def test_recursion_that_can_end_is_no_mistake():
    text = "attribute_interface I { int log(int n) { if (n <= 1) return 0; return 1 + log(n / 2); } }"
    assert findings_of(text, **LISTED) == []


def test_a_file_may_speak_of_one_dialect_only():
    text = "extension RootSignatureAttribute { verify(length(signature) > 0); } extension MaxItersAttribute {}"
    assert findings_of(text, **LISTED) == []


def test_an_unqualified_static_has_a_fix():
    before = "attribute_interface I { static const int n = 1; verify(n > 0); }"
    assert_fix("Change to `I::n`", before, before.replace("n > 0", "I::n > 0"), **LISTED)


def test_a_misspelled_target_class_in_a_shader_is_a_warning():
    [finding] = findings_of("__attributeTarget(LoopStmnt) attribute_syntax [keep] : LoopAttribute;")
    assert (finding.span.text, finding.severity) == ("LoopStmnt", "warning")


def test_the_examples_in_the_manual_have_no_mistakes():
    blocks = re.findall(r"```slang\n(.*?)```", (ROOT / "docs/declarations.md").read_text(encoding="utf-8"), re.DOTALL)
    whole = [block for block in blocks if block.rstrip().endswith(("}", ";"))]
    assert len(whole) == len(blocks) - 1
    assert findings_of("\n".join(whole), **LISTED) == []
