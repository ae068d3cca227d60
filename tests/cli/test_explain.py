import pytest

from shadels.ide.docs.manual import DOCUMENTS


@pytest.mark.parametrize("name", ["numthreads", "NumThreads", "[numthreads(8, 8, 1)]"])
def test_an_attribute_in_both_dialects(shadels, name):
    result = shadels("explain", name)
    assert result.returncode == 0
    assert "[numthreads(x: int, y: int, z: int)]" in result.stdout
    assert "[numthreads(x: int, y: int = 1, z: int = 1)]" in result.stdout
    assert "Sets how many threads" in result.stdout
    assert "```" not in result.stdout


def test_one_dialect(shadels):
    assert "// Slang" not in shadels("explain", "vk::binding", "--language", "hlsl").stdout
    assert shadels("explain", "ForceUnroll", "--language", "hlsl").returncode == 2


def test_the_report_leads_to_the_explanation(shadels):
    shadels.write({"a.slang": "[unroll] void run() {}"})
    assert "`shadels explain attribute-target`" in shadels("check").stdout
    assert "does not apply to" in shadels("explain", "attribute-target").stdout


def test_an_unknown_name_gets_a_guess(shadels):
    result = shadels("explain", "numthred")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "shadels: `numthred` is neither an attribute nor a code; did you mean `numthreads`?\n"


def test_no_name_lists_all(shadels):
    listing = shadels("explain").stdout
    assert "binding-overlap" in listing
    assert "vk::push_constant" in listing


def test_a_projects_own_attributes_and_codes(shadels):
    rules = """
        /// Costs \x1b[2J a lot.
        __attributeTarget(FuncDecl)
        attribute_syntax [budget(ms: int)] : BudgetAttribute;

        attribute_class BudgetAttribute
        {
            /// A frame is short.
            verify(ms < 16, code: "over-budget", message: "too slow");
        }
    """
    shadels.write({"shadels.toml": 'declarations = ["rules.slang"]', "rules.slang": rules})
    attribute = shadels("explain", "budget").stdout
    assert "[budget(ms: int)]" in attribute
    assert "a lot." in attribute
    assert "\x1b" not in attribute
    assert "A rule on `budget`.\n\nA frame is short." in shadels("explain", "over-budget").stdout


def test_writing_the_pages(shadels):
    assert shadels("explain", "--write-pages", ".").returncode == 0
    assert (shadels.folder / "findings.md").read_text(encoding="utf-8") == DOCUMENTS["findings.md"]()
    assert shadels("explain", "--write-pages", "missing").returncode == 2
