from shadels.project.inactive import inactive_spans


def dimmed(p, name):
    return [span.text for span in inactive_spans(p.workspace, p.source(name))]


def test_branches_inside_and_outside_bodies(project):
    text = "#if 0\n  int a;\n#elif 0\n#else\nvoid f() {\n#ifdef B\n  b();\n#endif\n}\n#endif"
    assert dimmed(project({"a.slang": text}), "a.slang") == ["int a;", "b();"]


def test_a_guard_that_stops_a_second_reading_dims_nothing(project):
    header = '#ifndef X\n#define X\n#include "x.hlsli"\n#ifdef FAST\nint a;\n#else\nint b;\n#endif\n#endif'
    p = project({"a.hlsl": '#define FAST\n#include "x.hlsli"\n#include "x.hlsli"', "x.hlsli": header})
    assert dimmed(p, "x.hlsli") == ["int b;"]


def test_a_shared_block_is_active_if_any_program_uses_it(project):
    text = """
        HLSLINCLUDE
        #ifdef A
        int a;
        #endif
        #ifdef B
        int b;
        #endif
        ENDHLSL
        HLSLPROGRAM
        #pragma multi_compile A
        ENDHLSL
        HLSLPROGRAM
        #if 0
        int c;
        #endif
        ENDHLSL
    """
    assert dimmed(project({"a.shader": text}), "a.shader") == ["int b;", "int c;"]
