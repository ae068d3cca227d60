import pytest

from shadels.project.engines.shaderlab import program_blocks

PROJECT = {"ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 6000.0.1f1", "Assets/a.compute": ""}


def programs(text):
    return [[text[start:end].strip() for start, end in block.regions] for block in program_blocks(text)]


def test_a_program_gets_the_include_blocks_of_its_language_and_braces():
    assert programs("""
        Shader "CGPROGRAM {" {
            // CGPROGRAM
            SubShader { HLSLINCLUDE inner ENDHLSL Pass { HLSLPROGRAM one { ENDHLSL } }
            SubShader { Pass { HLSLPROGRAM two ENDHLSL } Pass { CGPROGRAM three ENDCG } GLSLPROGRAM no ENDGLSL }
            HLSLINCLUDE outer ENDHLSL
        }
    """) == [["inner", "outer", "one {"], ["outer", "two"], ["three"]]


def test_an_unfinished_block_ends_at_the_next():
    assert programs("CGPROGRAM one CGPROGRAM two /* ENDCG */") == [["one"], ["two /* ENDCG */"]]


def test_an_include_block_with_no_program_is_still_read():
    assert programs("Shader { CGINCLUDE alone ENDCG }") == [["alone"]]


def test_shaderlab_with_no_code_has_nothing_to_compile(project):
    assert project({"a.shader": 'Shader "A" { Fallback "B" }'}).context("a.shader").regions == ()


def test_the_first_unity_variant_is_defined(project):
    text = """
        #pragma kernel Blur RADIUS=4 WIDE
        #pragma kernel Sharpen RADIUS=1 NARROW
        #pragma multi_compile_local LOW HIGH
        #pragma multi_compile _ FOG
        #pragma shader_feature BUMP
        #pragma multi_compile_fwdbase nolightmap
    """
    defines = project({"a.compute": text}).defines("a.compute")
    assert (defines["RADIUS"], defines["WIDE"], defines["LOW"], defines["fixed4"]) == ("4", "1", "1", "half4")
    assert defines.keys().isdisjoint({"NARROW", "HIGH", "FOG", "BUMP", "_", "nolightmap"})


def test_a_meta_file_marks_hlsl_as_unitys(project):
    p = project({"a.hlsl": "", "a.hlsl.meta": "", "b.hlsl": ""})
    assert (p.options("a.hlsl").engine, p.options("b.hlsl").engine) == ("unity", None)


@pytest.mark.parametrize(
    ("folder", "more"),
    [
        ("Packages/com.x", {}),
        ("Library/PackageCache/com.x@1.2.3", {".gitignore": "Library/"}),
        ("Vendor/tools", {"Packages/manifest.json": '{"dependencies": {"com.x": "file:../Vendor/tools"}}'}),
        ("Packages/Renamed", {"Packages/Renamed/package.json": '{"name": "com.x"}'}),
        ("home/Unity/Hub/Editor/6000.0.1f1/Editor/Data/Resources/PackageManager/BuiltInPackages/com.x", {}),
    ],
)
def test_where_a_unity_package_may_lie(project, monkeypatch, tmp_path, folder, more):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    p = project({**PROJECT, **more, f"{folder}/Lib/Core.hlsl": "", "Assets/Lib/Core.hlsl": ""})
    assert p.include("Packages/com.x/Lib/Core.hlsl", "Assets/a.compute") == f"{folder}/Lib/Core.hlsl"


def test_unity_includes_from_the_project_root_and_the_editor(project, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / ".home"))
    built_in = ".home/Unity/Hub/Editor/6000.0.1f1/Editor/Data/CGIncludes/UnityCG.cginc"
    p = project({**PROJECT, "Assets/Lib/x.cginc": "", built_in: ""})
    assert p.include("Assets/Lib/x.cginc", "Assets/a.compute") == "Assets/Lib/x.cginc"
    assert p.include("UnityCG.cginc", "Assets/a.compute") == built_in


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("/Engine/Public/Platform.ush", "UE/Engine/Shaders/Public/Platform.ush"),
        ("/Plugin/Water/Private/Common.ush", "Plugins/Water/Shaders/Private/Common.ush"),
        ("/Project/Private/Common.ush", "Shaders/Private/Common.ush"),
        ("/Engine/Private/Common.ush", None),
    ],
)
def test_unreals_virtual_roots(project, name, found):
    headers = (
        "UE/Engine/Shaders/Public/Platform.ush Plugins/Water/Shaders/Private/Common.ush Shaders/Private/Common.ush"
    )
    p = project(dict.fromkeys(["Shaders/a.usf", *headers.split()], ""))
    assert p.include(name, "Shaders/a.usf") == found


@pytest.mark.parametrize(("text", "folder"), [("Varyings build();", "Lib"), ("half4 frag() : SV_Target;", "Graph")])
def test_a_header_that_nothing_includes_is_unitys_if_its_neighbours_are(project, text, folder):
    p = project({"Graph/Pass.hlsl": text, f"{folder}/Core.hlsl": '#include "Packages/com.x/Common.hlsl"'})
    assert p.options("Graph/Pass.hlsl").engine == "unity"


def test_a_shader_graph_template_is_not_compiled(project):
    assert project({"Inputs.template.hlsl": "$Inputs.uv: x = 1;"}).context("Inputs.template.hlsl").regions == ()
