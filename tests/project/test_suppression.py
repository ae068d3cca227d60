import pytest

from shadels.syntax.findings import Severity
from tests.support import findings_of


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("import a; // shadels: ignore[unresolved-import]\nimport b;", 1),
        ("import a; /* shadels:ignore[syntax, unresolved-import] */", 0),
        ("import a; // shadels: ignore", 0),
        ("  // shadels: ignore[unresolved-import] it is generated\nimport a;\nimport b;", 1),
        ("import a; // shadels: ignore[syntax]", 1),
        ("import a; // shadels: ignore[unresolved", 1),
        ("import a; // shadels: ignored", 1),
    ],
)
def test_ignore_comments(text, count):
    assert len(findings_of(text)) == count


def test_severity_per_code():
    [finding] = findings_of("import a;", severity={"unresolved-import": Severity.WARNING})
    assert finding.severity is Severity.WARNING
    assert findings_of("import a;", severity={"unresolved-import": None}) == []
