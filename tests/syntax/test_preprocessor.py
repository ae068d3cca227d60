import pytest

from shadels.semantics.program import program_for
from shadels.syntax.notes import Inactive
from shadels.syntax.options import Dialect, Options
from shadels.syntax.preprocessing.macros import MacroTable
from shadels.syntax.preprocessing.predefined import predefined_macros
from shadels.syntax.preprocessing.preprocessor import Preprocessor
from shadels.syntax.source import Source
from tests.support import FOLDER, assert_findings, findings_of, program_of


def expanded(text):
    options = Options(Dialect.HLSL)
    reader = Preprocessor(Source("a.hlsl", text), options, MacroTable(predefined_macros(options)), None, None)
    return " ".join(token.text for token in iter(reader.next, None))


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("#define A B\n#define B A\nA B", "A B"),
        ("#define f(x) x f\nf(1)(2)", "1 f ( 2 )"),
        ("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"),
        ("#define f(x) [x]\n#define g f\ng\n(1) g + 1", "[ 1 ] f + 1"),
        ("#define f (x)\nf(1)", "( x ) ( 1 )"),
        ('#define s(x) #x\ns( a  +b "c\\n" )', '"a +b \\"c\\\\n\\""'),
        ("#define s(x) #x\n#define t(x) s(x)\n#define N 4\ns(N) t(N)", '"N" "4"'),
        ("#define j(a, b, c) a##b##c\nj(1,2,3) j(,4,5) j(6,,7) j(8,9,) j(,,x) j(,,)", "123 45 67 89 x"),
        ("#define j(a, b) a##b\n#define ab 1\nj(a, b) j(<, <)", "1 <<"),
        ("#define v(a, ...) a(__VA_ARGS__)\nv(f) v(g, 1, (2, 3))", "f ( ) g ( 1 , ( 2 , 3 ) )"),
        ("#define v(a, ...) f(a, ## __VA_ARGS__)\nv(1) v(1, 2)", "f ( 1 ) f ( 1 , 2 )"),
        ("#define v(a, ...) a __VA_OPT__(: __VA_ARGS__)\nv(1) v(1, 2)", "1 1 : 2"),
        ("#define v(rest...) rest\nv(1, 2)", "1 , 2"),
        ("#define A 1 \\\r\n 2 /* x\n y */ 3 // z\nA", "1 2 3"),
        ("#define f(a, b) b\nf(1,\n#if 1\n2\n#else\n3\n#endif\n)", "2"),
        ("\n__LINE__ __COUNTER__ __COUNTER__ __FILE__", '2 0 1 "a.hlsl"'),
        ("#if -7 / 2 == -3 && -7 % 2 == -1 && (1 ? 2 : 1 / 0) << 2 == 8 && 'a' == 97\nyes\n#endif", "yes"),
        ("#define D defined(D)\n#if D && !defined E && (0 && 1 / 0 || 010 == 8)\nyes\n#endif", "yes"),
        ("#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#elif 1\nd\n#else\ne\n#endif", "c"),
        ("#if 0\nisn't /*\n#endif */\n#endif\nafter", "after"),
        ("\ufeff#define A 1\r  # /* gap */ undef A\rA", "A"),
    ],
)
def test_expansion(text, result):
    assert expanded(text) == result


def test_a_finding_points_at_the_use_of_a_macro_or_at_its_argument():
    assert_findings("""
        #define TAG(name) [name]
        #define WRONG [nonsense]
            TAG(rubbish) WRONG void f() {}
        //      ^^^^^^^ unknown-attribute
        //               ^^^^^ unknown-attribute
    """)


def test_a_wrong_argument_count():
    assert_findings("""
        #define PAIR(a, b) a b
        static PAIR(int, x, y);
        //     ^^^^^^^^^^^^^^^ error preprocessor: takes 2 arguments, not 3
    """)


def test_branches_may_hold_different_headers_for_one_body():
    text = "#ifdef A\nvoid f(int a) {\n#else\nvoid f(int b) {\n#endif\n b = 1; }\nvoid g() {}"
    assert [decl.name.text for decl in program_of(text).outline.members] == ["f", "g"]
    assert findings_of(text) == []


def test_macros_may_open_and_close_braces():
    text = """
        #define BEGIN namespace inner {
        #define EACH(i) for (int i = 0; i < 2; i++) {
        #define END }
        BEGIN void f() { EACH(k) k++; END } END
        void g() { inner::f(); }
    """
    assert findings_of(text, exact=True) == []


def test_an_include_may_hold_part_of_a_declaration():
    files = {"values.h": "1, 2,", "head.h": "struct S {", "code.h": "total += 1;"}
    text = """
        static int a[] = {
        #include "values.h"
        3 };
        #include "head.h"
            int total;
            void f() {
        #include "code.h"
            }
        };
    """
    assert findings_of(text, "main.hlsl", files) == []


def test_a_broken_header_hides_nothing_in_its_includer():
    assert_findings(
        """
        #include "broken.h"
            [zz] void g() {}
        //   ^^ unknown-attribute
        """,
        "main.hlsl",
        {"broken.h": "void f() {\n    if (true) {\n}\n"},
    )


def test_a_header_is_read_again_under_other_macros():
    text = '#define NAME a\n#include "h.h"\n#undef NAME\n#define NAME b\n#include "h.h"\n'
    members = program_of(text, "main.hlsl", {"h.h": "static int NAME;"}).outline.members
    assert [decl.name.text for decl in members] == ["a", "b"]


def test_inactive_regions():
    outline = program_of("#if 0\na\n#elif 0\nb\n#else\nint c;\n#endif\n#ifdef X\nd", "a.hlsl").outline
    assert [note.span.text.strip() for note in outline.notes(Inactive)] == ["a", "b", "d"]


@pytest.mark.parametrize(
    "text",
    [
        "void f() {\n UNITY_UNROLL\n for (;;) {}\n UNROLL_N(4) while (true) {} }",
        "CBUFFER_START(Frame)\n float4 tint;\nCBUFFER_END\nfloat4 f() { return tint; }",
        "TEXTURE2D(_Main); SAMPLER(sampler_Main);\nfloat4 f() { return _Main.Load(0); }",
        "struct V {\n float4 p : SV_Position;\n UNITY_VERTEX_INPUT_INSTANCE_ID\n UNITY_FOG_COORDS(1)\n};",
        "float f(TEXTURE2D_PARAM(t, s), float2 uv) { return uv.x; }",
        "RW_TEXTURE(float) depth REGISTER(u0);",
        "float4 tint SEMANTIC;",
        "SHADER_internal\nvoid f() {}",
        "[numthreads(1, 1, 1)]\nMAIN(id) { }",
        "#if QUALITY(2)\n#endif",
        "#ifdef A\n#define Tex(t) Texture2D t\n#endif\nfloat f(float2 uv, Tex(image)) { return 0; }",
    ],
)
def test_what_an_engine_macro_could_explain_is_a_hint_unless_exact(text):
    assert {finding.severity for finding in findings_of(text, "a.hlsl")} == {"hint"}
    assert "error" in {finding.severity for finding in findings_of(text, "a.hlsl", exact=True)}


def test_a_header_that_ends_inside_a_declaration_serves_several_includers():
    text = '#include "head.h"\nvoid main() {}'
    program = program_of(text, "a.hlsl", {"head.h": "static int before;\n[numthreads(1, 1, 1)]", "b.hlsl": text})
    other = program_for(program.workspace, program.workspace.read(f"{FOLDER}/b.hlsl"))
    for each in (program, other):
        _, function = each.outline.members
        assert (function.name.source, len(function.attributes)) == (each.source, 1)


@pytest.mark.parametrize(
    ("condition", "in_slang", "in_hlsl"),
    [
        ("-1 < 0u", True, False),
        ("0xFFFFFFFF < 0", True, False),
        ("(1 << 31) < 0", True, False),
        ("~0u == 0xFFFFFFFF", True, False),
        ("1u - 2 > 0", False, True),
        ("(1u > 0) - 2 < 0", True, True),
        ("-4 >> 1u < 0", True, True),
    ],
)
def test_conditions_count_in_the_integers_of_their_compiler(condition, in_slang, in_hlsl):
    text = f"#if {condition}\nint taken;\n#endif"
    taken = [bool(program_of(text, name).scope.named("taken")) for name in ("a.slang", "a.hlsl")]
    assert taken == [in_slang, in_hlsl]
