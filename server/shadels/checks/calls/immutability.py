"""How a finding says why something cannot be written, and the fix where there is one."""

from shadels.checks.modifier_edits import attribute_addition
from shadels.semantics.contracts.places import Cause, Immutable
from shadels.semantics.names.certainty import may_be_declared_otherwise
from shadels.syntax.findings import Finding, Related, Severity, unless_a_macro_explains
from shadels.syntax.source import Span

CODE = "call-contract"
_REASONS = {
    Cause.VALUE: "`{subject}` is a value, not a variable; store it in one first",
    Cause.CONSTANT: "`{subject}` is a constant; use a copy, or declare it as a variable",
    Cause.SHADER_PARAMETER: "`{subject}` is a shader parameter, which is read-only; use a copy, or declare it `static`",
    Cause.INPUT: "`{subject}` is an input; use a copy, or declare it `inout`",
    Cause.CAPTURE: "the lambda only has a read-only copy of `{subject}`; return the new value instead",
    Cause.THIS: "`this` is read-only in `{name}`; mark that `[mutating]`",
    Cause.NO_SETTER: "`{subject}` has no `set` accessor",
    Cause.READ_ONLY_RESOURCE: "`{subject}` is a read-only resource; use a copy, or a writable one",
    Cause.REPEATED_COMPONENT: "`.{subject}` names a component twice",
}


def write_to_immutable(span: Span, action: str, why: Immutable) -> Finding:
    symbol = why.symbol
    reason = _REASONS[why.cause].format(subject=why.subject, name=symbol.name if symbol else "")
    related = (Related(symbol.span, f"`{symbol.name}` is declared here"),) if symbol and not symbol.is_builtin else ()
    fixes = attribute_addition(symbol, "[mutating]") if symbol and why.cause is Cause.THIS else ()
    severity = Severity.ERROR
    if symbol and may_be_declared_otherwise(symbol):
        severity = unless_a_macro_explains(severity, symbol.scope.program.options)
    return Finding(span, severity, CODE, f"{action}, but {reason}", related, fixes)
