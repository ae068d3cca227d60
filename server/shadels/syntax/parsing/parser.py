"""Feeds tokens to lark. Parsing always gives a tree, and a list of what was wrong."""

from functools import cache, cached_property
from typing import Any

from lark.exceptions import UnexpectedToken

from shadels.syntax import limits, nodes
from shadels.syntax.findings import Severity, looks_like_macro
from shadels.syntax.notes import Doubt, Problem
from shadels.syntax.options import Dialect, Options
from shadels.syntax.outlining.statements import Statement
from shadels.syntax.parsing.builder import BUILDER
from shadels.syntax.parsing.classifier import Classifier, Handler
from shadels.syntax.parsing.classify_punctuation import punctuation_handlers
from shadels.syntax.parsing.classify_words import name, retype_default_as_name, word_handlers
from shadels.syntax.parsing.indentation import likely_new_start, with_balanced_braces
from shadels.syntax.parsing.recovery import BREAK, UNCLOSED_COMMENT, Recovery
from shadels.syntax.parsing.tables import END, Tables, parser_for
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import Token, is_unclosed_string, span_between

# Past this many errors in one piece, it is no shader at all.
_MOST_REPAIRS = 300
_MOST_RETRIES = 4
_JOINERS = frozenset({"SIGN", "STAR", "AMPERSAND", "INFIX", "DOT", "STEP", "LSQB", "LESS", "GREATER", "EQUAL_EQUAL"})


class Parsed:
    def __init__(self, result: Any) -> None:
        # None if even recovery failed.
        self.result = result
        self.problems: list[Problem] = []
        # First and last tokens of the stretches in which the tree is a guess.
        self.damage: list[tuple[Token, Token]] = []
        self.skipped_macro = False
        self.has_foreign_declarations = False

    def damaged_lines(self) -> list[Span]:
        lines = []
        for first, last in self.damage:
            source, start, end = span_between(first, last)
            top, bottom = (source.line_span(source.line_column(offset)[0]) for offset in (start, end))
            lines.append(Span(source, top.start, bottom.end))
        return lines

    def obscures(self, word: str) -> bool:
        if self.result is None or self.skipped_macro or self.has_foreign_declarations:
            return True
        return any(word in lines.text for lines in self.damaged_lines())


@cache
def _tables() -> Tables:
    return parser_for("shader.lark", ("declarations_start", "block_start", "expression_start"), BUILDER)


@cache
def _handlers(dialect: Dialect) -> dict[str, Handler]:
    return word_handlers(dialect) | punctuation_handlers(dialect)


def parse(start: str, tokens: list[Token], options: Options) -> Parsed:
    brace_problems: list[Problem] = []
    if start == "block_start":
        tokens, brace_problems = with_balanced_braces(tokens)
    best = _Parse(start, tokens, options, set())
    # A half-typed line runs on into the next, where the error then shows. Try ending it where its line ends.
    tried: set[Token] = set()
    while len(tried) < _MOST_RETRIES and (new_start := next((t for t in best.new_starts if t not in tried), None)):
        tried.add(new_start)
        retry = _Parse(start, tokens, options, {*best.breaks, new_start})
        if retry.repairs <= best.repairs:
            best = retry
    best.parsed.problems += brace_problems
    return best.parsed


def parse_expression(tokens: list[Token], options: Options) -> nodes.Expr:
    parsed: nodes.Expr | None = parse("expression_start", tokens, options).result if tokens else None
    if parsed is None:
        blank = tokens[0] if tokens else Token("MISSING", "", Source("", "").anchor(0), 0, 0)
        return nodes.Missing(blank, blank)
    return parsed


def _overlong_expression(tokens: list[Token]) -> Token | None:
    operands = 0
    for token in tokens:
        operands = 0 if token.text in (";", "{") else operands + (token.type in _JOINERS)
        if operands > limits.OPERANDS:
            return token
    return None


class _Parse:
    def __init__(self, start: str, tokens: list[Token], options: Options, breaks: set[Token]) -> None:
        """`breaks` are tokens before which whatever is open must end."""
        self.breaks = breaks
        self.new_starts: list[Token] = []
        if breaks:
            tokens = [each for token in tokens for each in (*(token.retyped(BREAK, ""),) * (token in breaks), token)]
        self._tokens = [*tokens, *[tokens[-1].blank_after(END)] * 4]
        if options.dialect is Dialect.SLANG:
            retype_default_as_name(self._tokens)
        self._options = options
        self._parser = _tables().start(start)
        self._classifier = Classifier(self._tokens, options, _tables(), self._parser)
        self.parsed = Parsed(None)
        self.parsed.problems = self._classifier.problems
        self._last_error = -1
        self.repairs = 0
        self._run()

    @cached_property
    def _recovery(self) -> Recovery:
        return Recovery(self._classifier.ahead, _tables(), self._parser)

    def _run(self) -> None:
        if len(self._tokens) > 2 * limits.OPERANDS and (culprit := _overlong_expression(self._tokens)):
            message = f"this expression has more than {limits.OPERANDS:,} operands, and is not checked"
            self.parsed.problems.append(Problem(culprit, "limit", message))
            return
        index: int | None = 0
        while index is not None and (index := self._feed_from(index)) is not None:
            index = self._recover(index)
        self.parsed.damage += self._classifier.skipped_macros
        self.parsed.skipped_macro = bool(self._classifier.skipped_macros)
        self.parsed.has_foreign_declarations = self._classifier.has_foreign_declarations

    def _feed_from(self, index: int) -> int | None:
        """The index of the token that the parser rejects, if one is."""
        tokens, classifier = self._tokens, self._classifier
        feed: Any = self._parser.feed_token
        handler_for = _handlers(self._options.dialect).get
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
                            handler = name
                    elif kind == "STATEMENT":
                        if not self._can_reuse(index):
                            self._open_statements(index, 1)
                            continue
                    elif kind == END:
                        self.parsed.result = feed(token, True)
                        return None
                    elif kind == "STRING" and is_unclosed_string(token):
                        self._report(index, token, 'this string is never closed; add `"`')
                    if handler is None:
                        feed(token)
                        index += 1
                        continue
                if len(stack) > limits.NESTING:
                    self.parsed.problems.append(Problem(token, "limit", f"code nests deeper than {limits.NESTING:,}"))
                    return None
                classified, following = handler(classifier, index)
                for each in classified:
                    feed(each)
                index = following
        except UnexpectedToken:
            return index

    def _can_reuse(self, index: int) -> bool:
        is_continued = self._tokens[index + 1].text in ("else", "catch")
        # Close after an error, what counts as its aftermath depends on the single tokens.
        is_after_error = self._last_error >= 0 and not self._has_boundary_since_error(index)
        return not is_continued and not is_after_error and _tables().accepts(self._parser, "STATEMENT")

    def _open_statements(self, index: int, count: int) -> None:
        """Put their own tokens in the place of reused statements, until the next `count` tokens are real."""
        for position in range(index, index + count):
            while position < len(self._tokens) and isinstance(reused := self._tokens[position], Statement):
                self._tokens[position : position + 1] = reused.tokens

    def _recover(self, index: int) -> int | None:
        """Where to carry on."""
        self._open_statements(index, 8)
        tokens = self._tokens
        token = tokens[index]
        if token.type == "TYPEDEF" and self._follows_open_typedef(index):
            # No error, so it must not count as one: macros write long runs of these.
            self._supply(index, ["SEMICOLON"])
            return index
        self.repairs += 1
        if token.type == BREAK:
            return self._break(index)
        if new_start := likely_new_start(tokens, index):
            self.new_starts.append(new_start)
        if token.type == "NAME" and looks_like_macro(token.text):
            end = (tokens[index + 1].type == "LPAR" and self._classifier.ahead.group_end(index + 1)) or index + 1
            if not self._classifier.ahead.starts_line(index) or tokens[end].type in ("BODY", "SEMICOLON", "RPAR"):
                self._classifier.skip_macro(index, end)
                return end
        # A second error at one token means that the classifier saw it differently than the repair did.
        repair = self._recovery.repair(index) if index != self._last_error or token.type == END else []
        self._report_repair(index, repair)
        if (token.type == END and not repair) or self.repairs > _MOST_REPAIRS:
            return None
        self._supply(index, repair)
        return index if repair else self._recovery.skipped(index)

    def _break(self, index: int) -> int:
        if repair := self._recovery.repair(index):
            self._report_repair(index, repair)
            self._supply(index, repair)
        del self._tokens[index]
        self._last_error = -1
        return index

    def _supply(self, index: int, terminals: list[str]) -> None:
        for terminal in terminals:
            self._parser.feed_token(self._tokens[max(0, index - 1)].blank_after(terminal))  # type: ignore[arg-type]

    def _report_repair(self, index: int, repair: list[str]) -> None:
        if self._tokens[index].text.startswith("/*") and self._options.dialect is Dialect.SLANG:
            # Slang lets the comment run to the end of the file.
            self.parsed.problems.append(
                Problem(self._tokens[index].split()[0], "syntax", UNCLOSED_COMMENT, Severity.WARNING)
            )
        elif not self._ends_typedef(index, repair):
            self._report(index, *self._recovery.explain(index, repair), repair)

    def _follows_open_typedef(self, index: int) -> bool:
        fits = self._classifier.fits
        return fits("SEMICOLON") and not fits("MODIFIER") and self._ends_typedef(index, ["SEMICOLON"])

    def _ends_typedef(self, index: int, repair: list[str]) -> bool:
        """Slang needs no `;` there."""
        earlier = (token.text for token in reversed(self._tokens[:index]) if token.text in ("typedef", ";", "{", "}"))
        return self._options.dialect is Dialect.SLANG and repair == ["SEMICOLON"] and next(earlier, "") == "typedef"

    def _report(self, index: int, blamed: Token, message: str, repair: list[str] | None = None) -> None:
        parsed = self.parsed
        is_aftermath = self._last_error >= 0 and not self._has_boundary_since_error(index)
        if is_aftermath:
            parsed.damage[-1] = parsed.damage[-1][0], blamed
        else:
            parsed.damage.append((blamed, blamed))
            doubt = Doubt.MACRO if self._is_near_macro(index, repair) else Doubt.NONE
            parsed.problems.append(Problem(blamed, "syntax", message, doubt=doubt))
        self._last_error = index

    def _has_boundary_since_error(self, index: int) -> bool:
        return any(
            self._tokens[each].text in (";", "{", "}") and self._classifier.ahead.starts_line(each + 1)
            for each in range(self._last_error, index)
        )

    def _is_near_macro(self, index: int, repair: list[str] | None) -> bool:
        """Whether the error follows, or lies in the arguments of, what may be an undefined macro."""
        tokens = self._tokens
        # As in `x = LIMIT` without its `;`, where the name is a plain operand.
        is_operand = tokens[index - 2].type != "NAME" and tokens[index - 2].text not in (";", "{", "}", "")
        if repair == ["SEMICOLON"] and tokens[index - 1].type == "NAME" and is_operand:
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
