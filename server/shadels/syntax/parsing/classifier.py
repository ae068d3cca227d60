"""Gives each token the terminal that it has where it stands, from the parser's state and the tokens ahead.

This is what the handlers in classify_words.py and classify_punctuation.py share.
"""

from collections.abc import Callable

from lark.parsers.lalr_parser_state import ParserState

from shadels.syntax.findings import Severity
from shadels.syntax.notes import Doubt, Problem
from shadels.syntax.options import Dialect, Options
from shadels.syntax.parsing.lookahead import Lookahead
from shadels.syntax.parsing.tables import Tables
from shadels.syntax.tokens import Token

# What to feed the parser, and the index of the next token.
type Step = tuple[tuple[Token, ...], int]
type Handler = Callable[[Classifier, int], Step]


class Classifier:
    def __init__(self, tokens: list[Token], options: Options, tables: Tables, parser: ParserState[int]) -> None:
        self.tokens = tokens
        self.ahead = Lookahead(tokens, options.dialect)
        self.problems: list[Problem] = []
        self.skipped_macros: list[tuple[Token, Token]] = []
        self.has_foreign_declarations = False
        self.options = options
        self.dialect = options.dialect
        self.is_slang = options.dialect is Dialect.SLANG
        self.tables = tables
        self.parser = parser
        kinds = {token.type for token in tokens} if self.is_slang else set()
        self.has_lambda = "FAT_ARROW" in kinds
        self.has_local_type = not kinds.isdisjoint(("STRUCT", "CLASS", "ENUM"))

    def fits(self, terminal: str) -> bool:
        return self.tables.accepts(self.parser, terminal)

    def may_fit(self, terminal: str) -> bool:
        """Quicker than `_fits`, and only wrong in saying yes."""
        return terminal in self.tables.states[self.parser.state_stack[-1]]

    def retype(self, terminal: str, index: int) -> Step:
        return (self.tokens[index].retyped(terminal),), index + 1

    def plain(self, index: int) -> Step:
        return (self.tokens[index],), index + 1

    def report(self, token: Token, message: str, doubt: Doubt = Doubt.NONE) -> None:
        severity = Severity.WARNING if doubt is Doubt.EFFECTS else Severity.ERROR
        self.problems.append(Problem(token, "syntax", message, severity, doubt))

    def declaration_marker(self, index: int) -> Step:
        return (self.tokens[index].retyped("DECLARATION"),), index

    def skip_macro(self, index: int, end: int) -> None:
        token = self.tokens[index]
        self.report(token, f"`{token.text}` can only be a macro here, and none of that name is defined", Doubt.MACRO)
        self.skipped_macros.append((token, self.tokens[end - 1]))
