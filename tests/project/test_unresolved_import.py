import pytest

from shadels.checks.runner import findings_for
from tests.support import FOLDER, assert_findings, assert_fix, findings_of


def test_each_kind_of_reference():
    assert_findings("""
        module main;
        import a.b_c;
        //     ^^^^^ error unresolved-import: looked for `a/b_c.slang` in `./` and everywhere under
        __include "part";
        //        ^^^^^^ error unresolved-import: module `part`
        #include <gone.h>
        //       ^^^^^^^^ error unresolved-import: cannot find `gone.h`
    """)
    assert_findings("""
        implementing gone;
        //           ^^^^ error unresolved-import
    """)


def test_says_which_folders_were_searched():
    [finding] = findings_of('#include "x.h"', exact=True, include_dirs=(f"{FOLDER}/a", f"{FOLDER}/b"))
    assert "looked in `./`, `a/` and `b/`." in finding.message


def test_nothing_follows_from_it():
    found = findings_of("import gone;\n[Tint] struct S : IGone { Thing t; }\nvoid f() { helper(); }")
    assert [finding.code for finding in found if finding.severity != "hint"] == ["unresolved-import"]


@pytest.mark.parametrize("name", ["glsl", "slang.neural", "core"])
def test_the_compilers_own_modules(name):
    assert_findings(f"import {name};")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('#include "UnityCG.cginc"', "a.compute"),
        ('#include_with_pragmas "Packages/com.unity.x/Core.hlsl"', "a.hlsl"),
        ('#include "/Engine/Generated/Material.ush"', "a.usf"),
        ("#define QUOTE(x) #x\n#define PATH(x) QUOTE(x)\n#include PATH(PLATFORM/api.h)", "a.hlsl"),
        ("#ifndef HLSL\n#include <HostMath.h>\n#endif", "a.hlsli"),
    ],
)
def test_what_the_build_may_explain_is_a_hint_unless_exact(text, name):
    assert [finding.severity for finding in findings_of(text, name)] == ["hint"]
    assert [finding.severity for finding in findings_of(text, name, exact=True)] == ["error"]


def test_the_compilers_own_headers():
    assert_findings("#include <dx/linalg.h>\nusing namespace dx::linalg;", "a.hlsl", exact=True)


def test_an_include_guard_explains_nothing():
    [finding] = findings_of('#ifndef A_H\n#define A_H\n#include "gone.h"\n#endif', "a.hlsli")
    assert finding.severity == "error"


def test_cycles():
    files = {"b.slang": "import c;", "c.slang": "import main;", "d.slang": "// import main;"}
    assert_findings(
        """
        import d;
        import b;
        //     ^ error unresolved-import: `main.slang` -> `b.slang` -> `c.slang` -> `main.slang`
        """,
        files=files,
    )


@pytest.mark.parametrize(
    ("title", "before", "after"),
    [
        ("Spell it as on disk", '#include "lib\\MY-math.slang"', '#include "Lib\\my-math.slang"'),
        ("Spell it as on disk", "import lib.My_Math;", "import Lib.my_math;"),
        ("Change to `my-math.slang`", "import Lib.my_mat;", "import Lib.my_math;"),
        ("Change to `my-math.slang`", '#include "Lib/my-mat.slang"', '#include "Lib/my-math.slang"'),
    ],
)
def test_fixes(project, title, before, after):
    p = project({"Lib/my-math.slang": ""})
    assert_fix(title, before, after, p.path("main.slang"))


def test_a_part_is_included_and_a_module_is_imported():
    assert_findings(
        """
        module main;
        __include plain;
        //        ^^^^^ error unresolved-import: must start with `implementing`
        __include empty;
        import part;
        //     ^^^^ error unresolved-import: only a part
        """,
        files={
            "plain.slang": "int x; // implementing main;",
            "empty.slang": "",
            "part.slang": "implementing other;",
            "other.slang": "",
        },
    )


@pytest.mark.parametrize(
    ("text", "files"),
    [
        (
            "implementing my_scene;\nLight key;",
            {"../top.slang": "module my_scene; __include parts.main; struct Light {}"},
        ),
        ('import "rtx\\lib.slang";\nLight key;', {"rtx/lib.slang": "struct Light {}"}),
        ("import lib;\nLight key;", {"lib.slang.md": "# It's {\n```cpp\n}}\n```\n```slang\nstruct Light {}\n```\nend"}),
        ("import lib;", {"lib.slang-module": ""}),
    ],
)
def test_other_forms_of_a_module(text, files):
    assert_findings(text, "parts/main.slang", {f"parts/{name}": content for name, content in files.items()})


@pytest.mark.parametrize(("files", "is_mentioned"), [({}, True), ({"ext/sdk/README": ""}, False)])
def test_a_submodule_that_is_not_checked_out_is_mentioned(project, files, is_mentioned):
    p = project({".git/HEAD": "", ".gitmodules": '[submodule "sdk"]\n\tpath = ext/sdk\n', **files})
    [finding] = findings_of("import sdk.math;", p.path("main.slang"))
    assert ("git submodule update" in finding.message) is is_mentioned


@pytest.mark.parametrize(
    ("name", "flags", "severity"),
    [
        ("./Engine/lib/fog.hlsli", {}, "hint"),
        ("./Engine/lib/fog.hlsli", {"exact": True}, "error"),
        ("Engine/lib/rain.hlsli", {}, "error"),
        ("common/fog.hlsli", {}, "error"),
        ("libs/fog.hlsli", {}, "error"),
    ],
)
def test_a_first_folder_that_the_build_may_map(project, name, flags, severity):
    p = project({"main.hlsl": f'#include "{name}"', "lib/fog.hlsli": "", "common/other.hlsli": ""}, **flags)
    assert [finding.severity for finding in findings_for(p.workspace, p.source("main.hlsl"))] == [severity]


@pytest.mark.parametrize(
    "use",
    [
        "struct S { gpu_pointer(Mesh) mesh; };",
        "void f(gpu_pointer(Mesh) mesh) {}",
        "void f() { gpu_pointer(Mesh) mesh = 0; }",
        "#define FIELD(T) gpu_pointer(T) field;\nstruct S { FIELD(int) };",
    ],
)
def test_the_missing_file_may_hold_a_macro_that_names_a_type(use):
    def errors(text):
        return {finding.code for finding in findings_of(text) if finding.severity == "error"}

    assert errors(f'#include "gone.h"\n{use}') == {"unresolved-import"}
    assert "syntax" in errors(use)
