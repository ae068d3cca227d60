import pytest

from shadels.checks.runner import findings_for
from shadels.syntax.options import Dialect
from tests.support import program_of

MAIN = "[numthreads(1, 1, 1)] void main() {}"


def root_of(p, name):
    return p.name(p.context(name).root)


@pytest.mark.parametrize(
    ("name", "language_id", "text", "dialect"),
    [
        ("a.slang", None, "", Dialect.SLANG),
        ("a.HLSL", None, "", Dialect.HLSL),
        ("a.hlsl", "shaderslang", "", Dialect.SLANG),
        ("a.vert", "hlsl", "", Dialect.HLSL),
        ("a.slang", "plaintext", "", Dialect.SLANG),
        ("a.txt", None, "import lib;", Dialect.SLANG),
    ],
)
def test_dialect(project, name, language_id, text, dialect):
    p = project({})
    p.workspace.open(p.path(name), text, language_id)
    assert p.options(name).dialect is dialect


def test_a_header_is_read_through_the_outermost_includer(project):
    p = project({"app/main.slang": '#include "a.h"', "inc/a.h": '#include "b.hlsli"', "inc/b.hlsli": ""})
    assert root_of(p, "inc/b.hlsli") == "app/main.slang"
    assert p.options("inc/b.hlsli").dialect is Dialect.SLANG


def test_an_includer_of_another_file_of_that_name_does_not_count(project):
    p = project({"one/main.hlsl": '#include "x.hlsli"\n' + MAIN, "one/x.hlsli": "", "two/x.hlsli": ""})
    assert root_of(p, "two/x.hlsli") == "two/x.hlsli"


def test_an_include_that_is_switched_off_does_not_count(project):
    p = project({"a.hlsl": '#if 0\n#include "x.hlsli"\n#endif', "b.hlsl": '#include "x.hlsli"', "x.hlsli": ""})
    assert root_of(p, "x.hlsli") == "b.hlsl"


def test_an_open_includer_is_preferred(project):
    p = project({"a.hlsl": '#include "x.hlsli"', "b.hlsl": '#include "x.hlsli"', "x.hlsli": ""})
    assert root_of(p, "x.hlsli") == "a.hlsl"
    p.workspace.open(p.path("b.hlsl"), '#include "x.hlsli"')
    assert root_of(p, "x.hlsli") == "b.hlsl"


def test_a_cpp_header_is_no_root(project):
    p = project({"host.h": '#include "x.hlsli"', "x.hlsli": ""})
    p.workspace.open(p.path("host.h"), '#include "x.hlsli"')
    assert root_of(p, "x.hlsli") == "x.hlsli"


def test_headers_that_only_include_each_other_are_read_alone(project):
    p = project({"a.hlsli": '#pragma once\n#include "b.hlsli"', "b.hlsli": '#pragma once\n#include "a.hlsli"'})
    assert root_of(p, "a.hlsli") == "a.hlsli"


@pytest.mark.parametrize(
    ("preamble", "root"), [("#define FAST", "blur.hlsl"), ("#define texel float3", "wrapper.hlsl")]
)
def test_a_shader_borrows_an_includer_only_if_it_needs_one(project, preamble, root):
    blur = "#ifdef FAST\n#endif\nRWTexture2D<texel> image;\n" + MAIN
    p = project({"blur.hlsl": blur, "wrapper.hlsl": preamble + '\n#include "blur.hlsl"'})
    assert root_of(p, "blur.hlsl") == root


def test_a_shader_and_a_header_beside_its_includer_need_no_index(project, monkeypatch):
    monkeypatch.setattr("shadels.project.finding.indexing.FileIndex", None)
    p = project({"main.hlsl": '#include "x.hlsli"\n' + MAIN, "x.hlsli": "", "lib.slang": ""})
    assert [root_of(p, name) for name in ("main.hlsl", "x.hlsli", "lib.slang")] == ["main.hlsl"] * 2 + ["lib.slang"]


def test_a_part_has_the_options_of_its_module(project):
    toml = '[[overrides]]\nfiles = ["scene.slang"]\ndefines = ["LIGHTS=4"]'
    p = project({"shadels.toml": toml, "scene.slang": "__include parts.a;", "parts/a.slang": "implementing scene;"})
    assert p.defines("parts/a.slang") == {"LIGHTS": "4"}


def test_dependents_are_the_open_files_that_reach_a_source(project):
    p = project({"a.hlsl": '#include "x.h"', "b.hlsl": MAIN, "x.h": '#include "y.h"', "y.h": ""})
    for name in ("a.hlsl", "b.hlsl"):
        p.workspace.open(p.path(name), p.source(name).text)
        p.workspace.outline(*p.context(name))
    assert p.workspace.dependents(p.source("y.h")) == [p.source("a.hlsl")]


@pytest.mark.parametrize("opening", ["#if BLUR", "#ifdef BLUR\n#if TAPS > 2", "#ifndef BLUR\n#else"])
def test_statements_are_read_in_their_function_though_a_condition_bars_the_way(project, opening):
    closing = "#endif\n" * opening.count("#if")
    main = f'[numthreads(1, 1, 1)] void main() {{\nint sum = 0;\n{opening}\n#include "taps.hlsli"\n{closing}}}'
    p = project({"main.hlsl": main, "taps.hlsli": "[unrol] for (int i = 0; i < 4; i++) sum += i;"})
    assert [finding.code for finding in findings_for(p.workspace, p.source("taps.hlsli"))] == ["unknown-attribute"]


@pytest.mark.parametrize(
    ("header", "defines"),
    [
        ("#ifndef ON_GPU\nstd::size_t count;\n#endif", {"ON_GPU": "1"}),
        ('#if !defined(DEVICE)\n#include "host.h"\n#endif', {"DEVICE": "1"}),
        ("#if IS_GLSL\n#elif IS_HLSL\n#else\n#include <cstdint>\n#endif", {"IS_HLSL": "1"}),
        ("#ifdef __cplusplus\nstd::size_t count;\n#endif", {}),
        ("#ifndef FAST\n// Like std::min.\n#endif", {}),
        ("#ifndef SHARED_H\n#define SHARED_H\nstd::size_t count;\n#endif", {}),
    ],
)
def test_the_macro_that_hides_the_cpp_half_of_a_header_is_guessed(project, header, defines):
    p = project({"main.hlsl": '#include "shared.h"\n' + MAIN, "shared.h": header, "host.h": "class A { public: };"})
    assert p.defines("main.hlsl") == p.defines("shared.h") == defines


def test_a_slang_file_that_includes_others_is_read_through_its_own_includer(project):
    files = {"app/main.slang": '#include "lib/a.slang"', "lib/a.slang": '#include "b.slang"', "lib/b.slang": ""}
    assert root_of(project(files), "lib/a.slang") == "app/main.slang"


@pytest.mark.parametrize(
    ("files", "dialect"),
    [
        ({"x.hlsli": "", "main.slang": '#ifdef FOG\n#include "x.hlsli"\n#endif'}, Dialect.SLANG),
        ({"x.hlsli": '#include "y.h"', "y.h": "extension Light {}"}, Dialect.SLANG),
        ({"x.hlsli": "struct A { void __init() {} void reset() {\n__init();\n} };"}, Dialect.HLSL),
        ({"x.hlsli": "// extension of the basic model"}, Dialect.HLSL),
    ],
)
def test_the_dialect_of_a_header_that_no_shader_reaches(project, files, dialect):
    assert project(files).options("x.hlsli").dialect is dialect


LETS = "void f() {\nlet a = 1;\nvar b = a;\nlet c: int = b;\n}"


@pytest.mark.parametrize(
    ("text", "dialect"),
    [
        (LETS, Dialect.SLANG),
        ("func f() -> int { return 1; }", Dialect.SLANG),
        ("void f() {\nNode * a = head;\nNode* b = a->next;\nNode *c = b->next;\n}", Dialect.SLANG),
        ('#include "lets.h"', Dialect.SLANG),
        ("void f() {\nlet a = 1;\n}", Dialect.HLSL),
        (f"/*\n{LETS}*/", Dialect.HLSL),
        (f"#ifdef __SLANG__\n{LETS}\n#endif", Dialect.HLSL),
        (f"#define let const int\n#define var int\n{LETS}", Dialect.HLSL),
    ],
)
def test_slang_in_a_file_that_is_named_as_hlsl(project, text, dialect):
    p = project({"main.hlsl": f'{text}\n#include "plain.hlsl"\n{MAIN}', "lets.h": LETS, "plain.hlsl": ""})
    assert [p.options(name).dialect for name in ("main.hlsl", "plain.hlsl")] == [dialect] * 2


@pytest.mark.parametrize("flags", [{"exact": True}, {"dialect": Dialect.HLSL}])
def test_settings_beat_the_look_of_the_code(flags):
    assert program_of(LETS, "main.hlsl", **flags).options.dialect is Dialect.HLSL
