"""A misspelt word after a declaration's colon: a system value, or a stage in a payload's `read` or `write`."""

from collections.abc import Iterator
from string import digits

from shadels.checks.registry import check_node
from shadels.semantics.attributes.entry_points import entry_point_of
from shadels.semantics.names.scopes import Scope
from shadels.semantics.names.spelling import changes_to, near_misses
from shadels.semantics.system_values import PREFIX, system_value_names
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Severity, looks_like_macro, unless_a_macro_explains
from shadels.syntax.tokens import Token

# Ray tracing ignores them, and much code there says `SV_RayPayload`.
_STAGES_WITH_SEMANTICS = ("compute", "vertex", "pixel", "hull", "domain", "geometry", "mesh", "amplification")
_PAYLOAD_STAGES = ("caller", "anyhit", "closesthit", "miss")


@check_node(nodes.VarDecl, nodes.FuncDecl)
def misspelt_semantic(decl: nodes.VarDecl | nodes.FuncDecl, scope: Scope) -> Iterator[Finding]:
    for semantic in decl.semantics:
        name = semantic.name.text
        if name.lower().startswith(PREFIX):
            yield from _unknown_system_value(semantic.name, decl, scope)
        elif name in ("read", "write"):
            words = (each.name for each in semantic.arguments or () if isinstance(each, nodes.Name))
            yield from (_unknown_stage(word, scope) for word in words if word.text not in _PAYLOAD_STAGES)


def _unknown_system_value(token: Token, decl: nodes.Decl, scope: Scope) -> Iterator[Finding]:
    known, options = system_value_names(scope.program.options.dialect), scope.program.options
    plain = token.text.rstrip(digits)
    if plain.lower() in known:
        return
    guesses = [guess + token.text[len(plain) :] for guess in near_misses(plain, known.values())]
    # The compilers only look at the signature of an entry point.
    function = scope.owner if isinstance(decl, nodes.ParamDecl) else scope.symbol(decl)
    entry = entry_point_of(function.decl, function.scope) if function else None
    is_rejected = entry is not None and entry.compiled and entry.stage in _STAGES_WITH_SEMANTICS
    severity = Severity.ERROR if is_rejected else Severity.WARNING
    # Consoles have system values of their own, and engines have macros such as `SV_TARGET_LOD`.
    if not guesses or options.engine:
        severity = unless_a_macro_explains(severity, options)
    if is_rejected or guesses:
        yield _finding(token, severity, f"`{token.text}` is not a system value", guesses)


def _unknown_stage(token: Token, scope: Scope) -> Finding:
    severity = Severity.ERROR
    if looks_like_macro(token.text):
        severity = unless_a_macro_explains(severity, scope.program.options)
    message = f"`{token.text}` is not one of {', '.join(f'`{stage}`' for stage in _PAYLOAD_STAGES)}"
    return _finding(token, severity, message, near_misses(token.text, _PAYLOAD_STAGES))


def _finding(token: Token, severity: Severity, message: str, guesses: list[str]) -> Finding:
    message = f"{message}; did you mean `{guesses[0]}`?" if guesses else message
    fixes = () if token.spelling else changes_to(token.span, guesses)
    return Finding(token.span, severity, "undefined-name", message, fixes=fixes)
