"""Set SLANGC or DXC to a compiler's path to hold the lowered signatures against its output."""

import os
import re
import subprocess

import pytest

from shadels.ide.docs.signature_text import signature_line
from shadels.semantics.abi import direct3d, vulkan
from shadels.semantics.contracts.call_sites import call_site
from shadels.semantics.contracts.lowering import CALL, DEFINITION, Passing, lowered
from shadels.semantics.contracts.signature import Role, signature_of
from shadels.semantics.types import Reference
from shadels.semantics.walk import declarations, walk
from shadels.syntax import nodes
from tests.support import program_of

BOX = "struct Box { float3 size; int id; };\n"
# The parameter, and what `dxc -fcgl` gives it: a pointer or not, and its attributes at the definition and the call.
DXC_PARAMETERS = [
    ("float p", False, "", ""),
    ("float3 p", False, "", ""),
    ("float2x2 p", False, "", ""),
    ("Box p", True, "", ""),
    ("float p[2]", True, "", ""),
    ("Texture2D p", True, "", ""),
    ("out float p", True, "noalias dereferenceable(4)", "dereferenceable(4)"),
    ("inout float3 p", True, "noalias dereferenceable(12)", "dereferenceable(12)"),
    ("in out float2x2 p", True, "noalias dereferenceable(16)", "dereferenceable(16)"),
    ("out Box p", True, "noalias", ""),
    ("inout float p[2]", True, "noalias", ""),
    ("inout Texture2D p", True, "noalias", ""),
]


def lowered_of(text, name, file="main.slang", abi=direct3d):
    program = program_of(text, file)
    symbol = [each for each in declarations(program.scope) if each.name == name][-1]
    return lowered(signature_of(Reference(symbol, {})), abi(program.options), program)


def emitted(parameter, site):
    return " ".join(fact.name for fact in parameter.facts if fact.emitted and site in fact.sites)


@pytest.mark.parametrize(("written", "is_pointer", "at_definition", "at_call"), DXC_PARAMETERS)
def test_dxil_parameters(written, is_pointer, at_definition, at_call):
    (parameter,) = lowered_of(f"{BOX}void f({written}) {{}}", "f", "main.hlsl").parameters
    assert (parameter.passing is Passing.ADDRESS) == is_pointer
    assert (emitted(parameter, DEFINITION), emitted(parameter, CALL)) == (at_definition, at_call)


@pytest.mark.parametrize(
    "definition", ["Box f(int n) { return b; } };", "Box f(int n); }; Box S::f(int n) { return b; }"]
)
def test_dxil_puts_this_before_the_result_slot(definition):
    signature = lowered_of(f"{BOX}struct S {{ Box b; {definition}", "f", "main.hlsl")
    this, slot, _ = signature.parameters
    assert signature_line("f", signature) == "void f(ref S* this, sret Box* result, int n)"
    assert (emitted(this, DEFINITION), emitted(this, CALL)) == ("", "dereferenceable(16)")
    assert (emitted(slot, DEFINITION), emitted(slot, CALL)) == ("sret noalias", "sret")


def test_nocapture_is_a_rule_of_the_language_that_dxc_never_writes():
    (parameter,) = lowered_of("void f(inout int x) {}", "f", "main.hlsl").parameters
    assert [(fact.name, fact.emitted) for fact in parameter.facts][:2] == [("noalias", True), ("nocapture", False)]
    assert all(fact.reason for fact in parameter.facts)


def test_dxc_passes_everything_by_address_in_spirv():
    signature = lowered_of(f"{BOX}Box f(float x, inout int y);", "f", "main.hlsl", vulkan)
    assert signature_line("f", signature) == "Box f(float* x, inout int* y)"
    assert not any(fact.emitted for parameter in signature.parameters for fact in parameter.facts)


@pytest.mark.parametrize(
    ("text", "name", "in_hlsl", "in_spirv"),
    [
        ("Box f(Box b, int n);", "f", "Box f(Box b, int n)", "Box f(Box* b, int n)"),
        ("float[2] f(int n);", "f", "void f(int n, sret float[2]* result)", "float[2] f(int n)"),
        ("void f(Texture2D<float> t);", "f", "void f(Texture2D<float> t)", "void f()"),
        ("void f<T>(T x);", "f", "void f(T x)", "void f(T*? x)"),
        ("[__NonCopyableType] struct N {} N f();", "f", "void f(sret N* result)", "void f(sret N* result)"),
        ("extension Box { int f(); }", "f", "int f(Box this)", "int f(Box* this)"),
        ("extension Box { static int f(); }", "f", "int f()", "int f()"),
        ("extension int { [mutating] void f(); }", "f", "void f(inout int* this)", "void f(inout int* this)"),
        (
            "extension int { __subscript(uint i) -> float { get; set(v); } }",
            "set",
            *["void set(inout int* this, uint i, float v)"] * 2,
        ),
        (
            "extension int { property float p { get; [nonmutating] set; } }",
            "set",
            *["void set(int this, float newValue)"] * 2,
        ),
    ],
)
def test_slang_conventions(text, name, in_hlsl, in_spirv):
    lines = [signature_line(name, lowered_of(BOX + text, name, abi=abi)) for abi in (direct3d, vulkan)]
    assert lines == [in_hlsl, in_spirv]


@pytest.mark.parametrize(
    ("caller", "this_facts"),
    [
        ("void run(inout Clock c, int n)", ["noalias", "nocapture"]),
        ("void run(inout IClock c, int n)", []),
        ("void run<T : IClock>(inout T c, int n)", []),
    ],
)
def test_an_indirect_call_drops_the_facts_about_this_and_keeps_the_others(caller, this_facts):
    program = program_of(f"""
        interface IClock {{ [mutating] void tick(inout int n); }}
        struct Clock : IClock {{ [mutating] void tick(inout int n) {{}} }}
        {caller} {{ c.tick(n); }}
    """)
    (run,) = program.scope.named("run")
    call = next(placed for placed in walk(run.decl, run.scope) if isinstance(placed[0], nodes.Call))
    this, written = call_site(*call).signature.parameters
    assert this.role is Role.THIS
    assert [fact.name for fact in this.facts] == this_facts
    assert written.has("noalias")


def compiled(variable, path, text, *flags):
    if variable not in os.environ:
        pytest.skip(f"{variable} is not set")
    path.write_text(text)
    return subprocess.run([os.environ[variable], *flags, path], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(("written", "is_pointer", "at_definition", "at_call"), DXC_PARAMETERS)
def test_dxc_agrees(written, is_pointer, at_definition, at_call, tmp_path):
    variable = re.sub(r"\b(in|out|inout) ", "", written)
    text = f"{BOX}static void callee({written}) {{}}\nexport void caller() {{ {variable}; callee(p); }}"
    output = compiled("DXC", tmp_path / "main.hlsl", text, "-T", "lib_6_8", "-fcgl")
    for keyword, attributes in (("define", at_definition), ("call", at_call)):
        parameter = re.search(rf'{keyword} .*\?callee@[^"]*"\((.*)\)', output)[1]
        assert ("*" in parameter) == is_pointer
        assert " ".join(re.findall(r"noalias|nocapture|sret|dereferenceable\(\d+\)", parameter)) == attributes


def test_slangc_agrees(tmp_path):
    text = f"""{BOX}
        extension Box {{ [mutating] void grow(int n) {{ id += n; }} int read() {{ return id; }} }}
        float[2] pair(float x) {{ return {{ x, x }}; }}
        Box copy(Box b, out int n) {{ n = b.id; return b; }}
        RWStructuredBuffer<Box> boxes;
        [numthreads(1, 1, 1)] void main()
        {{
            int n;
            Box b = copy(boxes[0], n);
            b.grow(n);
            boxes[1].size = pair(b.read())[n];
        }}"""
    output = compiled("SLANGC", tmp_path / "main.slang", text, "-target", "hlsl", "-entry", "main", "-stage", "compute")
    for name in ("grow", "read", "pair", "copy"):
        result, parameters = re.search(rf"^(\w+) \w*{name}_0\((.*)\)$", output, re.MULTILINE).groups()
        signature = lowered_of(text, name)
        assert result.removesuffix("_0") == str(signature.result)
        assert ["out " in each for each in parameters.split(",")] == [
            p.passing is Passing.ADDRESS for p in signature.parameters
        ]
