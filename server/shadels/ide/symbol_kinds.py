"""What kind of thing a declaration is, as outlines and colouring tell them apart."""

from enum import Enum, auto

from shadels.semantics.names.scopes import Symbol
from shadels.syntax import nodes


class Kind(Enum):
    NAMESPACE = auto()
    STRUCT = auto()
    CLASS = auto()
    INTERFACE = auto()
    ENUM = auto()
    ENUM_CASE = auto()
    TYPE_ALIAS = auto()
    TYPE_PARAMETER = auto()
    EXTENSION = auto()
    BUFFER = auto()
    FUNCTION = auto()
    METHOD = auto()
    CONSTRUCTOR = auto()
    OPERATOR = auto()
    PROPERTY = auto()
    FIELD = auto()
    VARIABLE = auto()
    CONSTANT = auto()
    PARAMETER = auto()
    ATTRIBUTE = auto()
    MACRO = auto()


_KINDS: dict[type, Kind] = {
    nodes.Decl: Kind.VARIABLE,
    nodes.NamespaceDecl: Kind.NAMESPACE,
    nodes.AggregateDecl: Kind.STRUCT,
    nodes.ClassDecl: Kind.CLASS,
    nodes.AttributeClassDecl: Kind.CLASS,
    nodes.InterfaceDecl: Kind.INTERFACE,
    nodes.AttributeInterfaceDecl: Kind.INTERFACE,
    nodes.EnumDecl: Kind.ENUM,
    nodes.EnumCaseDecl: Kind.ENUM_CASE,
    nodes.TypeDefDecl: Kind.TYPE_ALIAS,
    nodes.AssocTypeDecl: Kind.TYPE_PARAMETER,
    nodes.GenericParamDecl: Kind.TYPE_PARAMETER,
    nodes.ExtensionDecl: Kind.EXTENSION,
    nodes.BufferDecl: Kind.BUFFER,
    nodes.CallableDecl: Kind.FUNCTION,
    nodes.EffectDecl: Kind.FUNCTION,
    nodes.ConstructorDecl: Kind.CONSTRUCTOR,
    nodes.SubscriptDecl: Kind.OPERATOR,
    nodes.PropertyDecl: Kind.PROPERTY,
    nodes.ParamDecl: Kind.PARAMETER,
    nodes.AttributeDecl: Kind.ATTRIBUTE,
}
_HAVE_MEMBERS = (nodes.AggregateDecl, nodes.ExtensionDecl, nodes.PropertyDecl, nodes.SubscriptDecl)


def kind_of(symbol: Symbol) -> Kind:
    decl, owner = symbol.decl, symbol.owner
    kind = next(_KINDS[each] for each in type(decl).__mro__ if each in _KINDS)
    is_member = owner is not None and isinstance(owner.decl, _HAVE_MEMBERS) and not symbol.is_local
    if kind is Kind.FUNCTION:
        if not symbol.name.isidentifier():
            return Kind.OPERATOR
        return Kind.METHOD if is_member or getattr(decl, "qualifier", None) else kind
    if isinstance(decl, nodes.GenericParamDecl) and decl.is_value:
        return Kind.CONSTANT
    if kind is Kind.VARIABLE and decl.has_modifier("const") and decl.has_modifier("static"):
        return Kind.CONSTANT
    return Kind.FIELD if kind is Kind.VARIABLE and is_member else kind


def is_deprecated(symbol: Symbol) -> bool:
    return any(attribute.name == "deprecated" for attribute in symbol.decl.attributes)
