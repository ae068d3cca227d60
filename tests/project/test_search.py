import pytest

from shadels.project.workspace import Workspace

MAIN = "[numthreads(1, 1, 1)] void main() {}"


def test_the_includers_folder_comes_before_the_include_folders(project, tmp_path):
    p = project({"a/main.hlsl": MAIN, "a/x.h": "", "inc/x.h": ""}, include_dirs=(str(tmp_path / "inc"),))
    assert p.include("x.h", "a/main.hlsl") == "a/x.h"
    assert p.include("x.h", "a/main.hlsl", angled=True) == "inc/x.h"


def test_an_import_root_above_the_file_needs_no_index(project, monkeypatch):
    monkeypatch.setattr("shadels.project.finding.indexing.FileIndex", None)
    p = project({"src/Scene/Scene.slang": "", "src/Utils/Math.slang": ""})
    assert p.module(["Utils", "Math"], "src/Scene/Scene.slang") == "src/Utils/Math.slang"


def test_an_import_root_elsewhere_is_inferred(project):
    p = project({"passes/blur.slang": "", "engine/Utils/Math.slang": "", "other/Math.slang": ""})
    assert p.module(["Utils", "Math"], "passes/blur.slang") == "engine/Utils/Math.slang"
    assert p.module(["tils", "Math"], "passes/blur.slang") is None


def test_the_nearest_of_several_wins(project):
    p = project({"one/inc/x.h": "", "two/inc/x.h": "", "two/deep/er/x.h": "", "two/src/main.hlsl": MAIN})
    assert p.include("x.h", "two/src/main.hlsl") == "two/inc/x.h"


@pytest.mark.parametrize("name", [["lib", "my_math"], "lib/my-math", "lib/my-math.slang", "lib\\my-math.slang"])
def test_spellings_of_a_module(project, name):
    p = project({"main.slang": "", "lib/my-math.slang": ""}, exact=True)
    assert p.module(name, "main.slang") == "lib/my-math.slang"


def test_backslashes_and_another_letter_case(project):
    p = project({"src/main.hlsl": MAIN, "Shared/Common.hlsli": ""})
    assert p.include("..\\shared\\COMMON.hlsli", "src/main.hlsl") == "Shared/Common.hlsli"


@pytest.mark.parametrize("flags", [{"exact": True}, {"infer_paths": False}])
def test_inference_can_be_turned_off(project, flags):
    p = project({"src/main.hlsl": MAIN, "x.h": ""}, **flags)
    assert p.include("x.h", "src/main.hlsl") is None


def test_dxc_looks_beside_every_includer_above(project):
    p = project({"main.hlsl": '#include "sub/a.h"\n' + MAIN, "sub/a.h": '#include "b.h"', "b.h": ""}, exact=True)
    assert p.source("b.h") in p.workspace.outline(*p.context("main.hlsl")).sources()


def test_the_longest_virtual_prefix_wins(project, tmp_path):
    folders = {"/Game": str(tmp_path / "a"), "/Game/Fx/": str(tmp_path / "b")}
    p = project({"main.hlsl": MAIN, "a/Fx/x.h": "", "b/x.h": ""}, virtual_dirs=folders, exact=True)
    assert p.include("/Game/Fx/x.h", "main.hlsl") == "b/x.h"
    assert p.include("/Gamer/x.h", "main.hlsl") is None


def test_unsaved_buffers_find_each_other(tmp_path):
    workspace = Workspace([str(tmp_path)])
    main = workspace.open("untitled:Untitled-1", "import lib.math;", "slang")
    options = workspace.contexts(main)[0].options
    assert workspace.find_module(["lib", "math"], main, options) is None
    math = workspace.open(str(tmp_path / "nowhere/lib/math.slang"), "")
    assert workspace.find_module(["lib", "math"], main, options) is math
    workspace.close(math.path)
    assert workspace.find_module(["lib", "math"], main, options) is None


def test_a_file_reached_through_a_link_is_the_open_buffer(project, tmp_path):
    p = project({"real/x.h": "saved", "main.hlsl": MAIN})
    (tmp_path / "link").symlink_to(tmp_path / "real")
    p.workspace.open(p.path("real/x.h"), "unsaved")
    assert p.source("link/x.h").text == "unsaved"


def test_a_lone_file_finds_its_project_by_the_marker(project):
    p = project({"repo/.git/HEAD": "", "repo/a/main.slang": "", "repo/b/lib.slang": "", "outside/far.slang": ""})
    p.workspace.set_roots([])
    assert p.module(["lib"], "repo/a/main.slang") == "repo/b/lib.slang"
    assert p.module(["far"], "repo/a/main.slang") is None


def test_other_roots_are_searched_last(project):
    p = project({"game/main.slang": "", "game/x/own.slang": "", "engine/own.slang": "", "engine/y/lib.slang": ""})
    p.workspace.set_roots([p.path("engine"), p.path("game")])
    assert p.module(["own"], "game/main.slang") == "game/x/own.slang"
    assert p.module(["lib"], "game/main.slang") == "engine/y/lib.slang"
