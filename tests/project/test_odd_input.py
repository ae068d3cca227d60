"""Whatever a file or a setting holds, the answer is a finding and never an exception."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shadels.checks.runner import findings_for
from shadels.project.config.editor_settings import read_editor_settings
from shadels.project.config.files import read_config
from shadels.project.config.formats import FORMATS, SHADELS_KEYS, SHADER_TOOLS_KEYS, SLANGD_KEYS, TOP_LEVEL_KEYS
from shadels.project.config.setting_tables import TableReader
from shadels.syntax.source import Source
from tests.support import FOLDER

OTHER_KEYS = "files name inherits default root hlsl.variants hlsl.fileGroups slang hlsl shadels compiler".split()
KEYS = st.sampled_from([*SHADELS_KEYS, *TOP_LEVEL_KEYS, *SHADER_TOOLS_KEYS, *SLANGD_KEYS, *OTHER_KEYS])
TEXTS = st.sampled_from(["", "A=1", "!", "\\", "[a-", "[z-a]", "${env:}", "~x", "\0", "\ud800"]) | st.text(max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | TEXTS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.dictionaries(KEYS, VALUES, max_size=4))
def test_any_table_of_settings(table):
    for name, read in FORMATS.items():
        read(TableReader(FOLDER, (FOLDER,)), table)
        source = Source(f"{FOLDER}/{name}", json.dumps(table, indent=1))
        assert all(0 <= each.span.start <= len(source.text) for each in read_config(source, (FOLDER,)).findings)
    assert all(map(str, read_editor_settings({**table, "shadels": table}, (FOLDER,)).mistakes))


@pytest.mark.parametrize(
    "name",
    [".", "..", "/", "sub", "sub/", "../" * 99 + "x", "x" * 5000, "a\0b", "C:\\x.h", "//", "Packages//", "/a/b.h/"],
)
@pytest.mark.parametrize("line", ['#include "{}"', 'import "{}";'])
def test_any_name_of_a_file(project, line, name):
    p = project({"sub/x.h": ""})
    source = p.workspace.open(p.path("main.slang"), line.format(name))
    assert [finding.code for finding in findings_for(p.workspace, source)] == ["unresolved-import"]


def test_a_deeply_nested_package_manifest(project):
    p = project({"package.json": "[" * 1_000_000, "a.compute": ""})
    assert p.include("Packages/com.x/a.hlsl", "a.compute") is None
