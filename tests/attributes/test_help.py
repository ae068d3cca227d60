"""What editors are told about attributes."""

import pytest

from shadels.attributes.help import argument_choices, first_shader_model, fitting_declarations, summary
from shadels.semantics.attributes.uses import attributes_of
from shadels.semantics.cursor import path_at
from shadels.syntax import nodes
from tests.support import at_cursor


def target_at(text, name, **options):
    program, offset = at_cursor(text, name, **options)
    path = path_at(program, program.source, offset)
    return next(placed for placed in reversed(path) if isinstance(placed[0], (nodes.Decl, nodes.Stmt)))


def fitting(text, name="a.slang", **options):
    return {declaration.name for declaration in fitting_declarations(*target_at(text, name, **options))}


def last_use(text, name="a.slang"):
    return attributes_of(*target_at(text, name))[-1]


def test_only_loop_attributes_fit_a_loop():
    loop = "void f() { f$0or (;;) {} }"
    assert fitting(loop, "a.hlsl", profile="lib_6_8") == {"unroll", "loop", "fastopt", "allow_uav_condition"}
    assert fitting(loop) == {"unroll", "loop", "fastopt", "allow_uav_condition", "ForceUnroll", "MaxIters"}


def test_what_would_repeat_or_conflict_does_not_fit():
    assert fitting("void f() { [loop] f$0or (;;) {} }") == {"fastopt", "allow_uav_condition", "MaxIters"}


def test_the_attributes_of_other_stages_do_not_fit():
    names = fitting('[shader("pixel")] float4 ma$0in() : SV_Target { return 0; }', "a.hlsl")
    assert {"earlydepthstencil", "RootSignature"} <= names
    assert not names & {"numthreads", "domain", "NodeLaunch", "shader"}


def test_user_attributes_fit_and_internal_ones_do_not():
    names = fitting("[__AttributeUsage(_AttributeTargets.Struct)] struct TagAttribute {}; struct $0S {};")
    assert "Tag" in names and "__NonCopyableType" not in names


def test_with_no_target_all_that_the_compiler_knows_is_offered():
    program, _ = at_cursor("$0")
    names = {declaration.name for declaration in fitting_declarations(None, program.scope)}
    assert {"unroll", "numthreads"} <= names and "NodeLaunch" not in names


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[shader("mesh")] [outputtopology("")] void ma$0in() {}', {"line", "triangle"}),
        ('[shader("hull")] [outputtopology("")] void ma$0in() {}', {"point", "line", "triangle_cw", "triangle_ccw"}),
        ('void f(out float e[3] : SV_TessFactor) {} [patchconstantfunc("")] void ma$0in() {}', {"f"}),
        ("struct R {}; void f(NodeOutput<R> a, int n, [MaxRecordsSharedWith(x)] NodeOutput<R> $0b) {}", {"a"}),
    ],
)
def test_choices_depend_on_the_surroundings(text, words):
    use = last_use(text, "a.hlsl")
    assert {choice.word for choice in argument_choices(use, use.declaration.parameters[0])} == words


def test_a_summary_has_evaluated_values():
    assert summary(last_use("static const int n = 8; [numthreads(n, n)] void ma$0in() {}")) == "8 x 8 x 1 = 64 threads"
    assert summary(last_use("[numthreads(UNKNOWN)] void ma$0in() {}")) is None


def test_the_first_shader_model():
    assert first_shader_model(last_use("[WaveSize(32)] void ma$0in() {}", "a.hlsl").declaration) == "6.6"
