"""Any text at all gets findings that lie inside it, and never a fault. Set EXAMPLES to try more."""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from shadels.syntax import words
from shadels.syntax.source import Source
from shadels.syntax.tokens import FIXED_TERMINALS
from tests.support import findings_of

EXAMPLES = settings(max_examples=int(os.environ.get("EXAMPLES", "150")), deadline=None, derandomize=True)
VOCABULARY = sorted(
    {
        *FIXED_TERMINALS,
        *(word for table in (words.KEYWORDS, words.MODIFIERS) for each in table.values() for word in each),
    }
)
COMMON = [*"(){}[];,<>=\n:.", "a", "T", "int", "void", "MACRO", "M", "1", '"s"', '"', "/*", "operator", "unroll"]
DIRECTIVES = ["define M", "define M(a, ...)", "if", "ifdef", "elif", "else", "endif", "undef", "include", "pragma once"]
PIECES = st.sampled_from(COMMON) | st.sampled_from(VOCABULARY) | st.sampled_from([f"\n#{d}" for d in DIRECTIVES])
FRAMES = [
    "{}",
    "void f() {{ {} }}",
    "struct S {{ {} }};",
    "#define M(a) {}\nM(M(1)) x;",
    "#if {}\n#endif",
    "[{}] void f();",
]
ROOT_SIGNATURE = [*"(),=|", "CBV", "SRV", "DescriptorTable", "StaticSampler", "b0", "t1", "space", "flags", "1", "-2.f"]
LINES = st.text("a\r\n", max_size=8)


def assert_inside(text, name):
    for finding in findings_of(text, name):
        assert 0 <= finding.span.start <= finding.span.end <= len(finding.span.source.text)


@EXAMPLES
@given(st.lists(PIECES, max_size=30), st.sampled_from(FRAMES), st.sampled_from(["a.slang", "a.hlsl"]))
def test_token_soup(pieces, frame, name):
    assert_inside(frame.format(" ".join(pieces)), name)


@EXAMPLES
@given(st.text(max_size=40), st.sampled_from(FRAMES))
def test_any_characters(text, frame):
    assert_inside(frame.format(text), "a.hlsl")


@EXAMPLES
@given(st.lists(st.sampled_from(ROOT_SIGNATURE), max_size=20))
def test_root_signature_soup(pieces):
    assert_inside(f'[RootSignature("{" ".join(pieces)}")] [numthreads(1, 1, 1)] void main() {{}}', "a.hlsl")


@EXAMPLES
@given(LINES, st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12), LINES)))
def test_the_line_index_follows_edits(text, edits):
    source = Source("a", text)
    for *ends, replacement in edits:
        source.edit(*sorted(min(end, len(source.text)) for end in ends), replacement)
        fresh = Source("a", source.text)
        assert all(source.line_column(at) == fresh.line_column(at) for at in range(len(source.text) + 1))
