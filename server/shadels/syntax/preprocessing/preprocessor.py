"""Reads a file token by token, obeying directives and expanding macros."""

import re
from collections.abc import Callable, Sequence
from sys import intern
from typing import NamedTuple

from shadels.syntax import limits
from shadels.syntax.findings import Severity
from shadels.syntax.notes import Doubt, Inactive, IncludeLink, Macro, Note, Pragma, Problem, Undefine
from shadels.syntax.options import Dialect, Options
from shadels.syntax.preprocessing import conditions
from shadels.syntax.preprocessing.directives import Directive, directive_at, misplaced_operator, spell, starts_line
from shadels.syntax.preprocessing.macros import Expander, MacroTable
from shadels.syntax.preprocessing.scanning import call_end, next_directive, table_end
from shadels.syntax.source import Anchor, Source
from shadels.syntax.tokens import FIXED_TERMINALS, TOKEN, TRIVIA, Token, terminal_of
from shadels.syntax.written_text import written_text

type FindInclude = Callable[[str, Source, bool, Options], Source | None]
type Regions = Sequence[tuple[int, int]]

_TRIVIA = re.compile(TRIVIA)
_OPERAND_COUNTS = {"ifdef": 1, "ifndef": 1, "undef": 1, "else": 0, "endif": 0}
_IGNORED = {
    Dialect.HLSL: {"", "line", "ident"},
    Dialect.SLANG: {"", "line", "version", "extension", "language", "lang"},
}


class _Conditional:
    def __init__(self, directive: Directive) -> None:
        self.directive = directive
        self.is_taken = False
        self.has_else = False


class _Suspended(NamedTuple):
    """A file that waits while one that it includes is read in line."""

    anchor: Anchor
    position: int
    stop: int
    conditionals: list[_Conditional]


class Preprocessor:
    def __init__(
        self, source: Source, options: Options, table: MacroTable, find_include: FindInclude, regions: Regions | None
    ) -> None:
        self.options = options
        self.table = table
        self.notes: list[Note] = []
        self.expander = Expander(table.macros, self.notes)
        self.source = source
        self._regions = [*reversed(regions)] if regions is not None else [(0, len(source.text))]
        self.position, self.stop = self._regions.pop() if self._regions else (0, 0)
        # What new tokens count from. The outline moves it to the start of each piece.
        self.anchor = Anchor(source, self.position)
        # What is left of a macro's expansion, next token last.
        self.pending: list[Token] = []
        self.conditionals: list[_Conditional] = []
        self.suspended: list[_Suspended] = []
        self.inlined: set[Source] = set()
        # Goes up whenever the reading comes to depend on, or to change, anything but the macros that it looked up.
        self.side_effects = 0
        # Conditionals below this depth began before the current piece.
        self.floor = 0
        self.include_depth = 0
        self._find_include = find_include

    def next(self) -> Token | None:
        while True:
            if self.pending:
                return self.pending.pop()
            token = self._next_written()
            if token is None or token.text not in self.table.macros:
                return token
            self.pending = self.expander.expand([token], self._next_call)[::-1]

    def settle(self, include_whole: Callable[[IncludeLink], bool]) -> bool:
        """Move to the next token, if there is one. `include_whole` may take over an include met on the way."""
        while not self.pending:
            self.position = self.skip_trivia()
            if self.position >= self.stop:
                if not self._resume():
                    return False
            elif self.source.text[self.position] == "#" and starts_line(self.source.text, self.position):
                self._obey(self.position, include_whole)
            else:
                self.anchor = self.source.anchor(self.position)
                break
        return True

    def skip_trivia(self) -> int:
        match = _TRIVIA.match(self.source.text, self.position, self.stop)
        return match.end() if match else self.position

    def _next_written(self) -> Token | None:
        while True:
            match = TOKEN.match(self.source.text, self.position, self.stop)
            if match is None:
                if not self.suspended or not self._resume():
                    return None
                continue
            start, self.position = match.span(1)
            text = intern(match[1])
            if text[0] == "#" and starts_line(self.source.text, start):
                self._obey(start, None)
                continue
            anchor = self.anchor
            if text == "{" and (end := table_end(self.source.text, start, self.stop)):
                self.position = end
                return Token("OPAQUE", "{...}", anchor, start - anchor.offset, end - start)
            return Token(FIXED_TERMINALS.get(text) or terminal_of(text), text, anchor, start - anchor.offset, len(text))

    def _next_call(self) -> list[Token]:
        start = self.skip_trivia()
        if not self.source.text.startswith("(", start, self.stop):
            return []
        if call_end(self.source.text, start, self.stop) is None:
            # Half typed. Left alone, it is a syntax error here instead of swallowing the file.
            self.side_effects += 1
            return []
        call: list[Token] = []
        depth = 0
        while (depth or not call) and (token := self._next_written()):
            call.append(token)
            depth += (token.text == "(") - (token.text == ")")
        return call

    def _resume(self) -> bool:
        """At the end of a file or region: carry on with the includer or the next region."""
        for conditional in self.conditionals:
            self._report(conditional.directive.hash, f"`#{conditional.directive.name}` has no `#endif`")
        self.conditionals = []
        if self.suspended:
            self.side_effects += 1
            self.anchor, self.position, self.stop, self.conditionals = self.suspended.pop()
            self.source = self.anchor.source
        elif self._regions:
            self.position, self.stop = self._regions.pop()
        else:
            return False
        return True

    def _report(
        self, token: Token, message: str, severity: Severity = Severity.ERROR, doubt: Doubt = Doubt.NONE
    ) -> None:
        self.notes.append(Problem(token, "preprocessor", message, severity, doubt))

    def _read_directive(self, start: int) -> Directive:
        directive = directive_at(self.source, start)
        self.position = start + directive.length
        return directive

    def _expect_end(self, directive: Directive) -> None:
        if surplus := directive.operands[_OPERAND_COUNTS.get(directive.name, len(directive.operands)) :]:
            severity = Severity.ERROR if self.options.dialect is Dialect.SLANG else Severity.WARNING
            self._report(surplus[0], f"unexpected `{surplus[0].text[:40]}` after `#{directive.name}`", severity)

    def _obey(self, start: int, include_whole: Callable[[IncludeLink], bool] | None) -> None:
        directive = self._read_directive(start)
        name = directive.name
        self._expect_end(directive)
        if name in ("include", "include_with_pragmas"):
            self._include(directive, include_whole)
        elif name in _HANDLERS:
            _HANDLERS[name](self, directive)
        elif name not in _IGNORED[self.options.dialect] and not name.isdigit():
            self._report(directive.hash, f"`#{name}` is not a preprocessor directive")

    # Conditionals

    def _if(self, directive: Directive) -> None:
        self.conditionals.append(_Conditional(directive))
        if not self._enters(directive):
            self._skip_branches(directive)

    def _else(self, directive: Directive) -> None:
        if self._continues_conditional(directive) and not self._enters(directive):
            self._skip_branches(directive)

    def _endif(self, directive: Directive) -> None:
        if self._continues_conditional(directive):
            self.conditionals.pop()

    def _continues_conditional(self, directive: Directive) -> bool:
        self.side_effects += len(self.conditionals) <= self.floor
        if not self.conditionals:
            self._report(directive.hash, f"`#{directive.name}` has no `#if` before it")
        return bool(self.conditionals)

    def _enters(self, directive: Directive) -> bool:
        conditional = self.conditionals[-1]
        if conditional.has_else:
            self._report(directive.hash, f"`#{directive.name}` cannot follow `#else`")
        conditional.has_else |= directive.name == "else"
        if conditional.is_taken:
            return False
        if (forced := self._forced_decision(directive)) is not None:
            conditional.is_taken = forced
        elif directive.name in ("if", "elif"):
            conditional.is_taken = conditions.holds(directive, self.expander, self.options, self._exists)
        elif directive.name == "else":
            conditional.is_taken = True
        elif name := self._macro_name(directive):
            conditional.is_taken = (name.text in self.table.macros) == (directive.name == "ifdef")
        return conditional.is_taken

    def _forced_decision(self, directive: Directive) -> bool | None:
        name = self.options.forced_include
        if name is None or name not in self.source.text:
            return None
        return written_text(self.source).decision_to_include(name, directive.hash.start)

    def _skip_branches(self, opener: Directive) -> None:
        depth = 0
        while (start := next_directive(self.source.text, self.position, self.stop)) is not None:
            directive = self._read_directive(start)
            if directive.name in ("if", "ifdef", "ifndef"):
                depth += 1
            elif depth:
                depth -= directive.name == "endif"
            elif directive.name in ("elif", "else", "endif"):
                self.notes.append(Inactive(opener.end, directive.hash))
                self._expect_end(directive)
                opener = directive
                if directive.name == "endif":
                    self.conditionals.pop()
                if directive.name == "endif" or self._enters(directive):
                    return
        self.position = self.stop
        self.notes.append(Inactive(opener.end, Token("END", "", self.source.anchor(self.stop), 0, 0)))

    def _macro_name(self, directive: Directive) -> Token | None:
        if not directive.operands or not directive.operands[0].is_word:
            self._report(directive.hash, f"`#{directive.name}` needs a macro name")
            return None
        self.expander.seen.add(directive.operands[0].text)
        return directive.operands[0]

    # Macros

    def _define(self, directive: Directive) -> None:
        macro = directive.definition
        if isinstance(macro, Macro):
            name = macro.name.text
            self.expander.seen.add(name)
            old = self.table.macros.get(name)
            if old and (self.options.dialect is Dialect.SLANG or not old.same_as(macro)):
                message = f"`{name}` is already defined; `#undef` it first"
                self._report(
                    macro.name, message, Severity.WARNING, Doubt.PEDANTIC if old.same_as(macro) else Doubt.MACRO
                )
            self._change(macro)
            if not macro.words.isdisjoint(("#", "##")) and (problem := misplaced_operator(macro)):
                self.notes.append(problem)
        elif macro:
            self.notes.append(macro)

    def _undefine(self, directive: Directive) -> None:
        if name := self._macro_name(directive):
            if self.options.dialect is Dialect.SLANG and name.text not in self.table.macros:
                self._report(name, f"`{name.text}` is not defined", Severity.WARNING, Doubt.PEDANTIC)
            self._change(Undefine(name))

    def _change(self, note: Macro | Undefine) -> None:
        self.side_effects += 1
        self.notes.append(note)
        self.table.assign(note.token.text, note if isinstance(note, Macro) else None)

    # Other directives

    def _complain(self, directive: Directive) -> None:
        severity = Severity.ERROR if directive.name == "error" else Severity.WARNING
        depends_on_macros = any(token.is_word for each in self.conditionals for token in each.directive.operands)
        message = f"#{directive.name} {directive.operand_text}".rstrip()
        self._report(directive.hash, message, severity, Doubt.MACRO if depends_on_macros else Doubt.NONE)

    def _pragma(self, directive: Directive) -> None:
        self.side_effects += 1
        text = directive.operand_text
        self.notes.append(Pragma(directive.hash.through(directive.end, "HASH", "#pragma"), text))
        if self.options.dialect is Dialect.SLANG and not text.startswith(("once", "warning")):
            self._report(directive.hash, "Slang ignores this pragma", Severity.WARNING, Doubt.PEDANTIC)
        if text == "once":
            # As a macro, it takes part in deciding when a reading of a header can be reused.
            if directive.definition is None:
                directive.definition = Macro(directive.hash.retyped("HASH", _once(self.source)), None, False, [])
            assert isinstance(directive.definition, Macro)
            self._change(directive.definition)

    def _link(self, operands: list[Token]) -> IncludeLink | None:
        self.side_effects += 1
        if operands and operands[0].is_word:
            operands = self.expander.expand(operands)
        match = re.match(r'"([^"]+)"|<([^>]+)>', spell(operands))
        if match is None:
            return None
        name, angled = match[1] or match[2], match[2] is not None
        token = operands[0].through(operands[-1], "STRING", match[0])
        return IncludeLink(token, name, angled, self._find_include(name, self.source, angled, self.options))

    def _exists(self, operands: list[Token]) -> bool:
        link = self._link(operands)
        return link is not None and link.target is not None

    def _include(self, directive: Directive, include_whole: Callable[[IncludeLink], bool] | None) -> None:
        link = self._link(directive.operands)
        if link is None:
            doubt = Doubt.MACRO if directive.operands and directive.operands[0].is_word else Doubt.NONE
            self._report(directive.hash, '`#include` needs a file name, as "name" or <name>', doubt=doubt)
            return
        self.notes.append(link)
        if link.target is None:
            return
        self.expander.seen.add(_once(link.target))
        if _once(link.target) in self.table.macros:
            return
        if self.include_depth + len(self.suspended) >= limits.INCLUDE_DEPTH or _RUNAWAY in self.table.macros:
            self._stop_runaway(link)
        elif self.suspended or include_whole is None or not include_whole(link):
            self.suspended.append(_Suspended(self.anchor, self.position, self.stop, self.conditionals))
            self.source, self.position, self.stop = link.target, 0, len(link.target.text)
            self.anchor, self.conditionals = self.source.anchor(0), []
            self.inlined.add(self.source)

    def _stop_runaway(self, link: IncludeLink) -> None:
        """Stops all further includes too, or a header that includes itself twice would take forever."""
        self.expander.seen.add(_RUNAWAY)
        if _RUNAWAY not in self.table.macros:
            message = f"includes nest deeper than {limits.INCLUDE_DEPTH} at `{link.name}`; if it includes itself, "
            self.notes.append(Problem(link.token, "limit", message + "give it `#pragma once` or a guard"))
            self._change(Macro(link.token.retyped("HASH", _RUNAWAY), None, False, []))


_RUNAWAY = "#runaway"


def _once(source: Source) -> str:
    return f"#once {source.path}"


_HANDLERS: dict[str, Callable[[Preprocessor, Directive], None]] = {
    "if": Preprocessor._if,
    "ifdef": Preprocessor._if,
    "ifndef": Preprocessor._if,
    "elif": Preprocessor._else,
    "else": Preprocessor._else,
    "endif": Preprocessor._endif,
    "define": Preprocessor._define,
    "undef": Preprocessor._undefine,
    "error": Preprocessor._complain,
    "warning": Preprocessor._complain,
    "pragma": Preprocessor._pragma,
}
