import pytest

from shadels.semantics.constants import Evaluator, Kind, evaluate, known
from shadels.semantics.walk import declarations, walk
from shadels.syntax.nodes import Call
from tests.support import program_of


def probe_of(text, name="main.slang"):
    program = program_of(text, name)
    return next(
        (node.arguments[0], scope)
        for symbol in declarations(program.scope)
        for node, scope in walk(symbol.decl, symbol.scope)
        if isinstance(node, Call) and node.callee.last.text == "probe"
    )


def constant(expression, declared="", name="main.slang"):
    return evaluate(*probe_of(f"{declared} void f(int n) {{ const int local = 6; probe({expression}); }}", name))


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0x10 + 0b1 * 2u", 18),
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("1.0 / 4", 0.25),
        ("0u - 1", 2**32 - 1),
        ("~0", -1),
        ("1 << 31", -(2**31)),
        ("-1 < 1u", False),
        ("int(2.9)", 2),
        ("(uint)-1", 2**32 - 1),
        ("(Count)-1", 2**32 - 1),
        ("true ? local : n", 6),
        ("false && n", False),
        ("missing || true", True),
        ("config::width", 16),
        ("whole", 2),
        ("(int)Size::Huge", 17),
        ("sizeof(float3x2) + sizeof(double)", 32),
        ('"a" "b"', "ab"),
    ],
)
def test_known_values(name, expression, value):
    declared = """
        typedef uint Count; static const int tile = 8; static const int whole = 2.5;
        namespace config { static const uint width = tile * 2; }
        enum Size { Small = 4, Large = Small * 4, Huge };
    """
    found = constant(expression, declared, name)
    assert (found.kind, found.value, type(found.value)) == (Kind.KNOWN, value, type(value))


@pytest.mark.parametrize(
    ("declared", "expression", "kind", "reason"),
    [
        ("", "n + 1", Kind.NOT_CONSTANT, "`n` is a parameter"),
        ("uniform int a;", "a", Kind.NOT_CONSTANT, "`a` is a uniform"),
        ("static int a = 1;", "a", Kind.NOT_CONSTANT, "`a` is not `const`"),
        ("int g();", "g()", Kind.NOT_CONSTANT, "it calls `g`"),
        ("static const int2 v = int2(1, 2);", "v.x", Kind.NOT_CONSTANT, "does not fold the components"),
        ("extern static const int a = 2; static const int b = a;", "b", Kind.LINK_TIME, "`a` is a link-time"),
        ("[[vk::constant_id(0)]] const int a = 8;", "a", Kind.SPECIALIZATION, "`a` is a specialization"),
        ("", "missing + 1", Kind.UNKNOWN, ""),
        ("", "1 / 0", Kind.NOT_CONSTANT, "it divides by zero"),
        ("static let a = 1;", "a", Kind.NOT_CONSTANT, "`a` is declared with `let`"),
        ("static const float a = 2;", "int(a)", Kind.NOT_CONSTANT, "only a floating-point literal"),
        ("static const int a = b; static const int b = a;", "a", Kind.UNKNOWN, ""),
    ],
)
def test_what_has_no_value(declared, expression, kind, reason):
    found = constant(expression, declared)
    assert (found.kind, found.value) == (kind, None)
    assert reason in found.reason


def test_arithmetic_on_a_specialization_constant_is_marked():
    declared = "[SpecializationConstant] const int a = 8;"
    assert (constant("(a)", declared).derived, constant("a * 2", declared).derived) == (False, True)


def test_a_generic_value_is_constant_but_not_known():
    assert evaluate(*probe_of("void f<let N : int>() { probe(N * 2); }")).kind is Kind.GENERIC


def test_flags_double():
    assert constant("F.C", "[Flags] enum F { A, B, C };").value == 4


def test_a_const_global_is_a_uniform_in_hlsl():
    assert constant("a", "const int a = 1;", "main.hlsl").kind is Kind.NOT_CONSTANT


def test_only_dxc_folds_max():
    assert constant("max(1, 2)", name="main.hlsl").value == 2
    assert constant("max(1, 2)").kind is Kind.NOT_CONSTANT


def test_template_members():
    declared = """
        template <uint N> struct Factorial { static const uint value = N * Factorial<N - 1>::value; };
        template <> struct Factorial<0> { static const uint value = 1; };
        template <uint N> struct Square { static const uint value = N * N; };
    """
    assert constant("Square<3>::value", declared, "main.hlsl").value == 9
    assert constant("Factorial<0>::value", declared, "main.hlsl").value == 1
    assert constant("Factorial<4>::value", declared, "main.hlsl").kind is not Kind.NOT_CONSTANT


def test_a_subclass_supplies_names_within_a_budget():
    class Lengths(Evaluator):
        def name(self, expr, scope):
            return known(len(expr.name.text))

    probe = probe_of("void f() { probe(1 + four * three); }")
    assert Lengths().run(*probe).value == 21
    assert Lengths(steps=3).run(*probe).kind is Kind.UNKNOWN
    assert Lengths(depth=1).run(*probe).kind is Kind.UNKNOWN
