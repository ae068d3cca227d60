import pytest

from shadels.checks.runner import findings_for
from tests.support import assert_findings, assert_fix, findings_of, program_of

COUNTER = "struct Counter { int n; [mutating] void tick() { n++; } }\n"
PLAIN = "float plain(float x) { return x; }\n"


def test_says_which_part_of_an_argument_is_read_only():
    assert_findings("""
        struct Box { float2 size; }
        void put(out float x) { x = 0; }
        void run(const Box box) { put(box.size.x); }
        //                            ^^^^^^^^^^ error call-contract: `box` is a constant
    """)


def test_a_fact_about_this_holds_on_a_direct_call_and_is_dropped_on_an_indirect_one():
    assert_findings("""
        interface IMixer { [mutating] void mix(inout This other); }
        struct Mixer : IMixer { [mutating] void mix(inout Mixer other) {} }
        void direct(inout Mixer m) { m.mix(m); }
        //                                 ^ warning call-contract: both `inout other` and `this`
        void indirect<T : IMixer>(inout T m) { m.mix(m); }
    """)


def test_only_a_deprecated_use_is_struck_through():
    found = findings_of('[deprecated("use g")] void f(out int x) { x = 0; }\nvoid run() { f(1); }')
    assert [(each.span.text, each.deprecated) for each in found] == [("f", True), ("1", False)]
    assert found[0].message == "`f` is deprecated: use g"


def test_attributes_are_known_by_class_and_not_by_spelling():
    assert_findings("""
        [__AttributeUsage(_AttributeTargets.Function)] struct NoDiscardAttribute {}
        [NoDiscard] int count() { return 1; }
        void run() { count(); }
    """)


@pytest.mark.parametrize(
    ("title", "before", "after"),
    [
        (
            "Add `[mutating]`",
            "struct S\n{\n    int n;\n    void reset() { n = 0; }\n}",
            "struct S\n{\n    int n;\n    [mutating]\n    void reset() { n = 0; }\n}",
        ),
        (
            "Add `[mutating]`",
            COUNTER + "struct S { Counter c; property int next { get { c.tick(); return 1; } } }",
            COUNTER + "struct S { Counter c; property int next { [mutating] get { c.tick(); return 1; } } }",
        ),
        (
            "Declare `c` as `inout`",
            COUNTER + "void f(Counter c) { c.tick(); }",
            COUNTER + "void f(inout Counter c) { c.tick(); }",
        ),
        (
            "Declare `c` as `inout`",
            COUNTER + "void f(in Counter c) { c.tick(); }",
            COUNTER + "void f(inout Counter c) { c.tick(); }",
        ),
        (
            "Cast the result to `void`",
            "[NoDiscard] int f() { return 1; } void g() { f(); }",
            "[NoDiscard] int f() { return 1; } void g() { (void)f(); }",
        ),
        (
            "Add `no_diff`",
            PLAIN + "[Differentiable] float f(float x) { return plain(x).x * x; }",
            PLAIN + "[Differentiable] float f(float x) { return (no_diff plain(x)).x * x; }",
        ),
        (
            "Add `[Differentiable]` to `plain`",
            PLAIN + "[Differentiable] float f(float x) { return plain(x); }",
            "[Differentiable]\n" + PLAIN + "[Differentiable] float f(float x) { return plain(x); }",
        ),
        ("Remove `out`", "void f() { out float x = 1; }", "void f() { float x = 1; }"),
    ],
)
def test_fixes(title, before, after):
    assert_fix(title, before, after)


@pytest.mark.parametrize(
    "text",
    [
        "import missing; void put(out int x) { x = 0; } void run() { put(1); }",
        "void put(out int x) { x = 0; } void run() { put(unknown); put(unknown.x); put(unknown()); put(); }",
        "void put(out int x) { x = 0; } void run() { put(; }",
        "#version 450\nint total; void run() { total = 1; }",
        "STORAGE int total; void run() { total = 1; }",
        "buffer Block { int n; } block; buffer Loose { int m; }; void run() { block.n = 1; m = 1; }",
        "struct List { __subscript(int i) -> int { get { return i; } set {} } } List all; void run() { all[0] = 1; }",
        "#pragma warning(disable : 30051 41018)\nvoid two(out int a, out int b) {} void run(int n) { two(n, n); }",
        PLAIN + "struct S { [ForwardDerivativeOf(plain)] static void d() {} }\n"
        "[ForwardDifferentiable] float f(float x) { return no_diff plain(x); }",
    ],
)
def test_quiet_when_unsure(text):
    assert "call-contract" not in [finding.code for finding in findings_of(text)]


def test_old_hlsl_may_write_its_globals():
    assert_findings("float scale; void run() { scale = 1; }", "main.hlsl", hlsl_version=2016)


def test_a_write_that_the_engine_may_switch_on_makes_it_a_hint():
    assert_findings("""
        int depth(out int level) {
        #ifdef DEEP
            level = 1;
        #endif
            return 0;
        //  ^^^^^^ hint call-contract: `level` has not been written
        }
    """)


def test_a_call_follows_an_edit_of_the_callee():
    text = "void put(int x) {}\nvoid run() { put(1); }\n"
    program = program_of(text)
    workspace, source, at = program.workspace, program.source, text.index("int")
    assert findings_for(workspace, source) == []
    workspace.edit(source, at, at, "inout ")
    assert [finding.span.text for finding in findings_for(workspace, source)] == ["1"]


def test_a_call_follows_the_derivative_that_another_function_supplies():
    text = PLAIN + "[ForwardDifferentiable] float f(float x) { return plain(x); }\n"
    link = "[ForwardDerivativeOf(plain)] DifferentialPair<float> d(DifferentialPair<float> x) { return x; }\n"
    program = program_of(text + link)
    workspace, source = program.workspace, program.source
    assert findings_for(workspace, source) == []
    workspace.edit(source, len(text), len(text + link), "")
    assert [finding.span.text for finding in findings_for(workspace, source)] == ["plain"]


@pytest.mark.parametrize(
    ("declarations", "severity"),
    [
        ("#if COMPUTE\nRWBuffer<int> counts;\n#else\nBuffer<int> counts;\n#endif", "hint"),
        ("#if COMPUTE\n#define VIEW RWBuffer\n#else\n#define VIEW Buffer\n#endif\nVIEW<int> counts;", "hint"),
        ("Buffer<int> counts;\n#if COMPUTE\nint first() { return counts[0]; }\n#endif", "error"),
    ],
)
def test_a_macro_may_select_a_writable_declaration(declarations, severity):
    text = declarations + "\nvoid clear() { counts[0] = 0; }"
    assert [finding.severity for finding in findings_of(text, "main.hlsl")] == [severity]
    assert [finding.severity for finding in findings_of(text, "main.hlsl", exact=True)] == ["error"]


def test_a_whole_exponent_carries_no_derivative():
    assert findings_of("[Differentiable] float scaled(float x, int octave) { return x * ldexp(1.0, octave); }") == []
