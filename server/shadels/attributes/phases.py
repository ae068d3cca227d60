"""The phases that a known attribute goes through: notation, availability, arguments, target and its own rules."""

from collections.abc import Iterator

from shadels.attributes import edits, rules, targets
from shadels.attributes.arguments import argument_findings, softened
from shadels.attributes.constraints import is_dropped, rule_findings
from shadels.attributes.notation import notation_error
from shadels.semantics.attributes.declarations import AttributeDeclaration
from shadels.semantics.attributes.uses import AttributeUse
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.source import Span


def phase_findings(use: AttributeUse) -> list[Finding]:
    """An unknown attribute only has its notation and its position checked."""
    declaration = use.declaration
    if not use.is_imagined and (error := notation_error(use)):
        return [error]
    if declaration is None:
        misplaced = _misplaced_by_syntax(use)
        return [misplaced] if misplaced and misplaced.severity is Severity.ERROR and use.node.name else []
    try:
        found = list(_phases(use, declaration))
    except rules.EndlessRule as endless:
        related = (Related(endless.clause.node.span, "the rule"),)
        message = f"a rule of `{declaration.name}` did not finish, so it was not checked"
        return [Finding(use.node.name_span, Severity.WARNING, "declaration", message, related)]
    # With no target given, what is wrong on the one target that knows the attribute may still compile for another.
    is_unsure = declaration.nearest("__onlyFor") and not use.scope.program.options.target
    return [softened(finding) for finding in found] if is_unsure else found


def counts_as_present(use: AttributeUse) -> bool:
    """A bad attribute still counts, unless its declaration says that the compiler drops it."""
    declaration = use.declaration
    if declaration is None or not rules.has_flag(use, "__droppedWhenBad"):
        return True
    return not is_dropped(use) and all(finding.severity is not Severity.ERROR for finding in _arguments(use))


def _arguments(use: AttributeUse) -> list[Finding]:
    try:
        return list(argument_findings(use, use.declaration)) if use.declaration else []
    except rules.EndlessRule:
        return []


def _phases(use: AttributeUse, declaration: AttributeDeclaration) -> Iterator[Finding]:
    if ignored := _ignored(use):
        yield ignored
        return
    if misplaced := _misplaced_by_syntax(use):
        yield misplaced
        return
    found = list(argument_findings(use, declaration))
    misplaced = _misplaced(use, declaration)
    if not misplaced and all(finding.severity is not Severity.ERROR for finding in found):
        found += rule_findings(use, declaration)
    yield from (*found, misplaced) if misplaced else found


def _ignored(use: AttributeUse) -> Finding | None:
    node = use.node
    if use.lacks:
        message = f"`{node.name}` is ignored without {use.lacks}"
        return Finding(node.name_span, Severity.WARNING, "unknown-attribute", message)
    if not use.has_stray_parentheses:
        return None
    parentheses = Edit(Span(node.last.source, node.parts[-1].end, node.last.end), "")
    fixes = (Fix("Remove the parentheses", (parentheses,)),) if edits.is_as_written(node.first, node.last) else ()
    message = f"DXC does not know `{node.name}` with parentheses, and ignores it"
    return Finding(node.span, Severity.WARNING, "unknown-attribute", message, fixes=fixes)


def _misplaced_by_syntax(use: AttributeUse) -> Finding | None:
    node, target = use.node, use.target
    if isinstance(target, nodes.LabelStmt):
        message = f"`{node.name}` is ignored in front of a label: write it after `{target.label.text}:`"
        return Finding(node.name_span, Severity.WARNING, "attribute-target", message, fixes=edits.removal(use))
    if not (use.scope.is_hlsl and isinstance(target, nodes.AggregateDecl)) or node.after_keyword or use.is_imagined:
        return None
    message = f"DXC needs the attributes of a type after the word `{target.keyword.text}`"
    fixes = edits.move_after(use, target.keyword) if targets.fits(use) else edits.removal(use)
    return Finding(node.name_span, Severity.ERROR, "attribute-target", message, fixes=fixes)


def _misplaced(use: AttributeUse, declaration: AttributeDeclaration) -> Finding | None:
    target, catalog = use.target, declaration.catalog
    is_half_typed = isinstance(target, (nodes.EmptyDecl, nodes.EmptyStmt)) and target.last.text != ";"
    if is_half_typed or targets.fits(use) is not False or not (severity := rules.setting(use, "__misplaced")):
        return None
    # In `[a] struct S {...} s;`, what Slang lets pass on the struct takes effect on the variable.
    if severity is Severity.WARNING and isinstance(target, nodes.AggregateDecl) and use.node not in target.attributes:
        return None
    own = targets.class_of(target, catalog)
    # "applies to global resources, not to a variable" would not say why.
    is_near = use.symbol and use.symbol.name and any(own in catalog.target_ancestry(t) for t in declaration.targets)
    this = f"`{use.symbol.name}`" if use.symbol and is_near else targets.noun(own, catalog)
    message = (
        f"`{use.node.name}` applies to {targets.described(declaration.targets, catalog) or 'nothing'}, not to {this}"
    )
    return Finding(use.node.name_span, severity, "attribute-target", message, fixes=edits.removal(use))
