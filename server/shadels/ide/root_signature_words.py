"""What may stand at a point of a root signature's text, and what a word there means."""

from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.bindings.resources import Slots, placed_resources
from shadels.semantics.program import Program
from shadels.semantics.root_signatures.model import root_signature
from shadels.semantics.root_signatures.syntax import Lexeme, lexemes, open_clauses
from shadels.semantics.root_signatures.words import (
    ROOT_CONSTANTS,
    ROOT_FLAGS,
    SIGNATURE,
    STATIC_SAMPLER,
    ClauseKind,
    Option,
    spelled,
)

# A label, a kind, a doc and a snippet.
type _Suggestion = tuple[str, str, str, str]


class _Context(NamedTuple):
    # The word under the cursor, which is empty between words.
    word: Lexeme
    clause: ClauseKind | None
    # The option whose value is being written.
    option: Option | None
    # The lexemes on either side that stand directly in the same clause.
    before: list[Lexeme]
    after: list[Lexeme]

    @property
    def others(self) -> set[str]:
        return {lexeme.text.lower() for lexeme in (*self.before, *self.after)}


def suggestions(text: str, index: int, program: Program) -> tuple[int, int, list[_Suggestion]]:
    """The range of the text to replace, and what fits there."""
    context = _context(text, index)
    return context.word.start, context.word.end, list(_fitting(context, program))


def explanation(text: str, index: int, program: Program) -> tuple[int, int, str] | None:
    context = _context(text, index)
    markdown = _meaning(context, text, program) if context.word.text else None
    return (context.word.start, context.word.end, markdown) if markdown else None


def _context(text: str, index: int) -> _Context:
    found = lexemes(text)
    touched = (
        each for each in found if each.start <= index <= each.end and each.type in ("WORD", "REGISTER", "NUMBER")
    )
    word = next(touched, Lexeme("WORD", "", index))
    earlier = [lexeme for lexeme in found if lexeme.end <= word.start]
    clause: ClauseKind | None = SIGNATURE
    for name in open_clauses(earlier):
        clause = clause.child(name.text) if clause else None
    before = list(_same_level(earlier[::-1], "RPAR", "LPAR"))[::-1]
    after = list(_same_level([lexeme for lexeme in found if lexeme.start >= word.end], "LPAR", "RPAR"))
    argument = before[max((i + 1 for i, lexeme in enumerate(before) if lexeme.type == "COMMA"), default=0) :]
    is_named = len(argument) > 1 and argument[1].type == "EQUAL"
    option = (clause.option(argument[0].text) if is_named else clause.bare) if clause else None
    return _Context(word, clause, option, before, after)


def _same_level(onward: list[Lexeme], deeper: str, shallower: str) -> Iterator[Lexeme]:
    """Up to the parenthesis that ends this level, without what is nested in it but with those parentheses."""
    depth = 0
    for lexeme in onward:
        depth -= lexeme.type == shallower
        if depth < 0:
            return
        if depth == 0:
            yield lexeme
        depth += lexeme.type == deeper


def _fitting(context: _Context, program: Program) -> Iterator[_Suggestion]:
    clause, option, others = context.clause, context.option, context.others
    previous = context.before[-1].type if context.before else "COMMA"
    following = context.after[0].type if context.after else ""
    if option and previous in ("EQUAL", "BAR", "COMMA"):
        chosen = others if previous == "BAR" or following == "BAR" else ()
        yield from ((word, "value", doc, word) for word, doc in option.words.items() if word.lower() not in chosen)
    elif clause and previous == "COMMA":
        if clause.register and all(lexeme.type != "REGISTER" for lexeme in (*context.before, *context.after)):
            yield from _registers(clause.register, program)
        for child in clause.children:
            if child is not ROOT_FLAGS or child.name.lower() not in others:
                yield child.name, "clause", child.doc, child.name if following == "LPAR" else _snippet(child)
        for each in clause.options:
            if each.name.lower() not in others:
                yield each.name, "option", _option_doc(each), each.name if following == "EQUAL" else f"{each.name} = "


def _registers(register_class: str, program: Program) -> Iterator[_Suggestion]:
    """Those that the shader declares."""
    for resource in placed_resources(program):
        for slots in resource.registers:
            if slots.kind == register_class:
                text = f"{slots.kind}{slots.first}" + (f", space = {slots.space}" if slots.space else "")
                yield text, "register", f"`{resource.name}`", text


def _snippet(clause: ClauseKind) -> str:
    register = f"{clause.register}${{1:0}}" if clause.register else "$1"
    return f"{clause.name}({register}{', num32BitConstants = ${2:1}' if clause is ROOT_CONSTANTS else ''})"


def _option_doc(option: Option) -> str:
    return f"{option.doc} " + (f"The default is `{option.default}`." if option.default else "It is required.")


def _meaning(context: _Context, text: str, program: Program) -> str | None:
    word, clause, option = context.word, context.clause, context.option
    if option:
        name = spelled(word.text, option.words)
        return f"`{name}`\n\n{option.words[name]}" if name else None
    if clause is None:
        return None
    if word.type == "REGISTER":
        return _bound_here(word, text, program)
    if child := clause.child(word.text):
        return "\n\n".join([f"`{child.name}`", child.doc, *_position(word, text)])
    named = clause.option(word.text)
    return f"`{named.name}`\n\n{_option_doc(named)}" if named else None


def _position(name: Lexeme, text: str) -> Iterator[str]:
    """The index by which the application sets this parameter."""
    signature = root_signature(text, local=True)
    parameters = [parameter for parameter in signature.parameters if parameter.kind is not STATIC_SAMPLER]
    for index, parameter in enumerate(parameters):
        if parameter.clause.name == name and not signature.faults:
            yield f"Root parameter {index}. It takes {parameter.dwords} of this signature's {signature.dwords} DWORDs."


def _bound_here(register: Lexeme, text: str, program: Program) -> str | None:
    for bound in root_signature(text, local=True).ranges:
        if bound.clause.start <= register.start < bound.clause.end:
            length = bound.last - bound.first + 1
            slots = Slots(bound.register_class, bound.space, bound.first, length)
            inside = [
                resource for resource in placed_resources(program) if any(map(slots.overlaps, resource.registers))
            ]
            names = (
                ", ".join(f"`{resource.name}`" for resource in inside) or "nothing that is declared with a `register`"
            )
            return f"`{slots}` binds {names}."
    return None
