"""Gives each token the terminal that it has where it stands, from the parser's state and the tokens ahead."""

from collections.abc import Callable
from functools import cache

from lark.parsers.lalr_parser_state import ParserState

from shadels.syntax import words
from shadels.syntax.findings import Severity, looks_like_macro
from shadels.syntax.lookahead import Lookahead
from shadels.syntax.notes import Doubt, Problem
from shadels.syntax.options import Dialect, Options
from shadels.syntax.tables import END, Tables
from shadels.syntax.tokens import Token, span_between

# What to feed the parser, and the index of the next token.
Step = tuple[tuple[Token, ...], int]


class Classifier:
    def __init__(self, tokens: list[Token], options: Options, tables: Tables, parser: ParserState[int]) -> None:
        self.tokens = tokens
        self.ahead = Lookahead(tokens, options.dialect)
        self.problems: list[Problem] = []
        self.skipped_macros: list[tuple[Token, Token]] = []
        self.has_foreign_declarations = False
        self._options = options
        self._dialect = options.dialect
        self._is_slang = options.dialect is Dialect.SLANG
        self._tables = tables
        self._parser = parser
        kinds = {token.type for token in tokens} if self._is_slang else set()
        self._has_lambda = "FAT_ARROW" in kinds
        self._has_local_type = not kinds.isdisjoint(("STRUCT", "CLASS", "ENUM"))

    def _fits(self, terminal: str) -> bool:
        return self._tables.accepts(self._parser, terminal)

    def _may_fit(self, terminal: str) -> bool:
        """Quicker than `_fits`, and only wrong in saying yes."""
        return terminal in self._tables.states[self._parser.state_stack[-1]]

    def _as(self, terminal: str, index: int) -> Step:
        return (self.tokens[index].retyped(terminal),), index + 1

    def _plain(self, index: int) -> Step:
        return (self.tokens[index],), index + 1

    def _report(self, token: Token, message: str, doubt: Doubt = Doubt.NONE) -> None:
        severity = Severity.WARNING if doubt is Doubt.EFFECTS else Severity.ERROR
        self.problems.append(Problem(token, "syntax", message, severity, doubt))

    def _declaration_marker(self, index: int) -> Step:
        return (self.tokens[index].retyped("DECLARATION"),), index

    # Names

    def name(self, index: int) -> Step:
        """A name that is no keyword."""
        tokens = self.tokens
        token = tokens[index]
        following = tokens[index + 1].type
        if following == "COLON" and self._fits("LABEL") and self._is_label(index):
            return self._as("LABEL", index)
        if self._may_fit("GENERIC_PREFIX") and following in ("COMMA", "GREATER", "EQUAL") and self._fits("LABEL"):
            return self._as("LABEL", index)
        if self._may_fit("MODIFIER") or self._may_fit("DECLARATION"):
            if token.text[:2] == "__" and self._is_slang and (step := self._modifier(index)):
                return step
            if (following == "LPAR" or looks_like_macro(token.text)) and (step := self._unknown_macro(index)):
                return step
            return self.statement_start(index)
        return (token,), index + 1

    def statement_start(self, index: int) -> Step:
        if self._starts_local_declaration(index):
            return self._declaration_marker(index)
        return self._plain(index)

    def _starts_local_declaration(self, index: int) -> bool:
        if not self._may_fit("DECLARATION"):
            return False
        after_modifier = self.tokens[index - 1].text in words.FIRM_MODIFIERS
        return (after_modifier or self.ahead.declares(index)) and self._fits("DECLARATION")

    def _is_label(self, index: int) -> bool:
        # In HLSL `float4 : SV_Position` is a parameter without a name.
        return self._is_slang or self._fits("DECLARATION")

    def word(self, index: int) -> Step:
        """A name that is a keyword or a modifier in some places."""
        tokens, dialect = self.tokens, self._dialect
        text, following = tokens[index].text, tokens[index + 1]
        is_member = tokens[index - 1].type in ("DOT", "SCOPE", "ARROW") and not self.ahead.starts_line(index)
        if text == "operator" and (step := self._operator_name(index)):
            return step
        if is_member and not self._may_fit("TYPE_MODIFIER"):
            is_hint = text == "template" and following.type == "NAME"
            return ((), index + 1) if is_hint else self._as("NAME", index)
        if text in words.GENERIC_PREFIXES and self._may_fit("GENERIC_PREFIX"):
            if following.type in ("NAME", "COMMA", "GREATER", "EQUAL") and self._fits("GENERIC_PREFIX"):
                return self._as("GENERIC_PREFIX" if following.type == "NAME" else "LABEL", index)
        if step := self._keyword(index):
            return step
        if (text in words.MODIFIERS[dialect] or text == "layout") and (step := self._modifier(index)):
            return step
        if text in words.PREFIX_OPERATORS[dialect] and self._is_prefix_operator(index):
            return self._as("PREFIX", index)
        if self._is_type_modifier(index):
            if self._may_fit("DECLARATION") and self.ahead.declares(index) and self._fits("DECLARATION"):
                return self._declaration_marker(index)
            if self._fits("TYPE_MODIFIER"):
                return self._as("TYPE_MODIFIER", index)
        if self._is_noise(index):
            return (), index + 1
        if not self._is_slang and text in words.RESERVED_IN_HLSL and self._fits("NAME"):
            self._report(tokens[index], f"`{text}` is a reserved word in HLSL; choose another name")
        return self.name(index) if tokens[index].type == "NAME" else self.statement_start(index)

    def _keyword(self, index: int) -> Step | None:
        token, following = self.tokens[index], self.tokens[index + 1]
        terminal, followers = words.KEYWORDS[self._dialect].get(token.text, ("", frozenset()))
        if not terminal:
            return None
        if terminal == "PARAM" and self.ahead.declares(index + 1):
            return None
        if token.text == "template" and following.is_word:
            return (), index + 1
        if terminal == "USING" and self.tokens[index + 2].type in ("EQUAL", "LSQB"):
            terminal = "TYPEALIAS"
        if terminal == "FUNCTYPE" and self._may_fit("DECLARATION") and self._fits("DECLARATION"):
            return self._declaration_marker(index)
        if self._fits(terminal) and (following.type in followers or not self._fits("NAME")):
            self._check_availability(token, terminal)
            return self._as(terminal, index)
        if following.type in followers and terminal in ("LET", "TYPEALIAS", "USING") and self._fits("DECLARATION"):
            return self._declaration_marker(index)
        return None

    def _check_availability(self, token: Token, terminal: str) -> None:
        if terminal == "TECHNIQUE":
            self._report(token, "effect techniques are ignored", Doubt.EFFECTS)
        elif token.text == "template" and self._options.hlsl_version < 2021:
            self._report(token, f"templates need HLSL 2021, and this file is read as {self._options.hlsl_version}")

    def _modifier(self, index: int) -> Step | None:
        if not self._may_fit("MODIFIER"):
            return None
        text, following = self.tokens[index].text, self.tokens[index + 1]
        if text in words.GLSL_BLOCKS and self.tokens[index + 2].type == "MEMBERS":
            if self.tokens[index + 3].type == "NAME":
                return (self.tokens[index].retyped("STRUCT", "struct"),), index + 1
            return self._as("BUFFER", index)
        if following.type == "LPAR" and (text[:2] == "__" or text == "layout"):
            end = self.ahead.group_end(index + 1)
            if end is not None and self.ahead.modifies(end) and self._fits("MODIFIER_CALL"):
                return self._as("MODIFIER_CALL", index)
            return None
        is_firm = text in words.FIRM_MODIFIERS or (not self._is_slang and text in words.RESERVED_IN_HLSL)
        if (is_firm and (following.is_word or following.text in ("::", ";"))) or self.ahead.modifies(index + 1):
            return self._as("MODIFIER", index) if self._fits("MODIFIER") else None
        return None

    def _is_prefix_operator(self, index: int) -> bool:
        following = self.tokens[index + 1]
        is_operand = following.type in ("NAME", "NUMBER") or (following.type == "LPAR" and self._is_slang)
        return is_operand and self._fits("PREFIX")

    def _is_type_modifier(self, index: int) -> bool:
        token, following = self.tokens[index], self.tokens[index + 1]
        if token.type == "NAME":
            is_modifier = token.text in words.TYPE_MODIFIERS[self._dialect] and following.is_word
            return is_modifier or self.ahead.is_signedness(index)
        # The `struct` of `struct S x;`, but not of `struct S {...}`.
        end = self.ahead.type_end(index + 1)
        if self._is_slang or end is None or token.type == "TYPEDEF" or self.tokens[index - 1].type == "ENUM":
            return False
        return self.tokens[end].type in ("NAME", "RPAR", "GREATER", "COMMA")

    def _is_noise(self, index: int) -> bool:
        """Words that say nothing to us: the `const` of `int const x` and `f() const`, and two in `where` clauses."""
        tokens = self.tokens
        text, previous, following = tokens[index].text, tokens[index - 1], tokens[index + 1]
        if text in ("optional", "implicit"):
            return previous.text == "where" if text == "optional" else previous.text == ")" and self._fits("WHERE")
        if text == "const" and previous.type == "RPAR" and following.type in ("BODY", "LBRACE", "SEMICOLON"):
            return True
        return (
            text in words.MODIFIERS[self._dialect]
            and following.type == "NAME"
            and previous.text != ""
            and (
                self._fits("NAME")
                and not self._fits("NUMBER")
                and following.text not in ("where", "throws")
                and not looks_like_macro(following.text)
            )
        )

    def _operator_name(self, index: int) -> Step | None:
        tokens = self.tokens
        end = index + 1
        if tokens[end].text in ("(", "[") and tokens[end + 1].text in (")", "]"):
            end += 2
        elif tokens[end].type == "NAME":
            end = self.ahead.type_end(end) or end
        elif tokens[end].text not in ("(", ")", ";", ".", ""):
            end += 1 + (tokens[end].text == "?" and tokens[end + 1].text == ":")
        if end == index + 1 or tokens[end].type not in ("LPAR", "LESS") or not self._fits("OPERATOR_NAME"):
            return None
        text = "operator" + " " * tokens[index + 1].is_word + "".join(token.text for token in tokens[index + 1 : end])
        if not self._is_slang and self._options.hlsl_version < 2021:
            self._report(tokens[index], "operator overloading needs HLSL 2021")
        return (tokens[index].through(tokens[end - 1], "OPERATOR_NAME", text),), end

    def _unknown_macro(self, index: int) -> Step | None:
        tokens = self.tokens
        end = self.ahead.unknown_macro_end(index, among_statements=self._may_fit("IF") and self._fits("IF"))
        if end is None or not self._fits("MODIFIER"):
            return None
        is_call = end > index + 1
        in_parameters = not self._fits("SEMICOLON")
        if is_call and (self._fits("NUMBER") and not self._fits("IF")):
            return None
        self.skip_macro(index, end)
        names_a_type = is_call and tokens[end].type == "NAME" and not self.ahead.starts_line(end)
        names_a_type = names_a_type and not self.ahead.modifies(end) and not looks_like_macro(tokens[end].text)
        if names_a_type or (in_parameters and tokens[end].type in ("COMMA", "RPAR")):
            marker = (tokens[index].retyped("DECLARATION"),) * self._fits("DECLARATION")
            return (*marker, tokens[index].retyped("MISSING")), end
        if tokens[end].type == "BODY":
            return (tokens[end].retyped("SEMICOLON"),), end + 1
        return (), end

    def skip_macro(self, index: int, end: int) -> None:
        token = self.tokens[index]
        self._report(token, f"`{token.text}` can only be a macro here, and none of that name is defined", Doubt.MACRO)
        self.skipped_macros.append((token, self.tokens[end - 1]))

    def type_function(self, index: int) -> Step:
        end = self.ahead.group_end(index + 1) if self.tokens[index + 1].type == "LPAR" else None
        if end is None or not self._fits("MISSING"):
            return self.name(index)
        is_declaration = self.tokens[end].type == "NAME" and self._fits("DECLARATION")
        made = self.tokens[index].through(self.tokens[end - 1], "MISSING", self.tokens[index].text)
        return (*(made.retyped("DECLARATION"),) * is_declaration, made), end

    def foreign_declaration(self, index: int) -> Step:
        tokens = self.tokens
        is_reserved = tokens[index].text.startswith("_") or tokens[index].text == "static_assert"
        if not self._fits("MODIFIER") or not (is_reserved or (tokens[index + 1].is_word and not self._fits("IF"))):
            return self.name(index)
        if not self._fits("SEMICOLON"):
            return self.name(index)
        self.has_foreign_declarations |= self._is_slang
        end = next(at for at in range(index, len(tokens)) if tokens[at].type in ("SEMICOLON", "BODY", "MEMBERS", END))
        return (tokens[end].retyped("SEMICOLON"),), end + (tokens[end].type != END)

    def foreign_block(self, index: int) -> Step:
        """`spirv_asm { ... }`."""
        end = self.ahead.group_end(index + 1) if self.tokens[index + 1].type == "LBRACE" else None
        if self.tokens[index + 1].type == "BODY":
            end = index + 2
        if end is None or not self._fits("OPAQUE"):
            return self.name(index)
        return (self.tokens[index].through(self.tokens[end - 1], "OPAQUE", self.tokens[index].text),), end

    # Punctuation

    def parenthesis(self, index: int) -> Step:
        if self._may_fit("CAST_OPEN"):
            if self._has_lambda and self.ahead.opens_lambda(index):
                return self._as("LAMBDA_OPEN", index)
            if self.ahead.opens_cast(index) and self._fits("CAST_OPEN"):
                return self._as("CAST_OPEN", index)
        return self._plain(index)

    def less(self, index: int) -> Step:
        if self._may_fit("PARAMETERS_OPEN") and (self._is_slang or not self._may_fit("GENERIC_OPEN")):
            return self._as("PARAMETERS_OPEN", index)
        if self._may_fit("GENERIC_OPEN") and (
            not self._may_fit("LESS") or self.ahead.opens_generic(index, lambda: self._fits("ANGLE_CLOSE"))
        ):
            return self._as("GENERIC_OPEN", index)
        return self._plain(index)

    def greater(self, index: int) -> Step:
        if not self._fits("ANGLE_CLOSE"):
            return self._plain(index)
        token = self.tokens[index]
        if token.text == ">":
            return self._as("ANGLE_CLOSE", index)
        if not self._is_slang and token.text == ">>":
            self._report(token, "DXC cannot close two templates with `>>`; write `> >`")
        first, self.tokens[index] = token.split()
        return (first.retyped("ANGLE_CLOSE"),), index

    def star(self, index: int) -> Step:
        if self._is_slang and self._may_fit("POINTER"):
            following = next(self.tokens[at] for at in range(index, len(self.tokens)) if self.tokens[at].text != "*")
            if following.text in (")", ",", ">", ">>") or not self._fits("STAR"):
                return self._as("POINTER", index)
        return self._plain(index)

    def brace(self, index: int) -> Step:
        token = self.tokens[index]
        if self._fits(token.type):
            return self._plain(index)
        if token.type == "LBRACE" and self._fits("LIST_OPEN"):
            return self._as("LIST_OPEN", index)
        end = index + 1 if token.type == "BODY" else self.ahead.group_end(index)
        if self._is_slang or end is None or not self._fits("STATE_BLOCK") or not self._holds_states(index, end):
            return self._plain(index)
        if not self.problems:
            self._report(token.retyped("LBRACE").split()[0], "effect state blocks are ignored", Doubt.EFFECTS)
        block = token.through(self.tokens[end - 1], "STATE_BLOCK", "{")
        return (block, *(block.blank_after("SEMICOLON"),) * (token.type == "BODY")), end

    def _holds_states(self, index: int, end: int) -> bool:
        """Tells `SamplerState s { ... }` from a function that lacks its parentheses."""
        return (
            self.tokens[0].text != "void"
            and "return" not in span_between(self.tokens[index], self.tokens[end - 1]).text
        )

    def closing_brace(self, index: int) -> Step:
        """Slang needs no `;` after a type, unless a variable follows on the same line."""
        tokens, tables, parser = self.tokens, self._tables, self._parser
        if self._has_local_type and tokens[index + 1].type != "SEMICOLON":
            stack = tables.after(parser, parser.state_stack, "RBRACE")
            if stack and tables.after(parser, stack, "NAME") and not tables.after(parser, stack, "MODIFIER"):
                if tokens[index + 1].type != "NAME" or self.ahead.starts_line(index + 1):
                    return (tokens[index], tokens[index].blank_after("SEMICOLON")), index + 1
        return self._plain(index)

    def colon(self, index: int) -> Step:
        """A bit field may lack a name."""
        if self.tokens[index + 1].type == "NUMBER" and not self._fits("COLON") and self._fits("NAME"):
            return (self.tokens[index - 1].blank_after("NAME"), self.tokens[index]), index + 1
        return self._plain(index)

    def comma(self, index: int) -> Step:
        closer = self.tokens[index + 1].type
        if closer == "RBRACE" and self._fits("RBRACE"):
            return (), index + 1
        if (
            self._is_slang
            and closer in ("RPAR", "RSQB")
            and self.tokens[index - 1].type != "COMMA"
            and self._fits(closer)
        ):
            return (), index + 1
        return self._plain(index)

    def bracket(self, index: int) -> Step:
        tokens = self.tokens
        if self._may_fit("MODIFIER") or tokens[index - 1].type in ("STRUCT", "CLASS"):
            gap = self.ahead.attribute_gap(index)
            if gap is not None:
                tokens[gap:gap] = [tokens[gap - 1].blank_after("RSQB")] * (1 + (tokens[index + 1].type == "LSQB"))
                if gap == index + 1 or tokens[gap - 1].type == "LSQB" or self._is_whole(index, gap):
                    self._report(tokens[gap - 1], "expected `]` to close this attribute")
            elif self._is_slang and tokens[index + 1].type == "RSQB":
                self._report(tokens[index + 1], "expected an attribute's name before `]`")
        elif tokens[index + 1].type == "LSQB" and not self._is_slang:
            # DXC also takes `[[...]]` after a type or a declarator. Those go unchecked.
            if end := self.ahead.group_end(index):
                return (), end
        return self._plain(index)

    def _is_whole(self, index: int, gap: int) -> bool:
        """Otherwise recovery has something earlier to report."""
        kinds = [token.type for token in self.tokens[index:gap]]
        return kinds[-1] in ("NAME", "RPAR") and kinds.count("LPAR") == kinds.count("RPAR")

    def scope(self, index: int) -> Step:
        if self.tokens[index - 1].type in ("LSQB", "COMMA") and not self._may_fit("SCOPE"):
            # `[[::vk::binding]]`
            return (self.tokens[index].retyped("NAME", ""), self.tokens[index]), index + 1
        return self.statement_start(index)


Handler = Callable[[Classifier, int], Step]


@cache
def handlers(dialect: Dialect) -> dict[str, Handler]:
    """By token text. Any other name goes to `Classifier.name`, and any other token is fed as it is."""
    special_words = [
        *words.KEYWORDS[dialect], *words.MODIFIERS[dialect], *words.TYPE_MODIFIERS[dialect],
        *words.PREFIX_OPERATORS[dialect], *words.GENERIC_PREFIXES, "operator", "unsigned", "signed", "enum", "typedef",
    ]  # fmt: skip
    table: dict[str, Handler] = dict.fromkeys(special_words, Classifier.word)
    table |= dict.fromkeys((">", ">>", ">=", ">>="), Classifier.greater)
    table |= {"(": Classifier.parenthesis, "<": Classifier.less, "{": Classifier.brace, ",": Classifier.comma}
    table |= {"[": Classifier.bracket, "::": Classifier.scope}
    table |= dict.fromkeys(words.TYPE_FUNCTIONS, Classifier.type_function)
    table |= dict.fromkeys(words.FOREIGN_DECLARATIONS[dialect], Classifier.foreign_declaration)
    if dialect is Dialect.HLSL:
        table[":"] = Classifier.colon
    else:
        table |= {"*": Classifier.star, "}": Classifier.closing_brace, "spirv_asm": Classifier.foreign_block}
        table |= dict.fromkeys(("optional", "implicit", "layout"), Classifier.word)
    return table
