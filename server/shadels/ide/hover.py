"""Hover: what the thing under the cursor is."""

from __future__ import annotations

from shadels.ide.answers import Explanation
from shadels.ide.markup import code_block, paragraphs, prose
from shadels.semantics.describe import describe
from shadels.semantics.occurrences import occurrence_at
from shadels.semantics.program import Program
from shadels.syntax.comments import doc_comment


def hover(program: Program, offset: int) -> Explanation | None:
    found = occurrence_at(program, program.source, offset)
    if not found or not found.symbol:
        return None
    head = code_block(describe(found.references[0]), program.options.dialect)
    return Explanation(found.token.span, paragraphs(head, prose(doc_comment(found.symbol.decl))))
