"""An attribute's own rules: the modifiers that stand for common ones, and `verify` clauses."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from shadels.attributes import edits, facts, rules, signatures
from shadels.attributes.choices import expectation, find_choices
from shadels.attributes.targets import listed
from shadels.semantics.attributes.declarations import AttributeDeclaration, Clause, word_of
from shadels.semantics.attributes.uses import AttributeUse, attributes_of
from shadels.semantics.attributes.values import Choice
from shadels.semantics.names.spelling import near_misses
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.source import Span

ARGUMENT = "attribute-argument"
CONFLICT = "attribute-conflict"
_EMPTY = '""'
_MOST_LISTED = 20
_MOST_OFFERED = 4


class _Breach(NamedTuple):
    span: Span
    code: str
    message: str
    fixes: tuple[Fix, ...] = ()


def rule_findings(use: AttributeUse, declaration: AttributeDeclaration) -> Iterator[Finding]:
    """One mistake gives one finding, so no rule runs after one that finds an error or a bad argument."""
    only_arguments = is_dropped(use)
    for found in _findings_by_rule(use, declaration):
        found = [finding for finding in found if finding.code == ARGUMENT or not only_arguments]
        yield from found
        if any(finding.severity is Severity.ERROR or finding.code == ARGUMENT for finding in found):
            return


def is_dropped(use: AttributeUse) -> bool:
    """Whether its values make the compiler go on as if it were not there."""
    clauses = use.declaration.modifiers("__droppedWhenBad") if use.declaration else ()
    return any(rules.applies(c, use) and rules.quiet_value(c.subjects[0], c, use) for c in clauses if c.subjects)


def choices_for(use: AttributeUse, parameter: str) -> list[Choice]:
    """The words that the `__oneOf` rules in force here all allow."""
    clauses = use.declaration.modifiers("__oneOf") if use.declaration else ()
    names = [c.words[1] for c in clauses if c.words[:1] == [parameter] and c.words[1:] and rules.applies(c, use)]
    sets = [found for name in names if (found := find_choices(name, use))]
    return [each for each in sets[0].choices() if all(s.holds(each.word) for s in sets[1:])] if sets else []


def _findings_by_rule(use: AttributeUse, declaration: AttributeDeclaration) -> Iterator[list[Finding]]:
    for other in _earlier(use):
        yield _clash(use, declaration, other)
    clauses = [clause for name in BREACHES for clause in declaration.modifiers(name)]
    for clause in (*clauses, *declaration.verifiers):
        if rules.applies(clause, use):
            yield _findings(BREACHES[clause.name](clause, use), clause, use)


def _findings(breaches: Iterable[_Breach], clause: Clause, use: AttributeUse) -> list[Finding]:
    found = []
    for breach in breaches:
        if severity := rules.severity_of(clause, use):
            code = rules.text(clause.option("code"), clause, use) or breach.code
            message = rules.text(clause.option("message"), clause, use) or breach.message
            found.append(Finding(breach.span, severity, code, message, fixes=breach.fixes))
    return found


def _earlier(use: AttributeUse) -> Iterator[AttributeUse]:
    for other in attributes_of(use.target, use.scope):
        if other.node is use.node:
            return
        if not other.lacks and other.node is not use.replaces:
            yield other


def _clash(use: AttributeUse, declaration: AttributeDeclaration, other: AttributeUse) -> list[Finding]:
    """A repeat of an earlier attribute, or a conflict with it."""
    if other.declaration is None:
        return []
    if _is_same_attribute(declaration, other.declaration):
        found = _repeat(use, other)
    else:
        found = _conflict(use, declaration, other, other.declaration)
    return [_with_blame(finding, use, other) for finding in found]


def _repeat(use: AttributeUse, other: AttributeUse) -> list[Finding]:
    identical = not use.is_imagined and _written_arguments(use) == _written_arguments(other)
    severity = None if is_dropped(other) else rules.setting(use, "__repeats", identical=identical)
    message = f"`{use.node.name}` is repeated" + ("" if identical else " with other arguments")
    fixes = edits.removal(use, safe=identical)
    return [Finding(use.node.span, severity, CONFLICT, message, fixes=fixes)] if severity else []


def _conflict(
    use: AttributeUse, declaration: AttributeDeclaration, other: AttributeUse, other_declaration: AttributeDeclaration
) -> list[Finding]:
    message = f"`{other_declaration.name}` and `{declaration.name}` cannot be combined"
    breach = _Breach(use.node.span, CONFLICT, message, (*edits.removal(use), *edits.removal(other)))
    for one, two, declared in ((use, other, declaration), (other, use, other_declaration)):
        for clause in declared.modifiers("__conflicts"):
            if any(map(two.is_a, clause.words)) and rules.applies(clause, one):
                return _findings([breach], clause, one)
    return []


def _with_blame(finding: Finding, later: AttributeUse, earlier: AttributeUse) -> Finding:
    """The later one takes it. But DXC reads attributes from the last to the first, so its errors are on the earlier."""
    is_dxc_error = later.scope.is_hlsl and finding.severity is Severity.ERROR
    blamed, other = (earlier, later) if is_dxc_error else (later, earlier)
    return finding._replace(span=blamed.node.span, related=(Related(other.node.span, f"`{other.node.name}` is here"),))


def _is_same_attribute(one: AttributeDeclaration, other: AttributeDeclaration) -> bool:
    """The built-in attributes of one class are spellings of each other. A project's may merely share rules."""
    return one is other or (one.class_name == other.class_name and one.is_builtin and other.is_builtin)


def _written_arguments(use: AttributeUse) -> list[object]:
    """Equal for two attributes whose arguments have the same values, or else the same text."""
    assert use.declaration
    values = [use.value(parameter.name) for parameter in use.declaration.parameters]
    if None not in values and len(use.arguments) <= len(values):
        return [*values]
    return ["".join(argument.span.text.split()) for argument in use.arguments]


def _blamed(use: AttributeUse, parameter: str) -> Span:
    return (use.argument(parameter) or use.node).span


def _stages(clause: Clause, use: AttributeUse) -> Iterator[_Breach]:
    entry = signatures.entry_of(use)
    if entry and entry.stage and entry.stage not in clause.words:
        message = (
            f"`{use.node.name}` applies to {listed(clause.words)} shaders, but `{entry.name}` is a {entry.stage} shader"
        )
        yield _Breach(use.node.name_span, "attribute-stage", message, edits.removal(use))


def _since(clause: Clause, use: AttributeUse) -> Iterator[_Breach]:
    version = tuple(rules.value(subject, clause, use) for subject in clause.subjects)
    options = use.scope.program.options
    if all(isinstance(part, int) for part in version) and options.shader_model < version:
        message = f"this `{use.node.name}` needs shader model {'.'.join(map(str, version))}, not `{options.profile}`"
        yield _Breach(use.node.span, "attribute-stage", message, edits.removal(use))


def _range(clause: Clause, use: AttributeUse) -> Iterator[_Breach]:
    values = [rules.value(subject, clause, use) for subject in clause.subjects]
    if len(values) == 3 and all(isinstance(each, (int, float)) for each in values):
        value, lowest, highest = map(rules.shown_value, values)
        if not values[1] <= values[0] <= values[2]:
            name = clause.words[0]
            message = f"the `{name}` of `{use.node.name}` must be from {lowest} to {highest}, not {value}"
            yield _Breach(_blamed(use, name), ARGUMENT, message)


def _one_of(clause: Clause, use: AttributeUse) -> Iterator[_Breach]:
    name, set_name = (*clause.words, "", "")[:2]
    allowed = find_choices(set_name, use)
    for argument, word in _words_given(use, name):
        if allowed and allowed.holds(word) is False:
            words = [choice.word for choice in choices_for(use, name)]
            guesses = near_misses(word, words) or [each for each in words if word and each.startswith(word)][:3]
            expected = expectation(set_name)
            message = (
                f"`{word}` is not {expected}" if expected else f"`{use.node.name}` does not take `{word or _EMPTY}`"
            )
            if guesses:
                message += f"; did you mean `{guesses[0]}`?"
            elif 0 < len(words) <= _MOST_LISTED:
                message += f": use {listed([f'`{each}`' for each in words], 'or')}"
            offered = guesses or (words if len(words) <= _MOST_OFFERED else [])
            yield _Breach(argument.span, ARGUMENT, message, _replacements(argument, _best_fitting(use, name, offered)))


def _best_fitting(use: AttributeUse, parameter: str, words: list[str]) -> list[str]:
    """Those that break the fewest of its `verify` clauses, so that a fix does not trade one finding for another."""
    clauses = use.declaration.verifiers if use.declaration else ()

    def breaches(other: AttributeUse) -> int:
        return sum(any(_verify(clause, other)) for clause in clauses if rules.applies(clause, other))

    counts = {word: breaches(use.supposing(parameter, word)) for word in words}
    return [word for word in words if counts[word] == min(counts.values())]


def _words_given(use: AttributeUse, name: str) -> Iterator[tuple[nodes.Expr, str]]:
    declaration = use.declaration
    for position, argument in enumerate(use.arguments):
        parameter = declaration.parameter_at(position) if declaration else None
        if parameter and parameter.name == name:
            word = use.value_of(argument, parameter, use.argument_scope)
            if isinstance(word, str):
                yield argument, word


def _replacements(argument: nodes.Expr, words: Iterable[str]) -> tuple[Fix, ...]:
    if not edits.is_as_written(argument.first, argument.last):
        return ()
    texts = [f'"{word}"' if isinstance(argument, nodes.StringLiteral) else word for word in words]
    return tuple(Fix(f"Change to `{text}`", (Edit(argument.span, text),)) for text in texts)


def _verify(clause: Clause, use: AttributeUse) -> Iterator[_Breach]:
    holds = rules.value(clause.subjects[0], clause, use) if clause.subjects else None
    if holds is None or holds:
        return
    fixes = edits.removal(use) if (fix := clause.option("fix")) and word_of(fix) == "remove" else ()
    message = f"`{use.node.name}` breaks the rule `{' '.join(clause.subjects[0].span.text.split())}`"
    for span in _places(clause, use):
        yield _Breach(span, ARGUMENT, message, fixes)


def _places(clause: Clause, use: AttributeUse) -> list[Span]:
    """A parameter's argument, the name of the `target`, or the places that a fact lists."""
    at = clause.option("at")
    if isinstance(at, nodes.Call):
        return rules.places(at, clause, use) or [_blamed(use, "")]
    word = word_of(at) if at else ""
    if use.argument(word) is None and word in facts.VALUES and isinstance(found := facts.VALUES[word](use), list):
        return found
    return [use.symbol.span if word == "target" and use.symbol else _blamed(use, word)]


# In the order that they run.
BREACHES: dict[str, Callable[[Clause, AttributeUse], Iterator[_Breach]]] = {
    "__stages": _stages,
    "__since": _since,
    "__oneOf": _one_of,
    "__range": _range,
    "verify": _verify,
}
