"""Recognising Slang in files that are named as HLSL, as in projects that changed compilers and kept their names."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from shadels.project.dialects import HEADER_EXTENSIONS, extension_of
from shadels.syntax.notes import Macro
from shadels.syntax.options import Dialect
from shadels.syntax.source import Source
from shadels.syntax.tokens import WORD
from shadels.syntax.written_text import written_text

if TYPE_CHECKING:
    from shadels.project.contexts import Context
    from shadels.project.workspace import Workspace

_FILES_KEPT = 4096
# With fewer, and no `func`, a shader is more likely HLSL with a slip in it, which should be reported.
_FORMS_IN_A_SHADER = 3
# Starting with a line break lets the search skip ahead, where `^` would be tried at every character.
_SLANG_FORM = re.compile(
    r"\n[ \t]*(?=[efilptv_])(?:public[ \t]+)?("
    r"(?:let|var|typealias)[ \t]+\w+[ \t]*[=:]|func[ \t]+\w+[ \t]*[(<]|import[ \t]+[\w.]+[ \t]*;"
    r"|extension[ \t]+\w+\s*[:{]|__init[ \t]*\([^;{}]*\)\s*\{|__generic[ \t]*<)"
)
# Evidence only outside the headers that are shared with C++.
_POINTER_VARIABLE = re.compile(r"\n[ \t]*([A-Z]\w*[ \t]*\*[ \t]*\w+[ \t]*=[^=])")


def as_slang_if_evident(workspace: Workspace, context: Context) -> Context:
    """In Slang, if nothing says how it is compiled and its active code has forms that only Slang reads."""
    root, options, _ = context
    if not dialect_is_a_guess(workspace, context) or options.engine:
        return context
    outline = workspace.outline(*context)
    places = [(file, at) for file in outline.sources() for at in outline.active(file, _forms_in(file, file.version))]
    # HLSL that is styled after Slang has macros for these words.
    macros = {macro.name.text for macro in outline.notes(Macro)} if places else set()
    words = [word[0] for file, at in places if (word := WORD.match(file.text, at)) and word[0] not in macros]
    enough = 1 if "func" in words or extension_of(root.path) in HEADER_EXTENSIONS else _FORMS_IN_A_SHADER
    if len(words) < enough:
        return context
    return context._replace(options=options._replace(dialect=Dialect.SLANG))


def dialect_is_a_guess(workspace: Workspace, context: Context) -> bool:
    """Whether only its name makes it HLSL."""
    root, options, _ = context
    is_set = options.exact or workspace.configuration.settings(root.path).dialect
    return options.dialect is Dialect.HLSL and not is_set


@lru_cache(maxsize=_FILES_KEPT)
def _forms_in(source: Source, version: int) -> list[int]:
    text = f"\n{source.text}"
    may_have_pointers = "->" in text and extension_of(source.path) not in HEADER_EXTENSIONS
    forms = (_SLANG_FORM, _POINTER_VARIABLE) if may_have_pointers else (_SLANG_FORM,)
    offsets = (match.start(1) - 1 for form in forms for match in form.finditer(text))
    return [offset for offset in offsets if not written_text(source).is_quoted(offset)]
