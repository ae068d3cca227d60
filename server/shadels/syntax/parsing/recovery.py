"""Gets the parser past a syntax error by supplying or skipping tokens, and says in plain words what it expected."""

from lark.parsers.lalr_parser_state import ParserState

from shadels.syntax.parsing.lookahead import Lookahead
from shadels.syntax.parsing.tables import END, Tables
from shadels.syntax.tokens import Token

# No rule takes it: it makes the parser finish the statement or declaration that it is in.
BREAK = "BREAK"
UNCLOSED_COMMENT = "this comment is never closed; add `*/`"
_DESCRIPTIONS = {
    "SEMICOLON": "`;`", "RPAR": "`)`", "RSQB": "`]`", "RBRACE": "`}`", "ANGLE_CLOSE": "`>`", "COLON": "`:`",
    "COMMA": "`,`", "LPAR": "`(`", "LBRACE": "`{`", "EQUAL": "`=`", "WHILE": "`while`", "NAME": "a name",
    "LABEL": "a name", "ARROW": "`->`", "FAT_ARROW": "`=>`", "IN": "`in`", "FOR": "`for`", "NUMBER": "a number",
    "STATE_BLOCK": "`{`",
}  # fmt: skip
_SINGLE_REPAIRS = ("MISSING", "NAME", "COMMA", "SEMICOLON", "RPAR", "ANGLE_CLOSE", "LPAR", "COLON")
# In the order that finishes a construct soonest.
_FINISHERS = (
    "RPAR", "RSQB", "ANGLE_CLOSE", "SEMICOLON", "RBRACE", "MISSING", "NAME", "LBRACE", "COLON", "WHILE", "EQUAL",
    "LPAR", "NUMBER", "ARROW", "FAT_ARROW", "IN", "FOR", "STATE_BLOCK", "LSQB",
)  # fmt: skip
_ALTERNATIVES = {"GREATER": ("ANGLE_CLOSE",), "LESS": ("GENERIC_OPEN",), "LBRACE": ("LIST_OPEN",)}
_LONGEST_REPAIR = 24
_CONVINCING = 4


class Recovery:
    def __init__(self, ahead: Lookahead, tables: Tables, parser: ParserState[int]) -> None:
        self._tokens = ahead.tokens
        self._ahead = ahead
        self._tables = tables
        self._parser = parser

    def repair(self, index: int) -> list[str]:
        """The terminals to supply before the token at `index`; none if it is better skipped."""
        finishing = self._finishing(index)
        singles = [[terminal] for terminal in _SINGLE_REPAIRS]
        kind = self._tokens[index].type
        if kind == BREAK and self._advance(self._parser.state_stack, self._tokens[index]):
            return []
        if kind == BREAK and finishing[-1:] == ["RPAR"]:
            # The next line is not indented, so it is not the body of this half-typed `if` or loop.
            return [*finishing, "SEMICOLON"]
        if kind in (END, BREAK, "RBRACE"):
            return finishing
        # A new line most likely starts something new.
        repairs = [finishing, *singles] if self._ahead.starts_line(index) else [*singles, finishing]
        scores = [self._progress(repair, index) if repair else 0 for repair in repairs]
        best = max(scores)
        if best == 0 or (best < _CONVINCING and self._progress([], index + 1) > best):
            return []
        return repairs[scores.index(best)]

    def skipped(self, index: int) -> int:
        """Just past the token at `index`, or past its whole block."""
        return (self._tokens[index].type == "LBRACE" and self._ahead.group_end(index)) or index + 1

    def explain(self, index: int, repair: list[str]) -> tuple[Token, str]:
        """The token to blame, and the message."""
        token, previous = self._tokens[index], self._tokens[index - 1]
        if token.text.startswith("/*"):
            return token.split()[0], UNCLOSED_COMMENT
        expected = self._describe(repair[0]) if repair else self._expected()
        shown = token.text if len(token.text) < 40 else token.text[:37] + "..."
        if token.type in ("BODY", "MEMBERS"):
            shown, token = "{", token.split()[0] if token.type == "BODY" else previous
        if not repair and token.type != END:
            return token, f"unexpected `{shown}`" + (f"; expected {expected}" if expected else "")
        if token.type == END or not token.text or self._ahead.starts_line(index):
            while not previous.text and index > 1:
                index -= 1
                previous = self._tokens[index - 1]
            return previous, f"expected {expected or 'more'} after `{previous.text[:40]}`"
        return token, f"expected {expected} before `{shown}`"

    def _fits(self, terminal: str) -> bool:
        return self._tables.accepts(self._parser, terminal)

    def _describe(self, terminal: str) -> str:
        if terminal == "MISSING":
            return "an expression" if self._fits("NUMBER") else "a type"
        return _DESCRIPTIONS.get(terminal, "more")

    def _expected(self) -> str:
        if self._fits("MODIFIER"):
            return "a statement" if self._fits("IF") else "a declaration" if self._fits("SEMICOLON") else "a parameter"
        return next((self._describe(terminal) for terminal in _FINISHERS if self._fits(terminal)), "")

    def _finishing(self, index: int) -> list[str]:
        """Closes what is open, innermost first, until the token fits."""
        token = self._tokens[index]
        stack = self._parser.state_stack
        repair: list[str] = []
        while len(repair) < _LONGEST_REPAIR + 4 * len(self._parser.state_stack) * (token.type == END):
            at_boundary = self._tables.after(self._parser, stack, "MODIFIER") is not None
            for terminal in _FINISHERS:
                following = self._tables.after(self._parser, stack, terminal)
                if following and self._is_sensible(terminal, stack, repair, token, at_boundary):
                    repair.append(terminal)
                    stack = following
                    break
            else:
                return []
            if self._advance(stack, token):
                return repair
        return []

    def _is_sensible(self, terminal: str, stack: list[int], repair: list[str], token: Token, at_boundary: bool) -> bool:
        if terminal == "RBRACE":
            # A block is only closed at the very end; a list may be closed anywhere.
            return token.type == END or not at_boundary or repair[-1:] == ["LBRACE"]
        return not (at_boundary and self._is_complete(stack))

    def _is_complete(self, stack: list[int]) -> bool:
        """Between two statements or declarations, where supplying another gains nothing."""
        return any(self._tables.after(self._parser, stack, terminal) for terminal in ("RBRACE", END))

    def _advance(self, stack: list[int], token: Token) -> list[int] | None:
        if token.type == BREAK:
            fits = all(self._tables.after(self._parser, stack, terminal) for terminal in ("MODIFIER", "SEMICOLON"))
            return stack if fits else None
        is_declaration = token.type in ("STRUCT", "CLASS", "ENUM", "TYPEDEF")
        for terminal in (token.type, *_ALTERNATIVES.get(token.type, ()), *("DECLARATION",) * is_declaration):
            if following := self._tables.after(self._parser, stack, terminal):
                return following
        return None

    def _progress(self, repair: list[str], index: int) -> int:
        """How many tokens would parse after the repair."""
        stack: list[int] | None = self._parser.state_stack
        for terminal in repair:
            stack = stack and self._tables.after(self._parser, stack, terminal)
        for count, token in enumerate(self._tokens[index : index + _CONVINCING]):
            if stack is None:
                return max(0, count - 1)
            # From here on only the classifier could tell, and any word can start a statement.
            starts_anew = token.is_word and self._tables.after(self._parser, stack, "MODIFIER") is not None
            stack = self._advance(stack, token)
            if stack and (starts_anew or token.type == END):
                return _CONVINCING
        return _CONVINCING - (stack is None)
