import os
import threading

from shadels.project.finding import index, indexing
from shadels.project.finding.roots import Root


def listed(p, folder="."):
    root = Root(os.path.normpath(p.path(folder)))
    return sorted(os.path.relpath(path, p.folder) for path in p.workspace.shaders_under(root))


def test_gitignore_is_honoured_at_every_level(project):
    p = project(
        {
            ".git/info/exclude": "mine.hlsl",
            ".gitignore": "build/\n*.gen.hlsl\n!keep.gen.hlsl\nbad\\",
            "src/.gitignore": "/local.hlsl\n!again.gen.hlsl",
            **dict.fromkeys(["build/a.hlsl", "b.gen.hlsl", "src/c.gen.hlsl", "src/local.hlsl", "mine.hlsl"], ""),
            **dict.fromkeys(["keep.gen.hlsl", "src/again.gen.hlsl", "src/sub/local.hlsl"], ""),
        }
    )
    assert listed(p) == ["keep.gen.hlsl", "src/again.gen.hlsl", "src/sub/local.hlsl"]
    assert listed(p, "src") == ["src/again.gen.hlsl", "src/sub/local.hlsl"]
    assert listed(p, "build") == ["build/a.hlsl"]


def test_links_are_followed_once_and_loops_end(project, tmp_path):
    p = project({"root/z/a.slang": "", "shared/b.slang": "", "unrelated/c.slang": ""})
    for link, target in {"z/loop": "root", "alias": "root/z", "lib": "shared", "lib2": "shared", "up": "."}.items():
        (tmp_path / "root" / link).symlink_to(tmp_path / target)
    (tmp_path / "root/self").symlink_to(tmp_path / "root/self")
    assert listed(p, "root") == ["root/lib/b.slang", "root/z/a.slang"]


def test_stage_extensions_count_only_with_a_dialect(project):
    toml = '[[overrides]]\nfiles = "hlsl/"\ndialect = "hlsl"'
    p = project({"shadels.toml": toml, "glsl/a.vert": "", "hlsl/a.vert": "", "hlsl/engine.h": ""})
    assert listed(p) == ["hlsl/a.vert"]


def test_a_lone_files_folder_gets_only_a_short_scan(project, monkeypatch):
    monkeypatch.setattr(index, "MAX_FOLDERS_OF_A_GUESS", 2)
    p = project({"a/near.slang": "", "a/b/far.slang": ""})
    assert index.FileIndex(Root(str(p.folder), guessed=True)).files == [p.path("a/near.slang")]


def test_a_slow_scan_is_not_waited_for_and_its_answers_are_put_right(project, monkeypatch):
    monkeypatch.setattr(indexing, "PATIENCE_SECONDS", 0)
    may_go_on, has_finished = threading.Event(), threading.Event()

    class Observer:
        def scanned(self, root, folders):
            may_go_on.wait()

        def finished(self, root):
            has_finished.set()

    p = project({"a/main.slang": "", "b/lib.slang": ""})
    p.workspace.indexes.observer = Observer()
    assert p.module(["lib"], "a/main.slang") is None
    may_go_on.set()
    has_finished.wait()
    assert p.workspace.index_arrived()
    assert p.module(["lib"], "a/main.slang") == "b/lib.slang"
