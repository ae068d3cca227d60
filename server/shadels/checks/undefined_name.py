"""`undefined-name`: a name, a type or a member that nothing declares."""

from collections.abc import Iterator

from shadels.checks.registry import check_node
from shadels.semantics.names import certainty
from shadels.semantics.names.scopes import ArgumentScope, Scope
from shadels.syntax.findings import Finding
from shadels.syntax.nodes import Member, Name


@check_node(Name, Member)
def undefined_name(node: Name | Member, scope: Scope) -> Iterator[Finding]:
    """No declaration has this name. It is reported only where no missing file, macro or built-in could supply it."""
    # Each attribute decides what its arguments mean: many are bare words.
    if not isinstance(scope, ArgumentScope) and (finding := certainty.undefined_name(node, scope)):
        yield finding
