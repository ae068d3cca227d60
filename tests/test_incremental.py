"""After any edits, the incremental result equals a fresh one. Set SEEDS to try more."""

import os
import random
import re
from pathlib import Path

import pytest

from shadels.checks import runner
from shadels.checks.runner import findings_for
from shadels.project.workspace import Workspace
from shadels.semantics.program import program_for
from shadels.syntax import nodes
from shadels.syntax.notes import Inactive
from tests.support import FOLDER

SAMPLES = Path(__file__).parent / "samples"
PROJECTS = [("lighting.slang", "shapes.slang", "sizes.slangh"), ("blur.hlsl", "blur.hlsli")]
FRAGMENTS = [
    *"{}()[];,<>\"#\\\n .=", "/*", "*/", "//", "\r\n", "[unroll]", "[mutating] ", "[zz] ", "TILE", "static ", "out ",
    "\n#if 0\n", "\n#else\n", "\n#endif\n", "\n#undef TILE\n", "\n#define total 1\n", "\n#define WIDE\n", "struct S {",
    "int extra;", "void added() { extra = 1; }", "__LINE__", "REPEAT(", "é😀",
]  # fmt: skip


def opened(texts):
    workspace = Workspace()
    return workspace, {name: workspace.open(os.path.join(FOLDER, name), text) for name, text in texts.items()}


def place(span):
    return span.source.path, span.start, span.end, span.source.line_column(span.start)


def tree(members):
    for declaration in members:
        roots = [declaration]
        if getattr(declaration, "body", None):
            roots.append(declaration.body.block)
        for node in (node for root in roots for node in nodes.descendants(root)):
            yield type(node).__name__, node.first.text, place(node.span)
        if isinstance(declaration, nodes.ContainerDecl):
            yield from tree(declaration.members)
            yield "end"


def analysis(workspace, source):
    findings = [finding.with_spans(place) for finding in findings_for(workspace, source)]
    outline = program_for(workspace, source).outline
    return [*tree(outline.members), *findings, *sorted(place(note.span) for note in outline.notes(Inactive))]


def random_edit(chance, text):
    start = chance.randrange(len(text) + 1)
    words = list(re.finditer(r"\w+", text))
    kind = chance.randrange(6) if words else 0
    if kind < 2:
        return start, start, chance.choice(FRAGMENTS)
    if kind == 2:
        return start, min(len(text), start + chance.choice([1, 1, 3, 40])), ""
    if kind == 3:
        return *chance.choice(words).span(), chance.choice(words)[0]
    if kind == 4:
        end = chance.choice(words).end()
        return end, end, "q"
    line = chance.choice(text.splitlines(keepends=True))
    return (text.index(line), text.index(line) + len(line), "") if chance.random() < 0.5 else (start, start, line)


@pytest.mark.parametrize("names", PROJECTS, ids=lambda names: names[0])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "6"))))
def test_random_edits(names, seed):
    chance = random.Random(seed)
    workspace, sources = opened({name: (SAMPLES / name).read_text(encoding="utf-8") for name in names})
    undo = []
    for _ in range(40):
        # Undoing keeps the text close to valid, where the most is reused.
        if undo and chance.random() < 0.3 + len(undo) / 10:
            name, *edit = undo.pop()
        else:
            name = chance.choice([*names, names[0], names[0]])
            start, end, text = edit = random_edit(chance, sources[name].text)
            undo.append((name, start, start + len(text), sources[name].text[start:end]))
        workspace.edit(sources[name], *edit)
        if chance.random() < 0.8:
            fresh, fresh_sources = opened({name: source.text for name, source in sources.items()})
            for each in names[:2]:
                assert analysis(workspace, sources[each]) == analysis(fresh, fresh_sources[each]), (name, edit)


@pytest.mark.parametrize("names", PROJECTS, ids=lambda names: names[0])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "2"))))
def test_shaders_that_share_headers_are_checked_as_if_alone(names, seed, monkeypatch):
    monkeypatch.setattr(runner, "_UNITS_WORTH_KEEPING", 0)
    chance = random.Random(seed)
    texts = {name: (SAMPLES / name).read_text(encoding="utf-8") for name in names}
    original = texts[names[0]]
    for number in range(20):
        start, end, text = random_edit(chance, original)
        # Macros above the includes give the headers other readings.
        macro = "#define {} {}\n".format(*chance.choices(re.findall(r"[A-Za-z]\w+", texts[names[-1]]), k=2))
        texts[f"{number}{names[0]}"] = chance.choice(["", macro]) + original[:start] + text + original[end:]
    workspace, sources = opened(texts)
    for name in list(texts)[len(names) :]:
        fresh, fresh_sources = opened(texts)
        found, expected = findings_for(workspace, sources[name], True), findings_for(fresh, fresh_sources[name], True)
        assert [each.with_spans(place) for each in found] == [each.with_spans(place) for each in expected], name


def test_an_edit_in_a_body_leaves_all_else_alone():
    workspace, sources = opened({"a.hlsl": "int f() { return 1; }\nint g() { return 2; }"})
    source = sources["a.hlsl"]
    program = program_for(workspace, source)
    first, second = program.outline.members
    blocks = first.body.block, second.body.block
    workspace.edit(source, 17, 18, "10 + 1")
    assert program_for(workspace, source) is program
    assert first.body.block is not blocks[0]
    assert second.body.block is blocks[1]
    assert second.body.block.span.text == "{ return 2; }"


def test_an_edit_outside_a_body_reuses_the_other_declarations():
    workspace, sources = opened({"a.hlsl": "#define N 1\nint f() { return N; }\nint g() { return 2; }"})
    source = sources["a.hlsl"]
    first, second = program_for(workspace, source).outline.members
    workspace.edit(source, 10, 11, "42")
    uses_macro, other = program_for(workspace, source).outline.members
    assert uses_macro is not first
    assert other is second
