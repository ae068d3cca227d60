"""Reusing the unchanged statements of a body that is being edited, so that a long function costs what is touched."""

from collections.abc import Iterator, Mapping

from shadels.syntax import nodes
from shadels.syntax.notes import Macro
from shadels.syntax.options import Options
from shadels.syntax.preprocessing.macros import MacroTable
from shadels.syntax.source import Span
from shadels.syntax.tokens import WORD, Token


class Statement(Token):
    """Stands for all the tokens of a statement that was parsed before, and lives on the anchor where it starts."""

    __slots__ = ("macros", "node", "options", "tokens", "words")

    def __init__(self, node: nodes.Stmt, tokens: list[Token], table: MacroTable, options: Options) -> None:
        span = node.span
        super().__init__("STATEMENT", ";", node.first.anchor, 0, span.end - span.start)
        self.node = node
        self.tokens = tokens
        self.options = options
        words = frozenset(WORD.findall(span.text))
        self.macros = table.reachable_from(words)
        self.words = words.union(*(macro.words for macro in self.macros.values()))


def written_tokens(tokens: list[Token]) -> list[Token]:
    return [
        each for token in tokens for each in (written_tokens(token.tokens) if isinstance(token, Statement) else [token])
    ]


def remember_statements(
    block: nodes.BlockStmt, tokens: list[Token], flawed: list[Span], macros: Mapping[str, Macro], options: Options
) -> None:
    """`tokens` must have been read with a new anchor after each `;` and brace."""
    table = MacroTable(macros)
    first_at = {token.anchor: index for index, token in reversed(list(enumerate(tokens))) if token.offset == 0}
    for node, following in _new_statements(block):
        start, end = first_at.get(node.first.anchor), first_at.get(following.anchor)
        if start is None or end is None or not _stands_alone(node, following, tokens[end - 1]):
            continue
        span = node.span
        if "#" in span.text or any(flaw.start <= span.end and span.start <= flaw.end for flaw in flawed):
            continue
        statement = Statement(node, tokens[start:end], table, options)
        if all(macro.is_tame for macro in statement.macros.values()):
            statement.anchor.statement = statement
            statement.anchor.watch(statement.length)


def _new_statements(statement: nodes.Stmt) -> Iterator[tuple[nodes.Stmt, Token]]:
    """Those that stand directly in a block, each with the token after it."""
    pending = [statement]
    while pending:
        parent = pending.pop()
        if not isinstance(parent, nodes.BlockStmt):
            pending += (child for child in parent.children() if isinstance(child, nodes.Stmt))
            continue
        followers = [*(child.first for child in parent.statements[1:]), parent.last]
        for child, following in zip(parent.statements, followers, strict=False):
            known = child.first.anchor.statement
            if known is None or known.node is not child:
                yield child, following
                pending.append(child)


def _stands_alone(node: nodes.Stmt, following: Token, last: Token) -> bool:
    edges = node.first, node.last, following
    return (
        all(token.spelling is None and token.source is last.source for token in edges)
        and node.first.offset == following.offset == 0
        and node.last.text in (";", "}")
        and last.end == node.last.end
    )
