"""Explain an attribute or the code of a finding. With no name, list them all."""

import argparse
import os
import textwrap
from pathlib import Path

from shadels.cli.terminal import CannotRun, printable, write
from shadels.ide.docs.finding_pages import finding_page, finding_pages, finding_summary
from shadels.ide.docs.manual import DOCUMENTS, attribute_entries, entry_key, entry_page, rule_page
from shadels.ide.markup import plain_text
from shadels.project.workspace import Workspace
from shadels.semantics.attributes.catalog import Catalog, catalog_of
from shadels.semantics.names.spelling import near_misses
from shadels.semantics.program import program_for
from shadels.syntax.options import Dialect

_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="such as numthreads, vk::binding or attribute-target")
    parser.add_argument("--language", choices=[dialect.value for dialect in Dialect], help="only this dialect")
    parser.add_argument("--write-pages", metavar="DIR", type=Path, help=f"write {' and '.join(DOCUMENTS)} there")


def run(arguments: argparse.Namespace) -> int:
    if arguments.write_pages:
        _write_pages(arguments.write_pages)
        return 0
    catalogs = _catalogs([Dialect(arguments.language)] if arguments.language else sorted(Dialect))
    text = _overview(catalogs) if arguments.name is None else plain_text(_page(arguments.name, catalogs), indent="    ")
    write("".join(f"{printable(line)}\n" for line in text.removeprefix("# ").split("\n")))
    return 0


def _catalogs(dialects: list[Dialect]) -> list[Catalog]:
    """As a new shader in the current folder would see them, with the project's own declarations."""
    workspace = Workspace()
    sources = (workspace.open(os.path.abspath(f"new.{dialect}"), "", dialect) for dialect in dialects)
    return [catalog_of(program_for(workspace, source)) for source in sources]


def _page(name: str, catalogs: list[Catalog]) -> str:
    # Reports show a code in brackets.
    if (bare := name.strip("[]")) in finding_pages():
        return finding_page(bare)
    entry = [each for catalog in catalogs for each in catalog.declarations(entry_key(name))]
    if page := entry_page(entry) if entry else rule_page(catalogs, bare):
        return page
    known = [*finding_pages(), *(entry[0].name for entry in attribute_entries(catalogs).values())]
    guesses = near_misses(bare, known)
    cure = f"did you mean `{guesses[0]}`?" if guesses else "`shadels explain` lists them"
    raise CannotRun(f"`{name}` is neither an attribute nor a code; {cure}")


def _overview(catalogs: list[Catalog]) -> str:
    width = max(map(len, finding_pages()))
    codes = (f"  {code:{width}}  {finding_summary(code)}" for code in finding_pages())
    names = ", ".join(entry[0].name for entry in attribute_entries(catalogs).values())
    return "\n".join(["Codes:", *codes, "", "Attributes:", textwrap.indent(textwrap.fill(names, _WIDTH), "  ")])


def _write_pages(folder: Path) -> None:
    try:
        for name, document in DOCUMENTS.items():
            (folder / name).write_text(document(), encoding="utf-8", newline="\n")
    except OSError as error:
        raise CannotRun(f"cannot write to {folder}: {error.strerror}") from None
