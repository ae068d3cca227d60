"""What a bracket or an operator is: `<` may compare or open generics, `(` may group, cast or start a lambda."""

from shadels.syntax.notes import Doubt
from shadels.syntax.options import Dialect
from shadels.syntax.parsing.classifier import Classifier, Handler, Step
from shadels.syntax.parsing.classify_words import statement_start
from shadels.syntax.tokens import span_between


def parenthesis(c: Classifier, index: int) -> Step:
    if c.may_fit("CAST_OPEN"):
        if c.has_lambda and c.ahead.opens_lambda(index):
            return c.retype("LAMBDA_OPEN", index)
        if c.ahead.opens_cast(index) and c.fits("CAST_OPEN"):
            return c.retype("CAST_OPEN", index)
    return c.plain(index)


def less(c: Classifier, index: int) -> Step:
    if c.may_fit("PARAMETERS_OPEN") and (c.is_slang or not c.may_fit("GENERIC_OPEN")):
        return c.retype("PARAMETERS_OPEN", index)
    if c.may_fit("GENERIC_OPEN") and (
        not c.may_fit("LESS") or c.ahead.opens_generic(index, lambda: c.fits("ANGLE_CLOSE"))
    ):
        return c.retype("GENERIC_OPEN", index)
    return c.plain(index)


def greater(c: Classifier, index: int) -> Step:
    if not c.fits("ANGLE_CLOSE"):
        return c.plain(index)
    token = c.tokens[index]
    if token.text == ">":
        return c.retype("ANGLE_CLOSE", index)
    if not c.is_slang and token.text == ">>" and c.options.hlsl_version <= 2021:
        c.report(token, "DXC cannot close two templates with `>>`; write `> >`")
    first, c.tokens[index] = token.split()
    return (first.retyped("ANGLE_CLOSE"),), index


def star(c: Classifier, index: int) -> Step:
    if c.is_slang and c.may_fit("POINTER"):
        following = next(c.tokens[at] for at in range(index, len(c.tokens)) if c.tokens[at].text != "*")
        if following.text in (")", ",", ">", ">>") or not c.fits("STAR"):
            return c.retype("POINTER", index)
    return c.plain(index)


def brace(c: Classifier, index: int) -> Step:
    token = c.tokens[index]
    if c.fits(token.type):
        return c.plain(index)
    if token.type == "LBRACE" and c.fits("LIST_OPEN"):
        return c.retype("LIST_OPEN", index)
    end = index + 1 if token.type == "BODY" else c.ahead.group_end(index)
    if c.is_slang or end is None or not c.fits("STATE_BLOCK") or not _holds_states(c, index, end):
        return c.plain(index)
    if not c.problems:
        c.report(token.retyped("LBRACE").split()[0], "effect state blocks are ignored", Doubt.EFFECTS)
    block = token.through(c.tokens[end - 1], "STATE_BLOCK", "{")
    return (block, *(block.blank_after("SEMICOLON"),) * (token.type == "BODY")), end


def _holds_states(c: Classifier, index: int, end: int) -> bool:
    """Tells `SamplerState s { ... }` from a function that lacks its parentheses."""
    return c.tokens[0].text != "void" and "return" not in span_between(c.tokens[index], c.tokens[end - 1]).text


def closing_brace(c: Classifier, index: int) -> Step:
    """Slang needs no `;` after a type, unless a variable follows on the same line."""
    tokens, tables, parser = c.tokens, c.tables, c.parser
    if c.has_local_type and tokens[index + 1].type != "SEMICOLON":
        stack = tables.after(parser, parser.state_stack, "RBRACE")
        ends_type = stack and tables.after(parser, stack, "NAME") and not tables.after(parser, stack, "MODIFIER")
        if ends_type and (tokens[index + 1].type != "NAME" or c.ahead.starts_line(index + 1)):
            return (tokens[index], tokens[index].blank_after("SEMICOLON")), index + 1
    return c.plain(index)


def colon(c: Classifier, index: int) -> Step:
    """A bit field may lack a name."""
    if c.tokens[index + 1].type == "NUMBER" and not c.fits("COLON") and c.fits("NAME"):
        return (c.tokens[index - 1].blank_after("NAME"), c.tokens[index]), index + 1
    return c.plain(index)


def comma(c: Classifier, index: int) -> Step:
    closer = c.tokens[index + 1].type
    if closer == "RBRACE" and c.fits("RBRACE"):
        return (), index + 1
    if c.tokens[index + 1].text in (">", ">>"):
        closer = "ANGLE_CLOSE"
    is_trailing = closer in ("RPAR", "RSQB", "ANGLE_CLOSE") and c.tokens[index - 1].type not in (
        "COMMA",
        "LPAR",
        "LSQB",
    )
    if c.is_slang and is_trailing and c.fits(closer):
        return (), index + 1
    return c.plain(index)


def bracket(c: Classifier, index: int) -> Step:
    tokens = c.tokens
    if c.may_fit("MODIFIER") or tokens[index - 1].type in ("STRUCT", "CLASS"):
        gap = c.ahead.attribute_gap(index)
        if gap is not None:
            tokens[gap:gap] = [tokens[gap - 1].blank_after("RSQB")] * (1 + (tokens[index + 1].type == "LSQB"))
            if gap == index + 1 or tokens[gap - 1].type == "LSQB" or _is_whole(c, index, gap):
                c.report(tokens[gap - 1], "expected `]` to close this attribute")
        elif c.is_slang and (close := tokens[index + 1 + (tokens[index + 1].type == "LSQB")]).type == "RSQB":
            c.report(close, "expected an attribute's name before `]`")
    elif tokens[index + 1].type == "LSQB" and not c.is_slang and (end := c.ahead.group_end(index)):
        # DXC also takes `[[...]]` after a type or a declarator. Those go unchecked.
        return (), end
    return c.plain(index)


def _is_whole(c: Classifier, index: int, gap: int) -> bool:
    """Otherwise recovery has something earlier to report."""
    kinds = [token.type for token in c.tokens[index:gap]]
    return kinds[-1] in ("NAME", "RPAR") and kinds.count("LPAR") == kinds.count("RPAR")


def scope(c: Classifier, index: int) -> Step:
    if c.tokens[index - 1].type in ("LSQB", "COMMA") and not c.may_fit("SCOPE"):
        # `[[::vk::binding]]`
        return (c.tokens[index].retyped("NAME", ""), c.tokens[index]), index + 1
    return statement_start(c, index)


def punctuation_handlers(dialect: Dialect) -> dict[str, Handler]:
    """Any other punctuation is fed as it is."""
    handlers: dict[str, Handler] = {"(": parenthesis, "<": less, "{": brace, ",": comma, "[": bracket, "::": scope}
    handlers |= dict.fromkeys((">", ">>", ">=", ">>="), greater)
    handlers |= {"*": star, "}": closing_brace} if dialect is Dialect.SLANG else {":": colon}
    return handlers
