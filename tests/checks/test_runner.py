import os

from shadels.checks import registry, runner
from shadels.checks.runner import findings_for
from tests.support import FOLDER, findings_of, program_of


def test_a_fault_in_one_check_is_logged_and_costs_only_that_check(monkeypatch, caplog):
    def faulty(program):
        raise ValueError

    findings_of("")
    monkeypatch.setattr(registry, "FILE_CHECKS", [faulty, *registry.FILE_CHECKS])
    assert [finding.code for finding in findings_of("[zz] void f() {}")] == ["unknown-attribute"]
    assert "the check faulty failed" in caplog.text
    caplog.clear()


def test_a_shared_header_is_checked_again_where_its_names_mean_something_else():
    include = '#include "user.h"\n'
    files = {"user.h": "int twice() { return 2 * count; }", "lacks.hlsl": include}
    program = program_of("static int count;\n" + include, "has.hlsl", files, exact=True)
    workspace = program.workspace
    assert findings_for(workspace, program.source, included=True) == []
    [finding] = findings_for(workspace, workspace.read(f"{FOLDER}/lacks.hlsl"), included=True)
    assert (finding.code, finding.span.text) == ("undefined-name", "count")


def many_functions(prefix, result="1"):
    return "".join(f"int {prefix}{number}() {{ return {result}; }}\n" for number in range(120))


def checked_in_turn(monkeypatch, files, *shaders):
    """For the last shader: its findings, and the files of the declarations that were checked."""
    workspace = program_of("", "other.hlsl", files, exact=True).workspace
    checked = set()
    check_unit = runner.check_unit

    def noting(unit, may_continue):
        checked.add(os.path.basename(unit.entry.span.source.path))
        check_unit(unit, may_continue)

    monkeypatch.setattr(runner, "check_unit", noting)
    for name in shaders:
        checked.clear()
        findings = findings_for(workspace, workspace.read(f"{FOLDER}/{name}"), included=True)
    return findings, checked


def test_a_header_is_checked_once_though_other_shaders_come_between_its_includers(monkeypatch):
    files = {"light.h": many_functions("light"), "fog.h": many_functions("fog"), "b.hlsl": '#include "fog.h"'}
    files |= {f"{name}.hlsl": f'#include "light.h"\nint {name};' for name in "ac"}
    assert checked_in_turn(monkeypatch, files, "a.hlsl", "b.hlsl", "c.hlsl") == ([], {"c.hlsl"})


def test_a_field_that_shares_the_name_of_a_global_does_not_depend_on_it(monkeypatch):
    files = {"scene.h": "struct Scene { int push; };", "user.h": many_functions("size", "sizeof(Scene)")}
    includes = '#include "scene.h"\n#include "user.h"\n'
    files |= {"a.hlsl": includes, "b.hlsl": includes + "int push;"}
    assert checked_in_turn(monkeypatch, files, "a.hlsl", "b.hlsl") == ([], {"b.hlsl", "scene.h"})


def test_what_an_earlier_shader_supplied_is_missed_in_a_later_one(monkeypatch):
    files = {"light.h": many_functions("light") + "int lit() { return count; }", "fog.h": many_functions("fog")}
    files |= {"a.hlsl": 'static int count;\n#include "light.h"', "b.hlsl": '#include "fog.h"'}
    [finding], _ = checked_in_turn(monkeypatch, files | {"c.hlsl": '#include "light.h"'}, "a.hlsl", "b.hlsl", "c.hlsl")
    assert (finding.code, finding.span.text) == ("undefined-name", "count")
