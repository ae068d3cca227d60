"""Random renames in real shaders, each held against slangc: the result compiles, or it was refused with a reason.

Set SLANGC to the compiler's path and SHADERS to a folder, which is copied and is also the import root. RENAME_SEED and
RENAME_COUNT choose other samples. Run with `-s` to see the refusals.
"""

import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from shadels.ide.mentions.compiled import identity_of, mentions_in
from shadels.ide.rename.edits import rename
from shadels.ide.rename.refusal import Refusal
from shadels.project.config.settings import Settings
from shadels.project.workspace import Workspace
from shadels.semantics.program import program_for
from shadels.syntax.source import Span

SLANGC, SHADERS = os.environ.get("SLANGC"), os.environ.get("SHADERS")
SEED, COUNT = int(os.environ.get("RENAME_SEED", 1)), int(os.environ.get("RENAME_COUNT", 100))
MOST_FILES_COMPILED = 4
NAMED_BY_THE_LANGUAGE = ("__init", "__subscript", "get", "set", "ref")


class Corpus:
    def __init__(self, root):
        self.root = root
        self.workspace = Workspace([root], Settings(include_dirs=(root,)))
        self._accepted = {}

    def errors(self, path):
        command = [SLANGC, "-no-codegen", "-I", self.root, path]
        finished = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=300)
        return (finished.stderr or "failed") if finished.returncode else ""

    def accepts(self, path):
        if path not in self._accepted:
            self._accepted[path] = path.endswith(".slang") and not self.errors(path)
        return self._accepted[path]

    def errors_after(self, edits, paths):
        originals = {span.source: Path(span.source.path).read_bytes() for span, _ in edits}
        for source in originals:
            text = source.text
            for span, new in reversed([edit for edit in edits if edit.span.source is source]):
                text = text[: span.start] + new + text[span.end :]
            Path(source.path).write_bytes(text.encode())
        found = "".join(map(self.errors, paths))
        for source, content in originals.items():
            Path(source.path).write_bytes(content)
        return found


def names_in(program):
    """One mention of each symbol that the file names and that user code declares."""
    source = program.source
    return list(
        {
            identity_of(each.symbol): each.token
            for mentions in mentions_in(program.scope, None, Span(source, 0, len(source.text)))
            for each in mentions.occurrences
            if each.symbol and not each.symbol.is_builtin and each.token.source is source and not each.token.spelling
            if each.token.text.isidentifier() and each.token.text not in NAMED_BY_THE_LANGUAGE
        }.values()
    )


@pytest.mark.skipif(not (SLANGC and SHADERS), reason="set SLANGC and SHADERS")
def test_random_renames_compile_or_are_refused(tmp_path):
    def others(folder, names):
        return [n for n in names if not (n.endswith((".slang", ".slangh", ".h", ".hlsli")) or Path(folder, n).is_dir())]

    corpus = Corpus(str(shutil.copytree(SHADERS, tmp_path / "shaders", ignore=others)))
    paths, rng = sorted(map(str, Path(corpus.root).rglob("*.slang"))), random.Random(SEED)
    refused, broken, done = [], [], 0
    while done < COUNT:
        path = rng.choice(paths)
        program = program_for(corpus.workspace, corpus.workspace.read(path))
        if not (names := names_in(program)) or not corpus.accepts(path):
            continue
        token, done = rng.choice(names), done + 1
        label = f"{os.path.relpath(path, corpus.root)}:{program.source.line_column(token.start)[0] + 1} {token.text}"
        try:
            edits, _ = rename(program, token.start, f"renamed{done}")
        except Refusal as refusal:
            refused.append(f"{label}: {refusal}")
            continue
        assert token.span in [edit.span for edit in edits], label
        # A use that was missed breaks a file that still has the old name, so those are tried too.
        changed = sorted({edit.span.source.path for edit in edits})
        related = [each for each in paths if token.text in corpus.workspace.read(each).text] if changed[1:] else []
        sample = [path, *rng.sample(changed, len(changed))[:2], *rng.sample(related, len(related))]
        tried = [each for each in list(dict.fromkeys(sample))[:MOST_FILES_COMPILED] if corpus.accepts(each)]
        if errors := corpus.errors_after(edits, tried):
            broken.append(f"{label}: {errors[:500]}")
    print(f"\n{COUNT} renames: {len(refused)} refused, {len(broken)} broken", *refused, *broken, sep="\n")
    assert not broken
    assert len(refused) < 0.05 * COUNT
