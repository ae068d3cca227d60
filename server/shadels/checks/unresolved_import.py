"""Includes and imports that lead to no file, or only to one spelled in another letter case."""

import os
import re
from collections.abc import Iterator

from shadels.checks.registry import check_file
from shadels.project.contexts import module_of
from shadels.project.engines.habits import supplier_of
from shadels.project.finding.module_names import ModuleName, is_builtin_module, module_file_names, module_name
from shadels.project.finding.roots import has_empty_submodule
from shadels.project.finding.search import Request
from shadels.project.paths import folder_and_above, is_inside, shown, with_slashes
from shadels.semantics.names.modules import module_source
from shadels.semantics.names.spelling import near_misses
from shadels.semantics.program import Program
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity, unless_a_macro_explains
from shadels.syntax.notes import IncludeLink
from shadels.syntax.options import Dialect
from shadels.syntax.source import Source, Span
from shadels.syntax.tokens import WORD, span_between

CODE = "unresolved-import"
_KEYWORDS = {"import": nodes.ImportDecl, "__include": nodes.IncludeDecl, "implementing": nodes.ImplementingDecl}
# Built into the compiler.
_DXC_HEADERS = frozenset(
    "dx/linalg.h vk/spirv.h vk/opcode_selector.h vk/khr/cooperative_matrix.h enable_if type_traits vector_utils".split()
)
_MOST_FOLDERS_LISTED = 6
_CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*(if|elif|endif)\w*([^\r\n/]*)", re.MULTILINE)


@check_file()
def unresolved_import(program: Program) -> Iterator[Finding]:
    """An `#include`, `import`, `__include` or `implementing` names a file that cannot be found or read."""
    workspace, options = program.workspace, program.options
    for link in program.outline.notes(IncludeLink):
        if link.target is None and options.dialect is Dialect.HLSL and link.name in _DXC_HEADERS:
            continue
        if link.target is None or not link.target.path.endswith(link.name):
            request = workspace.request([link.name], link.span.source, options, angled=link.angled)
            yield from _findings(program, link.span, f"`{link.name}`", request)
    for keyword, kind in _KEYWORDS.items():
        for reference in program.scope.references(keyword, kind):
            if (name := module_name(reference)) and not is_builtin_module(name):
                yield from _module_findings(program, reference, name)


def _module_findings(program: Program, reference: nodes.ModuleReference, name: ModuleName) -> Iterator[Finding]:
    span = name_span(reference)
    request = program.workspace.request(module_file_names(name), span.source, program.options)
    if program.workspace.locate(request) or not _exists_in_another_form(program, reference, request):
        yield from _findings(program, span, f"module `{name if isinstance(name, str) else '.'.join(name)}`", request)
    yield from _wrong_kind_of_file(program, reference, span)


def name_span(reference: nodes.ModuleReference) -> Span:
    return span_between(reference.path[0], reference.path[-1])


def _findings(program: Program, span: Span, label: str, request: Request) -> Iterator[Finding]:
    workspace = program.workspace
    path = workspace.locate(request)
    if path is None:
        # While a scan is still running, the file may yet turn up.
        if not workspace.indexes.awaited:
            yield _not_found(program, span, label, request)
    elif workspace.read(path) is None:
        yield Finding(span, Severity.ERROR, CODE, f"cannot read {label}: {workspace.sources.failures[path]}")
    elif actual := _spelling_on_disk(request, path):
        message = f"the file is spelled `{actual}` on disk, so this breaks where letter case matters, as on Linux"
        yield Finding(span, Severity.HINT, "file-name-case", message, fixes=_recased(span, actual))


def _exists_in_another_form(program: Program, reference: nodes.ModuleReference, request: Request) -> bool:
    """In a file of another name, or precompiled."""
    precompiled = request._replace(names=tuple(f"{name}-module" for name in request.names if name.endswith(".slang")))
    return bool(module_source(program, reference) or (precompiled.names and program.workspace.locate(precompiled)))


def _wrong_kind_of_file(program: Program, reference: nodes.ModuleReference, span: Span) -> Iterator[Finding]:
    target = module_source(program, reference)
    wants_part = isinstance(reference, nodes.IncludeDecl)
    if target is None or not (wants_part or "implementing" in target.text):
        return
    file, name = program.file_scope(target), os.path.basename(target.path)
    is_part = bool(file.references("implementing", nodes.ImplementingDecl))
    if is_part and not wants_part:
        message = f"`{name}` is only a part of a module; name the module that it is `implementing`"
        yield Finding(span, Severity.ERROR, CODE, message)
    elif wants_part and not is_part and any(file.outline.members) and target is not _primary_file(program):
        message = f"`{name}` must start with `implementing` and this module's name; or use `import` instead"
        yield Finding(span, Severity.ERROR, CODE, message)


def _primary_file(program: Program) -> Source:
    """A part may `__include` it, though it is no part."""
    root = program.context.root
    return module_of(program.workspace, root, program.options) or root


def _not_found(program: Program, span: Span, label: str, request: Request) -> Finding:
    base = program.workspace.roots_around(request.folder)[0].folder
    name = request.names[0]
    message = f"cannot find {label}: {_where_sought(request, base)}"
    if (supplier := supplier_of(request, program.workspace.disk)) and not program.options.exact:
        cure = "point `virtualDirs` at it" if "/" in name else "add its folder to `includeDirs`"
        return Finding(span, Severity.HINT, CODE, f"{message}. It comes with {supplier}; {cure} for fuller checks")
    if prefix := _virtual_prefix(program, request):
        cure = f"All but `{prefix}/` leads to a file, so the build may map that prefix; if so, add it to `virtualDirs`"
        return Finding(span, Severity.HINT, CODE, f"{message}. {cure}")
    severity = Severity.ERROR
    # A name that a macro pieces together may hold one that the engine would have replaced.
    if "(" in span.text.partition('"')[0] or _rests_on_an_unset_macro(program, span):
        severity = unless_a_macro_explains(severity, program.options)
    if similar := _similar_files(program, request):
        written = os.path.basename(name)
        fixes = (fix for other in similar for fix in _replacing(span, written, other))
        return Finding(span, severity, CODE, f"{message}. Did you mean `{similar[0]}`?", fixes=tuple(fixes))
    cure = "Add its folder with `-I` or `includeDirs`"
    if has_empty_submodule(base, program.workspace.disk):
        cure += ", or if it is in a submodule, run `git submodule update --init`"
    return Finding(span, severity, CODE, f"{message}. {cure}")


def _virtual_prefix(program: Program, request: Request) -> str | None:
    """The first folder of the name, if the rest leads to a file and no folder on the way there is spelled like it."""
    prefix, _, rest = request.names[0].removeprefix("./").lstrip("/").partition("/")
    if not request.infer or not rest or prefix == "..":
        return None
    path = program.workspace.locate(request._replace(names=(rest,)))
    if path is None:
        return None
    # Where the folder exists, or one much like it, the name is more likely stale or mistyped.
    roots = program.workspace.roots_around(request.folder)
    around = (folder for folder in folder_and_above(os.path.dirname(path)) if is_inside(folder, roots[0].folder))
    names = {name for folder in (request.folder, *around) for name in program.workspace.disk.names_in(folder)}
    return None if prefix in names or near_misses(prefix, sorted(names)) else prefix


def _where_sought(request: Request, base: str) -> str:
    folders = [f"`{with_slashes(os.path.join(shown(folder, base), ''))}`" for folder in request.folders_sought]
    if (more := len(folders) - _MOST_FOLDERS_LISTED) > 0:
        folders[_MOST_FOLDERS_LISTED:] = [f"{more} more"]
    places = ["in " + " and ".join(filter(None, (", ".join(folders[:-1]), folders[-1])))] if folders else []
    if request.infer:
        places.append(f"everywhere under `{base}`")
    if not places:
        return "a name in `<>` is only sought in the include folders, and there are none"
    sought = f"for `{request.names[0]}` " if request.names[0].endswith(".slang") else ""
    return f"looked {sought}{' and '.join(places)}"


def _similar_files(program: Program, request: Request) -> list[str]:
    folder, name = os.path.split(request.names[0])
    disk = program.workspace.disk
    names = {
        other for start in request.folders for other in disk.names_in(os.path.normpath(os.path.join(start, folder)))
    }
    stem, extension = os.path.splitext(name)
    stems = [os.path.splitext(other)[0] for other in sorted(names) if other.lower().endswith(extension.lower())]
    return [other + extension for other in near_misses(stem, stems) if other + extension in names]


def _rests_on_an_unset_macro(program: Program, span: Span) -> bool:
    """As in the C++ half of a shared header, which the build switches off with a macro of its own."""
    conditions: list[str] = []
    for directive, condition in _CONDITIONAL.findall(span.source.text, 0, span.start):
        if directive == "if":
            conditions.append(condition)
        elif conditions:
            conditions[-1:] = [f"{conditions[-1]} {condition}"] if directive == "elif" else []
    tested = {word for word in WORD.findall(" ".join(conditions)) if word != "defined" and not word.startswith("__")}
    return bool(tested) and not tested <= program.outline.macros_at(span.source, span.start).keys()


def _spelling_on_disk(request: Request, path: str) -> str | None:
    """The end of the path, if the name differs from it in letter case alone."""
    found = with_slashes(path).split("/")
    for name in request.names:
        written = name.split("/")
        count = 0
        while count < min(len(written), len(found)) and written[-1 - count].lower() == found[-1 - count].lower():
            count += 1
        if count:
            return None if written[-count:] == found[-count:] else "/".join(found[-count:])
    return None


def _recased(span: Span, actual: str) -> tuple[Fix, ...]:
    """Part by part, so that the user's own slashes, dots and underscores stay."""
    text = span.text
    parts = re.findall(r"[^\W_]+", actual if "." in text and text[-1] in '">' else os.path.splitext(actual)[0])
    match = [*re.finditer(r"[\W_]+".join(f"({re.escape(part)})" for part in parts), text, re.IGNORECASE)][-1:]
    edits = [
        Edit(Span(span.source, span.start + found.start(number), span.start + found.end(number)), part)
        for found in match
        for number, part in enumerate(parts, 1)
        if found[number] != part
    ]
    return (Fix("Spell it as on disk", tuple(edits), safe=True),) if edits else ()


def _replacing(span: Span, written: str, other: str) -> tuple[Fix, ...]:
    old, new = os.path.splitext(written)[0], os.path.splitext(other)[0]
    if (start := span.text.rfind(old)) < 0:
        return ()
    new = new if span.text[-1] in '">' else new.replace("-", "_")
    edit = Edit(Span(span.source, span.start + start, span.start + start + len(old)), new)
    return (Fix(f"Change to `{other}`", (edit,)),)
