"""Feeds tokens to lark. Parsing always gives a tree, and a list of what was wrong."""

from functools import cache, cached_property
from typing import Any

from lark.exceptions import UnexpectedToken

from shadels.syntax import builder, limits, nodes
from shadels.syntax.classifier import Classifier, handlers
from shadels.syntax.findings import looks_like_macro
from shadels.syntax.notes import Doubt, Problem
from shadels.syntax.options import Dialect, Options
from shadels.syntax.recovery import Recovery
from shadels.syntax.source import Source, Span
from shadels.syntax.tables import END, Tables, parser_for
from shadels.syntax.tokens import Token, is_unclosed_string, span_between

# Past this many errors in one piece, it is no shader at all.
_MOST_REPAIRS = 300


class Parsed:
    def __init__(self, result: Any) -> None:
        # None if even recovery failed.
        self.result = result
        self.problems: list[Problem] = []
        # First and last tokens of the stretches in which the tree is a guess.
        self.damage: list[tuple[Token, Token]] = []
        self.skipped_macro = False

    def damaged_lines(self) -> list[Span]:
        lines = []
        for first, last in self.damage:
            source, start, end = span_between(first, last)
            top, bottom = (source.line_span(source.line_column(offset)[0]) for offset in (start, end))
            lines.append(Span(source, top.start, bottom.end))
        return lines

    def obscures(self, word: str) -> bool:
        return self.result is None or self.skipped_macro or any(word in lines.text for lines in self.damaged_lines())


@cache
def _tables() -> Tables:
    return parser_for("shader.lark", ("declarations_start", "block_start", "expression_start"), builder)


def parse(start: str, tokens: list[Token], options: Options) -> Parsed:
    return _Parse(start, tokens, options).run()


def parse_expression(tokens: list[Token], options: Options) -> nodes.Expr:
    parsed: nodes.Expr | None = parse("expression_start", tokens, options).result if tokens else None
    if parsed is None:
        blank = tokens[0] if tokens else Token("MISSING", "", Source("", "").anchor(0), 0, 0)
        return nodes.Missing(blank, blank)
    return parsed


class _Parse:
    def __init__(self, start: str, tokens: list[Token], options: Options) -> None:
        self._tokens = [*tokens, *[tokens[-1].blank_after(END)] * 4]
        self._options = options
        self._parser = _tables().start(start)
        self._classifier = Classifier(self._tokens, options, _tables(), self._parser)
        self._parsed = Parsed(None)
        self._parsed.problems = self._classifier.problems
        self._last_error = -1
        self._repairs = 0

    @cached_property
    def _recovery(self) -> Recovery:
        return Recovery(self._classifier.ahead, _tables(), self._parser)

    def run(self) -> Parsed:
        index: int | None = 0
        while index is not None and (index := self._feed_from(index)) is not None:
            index = self._recover(index)
        self._parsed.damage += self._classifier.skipped_macros
        self._parsed.skipped_macro = bool(self._classifier.skipped_macros) or self._classifier.has_foreign_declarations
        return self._parsed

    def _feed_from(self, index: int) -> int | None:
        """The index of the token that the parser rejects, if one is."""
        tokens, classifier = self._tokens, self._classifier
        feed: Any = self._parser.feed_token
        handler_for = handlers(self._options.dialect).get
        states, stack = _tables().states, self._parser.state_stack
        try:
            while True:
                token = tokens[index]
                handler = handler_for(token.text)
                if handler is None:
                    kind = token.type
                    if kind == "NAME":
                        # Inside an expression, where most names are, there is nothing to decide.
                        actions = states[stack[-1]]
                        if "LABEL" in actions or "MODIFIER" in actions or "DECLARATION" in actions:
                            handler = Classifier.name
                    elif kind == END:
                        self._parsed.result = feed(token, True)
                        return None
                    elif kind == "STRING" and is_unclosed_string(token):
                        self._report(index, token, 'this string is never closed; add `"`')
                    if handler is None:
                        feed(token)
                        index += 1
                        continue
                if len(stack) > limits.NESTING:
                    self._parsed.problems.append(Problem(token, "limit", f"code nests deeper than {limits.NESTING:,}"))
                    return None
                classified, following = handler(classifier, index)
                for each in classified:
                    feed(each)
                index = following
        except UnexpectedToken:
            return index

    def _recover(self, index: int) -> int | None:
        """Where to carry on."""
        tokens = self._tokens
        token = tokens[index]
        self._repairs += 1
        if token.type == "NAME" and looks_like_macro(token.text):
            end = (tokens[index + 1].type == "LPAR" and self._classifier.ahead.group_end(index + 1)) or index + 1
            if not self._classifier.ahead.starts_line(index) or tokens[end].type in ("BODY", "SEMICOLON", "RPAR"):
                self._classifier.skip_macro(index, end)
                return end
        # A second error at one token means that the classifier saw it differently than the repair did.
        repair = self._recovery.repair(index) if index != self._last_error or token.type == END else []
        if not self._ends_typedef(index, repair):
            self._report(index, *self._recovery.explain(index, repair), repair)
        if (token.type == END and not repair) or self._repairs > _MOST_REPAIRS:
            return None
        for terminal in repair:
            self._parser.feed_token(tokens[index - 1 if index else 0].blank_after(terminal))  # type: ignore[arg-type]
        return index if repair else self._recovery.skipped(index)

    def _ends_typedef(self, index: int, repair: list[str]) -> bool:
        """Slang needs no `;` there."""
        earlier = (token.text for token in reversed(self._tokens[:index]) if token.text in ("typedef", ";", "{", "}"))
        return self._options.dialect is Dialect.SLANG and repair == ["SEMICOLON"] and next(earlier, "") == "typedef"

    def _report(self, index: int, blamed: Token, message: str, repair: list[str] | None = None) -> None:
        parsed = self._parsed
        is_aftermath = self._last_error >= 0 and (
            index - self._last_error < 2
            or not any(self._is_boundary(each) for each in range(self._last_error + 1, index))
        )
        if is_aftermath:
            parsed.damage[-1] = parsed.damage[-1][0], blamed
        else:
            parsed.damage.append((blamed, blamed))
            doubt = Doubt.MACRO if self._is_near_macro(index, repair) else Doubt.NONE
            parsed.problems.append(Problem(blamed, "syntax", message, doubt=doubt))
        self._last_error = index

    def _is_boundary(self, index: int) -> bool:
        return self._tokens[index].text in (";", "{", "}") and self._classifier.ahead.starts_line(index + 1)

    def _is_near_macro(self, index: int, repair: list[str] | None) -> bool:
        """Whether the error follows, or lies in the arguments of, what may be an undefined macro."""
        tokens = self._tokens
        if repair == ["SEMICOLON"] and tokens[index - 1].type == "NAME" and tokens[index - 2].type != "NAME":
            if tokens[index - 2].text not in (";", "{", "}", ""):
                return False
        if index and looks_like_macro(tokens[index - 1].text):
            return True
        depth = 0
        for position in range(index - 1, max(0, index - 200), -1):
            text = tokens[position].text
            if text in (";", "{", "}"):
                break
            depth += (text == ")") - (text == "(")
            if text == "(" and depth <= 0 and looks_like_macro(tokens[position - 1].text):
                return True
        return False
