"""The macros in force, and their expansion."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count

from shadels.syntax import limits
from shadels.syntax.notes import Doubt, Macro, Note, Problem
from shadels.syntax.preprocessing.directives import spell
from shadels.syntax.tokens import TOKEN, Token, terminal_of

type Changes = Mapping[str, Macro | None]
# Their value depends on where they stand, so what uses them is never reused.
POSITIONAL = frozenset({"__LINE__", "__FILE__", "__COUNTER__"})


class MacroTable:
    """A fingerprint tells at once whether two moments have the same macros, and a log lets a reading be undone."""

    def __init__(self, macros: Mapping[str, Macro]) -> None:
        self.macros: dict[str, Macro] = {}
        self.fingerprint = 0
        self.log: list[tuple[str, Macro | None]] = []
        self.apply(macros)

    def assign(self, name: str, macro: Macro | None) -> None:
        old = self.macros.pop(name, None)
        self.log.append((name, old))
        if old:
            self.fingerprint ^= old.fingerprint
        if macro:
            self.fingerprint ^= macro.fingerprint
            self.macros[name] = macro

    def apply(self, changes: Changes) -> None:
        for name, macro in changes.items():
            self.assign(name, macro)

    def replaced_since(self, mark: int) -> dict[str, Macro | None]:
        """What the names changed since `len(log)` was `mark` stood for at that time."""
        return dict(reversed(self.log[mark:]))

    def rewind(self, mark: int) -> None:
        self.apply(self.replaced_since(mark))
        del self.log[mark:]

    def among(self, words: frozenset[str] | set[str]) -> dict[str, Macro]:
        macros = self.macros
        return {name: macros[name] for name in macros.keys() & words}

    def reachable_from(self, words: frozenset[str]) -> dict[str, Macro]:
        """The macros that these words name, and those that their bodies name in turn."""
        found = fresh = self.among(words)
        while fresh:
            fresh = self.among({word for macro in fresh.values() for word in macro.words} - found.keys())
            found |= fresh
        return found


class _Spent(Token):
    """A macro's name met inside its own expansion, which C never expands again."""

    __slots__ = ()


class _OverLimit(Exception):
    pass


class Expander:
    def __init__(self, macros: Mapping[str, Macro], notes: list[Note]) -> None:
        self.macros = macros
        self.notes = notes
        # Every word that was looked up, macro or not.
        self.seen: set[str] = set()
        self._counter = count()
        self._limit = limits.MACRO_TOKENS
        self._budget = 0

    def expand(self, tokens: list[Token], next_call: Callable[[], list[Token]] = list) -> list[Token]:
        """`next_call` gives the parenthesised arguments that follow the tokens in the text, if there are any."""
        self._budget = self._limit + len(tokens)
        try:
            return self._expand(tokens, set(), next_call, 0)
        except _OverLimit as error:
            culprit = next(token for token in tokens if token.text in self.macros)
            self.notes.append(Problem(culprit, "limit", f"expanding macros here takes {error}; it was left undone"))
            # Keeps a file full of such uses quick.
            self._limit = limits.MACRO_TOKENS // 200
            return tokens

    def _expand(
        self, tokens: list[Token], active: set[str], next_call: Callable[[], list[Token]], depth: int
    ) -> list[Token]:
        if depth > limits.MACRO_NESTING:
            raise _OverLimit(f"more than {limits.MACRO_NESTING} nested calls")
        macros = self.macros
        done = []
        # A string marks where the expansion of that macro ends.
        stack: list[Token | str] = [*reversed(tokens)]
        while stack:
            token = stack.pop()
            if isinstance(token, str):
                active.discard(token)
                continue
            name = token.text
            self.seen.add(name)
            macro = macros.get(name)
            if macro is None or type(token) is _Spent:
                done.append(token)
            elif name in active:
                done.append(_Spent(token.type, name, token.anchor, token.offset, token.length, token.spelling))
            elif name in POSITIONAL:
                done.append(self._positional(token))
            elif macro.parameters is None:
                active.add(name)
                stack += [name, *reversed(self._substitute(macro, token, {}, active, depth))]
            elif call := _take_call(stack, active, next_call):
                use = token.through(call[-1], token.type, name)
                replacement = self._substitute(macro, use, self._arguments(macro, use, call), active, depth)
                active.add(name)
                stack += [name, *reversed(replacement)]
            else:
                done.append(token)
        return done

    def _positional(self, token: Token) -> Token:
        if token.text == "__FILE__":
            return token.retyped("STRING", _quoted(token.source.path))
        value = token.source.line_column(token.start)[0] + 1 if token.text == "__LINE__" else next(self._counter)
        return token.retyped("NUMBER", str(value))

    def _arguments(self, macro: Macro, use: Token, call: list[Token]) -> dict[str, list[Token]]:
        parameters = macro.parameters or ()
        arguments: list[list[Token]] = [[]]
        depth = 0
        for token in call[1:-1]:
            depth += (token.text == "(") - (token.text == ")")
            if token.text == "," and depth == 0 and not (macro.variadic and len(arguments) == len(parameters)):
                arguments.append([])
            else:
                arguments[-1].append(token)
        given = 0 if arguments == [[]] and not parameters else len(arguments)
        if not len(parameters) - macro.variadic <= given <= len(parameters):
            wanted = f"{'at least ' * macro.variadic}{len(parameters) - macro.variadic}"
            message = f"macro `{use.text}` takes {wanted} argument{'s' * (wanted != '1')}, not {given}"
            self.notes.append(Problem(use, "preprocessor", message))
        return {name: arguments[index] if index < len(arguments) else [] for index, name in enumerate(parameters)}

    def _substitute(
        self, macro: Macro, use: Token, arguments: dict[str, list[Token]], active: set[str], depth: int
    ) -> list[Token]:
        body = _resolve_optional_parts(macro, arguments)
        result: list[Token] = []
        expanded: dict[str, list[Token]] = {}
        left_is_empty = True
        index = 0
        while index < len(body):
            pasting = body[index].type == "PASTE" and 0 < index < len(body) - 1
            index += pasting
            token = body[index]
            index += 1
            following = body[index] if index < len(body) else token
            if token.type == "HASH" and following.text in arguments:
                operand = [_placed(token.retyped("STRING", _quoted(spell(arguments[following.text]))), use)]
                index += 1
            elif token.text not in arguments:
                operand = [_placed(token, use)]
            elif pasting or following.type == "PASTE":
                operand = arguments[token.text]
            else:
                if token.text not in expanded:
                    expanded[token.text] = self._expand(arguments[token.text], set(active), list, depth + 1)
                operand = expanded[token.text]
            if pasting and not left_is_empty and result[-1].text == "," and macro.variadic:
                # `, ## __VA_ARGS__` drops the comma when there are no more arguments.
                result[-1:] = [result[-1], *operand] if operand else []
            elif pasting and operand and not left_is_empty:
                result[-1:] = [*self._paste(result[-1], operand[0], use), *operand[1:]]
            else:
                result += operand
            left_is_empty = not result or (not operand and (left_is_empty or not pasting))
            self._budget -= len(operand) + 1
            if self._budget < 0:
                raise _OverLimit(f"more than {limits.MACRO_TOKENS:,} tokens")
        return result

    def _paste(self, left: Token, right: Token, use: Token) -> list[Token]:
        text = left.text + right.text
        self._budget -= len(text)
        match = TOKEN.match(text)
        if match and match.span(1) == (0, len(text)):
            return [_placed((left.spelling or left).retyped(terminal_of(text), text), use)]
        # FXC and Slang simply leave the two tokens side by side.
        message = f"pasting `{left.text}` and `{right.text}` does not give one token; remove the `##`"
        self.notes.append(Problem(use, "preprocessor", message, doubt=Doubt.STRICT_PASTE))
        return [left, right]


def _placed(token: Token, use: Token) -> Token:
    return Token(token.type, token.text, use.anchor, use.offset, use.length, token)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _closing_index(items: Iterable[Token | str]) -> int | None:
    """Where the parenthesis that the items start with closes."""
    depth = 0
    for index, item in enumerate(items):
        if isinstance(item, Token):
            depth += (item.text == "(") - (item.text == ")")
            if depth <= 0:
                return index if depth == 0 and item.text == ")" else None
    return None


def _take_call(stack: list[Token | str], active: set[str], next_call: Callable[[], list[Token]]) -> list[Token]:
    if all(isinstance(item, str) for item in reversed(stack)):
        stack[:0] = reversed(next_call())
    close = _closing_index(reversed(stack))
    if close is None:
        return []
    taken = [stack.pop() for _ in range(close + 1)]
    active.difference_update(item for item in taken if isinstance(item, str))
    return [item for item in taken if isinstance(item, Token)]


def _resolve_optional_parts(macro: Macro, arguments: dict[str, list[Token]]) -> list[Token]:
    """The body, with each `__VA_OPT__(...)` kept or dropped."""
    body = macro.body
    if not macro.variadic or not macro.parameters or "__VA_OPT__" not in macro.words:
        return body
    for index in reversed(range(len(body))):
        if body[index].text == "__VA_OPT__" and (close := _closing_index(body[index + 1 :])):
            kept = body[index + 2 : index + close + 1] if arguments[macro.parameters[-1]] else []
            body = body[:index] + kept + body[index + close + 2 :]
    return body
