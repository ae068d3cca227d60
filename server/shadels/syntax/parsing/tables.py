"""LALR tables for the grammars in grammar/, built by lark once and then read from the disk cache."""

import copyreg
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import lark
from lark.grammar import NonTerminal, Rule
from lark.lexer import Lexer
from lark.parse_tree_builder import ParseTreeBuilder
from lark.parsers.lalr_analysis import Action, IntParseTable, Reduce, Shift
from lark.parsers.lalr_parser_state import ParseConf, ParserState

from shadels.cache import cached
from shadels.folders import GRAMMAR

END = "$END"


class _Production:
    """Stands for a rule in the tables. lark looks it up at each reduction, and its own class hashes in Python."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.expansion = rule.expansion
        self.origin = NonTerminal(str(rule.origin.name))


class Tables:
    """A grammar whose tokens come from our own lexer. Any object with a `type` can be fed."""

    def __init__(self, table: IntParseTable, productions: list[_Production], transformer: object) -> None:
        rules = [production.rule for production in productions]
        by_rule = ParseTreeBuilder(rules, lark.Tree, maybe_placeholders=True).create_callback(transformer)  # type: ignore[no-untyped-call]
        callbacks: dict[Any, Any] = {production: by_rule[production.rule] for production in productions}
        self._configurations = {start: ParseConf(table, callbacks, start) for start in table.start_states}
        self.states: dict[int, dict[str, Any]] = table.states

    def start(self, rule: str) -> ParserState[int]:
        """Call `feed_token` on the result for each token, then with a token of type END and `is_end=True`."""
        return ParserState(self._configurations[rule], None)  # type: ignore[arg-type]

    def accepts(self, parser: ParserState[int], terminal: str) -> bool:
        """Exact, unlike a look at the top state, and leaves the parser as it is."""
        stack = parser.state_stack
        if terminal not in self.states[stack[-1]]:
            return False
        return self.after(parser, stack, terminal) is not None

    def after(self, parser: ParserState[int], stack: list[int], terminal: str) -> list[int] | None:
        """The state stack that `terminal` would leave, or None if it is an error. No node is built."""
        states = self.states
        stack = stack.copy()
        while (step := states[stack[-1]].get(terminal)) is not None:
            action, argument = step
            if action is Shift:
                stack.append(argument)
                return stack
            if argument.expansion:
                del stack[-len(argument.expansion) :]
            stack.append(states[stack[-1]][argument.origin.name][1])
            if terminal == END and stack[-1] == parser.parse_conf.end_state:
                return stack
        return None


def parser_for(grammar_file: str, starts: Sequence[str], transformer: object) -> Tables:
    """`transformer` has a function for each rule or alias, which takes the list of children."""
    grammar = (GRAMMAR / grammar_file).read_text(encoding="utf-8")
    inputs = f"{lark.__version__} {starts} {grammar}"
    return Tables(*cached(grammar_file, inputs, lambda: _analyse(grammar, starts)), transformer)


class _NoLexer(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, lexer_state: object, parser_state: object) -> Iterator[lark.Token]:
        return iter(())


def _analyse(grammar: str, starts: Iterable[str]) -> tuple[IntParseTable, list[_Production]]:
    built = lark.Lark(grammar, parser="lalr", lexer=_NoLexer, start=list(starts), strict=True)
    table: IntParseTable = built.parser.parser._parse_table
    productions = {rule: _Production(rule) for rule in built.rules}
    # Equal steps become one object, which makes the pickle small and quick to load.
    steps: dict[Any, Any] = {(Reduce, rule): (Reduce, production) for rule, production in productions.items()}
    for state, actions in table.states.items():
        table.states[state] = {str(symbol): steps.setdefault(step, step) for symbol, step in actions.items()}
    return table, list(productions.values())


def _action(name: str) -> Action:
    return Shift if name == Shift.name else Reduce


# lark compares actions by identity.
copyreg.pickle(Action, lambda action: (_action, (action.name,)))
