import pytest

from shadels.ide.signature_help import signature_help
from tests.support import at_cursor

HLSL = "main.hlsl"
BOTH = pytest.mark.parametrize("name", ["main.slang", HLSL])
FUNCTIONS = """
float mix(float a, float b) { return a; }
float mix(float3 v, int axis, bool flip = false) { return 0; }
#define MAD(a, b, ...) (a * b)
"""


def shown(text, *arguments, **options):
    """The active signature, with its active parameter in angle quotes."""
    found = signature_help(*at_cursor(text, *arguments, **options))
    if found is None:
        return None
    signature = found.overloads[found.active]
    if signature.active_parameter is None:
        return signature.label
    start, end, _ = signature.parameters[signature.active_parameter]
    return f"{signature.label[:start]}«{signature.label[start:end]}»{signature.label[end:]}"


@BOTH
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("mix($0", "float mix(«float a», float b)"),
        ("mix(1, $0);", "float mix(float a, «float b»)"),
        ("mix(v, $0", "float mix(float3 v, «int axis», bool flip = false)"),
        ("mix(v$0, 1, true);", "float mix(«float3 v», int axis, bool flip = false)"),
        ("mix(x,\n  y,\n  $0", "float mix(float3 v, int axis, «bool flip = false»)"),
        ("mix(max(1, 2), (3 + $0", "float mix(float a, «float b»)"),
        ("mix(1, max(1, $0", "T max<T>(T x, «T y»)"),
        ('mix(1 /* , */, "a,b$0', "float mix(float a, «float b»)"),
        ("float y = v.\n  mix($0", "float mix(«float a», float b)"),
        ("mix(v.x < v.y, v.z > v.x$0", "float mix(float a, «float b»)"),
        ("mix(vector<float, 3>(1), $0", "float mix(float3 v, «int axis», bool flip = false)"),
        ("MAD(1, $0", "MAD(a, «b», ...)"),
        ("MAD(1, 2, 3, 4, $0", "MAD(a, b, «...»)"),
        ("float3(1, $0", "float3(float x, «float y», float z)"),
        ("float4(v, $0", "float4(float3 xyz, «float w»)"),
        ("mix(1, 2)$0", None),
        ("if ($0", None),
        ("unknown($0", None),
    ],
)
def test_calls(code, expected, name):
    assert shown(f"{FUNCTIONS}void f(float3 v)\n{{\n  {code}\n  return;\n}}", name) == expected


def test_a_longer_overload_that_fits_beats_a_shorter_one_that_does_not():
    text = "struct S {}; void g(int a, int b) {} void g(S s, int a, int b) {} void f(S s) { g(s, $0) }"
    assert shown(text) == "void g(S s, «int a», int b)"


def test_a_surplus_argument_has_no_parameter():
    assert shown("void g(int a) {} void f() { g(1, $0) }") == "void g(int a)"


def test_a_prototype_is_no_further_overload_and_docs_reach_parameters():
    text = "/// Scales.\n/// @param by The factor.\nvoid scale(int by);\nvoid scale(int by) {}\nvoid f() { scale($0) }"
    (signature,) = signature_help(*at_cursor(text, HLSL)).overloads
    assert signature.doc.startswith("Scales.")
    assert signature.parameters[0].doc == "The factor."


def test_methods_take_their_generic_arguments():
    assert (
        shown("struct Box<T> { void put(T item) {} }\nvoid f(Box<int2> b) { b.put($0 }") == "void Box.put(«int2 item»)"
    )
    assert "«float2 location»" in shown("Texture2D t; SamplerState s; void f() { t.Sample(s, $0 }", HLSL)


def test_constructors():
    assert shown("struct S { __init(int a) {} __init(int a, int b) {} } void f() { S(1, $0 }") == "S(int a, «int b»)"
    assert shown("struct S { int a; float b; } void f() { S(1, $0 }") == "S(int a, «float b»)"


def test_a_list_of_parameters_is_no_call():
    assert shown(f"{FUNCTIONS}float mix(int a, $0") is None


@pytest.mark.parametrize("rest", [")]\n", "\n"])
def test_attributes(rest):
    assert shown(f"[numthreads(8, $0{rest}void main() {{}}", HLSL) == "[numthreads(x: int, «y: int», z: int)]"
    assert shown("[[vk::binding(0, $0)]] Texture2D t;") == "[[vk::binding(binding: uint, «set: uint = 0»)]]"
    assert shown("[require(spirv, glsl, $0)] void f() {}") == "[require(«capabilities: Word», ...)]"


def test_an_attributes_parameter_lists_its_words():
    (signature,) = signature_help(*at_cursor('[domain("$0")] void main() {}')).overloads
    assert signature.parameters[0].doc == "One of `tri`, `quad` or `isoline`."


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("Stack<$0", "Stack<«T», let N : int>"),
        ("abs(Stack<vector<float, 2>, $0", "Stack<T, «let N : int»>"),
        ("Texture2D<$0", "Texture2D<«T = float4»>"),
        ("int i; abs(i < $0", "T abs<T>(«T x»)"),
        ("let scale = (float3 v, float by) => v * by; scale(0, $0", "float3 scale(float3 v, «float by»)"),
        ("given($0", "int given(«float»)"),
    ],
)
def test_generic_arguments_and_function_values(code, expected):
    assert shown(f"struct Stack<T, let N : int> {{}}\nvoid f(functype(float) -> int given) {{ {code} }}") == expected


@BOTH
@pytest.mark.parametrize("code", ["Hit hit = { 1, $0 };", "Hit hits[2] = { { 1, 2 }, { 1, $0", "return { 1, $0"])
def test_an_initializer_list_shows_the_fields(code, name):
    assert shown(f"struct Hit {{ float t; uint id; }};\nHit f() {{ {code} }}", name) == "Hit {float t, «uint id»}"


def test_hlsl_shows_generic_values_its_own_way():
    assert shown("vector<float, $0", HLSL) == "vector<T = float, «int N = 4»>"
