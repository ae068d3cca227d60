"""Completion: works out once what the cursor is in, and asks the provider for that."""

from __future__ import annotations

from shadels.ide.answers import Completions
from shadels.ide.attribute_completion import attribute_names
from shadels.ide.attribute_place import attribute_place, site_of
from shadels.ide.typed_text import typed_text
from shadels.semantics.program import Program


def completions(program: Program, offset: int, trigger: str | None = None) -> Completions:
    typed = typed_text(program, offset)
    place = attribute_place(typed)
    if place and place.argument is None and not typed.string:
        return Completions(typed.word, attribute_names(typed, place, site_of(program, typed, place)))
    return Completions(typed.word)
