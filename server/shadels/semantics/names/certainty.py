"""`undefined-name` findings: how sure we are of a name that nothing declares, and how to mend it."""

import re
from collections.abc import Iterator
from string import digits

from shadels.project.dialects import HEADER_EXTENSIONS, extension_of
from shadels.project.finding.module_names import module_name
from shadels.semantics.names.absence import Absence, absence_of
from shadels.semantics.names.lookup import is_visible
from shadels.semantics.names.modules import FileScope, module_source
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.names.spelling import changes_to, slips_between
from shadels.semantics.program import Program, per_program
from shadels.semantics.walk import walk
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity, looks_like_macro, unless_a_macro_explains
from shadels.syntax.notes import Inactive
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import BLOCK_COMMENT, LINE_COMMENT, WORD, Token
from shadels.syntax.written_text import written_text

# Where an inactive branch has one of these, a macro could bring in a whole file of declarations.
_OPENERS = ("include", "import", "__include")
_GUARD = re.compile(r"#\s*pragma\s+once|#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]*[\r\n]")
_COMMENT = re.compile(f"{LINE_COMMENT}|{BLOCK_COMMENT}")


def undefined_names(expr: nodes.Expr, scope: Scope) -> Iterator[Finding]:
    """A finding for each name in an expression that surely has no declaration."""
    for node, where in walk(expr, scope):
        if isinstance(node, (nodes.Name, nodes.Member)) and (finding := undefined_name(node, where)):
            yield finding


def undefined_name(expr: nodes.Name | nodes.Member, scope: Scope) -> Finding | None:
    absence = absence_of(expr, scope)
    if absence is None:
        return None
    token, guesses = expr.name, absence.guesses
    severity = Severity.ERROR
    if _engine_may_supply(expr, absence, scope):
        severity = unless_a_macro_explains(severity, scope.program.options)
    message = f"{absence.message}; did you mean `{guesses[0]}`?" if guesses else absence.message
    # A name out of a macro's body is not written at its span.
    fixes = () if token.spelling else changes_to(token.span, guesses)
    if isinstance(expr, nodes.Name) and (importing := next(_imports_supplying(token, scope.program), None)):
        message = f"{absence.message}; an import of an import declares it, but only `__exported` ones are passed on"
        fixes = (importing, *fixes)
    return Finding(token.span, severity, "undefined-name", message, fixes=fixes)


def _imports_supplying(token: Token, program: Program) -> Iterator[Fix]:
    """Repeat here an `import` of another module's, if what it brings declares the name."""
    own = [decl for decl in program.scope.references("import", nodes.ImportDecl) if decl.first.source is token.source]
    for file in program.files() if own else ():
        for decl in file.references("import", nodes.ImportDecl):
            module = _importable_from(token.source, decl, program)
            symbols = module.named(token.text) if module and module not in program.scope.imported else ()
            if any(is_visible(symbol, program.scope) for symbol in symbols):
                written = ".".join(part.text for part in decl.path)
                end = own[-1].last.end
                yield Fix(f"Import `{written}`", (Edit(Span(token.source, end, end), f"\nimport {written};"),))


def _importable_from(importer: Source, decl: nodes.ModuleReference, program: Program) -> FileScope | None:
    """The module that an import names, if the same words would find it from another file."""
    name, source = module_name(decl), module_source(program, decl)
    if name and source and program.workspace.find_module(name, importer, program.options) is source:
        return program.file_scope(source)
    return None


def _engine_may_supply(expr: nodes.Name | nodes.Member, absence: Absence, scope: Scope) -> bool:
    """Whether the name could exist in the real build, where an engine sets macros and an includer comes first."""
    token, program = expr.name, scope.program
    name, function = token.text, scope.enclosing(nodes.CallableDecl)
    # No further than its function, because a finding is kept through edits of the other bodies.
    nearby = function.decl.span.text if function else name
    if token.spelling or looks_like_macro(name) or name in inactive_words(program):
        return True
    if re.search(rf"#[ \t]*(?:if|elif).*\b{re.escape(name)}\b", token.source.text):
        return True
    # Authors note what their engine defines as a `#define` in a comment.
    noted = re.compile(rf"//[ \t]*#[ \t]*define[ \t]+{re.escape(name)}\b")
    if any(name in source.text and noted.search(source.text) for source in program.outline.sources()):
        return True
    # Before HLSL 2021, which only a flag selects, a loop's counter outlives the loop.
    if scope.is_hlsl and re.search(rf"\bfor\s*\([\w\s]+\b{re.escape(name)}\s*=", nearby):
        return True
    if absence.is_closed:
        return False
    # A slip of the fingers is made once, whereas a name from elsewhere tends to be used again.
    if absence.guesses and WORD.findall(nearby).count(name) == 1 and _is_one_slip(name, absence.guesses[0]):
        return False
    return (
        _reads_like_a_setting(token)
        or _is_fragment(token.source, program)
        or not inactive_words(program).isdisjoint(_OPENERS)
    )


def _reads_like_a_setting(token: Token) -> bool:
    """Engines also name their macros `N` or `TileSize_`, or `TileSize` and then use it as a size more than once."""
    name, text = token.text, token.source.text
    if not name[0].isupper():
        return False
    if name.isupper() or name.endswith("_"):
        return True
    is_size = re.search(rf"\[[^\[\]\n]*\b{re.escape(name)}\b(?![.(:])", text) is not None
    return is_size and WORD.findall(text).count(name) > 1


def _is_one_slip(name: str, meant: str) -> bool:
    """`map2` beside `map1` is more likely another variable, and `Light` beside `light` its type."""
    is_prefixed = meant == name[1:] and meant[0].isupper() and name[0] != meant[0]
    # Likewise `GBuffer` beside `Buffer`.
    if is_prefixed or meant == name[0].lower() + name[1:]:
        return False
    return slips_between(name, meant) == 1 and name.rstrip(digits) != meant.rstrip(digits)


def _is_fragment(source: Source, program: Program) -> bool:
    """A file that is written to be included, and so may rely on what comes before the `#include`."""
    is_included = source is not program.context.root and source in program.outline.sources()
    return is_included or extension_of(source.path) in HEADER_EXTENSIONS or _GUARD.search(source.text) is not None


def may_be_declared_otherwise(symbol: Symbol) -> bool:
    """Whether other macros could select another declaration of it, or another meaning of a macro in this one."""
    source, start, end = symbol.decl.span
    inactive = inactive_words(symbol.scope.program)
    if symbol.is_builtin or not inactive:
        return False
    header = source.text[start : min(end, symbol.span.end)]
    macros = symbol.scope.program.outline.macros_at(source, start)
    if any(word in inactive and word in macros for word in WORD.findall(header)):
        return True
    text = written_text(source)
    is_conditional = any(each.line.end <= start < each.end and not text.guards(each) for each in text.branches)
    return is_conditional and symbol.name in inactive


@per_program
def inactive_words(program: Program) -> set[str]:
    scope = program.scope
    notes = (note for file in (*scope.siblings, *scope.imported) for note in file.outline.notes(Inactive))
    texts = (_COMMENT.sub("", note.span.text) for note in notes if not _is_guarded_repeat(note.span))
    return {word for text in texts for word in WORD.findall(text)}


def _is_guarded_repeat(inactive: Span) -> bool:
    """What an include guard skips was active the first time."""
    guard = _GUARD.search(inactive.source.text)
    return guard is not None and guard.start() <= inactive.start < guard.end()
