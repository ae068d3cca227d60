"""Whether a word is a name, a keyword, a modifier or an undefined macro, and where a local declaration starts."""

from shadels.syntax import words
from shadels.syntax.findings import looks_like_macro
from shadels.syntax.notes import Doubt
from shadels.syntax.options import Dialect
from shadels.syntax.parsing.classifier import Classifier, Handler, Step
from shadels.syntax.parsing.tables import END
from shadels.syntax.tokens import Token

_BEFORE_A_STATEMENT = ("SEMICOLON", "LBRACE", "RBRACE", "STATEMENT")


def name(c: Classifier, index: int) -> Step:
    """A name that is no keyword."""
    tokens = c.tokens
    token = tokens[index]
    following = tokens[index + 1].type
    if following == "COLON" and c.fits("LABEL") and _is_label(c, index):
        return c.retype("LABEL", index)
    if c.may_fit("GENERIC_PREFIX") and following in ("COMMA", "GREATER", "EQUAL") and c.fits("LABEL"):
        return c.retype("LABEL", index)
    if c.may_fit("MODIFIER") or c.may_fit("DECLARATION"):
        if token.text[:2] == "__" and c.is_slang and (step := _modifier(c, index)):
            return step
        if (following == "LPAR" or "_" in token.text or looks_like_macro(token.text)) and (
            step := _unknown_macro(c, index)
        ):
            return step
        return statement_start(c, index)
    return (token,), index + 1


def statement_start(c: Classifier, index: int) -> Step:
    if _starts_local_declaration(c, index):
        return c.declaration_marker(index)
    return c.plain(index)


def _starts_local_declaration(c: Classifier, index: int) -> bool:
    if not c.may_fit("DECLARATION"):
        return False
    after_modifier = c.tokens[index - 1].text in words.FIRM_MODIFIERS
    return (after_modifier or c.ahead.declares(index)) and c.fits("DECLARATION")


def _is_label(c: Classifier, index: int) -> bool:
    # In HLSL `float4 : SV_Position` is a parameter without a name.
    return c.is_slang or c.fits("DECLARATION")


def word(c: Classifier, index: int) -> Step:
    """A name that is a keyword or a modifier in some places."""
    tokens, dialect = c.tokens, c.dialect
    text, following = tokens[index].text, tokens[index + 1]
    is_member = tokens[index - 1].type in ("DOT", "SCOPE", "ARROW") and not c.ahead.starts_line(index)
    if text == "template" and following.type == "LESS" and c.fits("GENERIC_PREFIX"):
        # A parameter that is itself a template counts as a plain type.
        return (), c.ahead.angles_end(index + 1) or index + 1
    if text == "operator" and (step := _operator_name(c, index)):
        return step
    if is_member and not c.may_fit("TYPE_MODIFIER"):
        is_hint = text == "template" and following.type == "NAME"
        return ((), index + 1) if is_hint else c.retype("NAME", index)
    is_prefix = text in words.GENERIC_PREFIXES and following.type in ("NAME", "COMMA", "GREATER", "EQUAL")
    if is_prefix and c.fits("GENERIC_PREFIX"):
        return c.retype("GENERIC_PREFIX" if following.type == "NAME" else "LABEL", index)
    if step := _keyword(c, index):
        return step
    if (text in words.MODIFIERS[dialect] or text == "layout") and (step := _modifier(c, index)):
        return step
    if text in words.PREFIX_OPERATORS[dialect] and _is_prefix_operator(c, index):
        return c.retype("PREFIX", index)
    if _is_type_modifier(c, index):
        if c.may_fit("DECLARATION") and c.ahead.declares(index) and c.fits("DECLARATION"):
            return c.declaration_marker(index)
        if c.fits("TYPE_MODIFIER"):
            return c.retype("TYPE_MODIFIER", index)
    if _is_noise(c, index):
        return (), index + 1
    if not c.is_slang and text in words.RESERVED_IN_HLSL and c.fits("NAME"):
        c.report(tokens[index], f"`{text}` is a reserved word in HLSL; choose another name")
    return name(c, index) if tokens[index].type == "NAME" else statement_start(c, index)


def _keyword(c: Classifier, index: int) -> Step | None:
    token, following = c.tokens[index], c.tokens[index + 1]
    terminal, followers = words.KEYWORDS[c.dialect].get(token.text, ("", frozenset()))
    if not terminal:
        return None
    if terminal == "PARAM" and c.ahead.declares(index + 1):
        return None
    if terminal == "BUFFER" and (step := _named_block(c, index)):
        return step
    if token.text == "template" and following.is_word:
        return (), index + 1
    if terminal == "USING" and c.tokens[index + 2].type in ("EQUAL", "LSQB"):
        terminal = "TYPEALIAS"
    if terminal == "FUNCTYPE" and c.may_fit("DECLARATION") and c.fits("DECLARATION"):
        return c.declaration_marker(index)
    if c.fits(terminal) and (following.type in followers or not c.fits("NAME")):
        _check_availability(c, token, terminal)
        return c.retype(terminal, index)
    if following.type in followers and terminal in ("LET", "TYPEALIAS", "USING") and c.fits("DECLARATION"):
        return c.declaration_marker(index)
    return None


def _named_block(c: Classifier, index: int) -> Step | None:
    """The fields of Slang's `cbuffer Data {...} data;` are reached through its variable, like those of a struct."""
    if c.is_slang and [token.type for token in c.tokens[index + 2 : index + 4]] == ["MEMBERS", "NAME"]:
        return (c.tokens[index].retyped("STRUCT", "struct"),), index + 1
    return None


def _check_availability(c: Classifier, token: Token, terminal: str) -> None:
    if terminal == "TECHNIQUE":
        c.report(token, "effect techniques are ignored", Doubt.EFFECTS)
    elif token.text == "template" and c.options.hlsl_version < 2021:
        c.report(token, f"templates need HLSL 2021, and this file is read as {c.options.hlsl_version}")


def _modifier(c: Classifier, index: int) -> Step | None:
    if not c.may_fit("MODIFIER"):
        return None
    text, following = c.tokens[index].text, c.tokens[index + 1]
    if text in words.GLSL_BLOCKS and following.type == "NAME" and c.tokens[index + 2].type == "MEMBERS":
        return _named_block(c, index) or c.retype("BUFFER", index)
    if following.type == "LPAR" and (text[:2] == "__" or text == "layout"):
        end = c.ahead.group_end(index + 1)
        if end is not None and c.ahead.modifies(end) and c.fits("MODIFIER_CALL"):
            return c.retype("MODIFIER_CALL", index)
        return None
    is_firm = text in words.FIRM_MODIFIERS or (not c.is_slang and text in words.RESERVED_IN_HLSL)
    if (is_firm and (following.is_word or following.text in ("::", ";"))) or c.ahead.modifies(index + 1):
        return c.retype("MODIFIER", index) if c.fits("MODIFIER") else None
    return None


def _is_prefix_operator(c: Classifier, index: int) -> bool:
    following = c.tokens[index + 1]
    is_operand = following.type in ("NAME", "NUMBER") or (following.type == "LPAR" and c.is_slang)
    return is_operand and c.fits("PREFIX")


def _is_type_modifier(c: Classifier, index: int) -> bool:
    token, following = c.tokens[index], c.tokens[index + 1]
    if token.type == "NAME":
        is_modifier = token.text in words.TYPE_MODIFIERS[c.dialect] and following.is_word
        return is_modifier or c.ahead.is_signedness(index)
    # The `struct` of `struct S x;`, but not of `struct S {...}`.
    end = c.ahead.type_end(index + 1)
    if c.is_slang or end is None or token.type == "TYPEDEF" or c.tokens[index - 1].type == "ENUM":
        return False
    return c.tokens[end].type in ("NAME", "RPAR", "GREATER", "COMMA")


def _is_noise(c: Classifier, index: int) -> bool:
    """Words that say nothing to us: two in Slang's `where` clauses, and HLSL's `int const x` and `f() const`."""
    tokens = c.tokens
    text, previous, following = tokens[index].text, tokens[index - 1], tokens[index + 1]
    if text in ("optional", "implicit"):
        return previous.text == "where" if text == "optional" else previous.text == ")" and c.fits("WHERE")
    if c.is_slang:
        return False
    if text == "const" and previous.type == "RPAR" and following.type in ("BODY", "LBRACE", "SEMICOLON"):
        return c.options.hlsl_version > 2021
    return (
        text in words.MODIFIERS[c.dialect]
        and following.type == "NAME"
        and previous.text != ""
        and (c.fits("NAME") and not c.fits("NUMBER") and not looks_like_macro(following.text))
    )


def _operator_name(c: Classifier, index: int) -> Step | None:
    tokens = c.tokens
    end = index + 1
    if tokens[end].text in ("(", "[") and tokens[end + 1].text in (")", "]"):
        end += 2
    elif tokens[end].type == "NAME":
        end = c.ahead.type_end(end) or end
    elif tokens[end].text not in ("(", ")", ";", ".", ""):
        end += 1 + (tokens[end].text == "?" and tokens[end + 1].text == ":")
    if end == index + 1 or tokens[end].type not in ("LPAR", "LESS") or not c.fits("OPERATOR_NAME"):
        return None
    text = "operator" + " " * tokens[index + 1].is_word + "".join(token.text for token in tokens[index + 1 : end])
    if not c.is_slang and c.options.hlsl_version < 2021:
        c.report(tokens[index], "operator overloading needs HLSL 2021")
    return (tokens[index].through(tokens[end - 1], "OPERATOR_NAME", text),), end


def _unknown_macro(c: Classifier, index: int) -> Step | None:
    tokens = c.tokens
    end = c.ahead.unknown_macro_end(index, among_statements=c.may_fit("IF") and c.fits("IF"))
    if end is None or not c.fits("MODIFIER"):
        return None
    is_call = end > index + 1
    in_parameters = not c.fits("SEMICOLON")
    if is_call and (c.fits("NUMBER") and not c.fits("IF")):
        return None
    c.skip_macro(index, end)
    names_a_type = is_call and tokens[end].type == "NAME" and not c.ahead.starts_line(end)
    names_a_type = names_a_type and not c.ahead.modifies(end) and not looks_like_macro(tokens[end].text)
    if names_a_type or (in_parameters and tokens[end].type in ("COMMA", "RPAR")):
        marker = (tokens[index].retyped("DECLARATION"),) * c.fits("DECLARATION")
        return (*marker, tokens[index].retyped("MISSING")), end
    if tokens[end].type == "BODY":
        return (tokens[end].retyped("SEMICOLON"),), end + 1
    return (), end


def type_function(c: Classifier, index: int) -> Step:
    end = c.ahead.group_end(index + 1) if c.tokens[index + 1].type == "LPAR" else None
    if end is None or not c.fits("MISSING"):
        return name(c, index)
    is_declaration = c.tokens[end].type == "NAME" and c.fits("DECLARATION")
    made = c.tokens[index].through(c.tokens[end - 1], "MISSING", c.tokens[index].text)
    return (*(made.retyped("DECLARATION"),) * is_declaration, made), end


def foreign_declaration(c: Classifier, index: int) -> Step:
    tokens = c.tokens
    is_reserved = tokens[index].text.startswith("_") or tokens[index].text == "static_assert"
    if not c.fits("MODIFIER") or not (is_reserved or (tokens[index + 1].is_word and not c.fits("IF"))):
        return name(c, index)
    if not c.fits("SEMICOLON"):
        return name(c, index)
    c.has_foreign_declarations |= c.is_slang
    end = next(at for at in range(index, len(tokens)) if tokens[at].type in ("SEMICOLON", "BODY", "MEMBERS", END))
    return (tokens[end].retyped("SEMICOLON"),), end + (tokens[end].type != END)


def foreign_block(c: Classifier, index: int) -> Step:
    """`spirv_asm { ... }` or `sampler_state { ... }`."""
    end = c.ahead.group_end(index + 1) if c.tokens[index + 1].type == "LBRACE" else None
    if c.tokens[index + 1].type == "BODY":
        end = index + 2
    if end is None or not c.fits("OPAQUE"):
        return name(c, index)
    if not c.is_slang:
        c.report(c.tokens[index], "effect state blocks are ignored", Doubt.EFFECTS)
    block = c.tokens[index].through(c.tokens[end - 1], "OPAQUE", c.tokens[index].text)
    # The outline ends a piece at such braces, and takes the `;` for the next one.
    return (block, *(block.blank_after("SEMICOLON"),) * (c.tokens[end - 1].type == "BODY")), end


def retype_default_as_name(tokens: list[Token]) -> None:
    """Slang keeps `default` for itself only where a statement starts."""
    for index in [index for index, token in enumerate(tokens) if token.type == "DEFAULT"]:
        previous, following = tokens[index - 1].type, tokens[index + 1].type
        if previous == "QUESTION" or (following != "COLON" and previous not in _BEFORE_A_STATEMENT):
            tokens[index] = tokens[index].retyped("NAME")


def word_handlers(dialect: Dialect) -> dict[str, Handler]:
    """Any other word goes to `name`."""
    tables = words.KEYWORDS, words.MODIFIERS, words.TYPE_MODIFIERS, words.PREFIX_OPERATORS
    special = [*(text for table in tables for text in table[dialect]), *words.GENERIC_PREFIXES]
    handlers: dict[str, Handler] = dict.fromkeys([*special, "operator", "unsigned", "signed", "enum", "typedef"], word)
    handlers |= dict.fromkeys(words.TYPE_FUNCTIONS, type_function)
    handlers |= dict.fromkeys(words.FOREIGN_DECLARATIONS[dialect], foreign_declaration)
    if dialect is Dialect.SLANG:
        handlers |= dict.fromkeys(("optional", "implicit", "layout", "default"), word) | {"spirv_asm": foreign_block}
    else:
        handlers["sampler_state"] = foreign_block
    return handlers
