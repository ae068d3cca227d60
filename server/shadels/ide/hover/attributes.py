"""Hover on an attribute's name, and on the words among its arguments."""

from shadels.attributes.help import argument_choices, summary
from shadels.ide.answers import Explanation
from shadels.ide.docs.attributes import attribute_page, parameter_doc
from shadels.ide.markup import code, code_block, paragraphs, prose
from shadels.semantics.attributes.declarations import Parameter
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.describe import describe
from shadels.semantics.names.lookup import lookup
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr
from shadels.syntax.source import Source


def use_page(use: AttributeUse) -> str | None:
    if use.declaration is None:
        return None
    summed_up = summary(use) or ""
    headline = f"**{prose(summed_up[0].upper() + summed_up[1:])}**" if summed_up else _values(use)
    return attribute_page(use.declaration, headline, use.lacks and prose(f"It is ignored without {use.lacks}."))


def explain_attribute(use: AttributeUse, source: Source, offset: int) -> Explanation | None:
    """None on an argument that is an ordinary expression."""
    declaration, node = use.declaration, use.node
    if node.name_span.holds(source, offset):
        return Explanation(node.name_span, page) if (page := use_page(use)) else None
    for position, argument in enumerate(node.arguments or ()):
        parameter = declaration.parameter_at(position) if declaration else None
        if parameter and argument.span.holds(source, offset) and (page := _argument_page(use, parameter, argument)):
            return Explanation(argument.span, page)
    return None


def _values(use: AttributeUse) -> str:
    """Those that cannot be read off the text: defaults, constants, macros and arithmetic."""
    assert use.declaration
    shown = []
    for parameter in use.declaration.parameters:
        argument, value = use.argument(parameter.name), use.value(parameter.name)
        is_evident = argument and argument.span.text.strip('"') == str(value)
        if isinstance(value, (int, float)) and not is_evident:
            shown.append(code(f"{parameter.name} = {value}") + ("" if argument else " (the default)"))
    return ", ".join(shown)


def _argument_page(use: AttributeUse, parameter: Parameter, argument: Expr) -> str | None:
    assert use.declaration
    word = use.value_of(argument, parameter, use.argument_scope)
    if not isinstance(word, str) and not isinstance(argument, nodes.Literal):
        return None
    dialect = use.declaration.catalog.dialect
    choices = argument_choices(use, parameter) if isinstance(word, str) else []
    chosen = next((choice for choice in choices if choice.word.lower() == str(word).lower()), None)
    role = f"The {code(parameter.name)} of {code(use.declaration.name)}. {parameter_doc(use.declaration, parameter)}"
    if chosen is None:
        return role.strip()
    named = (each for each in lookup(use.scope, chosen.word) if each.symbol.decl is chosen.decl)
    head = next(map(describe, named), argument.span.text)
    return paragraphs(code_block(head, dialect), prose(chosen.doc), role.strip())
