"""The finding for an attribute that nothing declares, with its fixes."""

from collections.abc import Iterator

from shadels.attributes import edits, targets
from shadels.attributes.phases import phase_findings
from shadels.project.config.declaration_file import declaration_file
from shadels.semantics import constants
from shadels.semantics.attributes.catalog import catalog_of, standard_catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration
from shadels.semantics.attributes.lookup import STRUCT_SUFFIX, find_in_catalog, visible_declarations
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.names.spelling import near_misses
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity, looks_like_macro, unless_a_macro_explains
from shadels.syntax.options import Dialect
from shadels.syntax.source import Span
from shadels.syntax.tokens import Token

_COMPILERS = {Dialect.SLANG: "Slang", Dialect.HLSL: "DXC"}
_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}


def unknown_attribute(use: AttributeUse) -> Finding:
    node, program = use.node, use.scope.program
    guesses = _guesses(use)
    severity = Severity.WARNING
    if looks_like_macro(node.name) or (program.options.engine and not guesses):
        severity = unless_a_macro_explains(severity, program.options)
    # Unless it is a near miss, the name may be declared in a file that could not be read.
    if program.has_unresolved and not guesses:
        severity = Severity.HINT
    other = next(dialect for dialect in Dialect if dialect is not program.options.dialect)
    message = f"unknown attribute `{node.name}`"
    if guesses:
        message += f"; did you mean `{guesses[0].name}`?"
    elif find_in_catalog(node.name, standard_catalog(other)):
        message += f": only {_COMPILERS[other]} knows it"
    fixes = (*_respellings(use, guesses), *_project_declaration(use), *_struct_declaration(use), *edits.removal(use))
    return Finding(node.name_span, severity, "unknown-attribute", message, fixes=fixes)


def _guesses(use: AttributeUse) -> list[AttributeDeclaration]:
    """Known names that are close, those that fit here first."""
    name = use.node.name
    known = {each.name: each for each in visible_declarations(use.scope) if not each.is_internal}
    meant = (name.removesuffix(STRUCT_SUFFIX), name.replace("_", "::", 1), name.rpartition("::")[2])
    close = [*(each for each in known if each != name and (each in meant or each.endswith(f"::{name}"))),
             *near_misses(name, known)]  # fmt: skip
    return sorted((known[each] for each in dict.fromkeys(close)), key=lambda each: not _would_pass(use, each))


def _would_pass(use: AttributeUse, declaration: AttributeDeclaration) -> bool:
    first, node = use.node.first, use.node
    parts = [Token("NAME", part, first.anchor, first.offset, first.length) for part in declaration.name.split("::")]
    renamed = nodes.Attribute(first, node.last, parts, node.arguments, node.double, node.after_keyword)
    renamed.open, renamed.close = node.open, node.close
    respelled = AttributeUse(renamed, use.target, use.scope, declaration)
    respelled.replaces = node
    return not phase_findings(respelled)


def _respellings(use: AttributeUse, guesses: list[AttributeDeclaration]) -> Iterator[Fix]:
    for guess in guesses if edits.is_as_written(*use.node.parts) else ():
        if _would_pass(use, guess):
            yield Fix(f"Change to `{guess.name}`", (Edit(use.node.name_span, guess.name),))


def _parameters(use: AttributeUse) -> list[tuple[str, str]]:
    """A name and a type for each argument. The type is "" if the argument has no value to go by."""
    values = [constants.evaluate(argument, use.argument_scope).value for argument in use.arguments]
    return [(f"value{n if len(values) > 1 else ''}", _TYPE_NAMES.get(type(v), "")) for n, v in enumerate(values, 1)]


def _project_declaration(use: AttributeUse) -> Iterator[Fix]:
    program, name = use.scope.program, use.node.name
    found = declaration_file(program.workspace, program.source, program.options)
    if found is None or not all(name.split("::")):
        return
    file = found.source
    parameters = ", ".join(f"{each}: {type}" if type else each for each, type in _parameters(use))
    class_name = "".join(part[:1].upper() + part[1:] for part in name.split("::")) + STRUCT_SUFFIX
    catalog = catalog_of(program)
    # A class that exists would bring its rules along.
    if catalog.all_named(class_name) or catalog.marked(class_name):
        class_name = f"Project{class_name}"
    target = "LoopStmt" if isinstance(use.target, nodes.LoopStmt) else targets.class_of(use.target, catalog)
    signature = f"{name}({parameters})" if parameters else name
    gap = "" if not file.text else "\n" if file.text.endswith("\n") else "\n\n"
    text = f"{gap}__attributeTarget({target})\nattribute_syntax [{signature}] : {class_name};\n"
    edit = Edit(Span(file, len(file.text), len(file.text)), text.replace("\n", edits.line_end(file)))
    yield Fix(f"Declare `{name}` for the project", (edit, *found.edits), creates=found.creates)


def _struct_declaration(use: AttributeUse) -> Iterator[Fix]:
    """Slang itself can be told of an attribute, and then reflects it."""
    catalog, parameters, name = catalog_of(use.scope.program), _parameters(use), use.node.name
    usage = next(iter(catalog.marked("__declaresAttribute")), None)
    kinds = catalog.value_set(usage.parameters[0].type) if usage and usage.parameters else None
    if usage is None or kinds is None or len(use.node.parts) > 1 or not all(type for _, type in parameters):
        return
    ancestry = catalog.target_ancestry(targets.class_of(use.target, catalog))
    kind = next((each.word for each in kinds.choices() if kinds.meaning(each.word) in ancestry), None)
    outermost = [use.target, *(scope.owner.decl for scope in use.scope.chain() if scope.owner)][-1]
    if kind is None or use.scope.outermost.named(name + STRUCT_SUFFIX) or not isinstance(outermost, nodes.Decl):
        return
    fields = "".join(f" {type} {field};" for field, type in parameters) + " " * bool(parameters)
    text = f"{usage.bracketed(f'({usage.parameters[0].type}.{kind})')} struct {name}{STRUCT_SUFFIX} {{{fields}}};"
    if edit := edits.insertion(outermost, text):
        yield Fix(f"Declare `{name}` in this file", (edit,))
