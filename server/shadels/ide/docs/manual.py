"""The reference manual: a page for each attribute across both dialects, and the two documents that docs/ holds."""

import re
from collections.abc import Callable, Iterable, Sequence

from shadels.attributes.targets import described
from shadels.ide.docs.attributes import attribute_facts
from shadels.ide.docs.finding_pages import finding_page, finding_pages, finding_summary
from shadels.ide.markup import code, code_block, paragraphs, prose
from shadels.semantics.attributes.catalog import Catalog, standard_catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration, word_of
from shadels.syntax.comments import doc_comment
from shadels.syntax.nodes import Decl
from shadels.syntax.options import Dialect

# The declarations of one attribute: a dialect may have several spellings of it.
type Entry = Sequence[AttributeDeclaration]
_DIALECT_NAMES = {Dialect.HLSL: "HLSL", Dialect.SLANG: "Slang"}
_GENERATED = "This page is generated from `stdlib/{}` by `shadels explain --write-pages docs`."


def attribute_entries(catalogs: Iterable[Catalog], *, internal: bool = False) -> dict[str, Entry]:
    """By `entry_key`, in alphabetical order."""
    entries: dict[str, list[AttributeDeclaration]] = {}
    for catalog in catalogs:
        for declaration in catalog.every_declaration:
            if internal or not declaration.is_internal:
                entries.setdefault(entry_key(declaration.name), []).append(declaration)
    return dict(sorted(entries.items()))


def entry_key(name: str) -> str:
    """The same for `vk::binding`, `vk_binding` and `[[vk::Binding(0)]]`."""
    return name.strip("[] ").partition("(")[0].replace("::", "_").lower()


def entry_page(entry: Entry) -> str:
    """What holds for only one of the entry's dialects is marked so."""
    signatures = _by_dialect(entry, lambda each: [each.signature])
    width = max(map(len, signatures))
    return paragraphs(
        f"# {entry[0].name}",
        code_block(
            "\n".join(f"{text:{width}}  // {' and '.join(names)}" for text, names in signatures.items()), "slang"
        ),
        *_marked(entry, lambda each: [prose(each.doc)]),
        "\n".join(f"- {fact}" for fact in _marked(entry, attribute_facts)),
        *map(prose, _by_dialect(entry, lambda each: each.differences)),
    )


def rule_page(catalogs: Iterable[Catalog], wanted: str) -> str | None:
    """For a code that a project's own rules give: what they check, and on which attributes."""
    rules: dict[tuple[str, str], list[str]] = {}
    for entry in attribute_entries(catalogs).values():
        for clause in (clause for declaration in entry for clause in declaration.verifiers):
            named = clause.option("code")
            if named and word_of(named) == wanted:
                doc = doc_comment(clause.node) if isinstance(clause.node, Decl) else ""
                rules.setdefault((clause.node.span.text, doc or doc_comment(clause.owner)), []).append(entry[0].name)
    parts = (
        paragraphs(f"A rule on {', '.join(map(code, dict.fromkeys(names)))}.", prose(doc), code_block(text, "slang"))
        for (text, doc), names in rules.items()
    )
    return paragraphs(f"# {prose(wanted)}", *parts) if rules else None


def attributes_document() -> str:
    entries = attribute_entries(map(standard_catalog, _DIALECT_NAMES)).values()
    rows = (
        (
            _link(entry[0].name),
            ", ".join(dict.fromkeys(_DIALECT_NAMES[each.catalog.dialect] for each in entry)),
            "; ".join(_marked(entry, lambda each: [described(each.targets, each.catalog)])),
        )
        for entry in entries
    )
    return _document(
        "# Attributes",
        "Every attribute that shaders for slangc or DXC can use. `shadels explain NAME` prints one of these sections.\n"
        "A project can also [declare its own](declarations.md).",
        _GENERATED.format("attributes"),
        _table(("Attribute", "Dialects", "Applies to"), rows),
        *(f"#{entry_page(entry)}" for entry in entries),
    )


def findings_document() -> str:
    return _document(
        "# Findings",
        "Each finding has a code. `shadels explain CODE` prints one of these sections, and editors link to it.\n"
        "To silence a finding, write `// shadels: ignore[CODE]` on its line or alone on the line above, or give\n"
        "the code another `severity` in `shadels.toml`.",
        _GENERATED.format("findings"),
        _table(("Code", "Meaning"), ((_link(each), finding_summary(each)) for each in finding_pages())),
        *(f"#{finding_page(each)}" for each in finding_pages()),
    )


DOCUMENTS: dict[str, Callable[[], str]] = {"attributes.md": attributes_document, "findings.md": findings_document}


def _by_dialect(entry: Entry, say: Callable[[AttributeDeclaration], Iterable[str]]) -> dict[str, list[str]]:
    """Each distinct thing that is said, with the dialects of which it is said."""
    said: dict[str, list[str]] = {}
    for declaration in entry:
        for text in filter(None, say(declaration)):
            names, name = said.setdefault(text, []), _DIALECT_NAMES[declaration.catalog.dialect]
            names += [name] * (name not in names)
    return said


def _marked(entry: Entry, say: Callable[[AttributeDeclaration], Iterable[str]]) -> list[str]:
    count = len({each.catalog.dialect for each in entry})
    return [text if len(names) == count else f"{names[0]}: {text}" for text, names in _by_dialect(entry, say).items()]


def _link(title: str) -> str:
    """To a heading of the same document, by the anchor that GitHub gives it."""
    anchor = re.sub(r"[^\w-]", "", title.lower())
    return f"[{code(title)}](#{anchor})"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def _document(*parts: str) -> str:
    return f"{paragraphs(*parts)}\n"
