"""How grave a fault is that only some targets reject."""

from shadels.semantics.abi import has_target
from shadels.syntax.findings import Severity
from shadels.syntax.options import Options


def on_evident_target(options: Options) -> Severity:
    """For what the compiler rejects on the target that the code addresses. With none given, it may be for another."""
    return Severity.ERROR if has_target(options) else Severity.WARNING
