from textwrap import dedent

import pytest

from shadels.ide.document.folding import folding_ranges
from shadels.ide.document.links import document_links
from shadels.ide.document.selection import selection_ranges
from shadels.ide.document.symbols import document_symbols
from shadels.ide.navigation.workspace_symbols import workspace_symbols
from shadels.syntax.source import Source
from tests.support import at_cursor, program_of


def outline(headings):
    return [(each.name, each.kind.name, *outline(each.children)) for each in headings]


def test_document_symbols_nest():
    program = program_of("""
        #pragma once
        #define N 2
        import other;
        namespace a { enum E { One } static const int K = 1; }
        struct S { int x, y; __init() {} void f() { int local; } }
        extension S { property int p { get; } }
    """)
    assert outline(document_symbols(program)) == [
        ("N", "MACRO"),
        ("a", "NAMESPACE", ("E", "ENUM", ("One", "ENUM_CASE")), ("K", "CONSTANT")),
        ("S", "STRUCT", ("x", "FIELD"), ("y", "FIELD"), ("__init", "CONSTRUCTOR"), ("f", "METHOD")),
        ("extension S", "EXTENSION", ("p", "PROPERTY", ("get", "METHOD"))),
    ]


def test_document_symbols_leave_out_includes_and_survive_half_typed_code():
    text = (
        '#include "a.hlsli"\ncbuffer C { float x; }\nvoid f() {\n    g(\n}\n[deprecated] float2 h(int n) { return 0; }'
    )
    found = document_symbols(program_of(text, "main.hlsl", {"a.hlsli": "int hidden;"}))
    assert outline(found) == [("C", "BUFFER", ("x", "VARIABLE")), ("f", "FUNCTION"), ("h", "FUNCTION")]
    assert (found[2].detail, found[2].is_deprecated) == ("float2 h(int n)", True)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("light", ["Light", "LIGHTS", "getLight", "linearHeight"]),
        ("gtlt", ["getLight"]),
        ("Scene.get", ["getLight"]),
        ("Light::get", []),
        ("spot", ["Spot"]),
        ("(", []),
    ],
)
def test_workspace_symbols(query, names):
    files = {"a.hlsl": "#define LIGHTS 2\nfloat linearHeight; enum K { Spot };", "b.slang": "struct Light {}"}
    program = program_of("import b; struct Scene { Light getLight(Light light) { Light spot; } }", files=files)
    assert [hit.heading.name for hit in workspace_symbols(program.workspace, query)] == names


def test_folding():
    text = dedent("""\
        // one
        // two
        import a;
        import b;
        #pragma region Parts
        #if A
        void f(int a) {
        #else
        void f() {
        #endif
            g(1, /* } */
        }
        #pragma endregion
        struct S
        {
            int x;
        };
    """)
    assert folding_ranges(Source("a.slang", text)) == [
        (0, 1, "comment"),
        (2, 3, "imports"),
        (4, 12, "region"),
        (5, 6, "region"),
        (7, 8, "region"),
        (8, 10, None),
        (13, 15, None),
    ]


def test_selection_grows_through_the_syntax():
    program, offset = at_cursor("void f() { g(a.b$0c + 1, 2); }\n")
    assert [span.text for span in selection_ranges(program, offset)] == [
        "bc",
        "a.bc",
        "a.bc + 1",
        "a.bc + 1, 2",
        "g(a.bc + 1, 2)",
        "g(a.bc + 1, 2);",
        "{ g(a.bc + 1, 2); }",
        "void f() { g(a.bc + 1, 2); }",
        "void f() { g(a.bc + 1, 2); }\n",
    ]


def test_a_very_deep_selection_keeps_both_ends():
    program, offset = at_cursor("void f() { " + "if (a) {} else " * 200 + "$0b; }")
    ranges = selection_ranges(program, offset)
    assert (len(ranges), ranges[0].text, ranges[-1].text) == (55, "b", program.source.text)


def test_links():
    text = '#include "a.h"\n#if 0\n#include "b.h"\n#endif\n#include "missing.h"\nimport sub.c_d;\nimport "e.slang";'
    program = program_of(text, files={"a.h": "", "b.h": "", "sub/c-d.slang": "", "e.slang": ""})
    found = [(span.text, target.path.rpartition("project")[2][1:]) for span, target in document_links(program)]
    assert found == [("a.h", "a.h"), ("b.h", "b.h"), ("sub.c_d", "sub/c-d.slang"), ("e.slang", "e.slang")]
