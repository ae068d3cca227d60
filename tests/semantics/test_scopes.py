"""What editor features ask: the scope at the cursor, what is visible there, and how it reads."""

import pytest

from shadels.semantics.cursor import scope_at
from shadels.semantics.describe import describe
from shadels.semantics.inference.calls import resolve_call
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.lookup import lookup
from shadels.semantics.names.members import all_members
from shadels.semantics.names.spelling import near_misses
from shadels.semantics.occurrences import occurrence_at
from shadels.semantics.program import program_for
from tests.support import at_cursor


def scope_of(text, *arguments, **options):
    program, offset = at_cursor(text, *arguments, **options)
    return scope_at(program, program.source, offset)


def occurrence(text, *arguments, **options):
    program, offset = at_cursor(text, *arguments, **options)
    return occurrence_at(program, program.source, offset)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("void f(int a) { int b; $0 int c; }", "b a f"),
        ("void f() { { int a; }$0 }", "f"),
        ("void f() { for (int i = 0; i < $0; i++) {} }", "i f"),
        ("void f() { if (true) { int a; } else { $0 } }", "f"),
        ("void f() { let g = (int a) => $0a; }", "a f"),
        ("void f(int a) {}$0", "f"),
        ("struct S<T> { int x; $0 };", "x T S"),
        ("struct B { int x; }; struct S : B { void f() { $0 } };", "f x B S"),
        ("namespace n { int x; } void f() { using namespace n; $0 }", "x n f"),
        ("cbuffer C { int x; } int y = $0;", "x y"),
    ],
)
def test_visible_names(text, names):
    scope = scope_of(text)
    assert {name for name in "abcfginxyBCST" if lookup(scope, name)} == set(names.split())


def test_members_leave_out_what_is_private_or_overridden():
    scope = scope_of("""
        interface I { void f(); void g() {} }
        struct S : I { private int hidden; int x; void f() {} };
        extension S { void h() {} }
        S s; $0
    """)
    found = all_members(symbol_type(lookup(scope, "s")[0].symbol), scope)
    assert [describe(member) for member in found] == ["int S.x", "void S.f()", "void S.h()", "void I.g()"]


def test_attributes_are_not_values():
    assert lookup(scope_of("attribute_syntax [mine] : MineAttribute; $0"), "mine") == ()


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("static const float $0grid[2][3];", "static const float grid[2][3]"),
        ("void f() { let $0a = 1u; }", "let a: uint"),
        ("namespace n { void $0g(inout int a, float b = 1 + 2); }", "void n.g(inout int a, float b = 1 + 2)"),
        ("struct B<T> { T item; }; void f(B<half> b) { b.$0item; }", "half B.item"),
        ("T g<T>(T a); void f() { $0g(1); }", "int g<int>(int a)"),
        ("struct $0S<T : IFloat, let N : int = 2> : I {};", "struct S<T : IFloat, let N : int = 2> : I"),
        ("typealias $0A = vector<int, 2>;", "typealias A = vector<int, 2>"),
    ],
)
def test_descriptions(text, described):
    assert describe(occurrence(text).references[0]) == described


@pytest.mark.parametrize(
    ("declared", "argument", "certain"),
    [
        ("void g(int a); void g(float a);", "1", True),
        ("void g(int a); void g(float a);", "missing", False),
        ("void g(int a); void g(int a, int b);", "missing", True),
        ("void g(int a); void g(int a) {}", "missing", True),
        ("void g(int a); void g<T>(T a);", "1", True),
        ("void g(float2 a); void g(float3 a);", "1.0", False),
    ],
)
def test_whether_an_overload_is_certain(declared, argument, certain):
    found = occurrence(f"{declared} void f() {{ $0g({argument}); }}")
    assert resolve_call(found.call, found.scope).certain is certain


def test_a_local_opens_no_import(monkeypatch):
    program, offset = at_cursor("import big; void f() { float3 a = 0; let b = a.xy; $0b; }", files={"big.slang": ""})
    monkeypatch.delattr(type(program.workspace), "find_module")
    assert describe(occurrence_at(program, program.source, offset).symbol) == "let b: float2"


def test_an_edit_inside_a_body_keeps_the_program_but_not_the_locals():
    program, offset = at_cursor("void f() { let a = $01; }")
    workspace, source = program.workspace, program.source
    assert describe(occurrence_at(program, source, offset - 4).symbol) == "let a: int"
    workspace.edit(source, offset, offset + 1, "1.0")
    assert program_for(workspace, source) is program
    assert describe(occurrence_at(program, source, offset - 4).symbol) == "let a: float"


def test_near_misses_come_closest_first():
    assert near_misses("colr", ["cell", "Colr", "color", "colr", "radius"]) == ["Colr", "color"]
    assert near_misses("x", ["y", "X"]) == ["X"]
