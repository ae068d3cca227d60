"""The types that declarations have or name, and those types as seen through generic arguments."""

from collections.abc import Callable

from shadels.semantics.inference import expressions
from shadels.semantics.names import members
from shadels.semantics.names.scopes import GenericScope, MemberScope, Scope, Symbol
from shadels.semantics.types import (
    FLOAT,
    STRING,
    UNKNOWN,
    VOID,
    Argument,
    ArrayType,
    AssociatedType,
    Bindings,
    DerivedType,
    MatrixType,
    NamedType,
    ParameterType,
    PtrType,
    Reference,
    ScalarType,
    ThisType,
    TupleType,
    Type,
    VectorType,
    as_type,
    numeric_type,
)
from shadels.syntax import nodes

# The built-in generics that are modelled by structure, each with a function from its arguments to the type.
STRUCTURAL: dict[str, Callable[..., Type]] = {
    "vector": lambda element=FLOAT, count=4, *_: VectorType(as_type(element), count),
    "matrix": lambda element=FLOAT, rows=4, columns=4, *_: MatrixType(as_type(element), rows, columns),
    "Array": lambda element=UNKNOWN, count=None, *_: ArrayType(as_type(element), count),
    "Ptr": lambda target=UNKNOWN, *_: PtrType(as_type(target)),
    "Tuple": lambda *items: TupleType(*map(as_type, items)) if items else UNKNOWN,
    "string": lambda *_: STRING,
    "String": lambda *_: STRING,
    "__Shaped": lambda element=UNKNOWN, shape=UNKNOWN: DerivedType(shape, element).reduced(),
    "__Element": lambda source=UNKNOWN: DerivedType(source).reduced(),
    "__Unknown": lambda: UNKNOWN,
}
_DECLARED_AS = {
    VectorType: "vector",
    MatrixType: "matrix",
    ArrayType: "Array",
    PtrType: "Ptr",
    TupleType: "Tuple",
    ScalarType: "String",
}
_HOLDERS = (nodes.AggregateDecl, nodes.ExtensionDecl)


def symbol_type(symbol: Symbol) -> Type:
    """A variable's or property's type, a callable's result, the type that a type names, or an extension's target."""
    found: Type | None = symbol.memo.get(symbol_type)
    if found is None:
        # What a declaration that depends on itself sees.
        found = symbol.memo[symbol_type] = UNKNOWN
        try:
            found = symbol.memo[symbol_type] = _work_out(symbol)
        except RecursionError:
            del symbol.memo[symbol_type]
    return found


def reference_type(reference: Reference) -> Type:
    return substitute(symbol_type(reference.symbol), reference.bindings)


def parameter_types(reference: Reference) -> list[Type]:
    return [substitute(symbol_type(parameter), reference.bindings) for parameter in reference.symbol.parameters]


def type_in(written: nodes.Expr, reference: Reference) -> Type:
    """A type written in the header of a declaration, as seen through a reference to it."""
    return substitute(expressions.type_named(written, reference.symbol.header_scope), reference.bindings)


def this_type(scope: Scope) -> Type | None:
    """What `This` is here: the enclosing type or the target of the enclosing extension."""
    for around in scope.outward():
        owner = around.owner
        if isinstance(around, MemberScope) and owner and isinstance(owner.decl, _HOLDERS):
            return _as_this(symbol_type(owner))
        if isinstance(around, GenericScope) and owner and isinstance(owner.decl, nodes.InterfaceDecl):
            return _as_this(symbol_type(owner))
    return None


def new_value_type(scope: Scope) -> Type:
    """The type of the value that the enclosing setter is given."""
    accessor = scope.enclosing(nodes.AccessorDecl)
    return symbol_type(accessor.owner) if accessor and accessor.owner else UNKNOWN


def declaration_of(type: Type, scope: Scope) -> NamedType | None:
    """The declaration that holds a type's members. For a vector, an array and so on, it is among the built-ins."""
    if isinstance(type, NamedType):
        return type
    name = type.name if isinstance(type, ScalarType) and type is not STRING else _DECLARED_AS.get(type.__class__)
    found = scope.program.builtins.library.named(name) if name else ()
    if not found or not isinstance(found[0].decl, nodes.AggregateDecl):
        return None
    arguments = (UNKNOWN if part is None else part for part in type.parts())
    return NamedType(found[0], dict(zip(found[0].generics, arguments, strict=False)))


def substitute(type: Type, bindings: Bindings) -> Type:
    return as_type(substitute_argument(type, bindings)) if bindings else type


def substitute_argument(argument: Argument, bindings: Bindings) -> Argument:
    if isinstance(argument, int):
        return argument
    if isinstance(argument, ParameterType):
        return bindings.get(argument.symbol, argument)
    if isinstance(argument, NamedType):
        inner = {parameter: substitute_argument(value, bindings) for parameter, value in argument.bindings.items()}
        return NamedType(argument.symbol, inner) if inner else argument
    if isinstance(argument, ThisType):
        return bindings.get(argument.interface.symbol, argument)
    if isinstance(argument, AssociatedType):
        base = substitute(argument.base, bindings)
        return argument if base == argument.base else _associated(base, argument.symbol)
    parts = [part if part is None else substitute_argument(part, bindings) for part in argument.parts()]
    rebuilt = argument.__class__(*parts) if parts else argument
    return rebuilt.reduced() if isinstance(rebuilt, DerivedType) else rebuilt


def builtin_type(name: str, scope: Scope) -> Type | None:
    """A scalar, vector or matrix by its short name. The others that have no declaration take their defaults."""
    if name in STRUCTURAL and not (scope.is_hlsl and scope.file and name[0].isupper()):
        return STRUCTURAL[name]()
    return numeric_type(name)


def _as_this(type: Type) -> Type:
    if isinstance(type, NamedType) and isinstance(type.symbol.decl, nodes.InterfaceDecl):
        return ThisType(type)
    return type


def _associated(base: Type, requirement: Symbol) -> Type:
    """What a type supplies for an associated type."""
    for found in members.find_members(base, requirement.name, requirement.scope.program.scope):
        if isinstance(found.symbol.decl, nodes.AssocTypeDecl):
            return AssociatedType(base, found.symbol)
        if found.symbol.is_type:
            return reference_type(found)
    return UNKNOWN if base is UNKNOWN else AssociatedType(base, requirement)


def _work_out(symbol: Symbol) -> Type:
    decl, owner = symbol.decl, symbol.owner
    if isinstance(decl, nodes.VarDecl):
        return _variable_type(symbol, decl)
    if isinstance(decl, (nodes.AggregateDecl, nodes.BufferDecl)):
        scopes = (around for around in symbol.header_scope.outward() if isinstance(around, GenericScope))
        return NamedType(symbol, {p: ParameterType(p) for around in scopes for p in around.symbols()})
    if isinstance(decl, nodes.GenericParamDecl) and not decl.is_value:
        return ParameterType(symbol)
    if isinstance(decl, nodes.AssocTypeDecl):
        this = this_type(symbol.scope)
        return AssociatedType(this, symbol) if this else ParameterType(symbol)
    if isinstance(decl, nodes.ConstructorDecl):
        return this_type(symbol.scope) or UNKNOWN
    if isinstance(decl, (nodes.EnumCaseDecl, nodes.AccessorDecl)) and owner:
        return VOID if isinstance(decl, nodes.AccessorDecl) and symbol.name == "set" else symbol_type(owner)
    if isinstance(decl, (nodes.CallableDecl, nodes.SubscriptDecl)):
        return expressions.type_named(decl.result, symbol.header_scope) if decl.result else VOID
    written = decl.target if isinstance(decl, nodes.ExtensionDecl) else getattr(decl, "type", None)
    return expressions.type_named(written, symbol.header_scope) if written else UNKNOWN


def _variable_type(symbol: Symbol, decl: nodes.VarDecl) -> Type:
    if decl.type is None or (isinstance(decl.type, nodes.Name) and decl.type.name.text == "auto"):
        if decl.initializer is None:
            owner = symbol.owner
            return new_value_type(symbol.scope) if owner and symbol in owner.parameters else UNKNOWN
        value = expressions.type_of(decl.initializer, symbol.header_scope)
        return _unwrapped_optional(value) if symbol.is_condition and not symbol.scope.is_hlsl else value
    type = expressions.type_named(decl.type, symbol.type_scope)
    if isinstance(type, ArrayType) and type.count is None and isinstance(decl.initializer, nodes.InitList):
        items = decl.initializer.items
        # Braces may be left out around elements, so the items are only counted when each is a whole element.
        if all(_fills(item, type.element, symbol.header_scope) for item in items):
            return ArrayType(type.element, len(items))
        return ArrayType(type.element, UNKNOWN)
    return type


def _fills(item: nodes.Expr, element: Type, scope: Scope) -> bool:
    if isinstance(item, nodes.InitList):
        return True
    type = expressions.type_of(item, scope)
    return type is not UNKNOWN and (type == element or not (type.parts() or element.parts() or members.fields(element)))


def _unwrapped_optional(type: Type) -> Type:
    if isinstance(type, NamedType) and type.name == "Optional" and type.arguments:
        return as_type(type.arguments[0])
    return UNKNOWN
