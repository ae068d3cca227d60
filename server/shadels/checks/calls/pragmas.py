"""A warning that a `#pragma` has turned off for the compiler is turned off for us too."""

import re

from shadels.semantics.program import Program, per_program
from shadels.syntax.notes import Pragma

_TURNS_OFF = re.compile(r"\b(?:disable|suppress|ignored)\b([^;]*)")
_WARNING_ID = re.compile(r"\d+|-W[\w-]+")


def is_turned_off(program: Program, *identifiers: str) -> bool:
    """They are Slang's numbers and DXC's `-W` names. Where in the file the pragma stands is not looked at."""
    return not _turned_off(program).isdisjoint(identifiers)


@per_program
def _turned_off(program: Program) -> set[str]:
    lists = (found for pragma in program.outline.notes(Pragma) for found in _TURNS_OFF.findall(pragma.text))
    return {identifier for listed in lists for identifier in _WARNING_ID.findall(listed)}
