import pytest

from shadels.checks.runner import findings_for
from tests.support import assert_findings, assert_fix, findings_of, program_of

ADD_MISSING = "Add the missing members"


def test_names_what_is_missing_at_the_base():
    assert_findings("""
        interface IBox<T> { void put(T value); }
        struct Ints : IBox<int> {}
        //            ^^^^^^^^^ error conformance: `Ints` does not implement `void IBox.put(int value)`
    """)


@pytest.mark.parametrize(
    ("requirement", "member", "reason"),
    [
        ("float f();", "float3 f() { return 1; }", "it gives `float3`, not `float`"),
        ("void f();", "[mutating] void f() {}", "it is `[mutating]` and the requirement is not"),
        ("static void f();", "void f() {}", "it must be `static`"),
        ("void f(out int x);", "void f(int y) {}", "`y` must be `out`"),
        ("void f<T>(T x);", "void f(int x) {}", "the same generic parameters"),
        ("property int f { get; set; }", "property int f { get { return 1; } }", "it cannot be set"),
        ("[Differentiable] float f(float x);", "float f(float x) { return x; }", "must be `[Differentiable]` too"),
    ],
)
def test_says_why_a_member_does_not_do(requirement, member, reason):
    (finding,) = findings_of(f"interface I {{ {requirement} }}\nstruct S : I {{ {member} }}")
    assert reason in finding.message
    assert [related.span.text for related in finding.related] == ["f"]


def test_an_inherited_requirement_is_blamed_on_the_type_unless_exact():
    assert_findings("""
        interface INamed { int id(); }
        interface IShape : INamed {}
        struct Square : IShape {}
        //              ^^^^^^ error conformance: INamed.id
    """)


def test_a_member_in_an_inactive_branch_makes_it_a_hint():
    assert_findings("""
        interface IShape { float area(); }
        struct Square : IShape {
        //              ^^^^^^ hint conformance
        #ifdef FROM_THE_ENGINE
            float area() { return 1; }
        #endif
        }
    """)


@pytest.mark.parametrize(
    "text",
    [
        "import missing; struct S : I {}",
        "struct S : I, Unknown {}",
        "struct S : I { DECLARE_MEMBERS(S) }",
        "struct S : I { float area( }",
        "struct S : I { Unknown area() { return {}; } }",
    ],
)
def test_quiet_when_the_member_may_be_there(text):
    found = findings_of(f"interface I {{ float area(); }}\n{text}")
    assert "conformance" not in [finding.code for finding in found]


def test_each_extension_may_bring_its_own_associated_type():
    assert_findings("""
        interface IAdd<T> { associatedtype Sum; Sum add(T other); }
        struct A {} struct B {} struct C {}
        extension A : IAdd<B> { typealias Sum = B; B add(B other) { return other; } }
        extension A : IAdd<C> { typealias Sum = C; C add(C other) { return other; } }
    """)


def test_accessors_with_bodies_are_a_default():
    assert_findings("""
        interface IList { int at(int i); __subscript<T : IInteger>(T i) -> int { get { return at(i.toInt()); } } }
        struct List : IList { int at(int i) { return i; } }
    """)


@pytest.mark.parametrize("edited", ["area() {", "area();"])
def test_renaming_either_side_is_noticed_and_undoing_it_too(edited):
    text = "interface I { float area(); }\nstruct S : I\n{\n    float area() { return 1; }\n}\n"
    program = program_of(text)
    workspace, source, at = program.workspace, program.source, text.index(edited)
    assert findings_for(workspace, source) == []
    workspace.edit(source, at, at, "x")
    assert [finding.code for finding in findings_for(workspace, source)] == ["conformance"]
    workspace.edit(source, at, at + 1, "")
    assert findings_for(workspace, source) == []


def test_writes_every_kind_of_missing_member():
    interface = """
        interface IStore<T>
        {
            associatedtype Key;
            static const int capacity;
            __init(int size);
            /// Not copied.
            [mutating]
            void put(Key key, T /* nor this */ value);
            [Differentiable] static float blend<let N : int>(vector<float, N> x);
            bool find(Key key, out T value);
            property int size { get; set; }
            __subscript(int i) -> T { get; }
            int spare() { return 0; }
        }"""
    before = """
        struct Store : IStore<float>
        {
        }"""
    after = """
        struct Store : IStore<float>
        {
            struct Key {}
            static const int capacity = 0;
            __init(int size) {}
            [mutating] void put(Key key, float value) {}
            [Differentiable] static float blend<let N : int>(vector<float, N> x) { return {}; }
            bool find(Key key, out float value) { value = {}; return {}; }
            property int size { get { return {}; } set {} }
            __subscript(int i) -> float { get { return {}; } }
        }"""
    fixes = {finding.fixes[0] for finding in findings_of(interface + before)}
    assert [fix.title for fix in fixes] == [ADD_MISSING]
    assert_fix(ADD_MISSING, interface + before, interface + after)


def test_missing_members_of_a_public_type_are_public():
    interface = "public interface I { public int id(); }\n"
    assert_fix(
        ADD_MISSING,
        interface + "public struct S : I { int n; };",
        interface + "public struct S : I { int n;\n    public int id() { return {}; }\n};",
    )


def test_writes_the_members_of_a_built_in_interface():
    assert_fix(
        ADD_MISSING,
        "struct S {}\nextension S : IArray<int> {}",
        "struct S {}\nextension S : IArray<int> {\n    int getCount() { return {}; }\n"
        "    __subscript(int index) -> int { get { return {}; } }\n}",
    )


@pytest.mark.parametrize(
    ("title", "before", "after"),
    [
        ("Add `override`", "[ForceInline] int f() { return 1; }", "[ForceInline] override int f() { return 1; }"),
        ("Remove `override`", "override int other() { return 1; }", "int other() { return 1; }"),
        ("Change to `count`", "override int cuont() { return 1; }", "override int count() { return 1; }"),
    ],
)
def test_override_fixes(title, before, after):
    around = "interface I {{ int f() {{ return 0; }} int count() {{ return 0; }} }} struct S : I {{ {} }}"
    assert_fix(title, around.format(before), around.format(after))


def test_adds_mutating_to_the_requirement():
    struct = " struct S : I { int n; [mutating] void tick() { n++; } }"
    assert_fix(
        "Add `[mutating]` to the requirement",
        "interface I { void tick(); }" + struct,
        "interface I { [mutating] void tick(); }" + struct,
    )


def test_adds_the_derivative_that_the_requirement_promises():
    interface = "interface I { [ForwardDifferentiable] float at(float t); } "
    assert_fix(
        "Add `[ForwardDifferentiable]`",
        interface + "struct S : I { float at(float t) { return t; } }",
        interface + "struct S : I { [ForwardDifferentiable] float at(float t) { return t; } }",
    )


def test_hlsl_interfaces_are_left_alone():
    assert_findings("interface I { float area(); }; class C : I { int n; };", "main.hlsl")


def test_an_interface_that_inherits_itself_asks_for_each_member_once():
    found = findings_of("interface I<T> : I<Box<T>> { void f(); } struct Box<T> : I<T> {}")
    assert [finding.message for finding in found if finding.code == "conformance"] == [
        "`Box<T>` does not implement `void I.f()`"
    ]


def test_an_override_of_a_synthesized_method_needs_no_derivative():
    text = """
        struct V : IDifferentiable { float d; typealias Differential = V;
            override static V dadd(V a, V b) { return a; } }
    """
    assert findings_of(text) == []


SHAPES = """
    interface IShape { float area(); }
    struct Square : IShape { float area() { return 1; } }
    struct Point {}
    struct Late {}
    extension Late : IShape { float area() { return 0; } }
    struct Box<T : IShape> { T held; }
    void generic<T>(T shape) where T : IShape {}
    void dynamic(IShape shape) {}
"""


@pytest.mark.parametrize("use", ["Box<{0}> box;", "generic({0}());", "dynamic({0}());", "IShape shape = {0}();"])
@pytest.mark.parametrize(("name", "count"), [("Square", 0), ("Late", 0), ("Point", 1)])
def test_a_struct_must_conform_where_an_interface_is_wanted(use, name, count):
    found = findings_of(f"{SHAPES}    void f() {{ {use.format(name)} }}")
    assert [(each.severity, each.message.partition(";")[0]) for each in found] == [
        ("error", "`Point` does not conform to `IShape`")
    ] * count


@pytest.mark.parametrize(
    "other",
    [
        "void dynamic(Point point) {}",
        "import missing;",
        "#if POINTS\n    extension Point : IShape { float area() { return 0; } }\n    #endif",
    ],
)
def test_an_overload_an_import_or_a_macro_may_make_it_fit(other):
    found = findings_of(f"{SHAPES}    {other}\n    void f() {{ dynamic(Point()); }}")
    assert ("error", "conformance") not in [(each.severity, each.code) for each in found]


@pytest.mark.parametrize(
    ("requirement", "member"),
    [
        ("Kind f();", "uint f() { return 0; }"),
        ("uint f();", "Kind f() { return Kind.A; }"),
        ("void f(Kind k);", "void f(uint k) {}"),
    ],
)
def test_an_enum_is_not_its_number(requirement, member):
    found = findings_of(f"enum Kind {{ A }}\ninterface I {{ {requirement} }}\nstruct S : I {{ {member} }}")
    assert [(each.severity, each.code) for each in found] == [("error", "conformance")]


def test_a_subscript_may_copy_an_index_that_the_requirement_borrows():
    assert_findings("""
        interface IRow { __subscript(__constref int index) -> int { get; } }
        struct Row : IRow { __subscript(int index) -> int { get { return index; } } }
    """)
