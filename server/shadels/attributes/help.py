"""What editors show and offer, read from the same declarations that the checks use."""

from shadels.attributes import rules, targets
from shadels.attributes.constraints import choices_for
from shadels.attributes.phases import phase_findings
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter
from shadels.semantics.attributes.lookup import visible_declarations
from shadels.semantics.attributes.uses import STRING_TYPES, AttributeUse, Target, imagined_use
from shadels.semantics.attributes.values import Choice
from shadels.semantics.names.scopes import Scope
from shadels.semantics.types import SCALARS
from shadels.syntax import nodes


def fitting_declarations(
    target: Target | None, scope: Scope, replacing: nodes.Attribute | None = None
) -> list[AttributeDeclaration]:
    """The attributes that could be added to a target without a finding, less the internal ones.

    `replacing` is the attribute that is being typed. With no target, these are all that the compiler knows.
    """
    offered = [each for each in visible_declarations(scope) if not each.is_internal]
    if target is None:
        return [each for each in offered if not imagined_use(each, nodes.Stmt(*[each.decl.first] * 2), scope).lacks]
    return [each for each in offered if _could_be_added(each, target, scope, replacing)]


def argument_choices(use: AttributeUse, parameter: Parameter) -> list[Choice]:
    """The words that a parameter takes here: without quotes, and for an enum without its name."""
    cases = use.declaration.catalog.value_set(parameter.type) if use.declaration else None
    return cases.choices() if cases else choices_for(use, parameter.name)


def summary(use: AttributeUse) -> str | None:
    """As in "8 x 8 x 1 = 64 threads", if the values are known."""
    clause = use.declaration.nearest("__summary") if use.declaration else None
    try:
        return rules.text(clause.subjects[0], clause, use, unknown=None) if clause and clause.subjects else None
    except rules.EndlessRule:
        return None


def first_shader_model(declaration: AttributeDeclaration) -> str | None:
    """As in "6.6"."""
    return min((".".join(clause.words) for clause in declaration.modifiers("__since")), default=None)


def requiring_stages(declaration: AttributeDeclaration) -> list[str]:
    return list(dict.fromkeys(word for clause in declaration.modifiers("__requiredBy") for word in clause.words))


def example_arguments(use: AttributeUse) -> list[str | None]:
    """The text of an argument that fits here, for each parameter that needs one. None where there is none."""
    declaration = use.declaration
    if declaration is None:
        return []
    clause = declaration.nearest("__example")
    values = [rules.quiet_value(subject, clause, use) for subject in clause.subjects] if clause else []
    needed = [p for index, p in enumerate(declaration.parameters) if p.default is None or index < len(values)]
    values += [None] * len(needed)
    return [_example(use, parameter, value) for parameter, value in zip(needed, values, strict=False)]


def example(use: AttributeUse) -> str | None:
    """The whole attribute, as in `[numthreads(8, 8, 1)]`."""
    arguments = example_arguments(use)
    if use.declaration is None or None in arguments:
        return None
    return use.declaration.bracketed(f"({', '.join(filter(None, arguments))})" if arguments else "")


def _could_be_added(
    declaration: AttributeDeclaration, target: Target, scope: Scope, replacing: nodes.Attribute | None
) -> bool:
    use = imagined_use(declaration, target, scope)
    use.replaces = replacing
    # What is missing beside it can still be added.
    return targets.fits(use) is not False and all(each.code == "attribute-missing" for each in phase_findings(use))


def _example(use: AttributeUse, parameter: Parameter, value: object) -> str | None:
    assert use.declaration
    if value is None:
        has_rule = any(clause.words[:1] == [parameter.name] for clause in use.declaration.modifiers("__oneOf"))
        fallback = None if has_rule else parameter.name if parameter.type in STRING_TYPES else None
        value = next((choice.word for choice in argument_choices(use, parameter)), fallback)
    if value is None:
        return {"bool": "true", "float": "1.0"}.get(parameter.type, "1" if parameter.type in SCALARS else None)
    if parameter.type in STRING_TYPES:
        return f'"{value}"'
    return f"{parameter.type}.{value}" if use.declaration.catalog.value_set(parameter.type) else str(value)
