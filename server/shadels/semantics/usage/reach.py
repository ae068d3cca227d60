"""What a function may use: every declaration that its words lead to. No body is parsed for this."""

from collections.abc import Iterator

from shadels.semantics.abi import has_target
from shadels.semantics.attributes.entry_points import entry_points
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program, per_program
from shadels.syntax import nodes
from shadels.syntax.outlining.pieces import Body


@per_program
def entry_functions(program: Program) -> dict[Symbol, str | None]:
    """Where execution may start, each with its stage if that is known."""
    options = program.options
    entries = (entry for entry in entry_points(program) if entry.compiled or not has_target(options))
    functions = {entry.scope.symbol(entry.function): entry.stage for entry in entries}
    if options.entry or has_target(options):
        return functions
    # The compilers' default, which nothing marks if it is a vertex or pixel shader.
    return {main: None for main in program.scope.named("main") if getattr(main.decl, "body", None)} | functions


def may_use(function: Symbol) -> set[Symbol]:
    """A superset of the global declarations that it uses, directly or not. A `cbuffer` stands for its fields."""
    program = function.scope.program
    reached = {function}
    pending = [function]
    seen: set[str] = set()
    while pending:
        words, bodies = _contents(program, pending.pop().decl)
        fresh = words.union(*(body.content.code_words for body in bodies)) - seen
        seen |= fresh
        found = {symbol for word in fresh for symbol in _named(program, word)} - reached
        reached |= found
        pending += found
    return reached


@per_program
def _contents(program: Program, decl: nodes.Decl) -> tuple[frozenset[str], list[Body]]:
    """The words outside bodies, which last as long as the program, and the bodies, whose words change with edits."""
    words, bodies, pending = set(), [], [decl]
    while pending:
        current = pending.pop()
        for node in nodes.descendants(current):
            if isinstance(node, (nodes.Name, nodes.Member)):
                words.add(node.name.text)
            elif isinstance(node, nodes.StringLiteral):
                # As in [patchconstantfunc("name")].
                words.add(node.first.text.strip('"'))
        if isinstance(current, nodes.CallableDecl) and current.body:
            bodies.append(current.body)
        elif isinstance(current, nodes.ContainerDecl) and not isinstance(current, nodes.NamespaceDecl):
            pending += () if isinstance(current, nodes.BufferDecl) else current.members
    return frozenset(words), bodies


@per_program
def _named(program: Program, word: str) -> list[Symbol]:
    found = []
    for scope in _global_scopes(program):
        for symbol in map(scope.symbol, scope.members.candidates(word)):
            fields = symbol.member_scope.named(word) if isinstance(symbol.decl, nodes.BufferDecl) else ()
            if fields or symbol.name == word:
                found += [symbol, *fields]
    return found


@per_program
def _global_scopes(program: Program) -> list[MemberScope]:
    def with_namespaces(scope: MemberScope) -> Iterator[MemberScope]:
        yield scope
        for namespace in scope.introduced_by("namespace", nodes.NamespaceDecl):
            yield from with_namespaces(namespace.member_scope)

    return [scope for file in program.files() for scope in with_namespaces(file)]
