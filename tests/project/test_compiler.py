import pytest

from shadels.project.compiler import messages_in
from shadels.project.compiler_command import command_for
from shadels.project.programs import ProgramError


@pytest.fixture
def command(project, tmp_path, monkeypatch):
    """The arguments for one file under `work/`, with the test's folder left out."""

    def arguments(name, files, **compiler):
        p = project({"bin/slangc": "", "bin/dxc": "", "bin/python": "", **files})
        for program in (tmp_path / "bin").iterdir():
            program.chmod(0o755)
        monkeypatch.setenv("PATH", p.path("bin"))
        p.workspace.set_roots([p.path("work")])
        p.workspace.set_editor_settings({"shadels": {"compiler": {"onSave": True, **compiler}}})
        found = command_for(p.workspace, p.source(name))
        return found and [argument.replace(f"{tmp_path}/", "") for argument in found.arguments]

    return arguments


def test_dxc_gets_the_settings_and_the_inferred_folders(command):
    toml = 'profile = "cs_6_6"\nentry = "run"\ntarget = "spirv"\nhlslVersion = 2018\ndefines = ["A=x y"]'
    files = {"work/shadels.toml": toml, "work/a.hlsl": "#include <lib/x.h>", "work/sdk/lib/x.h": ""}
    assert command("work/a.hlsl", files) == [
        *("bin/dxc", "-Iwork/sdk", "-DA=x y", "-T", "cs_6_6", "-E", "run", "-HV", "2018", "-spirv"),
        *("-Fo", "shader.out", "work/a.hlsl"),
    ]


def test_a_workspace_cannot_slip_in_flags(command):
    toml = """
        entry = "-o out"
        profile = "-o"
        target = "executable"
        defines = ["-o", "A=1 -o out"]
        includeDirs = ["-o"]
    """
    assert command("work/-o.slang", {"work/shadels.toml": toml, "work/-o.slang": ""}) == [
        *("bin/slangc", "-Iwork/-o", "-DA=1 -o out", "-no-codegen", "-lang", "slang", "work/-o.slang")
    ]


@pytest.mark.parametrize(
    ("program", "words"), [("python", "called `slangc`"), ("./slangc", "absolute path"), ("slangc-2", "cannot find")]
)
def test_programs_that_are_refused(command, program, words):
    with pytest.raises(ProgramError, match=words):
        command("work/a.slang", {"work/a.slang": ""}, slangc=program)


@pytest.mark.parametrize("name", ["work/a.compute", "work/a.usf", "work/a.fx", "work/a.hlsli"])
def test_files_that_need_an_engine_or_an_includer_are_not_compiled(command, name):
    assert command(name, {name: ""}) is None


@pytest.mark.parametrize(
    ("printed", "message"),
    [
        (
            "error[E1]: title\n --> C:\\a b.slang:2:5\n  |\n2 | x = y;\n  |     ^ details\n--'\n"
            "fatal error[E2]: compilation ceased",
            ("error", "details", "C:\\a b.slang", 2, 5),
        ),
        ("/a.slang(3): warning 30081: lossy\n  int x = 1.5;", ("warning", "lossy", "/a.slang", 3, 0)),
        ("/a.hlsl:4:7: error: no such thing\n/a.hlsl:1:1: note: here", ("error", "no such thing", "/a.hlsl", 4, 7)),
        ("error: missing entry point definition", ("error", "missing entry point definition", "", 0, 0)),
    ],
)
def test_each_compilers_way_of_printing(printed, message):
    assert [found[:5] for found in messages_in(printed)] == [message]
