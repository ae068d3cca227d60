"""What a word would mean that the parser never saw as a name.

Such words stand in a macro that nothing uses, in an argument that a macro drops, on a half-typed line, and in
`spirv_asm`, `layout(...)` or an effect's technique.
"""

from shadels.ide.half_typed.text import opener_of
from shadels.semantics.cursor import path_at, scope_at
from shadels.semantics.occurrences import Occurrence, occurrences
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.parsing.parser import parse_expression
from shadels.syntax.preprocessing.scanning import call_end
from shadels.syntax.source import Span
from shadels.syntax.tokens import Token, tokens_in
from shadels.syntax.written_text import written_text

_SEPARATORS = (".", "::", "->")
_NAMELESS = (nodes.Semantic, nodes.ModuleReference, nodes.TargetSwitchStmt)
# Longer argument lists are not needed to tell overloads apart in practice, and an unclosed one would never end.
_LONGEST_CALL = 2000


def guess_meaning(program: Program, word: Span) -> Occurrence | None:
    """None if it is no name at all, but a keyword, a semantic, a label, a macro or a macro's parameter."""
    source = word.source
    directive = written_text(source).directive_around(word.start)
    macro = directive.definition if directive else None
    parameters: tuple[str, ...] = ()
    if isinstance(macro, Macro) and word.start > macro.name.start:
        parameters = macro.parameters or ()
        before = [token for token in macro.body if token.start < word.start]
    elif directive:
        return None
    else:
        before = tokens_in(Span(source, _line_start(word), word.start))
    after = source.text[word.end : word.end + _LONGEST_CALL].lstrip()
    previous = before[-1].text if before else ""
    if word.text in parameters or previous == "##" or after.startswith("##") or _is_macro(program, word, after):
        return None
    if not directive and not _is_place_for_a_name(program, word, previous, after):
        return None
    # A macro's parameter could be anything, so it is replaced by a name that nothing declares.
    chain = [t.retyped("NAME", "__argument") if t.text in parameters else t for t in before[_chain_start(before) :]]
    end = call_end(source.text, word.end, word.end + _LONGEST_CALL) if after.startswith("(") else None
    expression = parse_expression([*chain, *tokens_in(word._replace(end=end or word.end))], program.options)
    found = occurrences(expression, scope_at(program, source, word.start), word.text)
    return next((each for each in found if each.token.start == word.start), None)


def _line_start(word: Span) -> int:
    """Of the line before, since a chain of members may be broken there, unless that is inside a comment."""
    source = word.source
    line = source.line_column(word.start)[0]
    start = source.line_span(max(0, line - 1)).start
    return max([start, *(end for begin, end in written_text(source).quoted if begin < start < end)])


def _is_macro(program: Program, word: Span, after: str) -> bool:
    macro = program.outline.macros_at(word.source, word.start).get(word.text)
    return macro is not None and (macro.parameters is None or after.startswith("("))


def _is_place_for_a_name(program: Program, word: Span, previous: str, after: str) -> bool:
    path = [node for node, _ in path_at(program, word.source, word.start + 1)]
    if not path:
        return True
    node = path[-1]
    if isinstance(node, nodes.Opaque):
        return previous in ("$", "&") or (node.first.text != "spirv_asm" and not after.startswith("="))
    if isinstance(node, nodes.Modifier) and after.startswith("="):
        return False
    if isinstance(node, _NAMELESS) or any(isinstance(each, nodes.Attribute) for each in path):
        return False
    if isinstance(node, nodes.Call) and node.callee.last.text == "__requireCapability":
        return False
    return isinstance(node, nodes.Missing) or not any(_holds_token(each, word) for each in path)


def _holds_token(node: nodes.Node, word: Span) -> bool:
    """As a keyword, a modifier or a label."""
    values = (item for value in vars(node).values() for item in (value if isinstance(value, list) else [value]))
    return any(isinstance(value, Token) and value.spelling is None and value.span == word for value in values)


def _chain_start(tokens: list[Token]) -> int:
    """Where the `a.b[i].` at the end of the tokens begins."""
    start = len(tokens)
    while start and tokens[start - 1].text in _SEPARATORS:
        start -= 1
        while start and tokens[start - 1].text in (")", "]"):
            start = opener_of(tokens, start - 1) or 0
        if start and tokens[start - 1].type == "NAME":
            start -= 1
    return start
