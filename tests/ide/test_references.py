from functools import partial

import pytest

from shadels.ide.mentions.subjects import subject_at
from shadels.ide.navigation.call_hierarchy import callable_at, incoming_calls, outgoing_calls
from shadels.ide.navigation.highlights import highlights
from shadels.ide.navigation.implementations import implementations
from shadels.ide.navigation.references import references
from shadels.ide.navigation.type_definition import type_definition
from tests.ide.marks import assert_finds, unmarked


def implementing(program, offset):
    return implementations(program, subject_at(program, offset).symbol)


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize(
    "text",
    [
        "float x; void f(float «$0x») { «x» = «x».x; } void g() { x = 1; } // x",
        "struct A { int «$0n»; int get() { return «n»; } }; struct B { int n; }; A a; B b; int x = a.«n» + b.n;",
        "int «f»(int a); int f(float2 a); int «f»(int a) { return «$0f»(1) + f(float2(0, 0)); }",
        "namespace «a» { int x; } namespace «a» { int y; } int f() { return «$0a»::x; }",
        "enum class E { «$0One», Two = «One» }; E f() { return E::«One»; }",
        "void f() { struct «S» { int n; }; «$0S» s; }",
        "static const int «$0N» = 1; void f() { struct S { int a[«N»]; }; }",
        "void f() { float4 color = «$0sqrt»(«sqrt»(2.0)); }",
        "#define «$0N» 2\n#if «N» > 1 && defined(«N»)\n#else\nint b[«N»];\n#endif\n#define M(N) N\n#undef «N»",
        "int «A»;\n#define A «$0A»\nint b = A;",
        "#define TWICE(«$0a») («a» + «a»)\nint a;",
        "float «$0g»;\nvoid f() {\n    float y = (1 +\n    float z = «g»;\n}\nvoid h() { «g». }",
    ],
)
def test_references(text, name):
    assert_finds(references, text, name)


def test_references_can_leave_out_declarations():
    uses = partial(references, with_declarations=False)
    assert_finds(uses, "int f(); int $0f() { return «f»(); }")
    assert_finds(uses, "#define $0N 1\nint a[«N»];")


def test_references_reach_importers_and_no_other_files():
    files = {
        "light.slang": "struct «Light» {}",
        "all.slang": "__exported import light;",
        "other.slang": "import all; «Light» a;",
        "stranger.slang": "struct Light {} Light b;",
    }
    assert_finds(references, "import light; «$0Light» c;", files=files)


def test_references_of_a_macro_follow_includes():
    files = {
        "a.hlsli": "#ifdef «FAST»\n#endif",
        "other.hlsl": '#define «FAST»\n#include "a.hlsli"',
        "stranger.hlsl": "#define FAST",
    }
    assert_finds(references, '#define «$0FAST»\n#include "a.hlsli"', "main.hlsl", files)


def test_a_macro_from_the_host_is_one_macro_everywhere():
    assert_finds(references, "#if «$0FAST»\n#endif", files={"other.slang": "#ifdef «FAST»\n#endif"})


def test_references_of_a_constructor():
    assert_finds(references, "struct S { «$0__init»(int a) {} __init() {} } void f() { S s = «S»(1); s = S(); }")


def test_references_of_a_label():
    assert_finds(references, "void f() { «outer»: for (;;) { for (;;) { break «$0outer»; } } }")


def test_highlights_tell_reads_from_writes():
    program, offset = unmarked("""
        struct S { int n; [mutating] void bump() {} void look() {} }
        void fill(out S s);
        void f(S all[2]) { S $0s = all[0]; s.n++; all[s.n] = s; fill(s); s.bump(); s.look(); }
    """)
    accesses = [each.access.name for each in highlights(program, offset)]
    assert accesses == ["WRITE", "WRITE", "READ", "READ", "WRITE", "WRITE", "READ"]


def test_highlights_from_an_inactive_branch():
    text = "int «g»;\n#if 0\nint f() { return «$0g»; } int h(int g) { return g; }\n#endif"
    assert_finds(lambda *at: [each.span for each in highlights(*at)], text)


def test_highlights_stay_in_the_file():
    files = {"a.hlsli": "float g;"}
    text = '#include "a.hlsli"\nvoid f() { «g» = 1; }\nvoid h() { float g; }\nvoid k() {\n  if (\n  «$0g» = 2; }'
    assert_finds(lambda *at: [each.span for each in highlights(*at)], text, "main.hlsl", files)


@pytest.mark.parametrize(
    "text",
    [
        "struct «L» {}; L $0a;",
        "struct «L» {}; StructuredBuffer<L> all; void f() { $0all[0]; }",
        "struct «L» {}; L make(); void f() { let l = $0make(); }",
        "struct «L» {}; typedef L M; void f() { M m[2];\n int x = \n $0m; }",
        "typedef float3 «Color»; Color $0c;",
        "void f<«T»>(T $0t) {}",
        "float $0x;",
    ],
)
def test_type_definition(text):
    assert_finds(type_definition, text)


def test_implementations_of_an_interface():
    files = {
        "square.slang": "import main; struct «Square» : ISolid {} struct Plain {} struct Box<T : IShape> {}",
        "plain.slang": "import main; import square; extension «Plain» : IShape {}",
    }
    assert_finds(implementing, "interface $0IShape {} interface «ISolid» : IShape {}", files=files)


def test_implementations_of_a_requirement():
    files = {
        "a.slang": "import main; struct A : I { int «f»(int x) { return 1; } int f() { return 2; } }",
        "b.slang": "struct B { int «f»(int x) { return 1; } } struct C { int f(int x) { return 1; } }",
        "glue.slang": "import main; import b; extension B : I {}",
    }
    assert_finds(implementing, "interface I { int f(int x); } int g(I i) { return i.$0f(1); }", files=files)


def test_the_implementation_of_a_prototype_is_its_definition():
    assert_finds(implementing, "struct S { int $0f(); }; int S::«f»() { return 1; }", "main.hlsl")


def listed(calls):
    return {each.other.name: [span.text for span in each.places] for each in calls}


def test_call_hierarchy():
    program, offset = unmarked(
        """
        struct V { __init(int a) {} }
        V operator+(V a, V b) { return a; }
        int leaf() { return 1; }
        #define LEAF leaf()
        int $0middle() { V v = V(1); v = v + v; return leaf() + LEAF + abs(1); }
        """,
        files={"user.slang": "import main; int top() { return middle() + middle(); } static int g = middle();"},
    )
    function = callable_at(program, offset)
    assert listed(incoming_calls(program, function)) == {"top": ["middle", "middle"], "g": ["middle"]}
    assert listed(outgoing_calls(function)) == {"__init": ["V"], "operator+": ["+"], "leaf": ["leaf", "LEAF"]}


def test_a_call_through_an_interface_reaches_the_implementation():
    program, offset = unmarked("interface I { void f(); } struct S : I { void $0f() {} } void g(I i) { i.f(); }")
    assert listed(incoming_calls(program, callable_at(program, offset))) == {"g": ["f"]}
