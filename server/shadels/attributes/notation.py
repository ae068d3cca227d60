"""Ways of writing an attribute that one compiler's parser takes and the other's does not."""

import re

from shadels.attributes import rules
from shadels.attributes.edits import is_as_written, removal
from shadels.semantics.attributes.uses import AttributeUse, Target
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity
from shadels.syntax.source import Span
from shadels.syntax.tokens import span_between

_LANGUAGE_VERSION = re.compile(r"(?m)^[ \t]*#[ \t]*lang(?:uage)?[ \t]+(?:slang[ \t]+)?(\d{4}|latest)\b")
_HLSL_KEYWORDS = frozenset(
    "centroid column_major const export extern globallycoherent groupshared in inline inout line lineadj linear "
    "nointerpolation noperspective out point precise row_major sample shared snorm static triangle triangleadj uniform "
    "unorm volatile center indices payload primitives vertices".split()
)


def is_half_typed(target: Target) -> bool:
    """The parser had to close one of its attributes, so what they hold and what they stand on is a guess."""
    return not all(map(is_whole, target.attributes))


def is_whole(node: nodes.Attribute) -> bool:
    return bool(node.close.text) and (node.arguments is None or bool(node.last.text))


def notation_error(use: AttributeUse) -> Finding | None:
    node = use.node
    if not use.scope.is_hlsl:
        return _slang_error(use)
    if node.double:
        return None
    if len(node.parts) > 1:
        fixes = _wrapping("Use double brackets", span_between(node.open, node.close), "[", "]", node)
        return _error(node.name_span, f"DXC needs double brackets around a qualified name: `[[{node.name}]]`", fixes)
    if node.name in _HLSL_KEYWORDS:
        return _error(node.name_span, f"`{node.name}` is a keyword, and is written without brackets")
    return _shared_brackets(use) or _leading_name(use)


def _slang_error(use: AttributeUse) -> Finding | None:
    node = use.node
    if isinstance(use.target, (nodes.EnumCaseDecl, nodes.GenericParamDecl)):
        holder = "an enum case" if isinstance(use.target, nodes.EnumCaseDecl) else "a generic parameter"
        return _error(node.name_span, f"{holder} cannot have attributes", removal(use))
    version = _LANGUAGE_VERSION.search(node.first.source.text) if node.after_keyword else None
    if version and version[1] >= "2025":
        finding = _error(node.name_span, f"in Slang {version[1]}, attributes go before the word `struct`")
        return finding._replace(severity=Severity.WARNING) if version[1] == "2025" else finding
    return None


def _shared_brackets(use: AttributeUse) -> Finding | None:
    node = use.node
    group = [each for each in use.target.attributes if each.open is node.open]
    if node not in group[1:]:
        return None
    before = group[group.index(node) - 1]
    between = Span(node.first.source, before.last.end, node.first.start)
    fix = Fix(f"Give `{node.name}` its own brackets", (Edit(between, "] ["),))
    fixes = (fix,) if is_as_written(before.last, node.first) else ()
    return _error(node.name_span, "DXC takes one attribute in each pair of single brackets", fixes)


def _leading_name(use: AttributeUse) -> Finding | None:
    argument = next(iter(use.arguments), None)
    if argument is None or isinstance(argument, nodes.Name) or argument.first.type != "NAME":
        return None
    # The words that DXC's lexer does not take for names.
    is_keyword = argument.first.text in ("sizeof", "int", "float", "bool")
    if is_keyword or not rules.has_flag(use, "__leadingName"):
        return None
    message = f"in `{use.node.name}`, DXC takes a leading name for the whole argument: put this in parentheses"
    return _error(argument.span, message, _wrapping("Add parentheses", argument.span, "(", ")", use.node))


def _wrapping(title: str, span: Span, before: str, after: str, node: nodes.Attribute) -> tuple[Fix, ...]:
    edit = Edit(span, before + span.text + after)
    return (Fix(title, (edit,)),) if is_as_written(node.open, node.last, node.close) else ()


def _error(span: Span, message: str, fixes: tuple[Fix, ...] = ()) -> Finding:
    return Finding(span, Severity.ERROR, "syntax", message, fixes=fixes)
