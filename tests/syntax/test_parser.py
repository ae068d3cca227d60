import pytest

from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.options import Dialect, Options
from shadels.syntax.parsing.parser import parse_expression
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import tokens_in
from tests.support import findings_of, program_of


def shape(node):
    if isinstance(node, nodes.Name | nodes.Literal):
        return node.first.text
    label = node.operator.text if hasattr(node, "operator") else type(node).__name__
    return f"({' '.join([label, *map(shape, node.children())])})"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a - b - c * d % e << 1", "(<< (- (- a b) (% (* c d) e)) 1)"),
        ("a || b && c | d ^ e & f == g < h", "(|| a (&& b (| c (^ d (& e (== f (< g h)))))))"),
        ("a = b ? c : d = e", "(= a (Conditional b c (= d e)))"),
        ("-a++ * !b", "(* (- (++ a)) (! b))"),
        ("f(a < b, c > d)", "(Call f (< a b) (> c d))"),
        ("f(a < b, c > (d))", "(Call f (< a b) (> c (Paren d)))"),
        ("f<a, b>(c)", "(Call (GenericApp f a b) c)"),
        ("f<g<a>>(c)", "(Call (GenericApp f (GenericApp g a)) c)"),
        ("a < b >> (c)", "(< a (>> b (Paren c)))"),
        ("(float)-a + (T)b * (a) - b", "(- (+ (Cast float (- a)) (* (Cast T b) (Paren a))) b)"),
        ("(T*)p", "(Cast (PointerType T) p)"),
        ("a is T && b as U", "(&& (is a T) (as b U))"),
        ("1.xxx + 2.0.rr", "(+ (Member 1) (Member 2.0))"),
        ("(int x) => x + 1", "(Lambda (ParamDecl int) (+ x 1))"),
    ],
)
def test_expressions(text, tree):
    tokens = tokens_in(Span(Source("a", text), 0, len(text)))
    assert shape(parse_expression(tokens, Options(Dialect.SLANG))) == tree


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("T x;", nodes.DeclStmt),
        ("a::B<c, 2>.D[3] x = y;", nodes.DeclStmt),
        ("int** p[2] = q;", nodes.DeclStmt),
        ("static ::T x;", nodes.DeclStmt),
        ("a[3] = b * c;", nodes.ExpressionStmt),
        ("sample[0] = shared;", nodes.ExpressionStmt),
        ("let = var;", nodes.ExpressionStmt),
        ("no_diff f(x);", nodes.ExpressionStmt),
        ("outer: for (;;) break outer;", nodes.LabelStmt),
        ("if (let x = y as T) {}", nodes.IfStmt),
        ("$for (i in Range(4)) {}", nodes.ForStmt),
    ],
)
def test_statements(statement, kind):
    [function] = program_of(f"void f() {{ {statement} }}").outline.members
    assert function.body.content.parsed.problems == []
    assert [type(each) for each in function.body.block.statements] == [kind]


def test_else_belongs_to_the_nearest_if():
    [function] = program_of("void f() { if (a) while (b) if (c) d; else e; }").outline.members
    [outer] = function.body.block.statements
    assert outer.otherwise is None
    assert outer.then.body.otherwise.span.text == "e;"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.slang", "struct A {} struct B { int x; } b; enum E { X } typedef A C\nvoid f() { struct L {}\nL l; }"),
        ("a.slang", "uniform struct { float gain; } knobs; float f() { return knobs.gain; }"),
        ("a.slang", "cbuffer Knobs { float gain; } knobs;\nfloat f() { return knobs.gain; }"),
        ("a.slang", "layout(std430, binding = 0) buffer Data { int count; } data; layout(local_size_x = 4) in;"),
        ("a.slang", "func f<each T, let N : int = 2>(x : int, inout y : T) throws E -> int where optional T : I;"),
        ("a.slang", "interface I { associatedtype A : J; __constraint A == This; property p : int { get; set; } }"),
        ("a.slang", "struct S<T> : I = Other; namespace a.b::c { Atomic<int>* p; Buffer<int**> q; I & J r; }"),
        ("a.slang", "extension<T> Box<T> : I where T : J { __init(T t) {} T operator()(int i) { return t; } }"),
        ("a.slang", "static const float big = 1#INF; static int pair[] = { 1, { 2, }, }; struct S { __first(T) t; }"),
        ("a.slang", "struct P<T, U : IFloat,> {} Optional<P<int, float,>> p; void f<let N : int,>() {}"),
        ("a.slang", "public Optional<int>\nfind();\ninternal float[2]\npair();\npublic a::B\nmake<T>();"),
        ("a.slang", "public\n  Optional<int>\n  find()\n{\n  a::\n      B b = {};\n}"),
        ("a.slang", "import models.default;"),
        ("a.hlsl", "template <template <class> class W, class T> struct A { W<T> w; };"),
        ("a.hlsl", "template <class T> struct Pick<T, If<Is<T>::value && Has<T>::value, void> > {};"),
        ("a.hlsl", "float pair(float a[2])[2]; struct B { int : 4; uint as : 2; }; static struct B const b;"),
        ("a.hlsl", "template <class, class> struct P {}; template <> struct P<int, int> {}; template void f<1>();"),
        ("a.hlsl", "struct S { float operator[](uint i) { return 0; } };"),
        ("a.hlsl", "using Byte [[vk::ext_capability(39)]] = unsigned int; unsigned x; typedef const float2 Uv;"),
        ("a.hlsl", "UINT sample; struct VS_OUT {}; void f(out vertices VS_OUT indices[3], inout payload p) {}"),
        ("a.fx", 'float g <string ui = "a>b"; >; BlendState b { On[0] = true; }; technique T <int n = 1;> { pass {} }'),
    ],
)
def test_valid_code_has_no_syntax_finding(name, text):
    assert [finding.message for finding in findings_of(text, name) if finding.code == "syntax"] == []


@pytest.mark.parametrize(
    ("text", "doc"),
    [
        ("/// One.\n///   Two.\n[ForceInline]\nvoid f();", "One.\n  Two."),
        ("/** One.\n    Two.\n*/\nvoid f();", "One.\nTwo."),
        ("/**\r\n * One.\r\n */\r\nvoid f();", "One."),
        ("int a; ///< Of a.\nint b; ///< Of b.", "Of b."),
        ("// Far away.\n\nint a;", ""),
    ],
)
def test_doc_comments(text, doc):
    assert doc_comment(list(program_of(text).outline.members)[-1]) == doc


@pytest.mark.parametrize(
    ("preamble", "parameters", "severity"),
    [
        ('#include "absent.hlsli"', "baked const uint mode", "hint"),
        ("#ifdef CONSOLE\n#define baked\n#endif", "baked uint mode", "hint"),
        ("", "baked const uint mode", "error"),
        ('#include "absent.hlsli"', "uint mode uint count", "error"),
        ('#include "absent.hlsli"', "uint mode count", "error"),
    ],
)
def test_a_word_before_a_declaration_may_be_a_macro_that_is_out_of_sight(preamble, parameters, severity):
    found = findings_of(f"{preamble}\nvoid f({parameters}) {{}}", "a.hlsl")
    assert [finding.severity for finding in found if finding.code == "syntax"] == [severity]


@pytest.mark.parametrize(("version", "codes"), [(2021, ["syntax"]), (2029, [])])
def test_hlsl_202x_closes_two_templates_at_once(version, codes):
    found = findings_of("StructuredBuffer<vector<float, 3>> points;", "a.hlsl", hlsl_version=version)
    assert [finding.code for finding in found] == codes
