import codecs
import os
import subprocess

import pytest

from shadels import __version__
from shadels.cli.batch import FILES_PER_WORKER, check_files
from shadels.project.workspace import Workspace

CLEAN = "[numthreads(1, 1, 1)] void main() {}\n"
WARNING = "[numthread(1, 1, 1)] void main() {}\n"
ERROR = "import missing;\n"


@pytest.mark.parametrize(("text", "status"), [(CLEAN, 0), (WARNING, 0), (ERROR, 1)])
def test_only_errors_fail(shadels, text, status):
    shadels.write({"a.slang": text})
    assert shadels("check", "a.slang").returncode == status


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "COMMAND"),
        (["chekc"], "chekc"),
        (["check", "gone.slang"], "no such file or folder: gone.slang"),
        (["check", "--nope"], "--nope"),
        (["check", "-T", "banana"], "a profile such as"),
        (["check", "-D", "=1"], "`NAME` or `NAME=value`"),
        (["check", "--fix", "--diff"], "not allowed"),
        (["check", "--variant", "high"], "variant `high`"),
    ],
)
def test_cannot_run(shadels, arguments, words):
    shadels.write({"a.slang": CLEAN})
    done = shadels(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_a_path_that_looks_like_a_flag(shadels):
    shadels.write({"-a.slang": ERROR})
    assert shadels.found("--", "-a.slang") == [("-a.slang", 1, "error", "unresolved-import")]


def test_output_that_cannot_be_written(shadels):
    shadels.write({"a.slang": CLEAN})
    with open(shadels.folder / "a.slang") as read_only:
        done = shadels("check", capture_output=False, stdout=read_only, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_version(shadels):
    assert shadels("--version").stdout == f"shadels {__version__}\n"


@pytest.mark.parametrize("flags", [["-Iinc", "-DSIZE=8"], ["-I", "inc", "-D", "SIZE=8"]])
def test_flags_joined_or_apart_and_on_either_side_of_the_path(shadels, flags):
    shadels.write({"src/a.hlsl": '#include "x.h"\n[numthreads(SIZE, 1, 1)] void main() {}', "inc/x.h": ""})
    assert shadels.found("--exact", "src/a.hlsl", *flags) == []
    assert ("src/a.hlsl", 1, "error", "unresolved-import") in shadels.found("--exact", "src/a.hlsl")


def test_a_folder_leaves_out_what_is_ignored_or_excluded(shadels):
    shaders = dict.fromkeys(["a.slang", "build/b.slang", "vendor/c.slang", "d.txt"], ERROR)
    shadels.write({**shaders, ".gitignore": "build/", "shadels.toml": 'exclude = ["vendor"]'})
    assert shadels.found() == [("a.slang", 1, "error", "unresolved-import")]
    assert [path for path, *_ in shadels.found("build/b.slang", "vendor/c.slang")] == ["build/b.slang"]


def test_language_takes_in_files_named_for_their_stage(shadels):
    shadels.write({"a.vert": '#include "gone.h"'})
    assert shadels.found(".") == []
    assert shadels.found("--language", "hlsl", ".") == [("a.vert", 1, "error", "unresolved-import")]


def test_a_variant_is_chosen_by_flag(shadels):
    shadels.write({"a.slang": f"#ifdef HIGH\n{ERROR}#endif", "shadels.toml": '[variants.high]\ndefines = ["HIGH"]'})
    assert (shadels.found(), len(shadels.found("--variant", "high"))) == ([], 1)


def test_a_mistake_in_the_configuration_is_reported_and_checking_goes_on(shadels):
    shadels.write({"a.slang": WARNING, "shadels.toml": 'exact = true\nprofile = "banana"'})
    assert shadels.found() == [
        ("a.slang", 1, "warning", "unknown-attribute"),
        ("shadels.toml", 2, "error", "configuration"),
    ]


def test_a_broken_header_fails_its_includer(shadels):
    shadels.write({"a.hlsl": '#include "x.h"\n' + CLEAN, "x.h": "int y;\nint x = ;"})
    assert shadels.found("a.hlsl") == [("x.h", 2, "error", "syntax")]


def test_several_processes_give_the_same_and_a_headers_finding_once(shadels):
    shaders = {f"s{number:02}.hlsl": '#include "x.hlsli"\n' + WARNING for number in range(2 * FILES_PER_WORKER)}
    shadels.write({**shaders, "x.hlsli": "int x = ;"})
    found = shadels.found("--jobs", "2")
    assert found == shadels.found("--jobs", "1")
    assert [path for path, *_ in found] == [*shaders, "x.hlsli"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("latin-1"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_the_same_findings_however_a_file_is_saved(shadels, save):
    text = "#define N 1 // côté\n/* é */ [numthread(N, 1, 1)] void main() {}\nimport missing;\n"
    shadels.write({"a.slang": text, "mes données/à b.slang": save(text)})
    rows = [{**row, "path": "", "message": ""} for row in shadels.rows()]
    assert len(rows) == 4
    assert rows[:2] == rows[2:]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_files_that_cannot_be_read_cost_only_themselves(shadels):
    shadels.write({"a.slang": b"\0\1\2", "d.slang": '#include "b.slang"'})
    os.mkfifo(shadels.folder / "b.slang")
    (shadels.folder / "c.slang").symlink_to("nowhere")
    messages = [row["message"] for row in shadels.rows()]
    for message, words in zip(messages, ["binary", "a pipe", "no such file", "cannot read `b.slang`"], strict=True):
        assert words in message


def test_a_file_deleted_after_it_was_listed(tmp_path):
    [report] = check_files(Workspace([str(tmp_path)]), [str(tmp_path / "gone.slang")], jobs=1)
    assert (report.code, report.message) == ("unreadable-file", "cannot read this file: no such file or directory")


def test_a_fault_costs_one_file(shadels, monkeypatch):
    monkeypatch.setattr("shadels.cli.batch.findings_for", lambda *_, **__: 1 / 0)
    shadels.write({"a.slang": CLEAN, "b.slang": CLEAN})
    reports = check_files(Workspace(), [str(shadels.folder / name) for name in ("a.slang", "b.slang")], jobs=1)
    assert [report.code for report in reports] == ["internal-error"] * 2


def test_check_imports_nothing_that_it_has_no_use_for(shadels):
    shadels.write({"a.slang": CLEAN})
    # This fills the disk cache.
    shadels("check", "a.slang")
    imported = shadels("check", "a.slang", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "shadels.cli.batch" in imported
    unneeded = "pygls", "pathspec", "json5", "tqdm", "multiprocessing", "shutil", "lark.load_grammar"
    assert [name for name in unneeded if name in imported] == []


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_progress_shows_on_a_terminal_only(shadels):
    import termios

    shadels.write({f"s{number}.slang": CLEAN for number in range(FILES_PER_WORKER)})
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    shadels("check", capture_output=False, stdout=subprocess.DEVNULL, stderr=theirs)
    assert f"0/{FILES_PER_WORKER}".encode() in os.read(ours, 4096)
    assert shadels("check").stderr == ""
