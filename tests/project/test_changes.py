"""Changes on disk, found by looking, with no word from an editor."""

import pytest

MAIN = "[numthreads(1, 1, 1)] void main() {}"


def test_a_changed_file_is_read_again(project):
    p = project({"a.slang": "int a;"})
    source = p.source("a.slang")
    assert p.change({"a.slang": "int b;"})
    assert source.text == "int b;"
    assert not p.change({})


def test_an_open_buffer_is_kept_until_it_is_closed(project):
    p = project({"a.slang": "saved"})
    source = p.workspace.open(p.path("a.slang"), "unsaved")
    p.change({"a.slang": "switched"})
    assert source.text == "unsaved"
    p.workspace.close(source.path)
    assert source.text == "switched"


@pytest.mark.parametrize("place", ["src/lib.slang", "lib.slang", "far/away/lib.slang"])
def test_a_module_comes_and_goes(project, place):
    p = project({"src/main.slang": ""})
    assert p.module(["lib"], "src/main.slang") is None
    assert p.change({place: ""})
    assert p.module(["lib"], "src/main.slang") == place
    assert p.change({place: None})
    assert p.module(["lib"], "src/main.slang") is None


def test_a_file_that_becomes_readable(project):
    p = project({"main.slang": "", "lib.slang": b"\0\1"})
    assert p.module(["lib"], "main.slang") is None
    assert p.change({"lib.slang": "int x;"})
    assert p.module(["lib"], "main.slang") == "lib.slang"


def test_files_of_no_interest_change_nothing(project):
    p = project({"shadels.toml": "", "main.slang": "", "far/lib.slang": ""})
    assert p.module(["lib"], "main.slang") == "far/lib.slang"
    assert not p.change({".main.slang.swp": "", "far/notes.txt": ""})


def test_configuration_comes_changes_and_goes(project):
    p = project({"src/a.hlsl": MAIN})
    assert p.defines("src/a.hlsl") == {}
    for toml, defines in [('defines = ["A"]', {"A": "1"}), ('defines = ["B"]', {"B": "1"}), (None, {})]:
        assert p.change({"shadels.toml": toml})
        assert p.defines("src/a.hlsl") == defines


def test_a_configured_folder_appears(project):
    p = project({"shadels.toml": 'includeDirs = ["build/gen"]'})
    assert len(p.workspace.configuration_findings()) == 1
    p.change({"build/gen/x.h": ""})
    assert p.workspace.configuration_findings() == []


@pytest.mark.parametrize("includer", ["inc/main.hlsl", "far/main.hlsl"])
def test_a_header_gains_an_includer(project, includer):
    p = project({"inc/x.hlsli": "", includer: MAIN})
    p.workspace.open(p.path("inc/x.hlsli"), "")
    assert p.name(p.context("inc/x.hlsli").root) == "inc/x.hlsli"
    assert p.change({includer: '#include "x.hlsli"\n' + MAIN})
    assert p.name(p.context("inc/x.hlsli").root) == includer


def test_a_changed_gitignore_changes_the_index(project):
    p = project({".gitignore": "", "gen/a.slang": ""})
    assert p.workspace.shader_files() == [p.path("gen/a.slang")]
    p.change({".gitignore": "gen/"})
    assert p.workspace.shader_files() == []


def test_a_link_that_is_pointed_elsewhere(project, tmp_path):
    p = project({"v1/x.h": "one", "v2/x.h": "two"})
    (tmp_path / "sdk").symlink_to("v1")
    assert p.source("sdk/x.h").text == "one"
    (tmp_path / "sdk").unlink()
    (tmp_path / "sdk").symlink_to("v2")
    assert p.change({})
    assert (p.source("sdk/x.h").text, p.source("v1/x.h").text) == ("two", "one")


def test_a_new_file_needs_no_new_scan(project, monkeypatch):
    p = project({"a/main.slang": "", "b/other.slang": ""})
    assert p.module(["lib"], "a/main.slang") is None
    monkeypatch.setattr("shadels.project.finding.indexing.FileIndex", None)
    p.change({"b/lib.slang": ""})
    assert p.module(["lib"], "a/main.slang") == "b/lib.slang"
