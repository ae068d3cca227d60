"""Each declared attribute is accepted on each of its targets and refused on another.

With SLANGC set to the path of slangc, the same shaders go through the real compiler, which must agree.
"""

import os
import re
import subprocess

import pytest

from shadels.attributes.declaration_files import declaration_mistakes
from shadels.semantics.attributes.catalog import standard_catalog
from shadels.syntax.options import Dialect
from tests.attributes.samples import samples
from tests.support import findings_of

SLANG_SAMPLES = list(samples(Dialect.SLANG))
WORK_GRAPHS = "struct NodeOutputArray<T> {}"
SLANGC = os.environ.get("SLANGC")


def _findings(sample, imports=""):
    target = "spirv" if sample.name.startswith("vk::") else None
    found = findings_of(
        imports + sample.text, f"main.{sample.dialect}", {"workgraph.slang": WORK_GRAPHS}, target=target
    )
    return [(finding.code, finding.severity) for finding in found]


@pytest.mark.parametrize("sample", [*SLANG_SAMPLES, *samples(Dialect.HLSL)], ids=str)
def test_fits_only_its_targets(sample):
    needs_module = sample.dialect is Dialect.SLANG and sample.target != "ModuleDecl"
    codes = {code for code, _ in _findings(sample, "import workgraph; " * needs_module)}
    # A sample has one attribute, so it lacks the others of its stage.
    codes -= {"attribute-missing", *["unknown-attribute"] * (sample.name == "deprecated")}
    assert codes == (set() if sample.fits else {"attribute-target"})


@pytest.mark.skipif(not SLANGC, reason="set SLANGC to the path of slangc")
@pytest.mark.parametrize("sample", SLANG_SAMPLES, ids=str)
def test_slangc_agrees(sample, tmp_path):
    (tmp_path / "main.slang").write_text(sample.text)
    command = [os.path.expanduser(SLANGC), "-enable-machine-readable-diagnostics", "-no-codegen", "main.slang"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120).stderr
    theirs = re.findall(r"(?m)^E(\d+)\t(warning|error)\t", output)
    ours = _findings(sample)
    assert any(severity == "error" for _, severity in ours) == any(severity == "error" for _, severity in theirs), (
        output
    )
    assert (("unknown-attribute", "warning") in ours) == (("31000", "warning") in theirs), output


@pytest.mark.parametrize("dialect", Dialect)
def test_the_standard_declarations_have_no_mistakes(dialect):
    catalog = standard_catalog(dialect)
    assert [problem for entry in catalog.standard.all_entries() for problem in entry.parsed.problems] == []
    assert [finding.message for finding in declaration_mistakes(catalog, catalog.standard)] == []


@pytest.mark.parametrize("dialect", Dialect)
def test_each_has_a_doc_comment_and_a_name_of_its_own(dialect):
    declarations = standard_catalog(dialect).every_declaration
    assert [each.name for each in declarations if not each.doc] == []
    assert len({each.name for each in declarations}) == len(declarations)
