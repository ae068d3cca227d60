"""How a check joins in. The runner imports every module of this package, and decides when each check runs again."""

from collections.abc import Callable, Iterable
from typing import Any

from shadels.semantics.names.scopes import Scope
from shadels.semantics.program import Program
from shadels.syntax.findings import Finding
from shadels.syntax.nodes import Node

type NodeCheck = Callable[[Any, Scope], Iterable[Finding]]
type FileCheck = Callable[[Program], Iterable[Finding]]

NODE_CHECKS: list[tuple[tuple[type[Node], ...], NodeCheck]] = []
FILE_CHECKS: list[FileCheck] = []
FILE_CHECKS_READING_BODIES: list[FileCheck] = []


def check_node[Check: NodeCheck](*classes: type[Node]) -> Callable[[Check], Check]:
    """Run on each node of these classes, with the scope that the node stands in.

    The result is kept until the node's own text changes, or a declaration that it mentions, directly or through
    other declarations. A check on a type with bases runs again whenever any declaration changes.
    """

    def register(check: Check) -> Check:
        NODE_CHECKS.append((classes, check))
        return check

    return register


def check_file(*, reads_bodies: bool = False) -> Callable[[FileCheck], FileCheck]:
    """Run once on the program, again after an edit outside a body, or with `reads_bodies` after every keystroke."""

    def register(check: FileCheck) -> FileCheck:
        (FILE_CHECKS_READING_BODIES if reads_bodies else FILE_CHECKS).append(check)
        return check

    return register
