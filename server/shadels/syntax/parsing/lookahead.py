"""Questions about the tokens ahead. They let the grammar stay LALR(1) without knowing which names are types."""

from collections.abc import Callable

from shadels.syntax import words
from shadels.syntax.findings import looks_like_macro
from shadels.syntax.options import Dialect
from shadels.syntax.preprocessing.scanning import indentation
from shadels.syntax.tokens import Token

_OPENERS = {"LPAR", "LSQB", "LBRACE"}
_CLOSERS = {"RPAR", "RSQB", "RBRACE"}
_TYPE_KEYWORDS = {"STRUCT", "CLASS", "ENUM", "TYPEDEF"}
_NEVER_IN_ANGLES = {";", "{", "}", "&&", "||", "=", "?", "=>", ""}
_AFTER_GENERIC = {"(", ")", ".", "::", ",", ";", "[", "]", ">", ">>", "==", "!=", "?", ":", "{", "}", ""}
_AFTER_DECLARED_NAME = {"EQUAL", "SEMICOLON", "COMMA", "LSQB", "COLON", "RPAR"}
_STATEMENT_KEYWORDS = {"IF", "FOR", "WHILE", "DO", "SWITCH", "RETURN", "BREAK", "CONTINUE", "DISCARD", "CASE"}
# Longer generic argument lists are not written by hand, and a bound keeps `a < b, a < b, ...` linear.
_LONGEST_ANGLES = 400


class Lookahead:
    """The list ends in tokens of type `$END`, so a look just past the last real one is safe."""

    def __init__(self, tokens: list[Token], dialect: Dialect) -> None:
        self.tokens = tokens
        self.dialect = dialect

    def group_end(self, index: int) -> int | None:
        """Just past the bracket that closes the one at `index`."""
        depth = 0
        is_braced = self.tokens[index].type == "LBRACE"
        for position in range(index, len(self.tokens)):
            kind = self.tokens[position].type
            if kind in _OPENERS:
                depth += 1
            elif kind in _CLOSERS:
                depth -= 1
                if depth == 0:
                    return position + 1
            elif kind in ("SEMICOLON", "STATEMENT", "BODY", "MEMBERS") and not is_braced and depth == 1:
                break
        return None

    def angles_end(self, index: int, allowed: tuple[str, ...] = ()) -> int | None:
        """Just past the `>` that closes the `<` at `index`, if what lies between could be generic arguments."""
        tokens = self.tokens
        depth, limit = 0, index + _LONGEST_ANGLES
        while index < limit:
            text = tokens[index].text
            if text in ("(", "["):
                index = self.group_end(index) or limit
                continue
            if (text in _NEVER_IN_ANGLES and text not in allowed) or text in (")", "]"):
                return None
            index += 1
            depth += 1 if text == "<" else -len(text) if text in (">", ">>") else 0
            if depth <= 0:
                return index
        return None

    def type_end(self, index: int) -> int | None:
        """Just past the longest type that starts at `index`."""
        tokens = self.tokens
        modifiers = words.TYPE_MODIFIERS[self.dialect]
        while (tokens[index].text in modifiers and tokens[index + 1].is_word) or self.is_signedness(index):
            index += 1
        index += tokens[index].type == "SCOPE"
        if tokens[index].type != "NAME":
            return None
        index += 1
        while True:
            kind = tokens[index].type
            end: int | None = None
            if kind in ("DOT", "SCOPE") and tokens[index + 1].type == "NAME" and self._carries_on(index + 1):
                end = index + 2 + (tokens[index + 1].text == "template")
            elif kind == "LESS":
                end = self.angles_end(index)
            elif kind == "LSQB":
                end = self.group_end(index)
            elif kind == "STAR" and self.dialect is Dialect.SLANG:
                following = tokens[index + 1]
                names_it = following.type == "NAME" and (
                    tokens[index + 2].type in ("EQUAL", "SEMICOLON")
                    or tokens[index - 1].type == "STAR"
                    or (tokens[index + 2].type == "LSQB" and tokens[self.group_end(index + 2) or index].type == "EQUAL")
                )
                end = index + 1 if names_it or following.text in (")", "*", ",", ">") else None
            if end is None:
                return index
            index = end

    def is_signedness(self, index: int) -> bool:
        """The `unsigned` of `unsigned int`; alone, it is a type's name."""
        if self.tokens[index].text not in ("unsigned", "signed") or self.dialect is Dialect.SLANG:
            return False
        following = self.tokens[index + 1].text
        return bool(words.SCALAR_OR_VECTOR.fullmatch(following)) or following in ("vector", "matrix")

    def declares(self, index: int) -> bool:
        """Whether a declaration without modifiers starts here."""
        tokens = self.tokens
        token, following = tokens[index], tokens[index + 1]
        if token.type in _TYPE_KEYWORDS:
            return True
        if following.type == "NAME":
            return token.type == "NAME" and not self._is_operator(index + 1)
        end = self.type_end(index)
        if end is None:
            return False
        if tokens[end].type == "AMPERSAND" and self.dialect is Dialect.SLANG:
            return self.declares(end + 1)
        if tokens[end].type != "NAME" or self._is_operator(end):
            return False
        # Not a half-typed `a.b` or `a[i]` above a line that starts with a name.
        return tokens[end + 1].type in _AFTER_DECLARED_NAME or not self.starts_line(end)

    def modifies(self, index: int) -> bool:
        """Whether a word that can be a modifier is one, with `index` just past it."""
        token, following = self.tokens[index], self.tokens[index + 1]
        if token.type == "LSQB":
            end = self.group_end(index)
            return end is not None and (self.tokens[end].type == "LSQB" or self.modifies(end))
        if token.text in words.MODIFIERS[self.dialect] and (following.is_word or following.text in ("[", ";")):
            return True
        if following.type in words.DECLARING_KEYWORDS[self.dialect].get(token.text, ()):
            return True
        if self.dialect is Dialect.SLANG and token.type == "NAME":
            if (token.text.startswith("__") or token.text == "layout") and (
                following.type == "LPAR" or following.is_word
            ):
                return True
            if following.type == "COLON" and self.tokens[index + 2].type == "NAME":
                return not self.tokens[index + 2].text.isupper() or self.tokens[index - 1].text.startswith(("__", ")"))
        end = self.type_end(index)
        return self.declares(index) or (end is not None and self._ends_modified_type(end))

    def _ends_modified_type(self, end: int) -> bool:
        """A pointer type, or a result type with the function's name on the next line."""
        last, following, after = self.tokens[end - 1 : end + 2]
        if following.type == "NAME" and after.type in ("LPAR", "LESS", "SCOPE"):
            return True
        is_pointer = following.type == "STAR" and after.type == "NAME" and self.dialect is Dialect.SLANG
        return is_pointer or last.type == "STAR"

    def opens_generic(self, index: int, is_nested: Callable[[], bool]) -> bool:
        """Whether a `<` inside an expression starts generic arguments."""
        tokens = self.tokens
        if not tokens[index - 1].is_word or self.angles_end(index, ("&&", "||")) is None:
            return False
        if is_nested():
            return True
        if (end := self.angles_end(index)) is None:
            return False
        if tokens[end - 1].text == ">>" and sum(token.text == "<" for token in tokens[index:end]) == 1:
            return False
        following = tokens[end]
        if following.text not in _AFTER_GENERIC and following.text not in ("is", "as", "where"):
            # `T<U>::value * 2` is covered by the `::`; this leaves a value such as `Size<T> * 2`.
            return following.type in ("STAR", "INFIX", "AMPERSAND", "EQUAL", "UPDATE", "LESS")
        # In `f(a < b, c > (d))` only the spacing tells.
        return not (
            self._is_spaced(index)
            and self._is_spaced(end - 1)
            and following.text == "("
            and any(token.type == "COMMA" for token in tokens[index:end])
        )

    def opens_cast(self, index: int) -> bool:
        tokens = self.tokens
        end = self.type_end(index + 1)
        if end is None or tokens[end].type != "RPAR":
            return False
        following, last = tokens[end + 1], tokens[end - 1]
        if following.type in ("NAME", "NUMBER", "STRING", "PREFIX", "LBRACE", "SCOPE"):
            return not self._is_operator(end + 1)
        if following.type == "STEP":
            return tokens[end + 2].type in ("NAME", "LPAR")
        is_surely_a_type = last.text in (">", ">>", "*") or tokens[index + 2].type == "NAME"
        is_surely_a_type |= words.SCALAR_OR_VECTOR.fullmatch(tokens[index + 1].text) is not None
        return is_surely_a_type and following.type in ("LPAR", "SIGN", "STAR", "AMPERSAND")

    def opens_lambda(self, index: int) -> bool:
        end = self.group_end(index)
        return end is not None and self.tokens[end].type == "FAT_ARROW"

    def attribute_gap(self, index: int) -> int | None:
        """Where the `]` of the attribute opened at `index` is missing, if it is."""
        if self.group_end(index) is not None:
            return None
        tokens = self.tokens
        index += 1 + (tokens[index + 1].type == "LSQB")
        depth = 0
        while tokens[index].text not in ("]", ";", "{", "}", "") and not self.starts_line(index):
            token = tokens[index]
            if token.is_word and depth <= 0 and tokens[index - 1].type not in ("LSQB", "SCOPE", "COMMA"):
                break
            if token.is_word and self._starts_target(index):
                break
            depth += (token.type == "LPAR") - (token.type == "RPAR")
            index += 1
        return None if tokens[index].text == "]" else index

    def _starts_target(self, index: int) -> bool:
        """Whether a word among half-typed arguments rather starts the statement or declaration after them."""
        token = self.tokens[index]
        if token.type != "NAME":
            return token.type != "NUMBER"
        is_type = token.text == "void" or words.SCALAR_OR_VECTOR.fullmatch(token.text) is not None
        return is_type and self.tokens[index + 1].type == "NAME"

    def unknown_macro_end(self, index: int, among_statements: bool) -> int | None:
        """Just past a use of an undefined macro that stands alone before a statement or declaration."""
        tokens = self.tokens
        is_call = tokens[index + 1].type == "LPAR"
        end = self.group_end(index + 1) if is_call else index + 1
        if end is None:
            return None
        following = tokens[end]
        if not looks_like_macro(tokens[index].text):
            if not is_call and "_" in tokens[index].text and tokens[index].text[0].isupper():
                return end if self.starts_line(end) and self.modifies(end) else None
            # Only a macro explains `name(...);` among declarations.
            return end if is_call and not among_statements and following.type == "SEMICOLON" else None
        if is_call and (not among_statements or following.is_word):
            return end
        if following.type in _STATEMENT_KEYWORDS or following.type in ("LBRACE", "RBRACE", "BODY", "$END"):
            return end
        if following.type == "SEMICOLON":
            return None if among_statements else end
        if following.type == "LSQB":
            return end if self.starts_line(end) or tokens[end + 1].type == "LSQB" else None
        if not following.is_word:
            return None
        if looks_like_macro(following.text) and self.starts_line(end):
            return end
        if following.text in words.FIRM_MODIFIERS:
            return end if self.modifies(end + 1) else None
        if self.starts_line(end) and tokens[end + 1].type in ("DOT", "UPDATE") + ("LPAR",) * among_statements:
            return end
        is_apart = self.starts_line(end) and self.modifies(end)
        return end if (is_apart or self.declares(end)) and tokens[end + 1].text not in ("where", ":") else None

    def starts_line(self, index: int) -> bool:
        previous, token = self.tokens[index - 1], self.tokens[index]
        between = token.source.text[previous.end : token.start]
        return token.source is not previous.source or "\n" in between or "\r" in between

    def _carries_on(self, index: int) -> bool:
        """On the line of the token before it or, as formatters break after `::`, on one that is indented further."""
        if not self.starts_line(index):
            return True
        previous, token = self.tokens[index - 1 : index + 1]
        before, after = (indentation(each.source.text, each.start) for each in (previous, token))
        return previous.type == "SCOPE" and after > before

    def _is_operator(self, index: int) -> bool:
        is_word = self.tokens[index].text in ("is", "as") and self.dialect is Dialect.SLANG
        return is_word and self.tokens[index + 1].type in ("NAME", "SCOPE")

    def _is_spaced(self, index: int) -> bool:
        previous, token, following = self.tokens[index - 1 : index + 2]
        return previous.end < token.start and token.end < following.start
