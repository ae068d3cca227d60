"""Completion after `.`, `->` and `::`: the members of a value, a type or a namespace, and swizzles."""

from collections.abc import Iterator

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.ide.completion.context import MemberName
from shadels.ide.completion.names import is_internal, is_nameable
from shadels.ide.docs.symbols import symbol_item
from shadels.ide.half_typed.text import TypedText
from shadels.semantics.names.lookup import is_visible, namespace_member, namespace_parts
from shadels.semantics.names.members import all_members, swizzle_type, unwrappings
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import Reference, Type
from shadels.syntax import nodes

_COMPONENTS = (
    "xyzw",
    "rgba",
    [f"_m{row}{column}" for row in range(4) for column in range(4)],
    [f"_{row}{column}" for row in range(1, 5) for column in range(1, 5)],
    [f"_{index}" for index in range(10)],
)
_USUAL_SWIZZLES = ("xy", "xyz", "xyzw", "rg", "rgb", "rgba")
_EVERYDAY_METHODS = ("Sample", "SampleLevel", "Load", "Store", "TraceRayInline", "Proceed")


def members_of_receiver(typed: TypedText, context: MemberName) -> Completions:
    receiver, scope = context.receiver, context.scope
    named = receiver.references[0].symbol if receiver.references else None
    if named and isinstance(named.decl, nodes.NamespaceDecl):
        return Completions(typed.word, _items(_namespace_members(named, scope)))
    members = all_members(receiver.type, scope)
    if receiver.is_type:
        # `Base::method()` and `float S::method() {...}` name a method through its type.
        methods = (
            [each for each in members if each.symbol.is_callable and not each.symbol.is_builtin]
            if context.separator == "::"
            else []
        )
        return Completions(typed.word, _items([*(each for each in members if each.symbol.is_static), *methods]))
    members = [
        each for each in members if not each.symbol.is_type and not isinstance(each.symbol.decl, nodes.EnumCaseDecl)
    ]
    members.sort(key=lambda each: _rank(each.symbol))
    swizzles = list(_swizzles(unwrappings(receiver.type)[-1], typed.prefix))
    # Each component that is typed makes further swizzles worth offering.
    return Completions(typed.word, [*swizzles, *_items(members)], is_incomplete=bool(swizzles))


def _rank(member: Symbol) -> tuple[bool, ...]:
    """Of a built-in type, what only one dialect adds matters least."""
    if not member.is_builtin:
        return False, member.is_static, member.is_callable
    is_added = member.owner is not None and isinstance(member.owner.decl, nodes.ExtensionDecl)
    return True, member.is_static, member.name not in _EVERYDAY_METHODS, is_added


def _namespace_members(namespace: Symbol, scope: Scope) -> list[Reference]:
    names = dict.fromkeys(name for part in namespace_parts(namespace, scope) for name in part.members.names())
    found = (each for name in sorted(names) for each in namespace_member(namespace, name, scope))
    return [each for each in found if is_visible(each.symbol, scope)]


def _items(members: list[Reference]) -> list[Item]:
    overloads: dict[str, dict[Symbol, Reference]] = {}
    for member in members:
        symbol = member.symbol
        if is_nameable(symbol.name) and not (symbol.is_builtin and is_internal(symbol.name)):
            overloads.setdefault(symbol.name, {})[symbol] = member
    return [symbol_item(tuple(group.values())) for group in overloads.values()]


def _swizzles(type: Type, prefix: str) -> Iterator[Item]:
    """Of all the spellings that any type has, those that this one has."""
    offered = [*_COMPONENTS[0], *_USUAL_SWIZZLES[:3], *(each for family in _COMPONENTS[1:] for each in family)]
    for family in _COMPONENTS:
        if prefix and swizzle_type(type, prefix) and prefix.endswith(tuple(family)):
            offered = [prefix, *(prefix + component for component in family), *offered]
    for name in dict.fromkeys([*offered, *_USUAL_SWIZZLES]):
        if result := swizzle_type(type, name):
            yield Item(name, ItemKind.FIELD, str(result))
