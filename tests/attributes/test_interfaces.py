"""A project adds attributes and rules in declaration files, with no Python."""

import os

import pytest

from shadels.checks.runner import findings_for
from tests.support import FOLDER, assert_findings, findings_of, program_of

RULES = os.path.join(FOLDER, "rules.slang")
WHOLE_WAVES = """
    attribute_interface IWholeWaves : IThreadGroup
    {
        static const int lanes = 64;
        int wave() { return IWholeWaves::lanes; }
        verify(threadCount() % wave() == 0, code: "whole-waves", at: x,
            message: "{threadCount()} is no multiple of {wave()}");
    }
    extension NumThreadsAttribute : IWholeWaves {}
"""


def with_rules(rules, name="main.slang"):
    return {"name": name, "files": {"rules.slang": rules}, "declarations": (RULES,)}


def messages(text, rules, name="main.slang"):
    return [finding.message for finding in findings_of(text, **with_rules(rules, name))]


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
def test_a_rule_attaches_to_a_built_in_attribute(name):
    assert_findings(
        """
        [numthreads(8, 8, 1)] void whole() {}
        [numthreads(10, 10, 1)] void ragged() {}
        //          ^^ warning whole-waves: 100 is no multiple of 64
        """,
        **with_rules(WHOLE_WAVES, name),
    )


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
def test_a_new_attribute_has_targets_arguments_and_rules(name):
    rules = """
        enum Pass { shadow, opaque }
        __attributeTarget(FuncDecl) __oneOf(pass, Pass, severity: error) __range(order, 0, 9)
        attribute_syntax [Draw(pass: string, order: int = 0)] : DrawAttribute;
        attribute_class DrawAttribute
        {
            verify(pass != "shadow" || order == 0, code: "unordered", severity: hlsl ? error : warning, at: order);
        }
    """
    found = findings_of(
        """
        [Draw("opaque", 3)] void fine() {}
        [Draw("opaqe")] void misspelled() {}
        [Draw("opaque", 10)] void tooLate() {}
        [Draw("shadow", 1)] void ordered() {}
        [Draw("shadow")] static int misplaced;
        [Draw] void bare() {}
        """,
        **with_rules(rules, name),
    )
    assert [(each.span.text, each.severity, each.code) for each in found] == [
        ('"opaqe"', "error", "attribute-argument"),
        ("10", "warning", "attribute-argument"),
        ("1", "error" if name.endswith("hlsl") else "warning", "unordered"),
        ("Draw", "error", "attribute-target"),
        ("Draw", "error", "attribute-arity"),
    ]


@pytest.mark.parametrize("conformance", ["attribute_class TileAttribute : ISized", "extension TileAttribute : ISized"])
def test_defaults_serve_both_kinds_of_conformance(conformance):
    rules = f"""
        attribute_interface ISized
        {{
            param size: int;
            private static const int half = 8;
            static const int most = half * 2;
            static int twice(int n) {{ return n * 2; }}
            int spare();
            int limit()
            {{
                const int all = ISized::twice(ISized::most);
                if (spare() > 0) return all - spare();
                return all;
            }}
            verify(size <= limit(), message: "at most {{limit()}}");
        }}
        __attributeTarget(FuncDecl) attribute_syntax [Tile(size: int)] : TileAttribute;
        {conformance} {{ int spare() {{ return 2; }} }}
    """
    assert messages("[Tile(30)] void a() {} [Tile(31)] void b() {}", rules) == ["at most 30"]
    assert findings_of(rules, "rules.slang") == []


def test_an_override_reaches_the_verifiers_of_a_built_in_interface():
    rules = "extension NumThreadsAttribute { override int limit() { return 256; } }"
    assert messages("[numthreads(32, 16, 1)] void main() {}", rules) == [
        "32 x 16 x 1 is 512 threads, but a group may have at most 256"
    ]


def test_a_rule_reads_the_other_attributes_of_its_target():
    rules = """
        extension WaveSizeAttribute { verify(NumThreadsAttribute.threadCount() % size == 0, message: "ragged"); }
    """
    assert messages("[WaveSize(32)] [numthreads(48, 1, 1)] void main() {}", rules) == ["ragged"]
    assert messages("[WaveSize(32)] void main() {}", rules) == []


def test_a_stage_can_require_a_project_attribute():
    rules = "__attributeTarget(FuncDecl) __requiredBy(pixel) attribute_syntax [Owner(team: string)] : OwnerAttribute;"
    text = '[shader("fragment")] float4 main() : SV_Target { return 0; }'
    assert messages(text, rules) == ["the pixel shader `main` needs `[Owner]`"]


def test_a_target_class_can_be_narrowed():
    rules = """
        __noun("a texture", "textures") __where(like(typeName, "Texture*")) struct TextureVariable : GlobalVariable {}
        __attributeTarget(TextureVariable) attribute_syntax [Streamed] : StreamedAttribute;
    """
    text = "[Streamed] Texture2D albedo; [Streamed] SamplerState smooth;"
    assert messages(text, rules) == ["`Streamed` applies to textures, not to `smooth`"]


@pytest.mark.parametrize("reference", ["lanes", "IWaves::hidden"])
def test_a_static_that_is_out_of_reach_has_no_value(reference):
    rules = f"""
        attribute_interface IWaves : IThreadGroup
        {{
            static const int lanes = 64;
            private static const int hidden = 64;
            verify(x == {reference});
        }}
        extension NumThreadsAttribute : IWaves {{}}
    """
    assert messages("[numthreads(1, 1, 1)] void main() {}", rules) == []


def test_a_value_that_is_not_known_breaks_no_rule():
    assert messages("extern static const int size; [numthreads(size, 1, 1)] void main() {}", WHOLE_WAVES) == []


def test_a_rule_that_never_ends_is_cut_short():
    rules = """
        extension NumThreadsAttribute
        {
            int climb(int n) { return n == 0 ? 0 : climb(n + 1); }
            verify(climb(x) == 0);
        }
    """
    assert messages("[numthreads(1, 1, 1)] void main() {}", rules) == [
        "a rule of `numthreads` did not finish, so it was not checked"
    ]


def test_an_edit_inside_a_method_takes_effect():
    program = program_of("[numthreads(32, 1, 1)] void main() {}", **with_rules(WHOLE_WAVES))
    workspace = program.workspace
    assert [finding.code for finding in findings_for(workspace, program.source)] == ["whole-waves"]
    rules = workspace.read(RULES)
    start = rules.text.index("IWholeWaves::lanes")
    workspace.edit(rules, start, start + len("IWholeWaves::lanes"), "32")
    assert findings_for(workspace, program.source) == []
