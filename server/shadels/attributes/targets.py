"""Which target classes a declaration or statement belongs to, and what to call them."""

from collections.abc import Iterable, Sequence

from shadels.semantics.attributes.catalog import Catalog, catalog_of
from shadels.semantics.attributes.uses import AttributeUse
from shadels.syntax import nodes
lazy from shadels.attributes.rules import quiet_value

# A node's class is the target class of the same name, or else that of its nearest base. These are the exceptions.
_RENAMED: dict[type, str] = {
    nodes.GenericParamDecl: "GenericValueParamDecl",
    nodes.AggregateDecl: "AggTypeDecl",
    nodes.ModuleReference: "ModuleDecl",
}
_ACCESSORS = {"get": "GetterDecl", "set": "SetterDecl", "ref": "RefAccessorDecl"}


def class_of(node: nodes.Node, catalog: Catalog) -> str:
    if isinstance(node, nodes.AccessorDecl) and node.name and node.name.text in _ACCESSORS:
        return _ACCESSORS[node.name.text]
    if type(node) is nodes.VarDecl and node.has_modifier("let"):
        return "LetDecl"
    names = (_RENAMED.get(kind, kind.__name__) for kind in type(node).__mro__)
    return next((name for name in names if catalog.target_class(name)), "")


def is_on(use: AttributeUse, class_name: str) -> bool | None:
    """None if there is no such class, or if its condition cannot be decided."""
    catalog = catalog_of(use.scope.program)
    if catalog.target_class(class_name) is None:
        return None
    own = catalog.target_ancestry(class_of(use.target, catalog))
    answer: bool | None = True
    for name in reversed([name for name in catalog.target_ancestry(class_name) if name not in own]):
        condition = catalog.target_clause(name, "__where")
        holds = quiet_value(condition.subjects[0], condition, use) if condition and condition.subjects else False
        if holds is None:
            answer = None
        elif not holds:
            return False
    return answer


def is_inside(use: AttributeUse, class_name: str) -> bool:
    """Whether the declaration directly around the target is of this class. A file counts as a module."""
    catalog, owner = catalog_of(use.scope.program), use.scope.owner
    return class_name in catalog.target_ancestry(class_of(owner.decl, catalog) if owner else "ModuleDecl")


def fits(use: AttributeUse) -> bool | None:
    answers = [is_on(use, name) for name in (use.declaration.targets if use.declaration else ())]
    return True if any(answers) else None if None in answers else False


def noun(class_name: str, catalog: Catalog, plural: bool = False) -> str:
    """As in "a loop" or "loops"."""
    clause = catalog.target_clause(class_name, "__noun")
    return clause.words[plural] if clause and len(clause.words) > plural else f"`{class_name}`"


def described(class_names: Iterable[str], catalog: Catalog) -> str:
    """As in "`if` statements and `switch` statements"."""
    return listed(list(dict.fromkeys(noun(name, catalog, plural=True) for name in class_names)))


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
