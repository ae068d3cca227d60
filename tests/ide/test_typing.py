"""Every prefix of a shader is what some user's file looks like for a moment."""

import pytest

from shadels.ide.completion.providers import completions
from shadels.ide.hover.cursor import hover
from shadels.ide.signature_help import signature_help
from shadels.semantics.program import program_for
from tests.support import program_of

SHADER = """#include "common.h"
#define AREA(n, ...) [unroll(n)] /* twice */ (n * 2)
import a.b;
enum class Mode { Off = 1, On };
struct Box<T> : IBox { T items[2]; float4 p : SV_Position; };
[[vk::binding(0, 1)]] Texture2D<vector<float, 4>> map : register(t0);
[shader("compute"), numthreads(8, AREA(1), 1)]
[RootSignature("CBV(b0)")]
void main([[vk::location(0)]] out uint3 id : SV_DispatchThreadID)
{
    Box<int> box = { { 1, 2 }, float4(1.f, id.xy, 0) };
    [loop] for (int i = 0; i < 2; i++) box.items[i] = i > 0 ? Mode::On : map.Load(int3(id)).x;
    switch (id.x) { case 1: return; }
}
"""


@pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])
@pytest.mark.parametrize("below", ["", "\n[numthreads(1, 1, 1)] void other() {}"])
def test_each_keystroke_gets_well_formed_answers(name, below):
    start = program_of(below, name)
    workspace, source = start.workspace, start.source
    answered = set()
    for index, character in enumerate(SHADER):
        workspace.edit(source, index, index, character)
        program, offset = program_for(workspace, source), index + 1
        found = completions(program, offset)
        assert found.span.start <= offset <= found.span.end
        assert "\n" not in found.span.text
        assert len({item.label for item in found.items}) == len(found.items)
        explained = hover(program, offset)
        assert explained is None or explained.span.holds(source, offset)
        signatures = signature_help(program, offset)
        assert signatures is None or signatures.overloads[signatures.active].label
        answered |= {kind for kind, answer in enumerate((found.items, explained, signatures)) if answer}
    assert answered == {0, 1, 2}
