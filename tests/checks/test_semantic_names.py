import pytest

from shadels.semantics.system_values import system_value_names, system_values
from shadels.syntax.options import Dialect
from tests.support import assert_findings, assert_fix

each_dialect = pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])


@each_dialect
def test_a_misspelt_system_value_is_an_error_only_in_an_entry_point(name):
    text = """
        struct Varyings { float4 position : SV_Postion; float4 color : sv_target3; float clip : SV_CLIPDISTANCE0; };
        //                                  ^^^^^^^^^^ warning undefined-name: did you mean `SV_Position`?
        [shader("compute")] [numthreads(8, 8, 1)]
        void main(uint3 id : SV_DispatchThreadIdx) {}
        //                   ^^^^^^^^^^^^^^^^^^^^ error undefined-name: did you mean `SV_DispatchThreadID`?
    """
    assert_findings(text, name)


@pytest.mark.parametrize(("exact", "severity"), [(False, "hint"), (True, "error")])
def test_one_that_resembles_none_may_be_a_macro_or_a_consoles_own(exact, severity):
    text = f"""
        struct Varyings {{ uint mask : SV_ConsoleLaneMask; }};
        [numthreads(8, 8, 1)] void main(uint mask : SV_ConsoleLaneMask) {{}}
        //                                          ^^^^^^^^^^^^^^^^^^ {severity} undefined-name
    """
    assert_findings(text, "main.hlsl", exact=exact)


@each_dialect
def test_ray_tracing_ignores_semantics(name):
    text = """
        struct Hit { float t; };
        [shader("anyhit")] void main(inout Hit payload : SV_RayPayload, Hit hit : SV_IntersectionAttributes) {}
    """
    assert_findings(text, name, exact=True, profile="lib_6_6")


def test_the_fix_keeps_the_index():
    assert_fix("Change to `SV_Target2`", "struct S { float4 c : SV_Taget2; }", "struct S { float4 c : SV_Target2; }")


@each_dialect
def test_a_payload_names_only_its_four_stages(name):
    text = """
        struct [raypayload] Hit { float t : read(caler) : write(closesthit, miss); };
        //                                       ^^^^^ error undefined-name: did you mean `caller`?
    """
    assert_findings(text, name)


@pytest.mark.parametrize("dialect", Dialect)
def test_the_names_that_need_no_parse_are_those_declared(dialect):
    assert system_value_names(dialect) == {key: value.name for key, value in system_values(dialect).items()}
