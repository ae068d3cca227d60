"""The shaders in examples/ show the findings that their comments promise."""

from pathlib import Path

import pytest

from shadels.checks.runner import findings_for
from shadels.project.workspace import Workspace

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("engine.slang", []),
        ("house_rules.slang", []),
        ("shaders/blur.slang", ["unknown-attribute", "attribute-argument", "whole-waves", "attribute-stage"]),
        ("shaders/glass.slang", ["attribute-argument", "attribute-argument"]),
        ("shaders/terrain.hlsl", ["attribute-conflict", "attribute-argument", "attribute-missing"]),
    ],
)
def test_example(name, codes):
    workspace = Workspace([str(EXAMPLES)])
    assert [finding.code for finding in findings_for(workspace, workspace.read(str(EXAMPLES / name)))] == codes
