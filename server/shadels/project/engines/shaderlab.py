"""Where the HLSL lies in a Unity `.shader` file."""

import re
from typing import NamedTuple

from shadels.syntax.tokens import BLOCK_COMMENT, STRING

_BLOCK = r"\b(?P<language>CG|HLSL|GLSL)(?P<kind>PROGRAM|INCLUDE)\b"
_SHADERLAB = re.compile(rf"//.*|{BLOCK_COMMENT}|{STRING}|[{{}}]|{_BLOCK}")
# The start of the next block also ends one, since its own end may not have been typed yet.
_BLOCK_END = re.compile(rf"//.*|{BLOCK_COMMENT}|(?P<end>\bEND(?:CG|HLSL|GLSL)\b|{_BLOCK})")


class ProgramBlock(NamedTuple):
    # The include blocks that Unity puts before the program, and then the program.
    regions: tuple[tuple[int, int], ...]
    is_cg: bool


class _Block(NamedTuple):
    language: str
    kind: str
    region: tuple[int, int]
    # Where each enclosing brace opens.
    scope: tuple[int, ...]


def program_blocks(text: str) -> list[ProgramBlock]:
    blocks = [block for block in _blocks(text) if block.language != "GLSL"]
    shared = [block for block in blocks if block.kind == "INCLUDE"]
    programs = []
    for block in blocks:
        # An include block serves the programs under its braces, even those written before it.
        before = [
            include.region
            for include in shared
            if include.language == block.language and block.scope[: len(include.scope)] == include.scope
        ]
        if block.kind == "PROGRAM":
            programs.append(ProgramBlock((*before, block.region), block.language == "CG"))
    served = {region for program in programs for region in program.regions}
    if unserved := [block for block in shared if block.region not in served]:
        programs.append(ProgramBlock(tuple(block.region for block in unserved), unserved[0].language == "CG"))
    return programs


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    scope: list[int] = []
    position = 0
    while match := _SHADERLAB.search(text, position):
        position = match.end()
        if match[0] == "{":
            scope.append(position)
        elif match[0] == "}":
            del scope[-1:]
        elif match["kind"]:
            position = next((end.start() for end in _BLOCK_END.finditer(text, position) if end["end"]), len(text))
            blocks.append(_Block(match["language"], match["kind"], (match.end(), position), tuple(scope)))
    return blocks
