"""Below the limits everything works; past one, a finding names it."""

import pytest

from shadels.syntax import limits
from tests.support import findings_of


def in_a_body(code):
    return f"int f(int a)\n{{\n{code}\nreturn a;\n}}"


@pytest.mark.parametrize(
    "text",
    [
        in_a_body(" else ".join(f"if (a == {n}) a = 1;" for n in range(1000))),
        in_a_body("a = " + " + ".join(["a"] * 5000) + ";"),
        in_a_body("a = " + "(" * 1000 + "a" + ")" * 1000 + ";"),
        in_a_body("a = " + "abs(" * 1000 + "a" + ")" * 1000 + ";"),
        in_a_body("{" * 1000 + "}" * 1000),
        "static const int k = " + " + ".join(["1"] * 5000) + " - 4999;\n[numthreads(k, 1, 1)] void main() {}",
        "#if " + " + ".join(["1"] * 5000) + " != 5000\n#error\n#endif",
        "static const float3 table[] = {" + "float3(1, -2.5e-3f, .5),\n" * 30_000 + "};",
    ],
    ids=["else-if", "sum", "parentheses", "calls", "blocks", "constant", "condition", "table"],
)
@pytest.mark.parametrize("name", ["a.slang", "a.hlsl"])
def test_large_code_is_clean(text, name):
    assert findings_of(text, name) == []


def test_a_mistake_in_a_long_table_is_still_found():
    [finding] = findings_of("static const int table[] = {" + "1, " * 2000 + "2 3 };")
    assert (finding.code, finding.span.text) == ("syntax", "3")


@pytest.mark.parametrize(
    ("text", "files", "limit"),
    [
        (
            "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40)) + "static int a = M40;",
            {},
            limits.MACRO_TOKENS,
        ),
        ("#define F(x) x\nstatic int a = " + "F(" * 300 + "1" + ")" * 300 + ";", {}, limits.MACRO_NESTING),
        ('#include "loop.h"', {"loop.h": '#include "loop.h"\n#include "loop.h"'}, limits.INCLUDE_DEPTH),
        ("namespace a {" * 300 + "}" * 300, {}, limits.CONTAINER_NESTING),
        (in_a_body("a = " + "(" * 50_000 + "a" + ")" * 50_000 + ";"), {}, limits.NESTING),
        (in_a_body("a = a" + " + a" * 100_000 + ";"), {}, limits.OPERANDS),
        (
            "static const int k0 = 1;"
            + "".join(f"static const int k{n + 1} = k{n};" for n in range(2000))
            + "[numthreads(k2000, 1, 1)] void main() {}",
            {},
            limits.CONSTANT_DEPTH,
        ),
    ],
    ids=["expansion", "macro-nesting", "includes", "containers", "nesting", "operands", "constant"],
)
def test_past_a_limit(text, files, limit):
    findings = findings_of(text, "a.hlsl", files, included=True)
    assert any(finding.code == "limit" and f"{limit:,}" in finding.message for finding in findings), findings[:3]
