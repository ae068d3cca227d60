"""An entry point lacks an attribute that its stage needs."""

import re
from collections.abc import Iterator

from shadels.attributes import edits, rules
from shadels.attributes.help import example
from shadels.attributes.notation import is_half_typed
from shadels.attributes.phases import counts_as_present
from shadels.checks.registry import check_file
from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.declarations import AttributeDeclaration, Clause
from shadels.semantics.attributes.entry_points import EntryPoint, entry_points
from shadels.semantics.attributes.uses import AttributeUse, all_attributes_of, imagined_use
from shadels.semantics.program import Program
from shadels.syntax.findings import Finding, Fix, Severity, unless_a_macro_explains

_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
# A conditional, or a name in capitals that starts a line or a pair of brackets.
_MACRO_AT_WORK = re.compile(r"(?m)^\s*#\s*(?:if|endif)|(?:^\s*|\[|\]\s*)_*[A-Z][A-Z0-9]*_?[A-Z0-9]\w*")


@check_file()
def missing_attributes(program: Program) -> Iterator[Finding]:
    for entry in entry_points(program):
        if entry.selected and entry.inferred and program.options.exact and not program.scope.is_hlsl:
            message = f'`{entry.name}` has no stage: give it `[shader("...")]`, or pass `-stage`'
            yield Finding(entry.scope.symbol(entry.function).span, Severity.ERROR, "attribute-missing", message)
        # In Slang, a stage's attributes may stand on any function.
        if entry.stage and (entry.compiled or not entry.inferred) and not is_half_typed(entry.function):
            for declaration in catalog_of(program).marked("__requiredBy"):
                yield from _missing(entry, declaration)


def _missing(entry: EntryPoint, declaration: AttributeDeclaration) -> Iterator[Finding]:
    written = all_attributes_of(entry.function, entry.scope)
    own = [use for use in written if use.declaration and _stands_for(use.declaration, declaration)]
    # If it takes this attribute to make the function an entry point, the warning about its arguments is enough.
    if any(entry.inferred or counts_as_present(use) for use in own):
        return
    wanted = imagined_use(declaration, entry.function, entry.scope)
    for clause in declaration.modifiers("__requiredBy"):
        if entry.stage in clause.words and rules.applies(clause, wanted) and (severity := _severity(clause, wanted)):
            if _macro_may_supply_it(entry):
                severity = unless_a_macro_explains(severity, entry.scope.program.options)
            message = f"the {entry.stage} shader `{entry.name}` needs {'a valid ' * bool(own)}`[{declaration.name}]`"
            fixes = () if own or wanted.lacks else _addition(entry, wanted)
            yield Finding(wanted.node.span, severity, "attribute-missing", message, fixes=fixes)
            return


def _stands_for(written: AttributeDeclaration, wanted: AttributeDeclaration) -> bool:
    return written is wanted or (wanted.is_builtin and written.class_name == wanted.class_name)


def _severity(clause: Clause, use: AttributeUse) -> Severity | None:
    try:
        return rules.severity_of(clause, use)
    except rules.EndlessRule:
        return None


def _macro_may_supply_it(entry: EntryPoint) -> bool:
    """Judged from the text between the declaration before it and its result type."""
    function = entry.function
    last = function.result.first if function.result else function.first
    text, end = last.source.text, last.start
    start = max(text.rfind(";", 0, end), text.rfind("}", 0, end), text.rfind("\n\n", 0, function.first.start)) + 1
    return _MACRO_AT_WORK.search(_COMMENT.sub("", text[start:end])) is not None


def _addition(entry: EntryPoint, wanted: AttributeUse) -> tuple[Fix, ...]:
    text = example(wanted)
    edit = edits.insertion(entry.function, text) if text else None
    return (Fix(f"Add `{text}`", (edit,)),) if edit else ()
