from shadels.checks import registry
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
