"""Completion: works out once what the cursor is in, and asks the provider for that."""

from functools import partial
from typing import assert_never

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.ide.completion import context as contexts
from shadels.ide.completion.attributes import argument_words, attribute_names, could_be_argument
from shadels.ide.completion.members import members_of_receiver
from shadels.ide.completion.names import names_in_reach
from shadels.ide.completion.paths import paths
from shadels.ide.docs.glossary import word_list
from shadels.ide.docs.semantics import semantic_items
from shadels.ide.half_typed.text import TypedText, typed_text
from shadels.ide.markup import prose, without_tab_stops
from shadels.ide.root_signature import root_signature_completions
from shadels.semantics.program import Program
from shadels.syntax.source import Span

# Typing one of these asks for a list, but most of their uses are operators, calls and indexes, which want none.
_TRIGGERS: dict[type, str] = {
    contexts.AttributeName: "[,:",
    contexts.AttributeArgument: '(,".:',
    contexts.MemberName: ".:>",
    contexts.SemanticName: ":",
    contexts.DirectiveName: "#",
    contexts.FilePath: '"</.',
}
_ROOT_SIGNATURE_KINDS = {"clause": ItemKind.FUNCTION, "option": ItemKind.PROPERTY, "value": ItemKind.ENUM_CASE}


def completions(program: Program, offset: int, trigger: str | None = None) -> Completions:
    """`trigger` is the character whose typing made the editor ask, unless the user asked or is typing a word."""
    typed = typed_text(program, offset)
    if typed.string and (found := _in_root_signature(program, offset)):
        return found
    # A word that only starts at the cursor is the next one, as in `[|void main()`.
    typed = typed if typed.prefix else typed._replace(word=Span(typed.source, offset, offset))
    context = contexts.context_at(program, typed)
    if context is None or (trigger and trigger not in _TRIGGERS.get(type(context), "")):
        return Completions(typed.word)
    return _offered(program, typed, context)


def _offered(program: Program, typed: TypedText, context: contexts.Context) -> Completions:
    match context:
        case contexts.AttributeName():
            return Completions(typed.word, attribute_names(typed, context.place, context.site))
        case contexts.AttributeArgument():
            return _attribute_argument(program, typed, context)
        case contexts.MemberName():
            return members_of_receiver(typed, context)
        case contexts.SemanticName():
            return Completions(typed.word, list(semantic_items(context)))
        case contexts.DirectiveName():
            return Completions(typed.word, _listed_words(word_list("directives", context.dialect)))
        case contexts.PragmaName():
            return Completions(typed.word, _listed_words(word_list("pragmas", context.dialect)))
        case contexts.MacroName():
            return _macros(program, typed, context)
        case contexts.FilePath():
            return paths(program, typed, context)
        case contexts.Code():
            return names_in_reach(typed, context)
    assert_never(context)


def _attribute_argument(program: Program, typed: TypedText, context: contexts.AttributeArgument) -> Completions:
    use, parameter, otherwise = context
    if (words := argument_words(use, parameter, typed)).items or otherwise is None:
        return words
    if not isinstance(otherwise, contexts.Code):
        return _offered(program, typed, otherwise)
    found = names_in_reach(typed, otherwise, partial(could_be_argument, use, parameter))
    truths = [Item(word, ItemKind.KEYWORD) for word in ("true", "false") if parameter.type == "bool"]
    return found._replace(items=[*truths, *found.items])


def _listed_words(docs: dict[str, str]) -> list[Item]:
    return [Item(word, ItemKind.KEYWORD, doc=partial(prose, doc)) for word, doc in docs.items()]


def _macros(program: Program, typed: TypedText, context: contexts.MacroName) -> Completions:
    found = names_in_reach(typed, contexts.Code(program.builtins, contexts.Position.EXPRESSION), lambda symbol: False)
    defined = Item("defined", ItemKind.KEYWORD, doc=lambda: "Whether a macro is defined.", snippet="defined($1)")
    return found._replace(items=[*found.items, *[defined] * context.in_condition])


def _in_root_signature(program: Program, offset: int) -> Completions | None:
    suggestions = root_signature_completions(program, offset)
    if not suggestions:
        return None
    items = [
        Item(
            each.label,
            _ROOT_SIGNATURE_KINDS.get(each.kind, ItemKind.VALUE),
            doc=partial(str, each.doc),
            text=without_tab_stops(each.snippet),
            snippet=each.snippet,
        )
        for each in suggestions
    ]
    return Completions(suggestions[0].span, items)
