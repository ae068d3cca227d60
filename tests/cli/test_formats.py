import json
import os

from shadels.cli.report_formats import as_github, as_json, as_sarif
from shadels.cli.report_text import as_text
from shadels.cli.reports import report_of
from shadels.syntax.findings import Finding, Fix, Related, Severity
from shadels.syntax.source import Source, Span


def reports(text="int a;\n\tint bad;", message="no good", name="a.slang", **more):
    source = Source(os.path.abspath(name), text)
    span = Span(source, text.index("bad"), text.index("bad") + 3)
    return [report_of(Finding(span, Severity.ERROR, "syntax", message, **more))]


def test_text_shows_the_line_carets_related_places_and_fixes():
    related = Related(Span(Source(os.path.abspath("b.slang"), "x"), 0, 1), "first here")
    assert as_text(reports(related=(related,), fixes=(Fix("Rename it", ()),))).splitlines() == [
        "a.slang:2:6: error: no good [syntax]",
        "    2 |     int bad;",
        "      |         ^^^",
        "      = b.slang:1:1: first here",
        "      = fix: Rename it",
    ]


def test_carets_allow_for_wide_characters():
    assert as_text(reports("/*日本*/bad")).splitlines()[2] == "      |         ^^^"


def test_a_very_long_line_is_cut_around_the_finding():
    _, line, carets = as_text(reports("x" * 5000 + " bad " + "y" * 5000)).splitlines()
    assert len(line) < 250
    assert line.index("bad") == carets.index("^^^")


def test_control_characters_never_get_out():
    nasty = "\x1b[2J\x07\x9b\u202e\x7f"
    found = reports(f"/*{nasty}*/ bad", nasty, f"{nasty}\n.slang")
    for render in (as_text, as_json, as_sarif, as_github):
        assert render(found).replace("\n", "").isprintable()


def test_json():
    assert json.loads(as_json(reports())) == [
        {"path": "a.slang", "line": 2, "column": 6, "endLine": 2, "endColumn": 9}
        | {"severity": "error", "code": "syntax", "message": "no good"}
    ]
    assert json.loads(as_json([])) == []


def test_a_github_annotation_cannot_be_broken_out_of():
    assert as_github(reports(message="100%\n::stop::", name="a,b:c.slang")) == (
        "::error file=a%2Cb%3Ac.slang,line=2,endLine=2,col=6,endColumn=9,title=shadels (syntax)::100%25%0A::stop::\n"
    )


def test_sarif_keeps_names_as_text():
    [run] = json.loads(as_sarif(reports(message="[x](y) {0}", name="é b.slang")))["runs"]
    [result] = run["results"]
    assert (result["ruleId"], result["level"]) == (run["tool"]["driver"]["rules"][0]["id"], "error")
    assert result["message"]["text"] == r"\[x\](y) {{0}}"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%C3%A9%20b.slang"},
        "region": {"startLine": 2, "startColumn": 6, "endLine": 2, "endColumn": 9},
    }


def test_hints_are_counted_and_shown_on_request(shadels):
    shadels.write({"a.hlsl": '#include "X.h"\n[numthreads(1, 1, 1)] void main() {}', "x.h": ""})
    assert shadels("check").stdout == "Checked 1 file: no findings. Not shown: 1 hint (see `--show`).\n"
    assert "a.hlsl:1:10: hint:" in shadels("check", "--show", "hint").stdout
