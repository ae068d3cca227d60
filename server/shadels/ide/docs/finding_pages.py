"""The table of findings' codes: one page of Markdown for each, in stdlib/findings, which editors can open."""

from functools import cache
from pathlib import Path

from shadels.folders import STDLIB


@cache
def finding_pages() -> dict[str, Path]:
    """By code. A page is a title, one sentence that sums it up, and then the rest."""
    folder = STDLIB / "findings"
    return {page.stem: page for page in sorted(folder.glob("*.md"), key=lambda page: page.stem)}


def finding_page(code: str) -> str:
    return finding_pages()[code].read_text(encoding="utf-8").strip()


def finding_summary(code: str) -> str:
    return finding_page(code).split("\n\n")[1]
