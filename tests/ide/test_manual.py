import ast
import re
from pathlib import Path

import pytest

from shadels.ide.docs.finding_pages import finding_page, finding_pages
from shadels.ide.docs.manual import DOCUMENTS, attribute_entries
from shadels.semantics.attributes.catalog import standard_catalog
from shadels.syntax.options import Dialect
from tests.support import findings_of

ROOT = Path(__file__).parents[2]
# Their messages are passed on under their own names.
COMPILERS = {"slangc", "dxc"}
CODE = re.compile(r"[a-z]+(?:-[a-z]+)*")


def parameters_named_code(trees):
    """For each function or class that takes a `code`, its position among the arguments."""
    positions = {}
    for node in (
        node for tree in trees for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))
    ):
        if isinstance(node, ast.ClassDef):
            start = next((each for each in node.body if getattr(each, "name", "") == "__init__"), None)
            fields = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
            names = [argument.arg for argument in start.args.args] if start else fields
        else:
            names = [argument.arg for argument in node.args.args]
        names = [name for name in names if name != "self"]
        if "code" in names:
            positions.setdefault(node.name, set()).add(names.index("code"))
    return positions


def codes_in_the_source():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "server").rglob("*.py")]
    positions = parameters_named_code(trees)
    given = []
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in ("CODE", "ARGUMENT"):
            given.append(node.value)
        elif isinstance(node, ast.Call):
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            given += [argument for index, argument in enumerate(node.args) if index in positions.get(called, ())]
            given += [keyword.value for keyword in node.keywords if keyword.arg == "code"]
    texts = (each.value for value in given for each in ast.walk(value) if isinstance(each, ast.Constant))
    return {text for text in texts if isinstance(text, str) and CODE.fullmatch(text)}


def codes_in_the_stdlib():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "stdlib" / "attributes").rglob("*.slang"))
    options = (option for text in texts for option in re.findall(r"\bcode: ([^,)]*)", text))
    return {code for option in options for code in re.findall(r'"([^"]+)"', option)}


def test_the_pages_are_those_of_the_codes_in_use():
    assert codes_in_the_source() | codes_in_the_stdlib() | COMPILERS == set(finding_pages())


@pytest.mark.parametrize("code", [code for code in finding_pages() if "```" in finding_page(code)])
def test_each_example_gives_its_finding_and_no_other(code):
    dialect, example = re.search(r"```(\w+)\n(.*?)```", finding_page(code), re.DOTALL).groups()
    assert {finding.code for finding in findings_of(example, f"main.{dialect}")} == {code}


@pytest.mark.parametrize("dialect", Dialect)
def test_every_attribute_has_a_doc(dialect):
    entries = attribute_entries([standard_catalog(dialect)]).values()
    assert [each.name for entry in entries for each in entry if not each.doc] == []


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_generated_docs_are_current(name):
    is_current = (ROOT / "docs" / name).read_text(encoding="utf-8") == DOCUMENTS[name]()
    assert is_current, "run `shadels explain --write-pages docs`"
