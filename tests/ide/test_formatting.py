import shutil
import sys
from textwrap import dedent

import pytest

from shadels.ide.document.formatting import Style, format_edits
from shadels.project.programs import ProgramError
from shadels.project.workspace import Workspace
from shadels.syntax.source import Span

CLANG_FORMAT = shutil.which("clang-format") or shutil.which("clang-format", path=f"{sys.prefix}/bin")
needs_clang_format = pytest.mark.skipif(not CLANG_FORMAT, reason="clang-format is not installed")


@pytest.fixture
def formatted(tmp_path):
    def format(text, name="main.slang", only=None, **style):
        workspace = Workspace([str(tmp_path)])
        source = workspace.open(str(tmp_path / name), text)
        start, end = (text.index(only), text.index(only) + len(only)) if only else (0, len(text))
        edits = format_edits(workspace, Span(source, start, end), Style(**{"program": CLANG_FORMAT, **style}))
        for (_, start, end), new in reversed(edits):
            text = text[:start] + new + text[end:]
        return text

    return format


@needs_clang_format
def test_lays_out_code_and_leaves_attributes_and_semantics(formatted):
    text = dedent("""\
        cbuffer C : register( b0 ) { float4x4 m; }
        struct V {
        float4 position : SV_Position;
          [[vk::location( 0 )]] float2 uv     : TEXCOORD0;
        };
          [numthreads(8,8,1)]
        [shader("compute")]
        void main(uint3 id:SV_DispatchThreadID){
        [unroll]
        for(int i=0;i<2;i++){a[i]=i>0?x:y;} // é
        }
    """)
    assert formatted(text, "main.hlsl") == dedent("""\
        cbuffer C : register( b0 )
        {
            float4x4 m;
        }
        struct V
        {
            float4 position : SV_Position;
            [[vk::location( 0 )]] float2 uv     : TEXCOORD0;
        };
        [numthreads(8,8,1)]
        [shader("compute")]
        void main(uint3 id:SV_DispatchThreadID)
        {
            [unroll]
            for (int i = 0; i < 2; i++)
            {
                a[i] = i > 0 ? x : y;
            } // é
        }
    """)


@needs_clang_format
def test_well_formatted_slang_stays_as_it_is(formatted):
    text = dedent("""\
        module shapes;
        import z.last;
        import a.first;

        public interface IShape
        {
            associatedtype Unit : IFloat;
            public float area();
        }

        public struct Box<T : IShape, let N : int> : IShape
        {
            private T items[N];
            property count : int
            {
                get
                {
                    return N;
                }
            }
        }

        extension<T> Box<T, 1> : IOther
        {
            func twice(x: int) -> int
            {
                let y: float = 1.0.xxx.x;
                let f = (int a) => a + 1;
                return x;
            }
        }

        float total<T>(T shape) where T : IShape
        {
            return shape.area();
        }
    """)
    assert formatted(text) == text


@needs_clang_format
def test_a_style_that_changes_tokens_only_changes_space(formatted, tmp_path):
    style = "BasedOnStyle: LLVM\nIndentWidth: 3\nInsertBraces: true\nFixNamespaceComments: true\nColumnLimit: 30\n"
    (tmp_path / ".clang-format").write_text(style)
    text = '#include "b.h"\n#include "a.h"\n'
    text += 'namespace n {\nvoid f() {\nif (a - -b)\nprint("a long string that will not fit");\n}\n}\n'
    result = formatted(text)
    assert "".join(result.split()) == "".join(text.split())
    assert "\n   if (a - -b)" in result


@needs_clang_format
def test_a_range_and_line_ends_and_tabs(formatted):
    text = "void f()\r\n{\r\nint  a;\r\n}\r\nvoid g()\r\n{\r\nint  b;int c;\r\n}\r\n"
    assert formatted(text, only="int  b;", uses_tabs=True) == text.replace("int  b;int", "\tint b;\r\n\tint")


@needs_clang_format
def test_a_broken_style_is_reported(formatted):
    with pytest.raises(ProgramError, match="clang-format failed"):
        formatted("int a;", style="Nonsense")


def test_only_the_users_own_clang_format_is_run(formatted, tmp_path):
    inside = tmp_path / "clang-format"
    inside.write_text("")
    inside.chmod(0o755)
    for program, reason in (
        (inside, "inside the workspace"),
        ("python3", "must name"),
        ("clang-format-0", "cannot find"),
    ):
        with pytest.raises(ProgramError, match=reason):
            formatted("int a;", program=str(program))
