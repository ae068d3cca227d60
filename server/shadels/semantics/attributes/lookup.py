"""Finding an attribute's declaration. Only attributes are seen, so no variable, function or type hides one."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from shadels.semantics.attributes.catalog import Catalog, catalog_of, is_declaration_file
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter, declared_by_syntax, word_of
from shadels.semantics.inference import declared
from shadels.semantics.names import lookup
from shadels.semantics.names.scopes import LocalScope, Scope, Symbol
from shadels.semantics.types import ScalarType
from shadels.syntax import nodes
from shadels.syntax.options import Dialect
from shadels.syntax.outlining.pieces import attribute_key

if TYPE_CHECKING:
    from shadels.syntax.outlining.pieces import Members
    from shadels.syntax.tokens import Token

STRUCT_SUFFIX = "Attribute"
_STRUCT_CLASS = "UserDefinedAttribute"


def find_declaration(name: str, scope: Scope, used_at: Token | None = None) -> AttributeDeclaration | None:
    """None also if two are equally near, since Slang then calls the name unknown."""
    catalog = catalog_of(scope.program)
    nearest = _nearest_in_code(name, _outside_bodies(scope))
    nearest = [each for each in nearest if not _comes_too_late(each, used_at)]
    if nearest:
        return nearest[0] if len(nearest) == 1 else None
    return find_in_catalog(name, catalog)


def find_in_catalog(name: str, catalog: Catalog) -> AttributeDeclaration | None:
    return next((each for each in catalog.declarations(name) if _answers_to(each, name)), None)


def visible_declarations(scope: Scope) -> list[AttributeDeclaration]:
    """Every attribute that a name could find here, internal ones included."""
    scope = _outside_bodies(scope)
    if visible_declarations not in scope.memo:
        scope.memo[visible_declarations] = _gather(scope)
    found: list[AttributeDeclaration] = scope.memo[visible_declarations]
    return found


def _outside_bodies(scope: Scope) -> Scope:
    """No body declares attributes, and what is remembered out there outlives edits inside it."""
    return scope.outside if isinstance(scope, LocalScope) and scope.outside else scope


def _gather(scope: Scope) -> list[AttributeDeclaration]:
    found: dict[str, AttributeDeclaration] = {}
    catalog = catalog_of(scope.program)
    words = ["attribute_syntax", *(each.name for each in catalog.marked("__declaresAttribute"))]

    def select(members: Members) -> Iterable[nodes.Decl]:
        return dict.fromkeys(decl for word in words for decl in (*members.mentioning(word), *members.candidates(word)))

    levels = lookup.search(scope, select) if _code_declares_attributes(scope) else ()
    for declaration in (*(each for level in levels for each in _declared_by(level)), *catalog.every_declaration):
        found.setdefault(_as_slang_reads(declaration.name), declaration)
    return list(found.values())


def _answers_to(declaration: AttributeDeclaration, name: str) -> bool:
    if declaration.catalog.dialect is Dialect.SLANG:
        return _as_slang_reads(name) == _as_slang_reads(declaration.name)
    if declaration.nearest("__exactCase"):
        return name == declaration.name
    return name.lower() == declaration.name.lower()


def _as_slang_reads(name: str) -> str:
    return name.replace("::", "_")


def _code_declares_attributes(scope: Scope) -> bool:
    # What a declaration file declares is in the catalog.
    return not scope.is_hlsl and scope.file is not None and not is_declaration_file(scope.program)


def _nearest_in_code(name: str, scope: Scope) -> list[AttributeDeclaration]:
    key = (_nearest_in_code, name)
    if key not in scope.memo:
        plain = _as_slang_reads(name)
        words = (attribute_key(name), plain, plain + STRUCT_SUFFIX)

        def select(members: Members) -> Iterable[nodes.Decl]:
            return dict.fromkeys(decl for word in words for decl in members.candidates(word))

        levels = lookup.search(scope, select) if _code_declares_attributes(scope) else ()
        matches = ([each for each in _declared_by(level) if _answers_to(each, name)] for level in levels)
        scope.memo[key] = next(filter(None, matches), [])
    found: list[AttributeDeclaration] = scope.memo[key]
    return found


def _comes_too_late(declaration: AttributeDeclaration, used_at: Token | None) -> bool:
    """A struct whose name lacks the suffix only works below its declaration."""
    name = declaration.decl.name
    if used_at is None or name is None or not isinstance(declaration.decl, nodes.StructDecl):
        return False
    return not name.text.endswith(STRUCT_SUFFIX) and name.source is used_at.source and name.start > used_at.start


def _declared_by(symbols: Iterable[Symbol]) -> Iterator[AttributeDeclaration]:
    for symbol in dict.fromkeys(symbols):
        if _declared_by not in symbol.memo:
            symbol.memo[_declared_by] = _declare(symbol)
        if declaration := symbol.memo[_declared_by]:
            yield declaration


def _declare(symbol: Symbol) -> AttributeDeclaration | None:
    decl, catalog = symbol.decl, catalog_of(symbol.scope.program)
    if isinstance(decl, nodes.AttributeDecl):
        return declared_by_syntax(catalog, decl)
    targets = list(_targets_of_struct(decl, catalog)) if isinstance(decl, nodes.StructDecl) else []
    if not targets or decl.generics:
        return None
    parameters = [
        Parameter(field.name, _type_name(field), field.decl.initializer, field.decl)
        for field in symbol.member_scope.symbols()
        if isinstance(field.decl, nodes.VarDecl) and not field.is_static
    ]
    name = symbol.name.removesuffix(STRUCT_SUFFIX)
    return AttributeDeclaration(catalog, decl, name, _STRUCT_CLASS, parameters, list(dict.fromkeys(targets)))


def _targets_of_struct(struct: nodes.StructDecl, catalog: Catalog) -> Iterator[str]:
    for attribute in struct.attributes:
        usage = find_in_catalog(attribute.name, catalog)
        if usage and usage.nearest("__declaresAttribute") and usage.parameters:
            kinds = catalog.value_set(usage.parameters[0].type)
            written = word_of(attribute.arguments[0]) if attribute.arguments else ""
            # A target that cannot be read may be any.
            yield (kinds and kinds.meaning(written)) or "DeclBase"


def _type_name(field: Symbol) -> str:
    type = declared.symbol_type(field)
    written = getattr(field.decl, "type", None)
    return type.name if isinstance(type, ScalarType) else written.span.text if written else ""
