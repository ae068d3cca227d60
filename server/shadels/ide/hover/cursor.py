"""Hover: what the thing under the cursor is. What only some hovers need is imported when one of them comes."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from shadels.ide.answers import Explanation
from shadels.ide.docs.glossary import numeric_doc, word_list
from shadels.ide.docs.symbols import declaration_page
from shadels.ide.half_typed.expressions import SEPARATORS, operand_meaning
from shadels.ide.half_typed.text import TypedText, in_macro_body, texts_after, typed_text
from shadels.ide.hover.sections import SECTIONS
from shadels.ide.markup import code, code_block, paragraphs, prose
from shadels.semantics.attributes.lookup import find_declaration
from shadels.semantics.attributes.uses import attributes_of
from shadels.semantics.cursor import path_at, scope_at
from shadels.semantics.inference.expressions import meaning
from shadels.semantics.names.modules import module_source
from shadels.semantics.occurrences import occurrence_at
from shadels.semantics.program import Program
from shadels.semantics.types import UNKNOWN, numeric_type
from shadels.semantics.walk import Placed
from shadels.syntax import nodes
from shadels.syntax.notes import IncludeLink, Macro
from shadels.syntax.tokens import span_between, tokens_in
lazy from shadels.ide.docs.attributes import general_page
lazy from shadels.ide.docs.macros import macro_page
lazy from shadels.ide.docs.semantics import semantic_page
lazy from shadels.ide.half_typed.attribute_place import attribute_place
lazy from shadels.ide.hover.attributes import explain_attribute, use_page
lazy from shadels.ide.root_signature import root_signature_hover

_RULE = "\n\n---\n\n"


class _Cursor(NamedTuple):
    program: Program
    typed: TypedText
    # The nodes that hold it, outermost first.
    path: list[Placed]

    def about_word(self, head: str, *markdown: str) -> Explanation:
        return Explanation(self.typed.word, paragraphs(code_block(head, self.program.options.dialect), *markdown))


def hover(program: Program, offset: int) -> Explanation | None:
    typed = typed_text(program, offset)
    if typed.in_comment:
        return None
    cursor = _Cursor(program, typed, [] if typed.in_directive else path_at(program, program.source, offset))
    explainers = (*_ANYWHERE, *(_ON_A_WORD if typed.word.text.isidentifier() and not typed.string else ()))
    return next(filter(None, (explain(cursor) for explain in explainers)), None)


def _root_signature(cursor: _Cursor) -> Explanation | None:
    if not (cursor.typed.string and cursor.program.scope.is_hlsl):
        return None
    return root_signature_hover(cursor.program, cursor.typed.offset)


def _include(cursor: _Cursor) -> Explanation | None:
    program, typed, _ = cursor
    for link in program.outline.notes(IncludeLink, typed.source) if typed.in_directive else ():
        if link.target and link.span.holds(typed.source, typed.offset):
            return Explanation(link.span, code(link.target.path))
    return None


def _import(cursor: _Cursor) -> Explanation | None:
    program, typed, path = cursor
    node = path[-1][0] if path else None
    if not isinstance(node, nodes.ModuleReference) or not node.path:
        return None
    span = span_between(node.path[0], node.path[-1])
    target = module_source(program, node) if span.holds(typed.source, typed.offset) else None
    head = code_block(f"module {span.text}", "slang")
    return Explanation(span, paragraphs(head, code(target.path))) if target else None


def _macro(cursor: _Cursor) -> Explanation | None:
    program, typed, path = cursor
    source, _, end = typed.word
    macro = None if typed.string else program.outline.macros_at(source, end).get(typed.word.text)
    following = next(texts_after(source, end), None) if macro else None
    # Without arguments, the name of a function-like macro is an ordinary name.
    is_used = typed.in_directive or (following and following["text"] == "(")
    if macro is None or not (macro.parameters is None or is_used):
        return None
    uses = (use for placed in path for use in attributes_of(*placed) if use.node.first.start == typed.word.start)
    pages = [macro_page(macro, typed.word, scope_at(program, source, end)), *map(use_page, uses)]
    return Explanation(typed.word, _RULE.join(filter(None, pages)))


def _attribute(cursor: _Cursor) -> Explanation | None:
    for target, (node, _) in pairwise(cursor.path):
        if isinstance(node, nodes.Attribute):
            use = next(use for use in attributes_of(*target) if use.node is node)
            return explain_attribute(use, cursor.typed.source, cursor.typed.offset)
    return None


def _declared_name(cursor: _Cursor) -> Explanation | None:
    found = occurrence_at(cursor.program, cursor.typed.source, cursor.typed.offset) if cursor.path else None
    if found is None or found.symbol is None or (found.symbol.is_builtin and numeric_type(found.token.text)):
        return None
    sections = (markdown for section in SECTIONS for markdown in section(found))
    return Explanation(found.token.span, paragraphs(declaration_page(found.references[0]), *sections))


def _directive(cursor: _Cursor) -> Explanation | None:
    program, typed, _ = cursor
    before = "".join(token.text for token in typed.tokens)
    kind = {"#": "directives", "#pragma": "pragmas"}.get(before) if typed.in_directive else None
    doc = kind and word_list(kind, program.options.dialect).get(typed.word.text)
    return cursor.about_word(f"{before} {typed.word.text}".replace("# ", "#"), prose(doc)) if doc else None


def _semantic(cursor: _Cursor) -> Explanation | None:
    program, typed, path = cursor
    node = path[-1][0] if path else None
    if not isinstance(node, nodes.Semantic) or node.arguments is not None or node.name.span != typed.word:
        return None
    return Explanation(typed.word, semantic_page(node.name.text, program.options.dialect))


def _built_in_word(cursor: _Cursor) -> Explanation | None:
    program, typed, path = cursor
    word = typed.word.text
    if typed.before() in SEPARATORS:
        return None
    if word != "void" and (type := numeric_type(word)):
        return cursor.about_word(word, numeric_doc(type))
    doc = word_list("keywords", program.options.dialect).get(word)
    node, scope = path[-1] if path else (None, program.scope)
    this = meaning(node, scope).type if word in ("this", "This") and isinstance(node, nodes.Name) else UNKNOWN
    head = word if this is UNKNOWN else f"{this} this" if word == "this" else f"This = {this}"
    return cursor.about_word(head, prose(doc)) if doc else None


def _unparsed_attribute(cursor: _Cursor) -> Explanation | None:
    """One in a macro's body or in an inactive branch."""
    program, typed, _ = cursor
    place = attribute_place(in_macro_body(typed) or typed)
    if place is None or place.argument is not None:
        return None
    declaration = find_declaration(place.name + typed.word.text, scope_at(program, typed.source, typed.offset))
    return Explanation(typed.word, general_page(declaration)) if declaration else None


def _unparsed_name(cursor: _Cursor) -> Explanation | None:
    """A swizzle, or a name that no tree holds: in a macro's body, an inactive branch or a half-typed line."""
    program, typed, path = cursor
    is_foreign = any(isinstance(node, (nodes.Semantic, nodes.Attribute)) for node, _ in path[-1:])
    if is_foreign or (typed.in_directive and not _is_free_in_a_macro(cursor)):
        return None
    scope = scope_at(program, typed.source, typed.word.start)
    found = operand_meaning([*typed.tokens, *tokens_in(typed.word)], scope)
    if found.references:
        return Explanation(typed.word, declaration_page(found.references[0]))
    return None if found.type is UNKNOWN else cursor.about_word(f"{found.type} {typed.word.text}")


def _is_free_in_a_macro(cursor: _Cursor) -> bool:
    program, typed, _ = cursor
    macros = program.outline.notes(Macro, typed.source)
    return any(typed.word.text in each.words and any(t.span == typed.word for t in each.body) for each in macros)


type _Explainer = Callable[[_Cursor], Explanation | None]
# The first that has something to say is heard.
_ANYWHERE: tuple[_Explainer, ...] = (_root_signature, _include, _import, _macro, _attribute, _declared_name)
_ON_A_WORD: tuple[_Explainer, ...] = (_directive, _semantic, _built_in_word, _unparsed_attribute, _unparsed_name)
