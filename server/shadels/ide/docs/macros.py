"""A macro's definition, its comment, and what one use of it expands to."""

import re
from collections.abc import Iterator

from shadels.ide.answers import Item, ItemKind
from shadels.ide.docs.symbols import shown_value
from shadels.ide.markup import code, code_block, paragraphs, prose
from shadels.semantics.constants import evaluate
from shadels.semantics.names.scopes import Scope
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.notes import Macro
from shadels.syntax.parsing.parser import parse
from shadels.syntax.preprocessing.directives import spell
from shadels.syntax.preprocessing.macros import POSITIONAL, Expander
from shadels.syntax.preprocessing.scanning import call_end
from shadels.syntax.source import Span
from shadels.syntax.tokens import Token, tokens_in

_OPENS_CALL = re.compile(r"\s*\(")
_LONGEST_SHOWN = 1200
_LONGEST_DETAIL = 80
_COMPILER = "<built-in>"
_ORIGINS = {_COMPILER: "The compiler defines it.", "<command line>": "The configuration defines it."}


def macro_parameters(macro: Macro) -> list[str]:
    names = list(macro.parameters or ())
    if macro.variadic:
        names[-1] = f"{names[-1].removeprefix('__VA_ARGS__')}..."
    return names


def is_predefined(macro: Macro) -> bool:
    return macro.name.source.path == _COMPILER


def macro_item(macro: Macro) -> Item:
    return Item(macro.name.text, ItemKind.MACRO, _cut(_definition(macro), _LONGEST_DETAIL), lambda: macro_doc(macro))


def macro_doc(macro: Macro) -> str:
    name = macro.name
    if origin := _ORIGINS.get(name.source.path):
        return origin
    line = name.source.line_span(name.source.line_column(name.start)[0])
    directive = nodes.EmptyDecl(tokens_in(line)[0], [name, *macro.body][-1], name)
    return prose(doc_comment(directive))


def macro_page(macro: Macro, use: Span, scope: Scope) -> str:
    """`use` is the macro's name where it is written."""
    head = code_block(_cut(_definition(macro), _LONGEST_SHOWN), scope.program.options.dialect)
    return paragraphs(head, macro_doc(macro), *_expansion(macro, use, scope))


def _definition(macro: Macro) -> str:
    name = macro.name.text
    listed = "" if macro.parameters is None else f"({', '.join(macro_parameters(macro))})"
    return f"#define {name}{listed} {'' if name in POSITIONAL else spell(macro.body)}".strip()


def _expansion(macro: Macro, use: Span, scope: Scope) -> Iterator[str]:
    source, start, end = use
    if macro.parameters is not None:
        is_call = use != macro.name.span and _OPENS_CALL.match(source.text, end)
        end = (is_call and call_end(source.text, end, len(source.text))) or start
    program = scope.program
    macros = program.outline.macros_at(source, start) | {macro.name.text: macro}
    tokens = Expander(macros, []).expand(tokens_in(Span(source, start, end)))
    if not tokens or macro.name.text in POSITIONAL:
        return
    text = _spaced(tokens)
    if [token.text for token in tokens] != [token.text for token in macro.body]:
        yield f"Expands to:\n{code_block(_cut(text, _LONGEST_SHOWN), program.options.dialect)}"
    parsed = parse("expression_start", tokens, program.options) if tokens[1:] or tokens[0].is_word else None
    value = shown_value(evaluate(parsed.result, scope)) if parsed and parsed.result and not parsed.problems else None
    if value and value != text and not value.startswith('"'):
        yield f"Value: {code(value)}"


def _spaced(tokens: list[Token]) -> str:
    """Tokens from several macros and arguments, without the gaps that their different origins leave in brackets."""
    texts = [token.text for token in tokens]
    parts = texts[:1]
    for index in range(1, len(tokens)):
        is_tight = texts[index - 1] in ("(", "[", ".", "::") or texts[index] in (")", "]", ",", ";", ".", "::")
        parts.append(texts[index] if is_tight else spell(tokens[index - 1 : index + 1])[len(texts[index - 1]) :])
    return "".join(parts)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]} ..."
