"""Which names an edit outside a body may have given another meaning.

It goes by words alone: a declaration that mentions a changed name has changed too. That errs towards checking again,
and spares the semantic layer from tracking what each answer rested on.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from shadels.syntax import nodes
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.pieces import Container, Entry, Members, names_declared_by
from shadels.syntax.words import GLSL_BLOCKS

# What these declare can reach code that never names it.
_FAR_REACHING = frozenset(
    "import __include module implementing using extension attribute_syntax attribute_class attribute_interface".split()
)
_KEYWORDS = frozenset("namespace enum cbuffer tbuffer __init __subscript operator verify get set ref".split())


class _Placed:
    """An entry within its containers. It lasts as long as its outline, which many shaders may share."""

    def __init__(self, entry: Entry, containers: tuple[Container, ...]) -> None:
        self.entry = entry
        # Outermost first.
        self.containers = containers
        self.identity = entry, *(container.head for container in containers)

    @cached_property
    def affected_names(self) -> set[str]:
        return _names_affected_by(self.entry, self.containers)

    @cached_property
    def referred_words(self) -> frozenset[str]:
        """A field or a parameter that merely shares a global's name does not refer to it."""
        entry = self.entry
        if entry.parsed.damage or isinstance(entry, Container):
            return entry.words
        own = {each.name for decl in entry.declarations for each in (decl, *getattr(decl, "parameters", ()))}
        return frozenset(token.text for token in entry.tokens if token not in own)


_FLATTENED: WeakKeyDictionary[Outline, list[_Placed]] = WeakKeyDictionary()


def changed_names(before: Sequence[Outline], after: Sequence[Outline]) -> set[str] | None:
    """None if anything may have changed. The first outline of each list is that of the file being compiled.

    The two may also be different shaders that share headers.
    """
    old, new = ({each: None for outline in outlines for each in outline.closure} for outlines in (before, after))
    gone, come = [each for each in old if each not in new], [each for each in new if each not in old]
    fresh = _difference(*([placed for outline in group for placed in _flattened(outline)] for group in (gone, come)))
    old_pragmas, new_pragmas = (_far_reaching_pragmas(group) for group in (old, new))
    # An unknown macro may declare anything, which keeps checks quiet until the last one goes.
    lost_unknown_macro = any(placed.entry.parsed.skipped_macro for placed in fresh)
    if old_pragmas != new_pragmas or (lost_unknown_macro and not after[0].members.has_unknown_macro):
        return None
    # An import cannot see its importer, but the parts of a module see each other.
    is_local = set(come) <= set(after[0].closure) and set(gone) <= set(before[0].closure)
    is_local &= not any(after[0].members.candidates(word) for word in ("__include", "implementing"))
    others = [placed for outline in (after[0].closure if is_local else new) for placed in _flattened(outline)]
    changed: set[str] = set()
    while names := set[str]().union(*(placed.affected_names for placed in fresh)) - changed:
        if not names.isdisjoint(_FAR_REACHING):
            return None
        changed |= names
        # Only these need a parse.
        mentioning = [placed for placed in others if not names.isdisjoint(placed.entry.words)]
        fresh = [placed for placed in mentioning if not names.isdisjoint(placed.referred_words)]
    return changed


def _far_reaching_pragmas(outlines: Iterable[Outline]) -> set[str]:
    pragmas = (pragma.text for outline in outlines for pragma in outline.own_pragmas)
    return {text for text in pragmas if "pack_matrix" in text or "-Weffects-syntax" in text}


def _flattened(outline: Outline) -> list[_Placed]:
    if outline not in _FLATTENED:
        _FLATTENED[outline] = list(_place(outline.members, ()))
    return _FLATTENED[outline]


def _place(members: Members, containers: tuple[Container, ...]) -> Iterator[_Placed]:
    for entry in members.entries:
        if isinstance(entry, Entry):
            yield _Placed(entry, containers)
            if isinstance(entry, Container):
                yield from _place(entry.members, (*containers, entry))


def _difference(old: list[_Placed], new: list[_Placed]) -> list[_Placed]:
    """What only one of them has. If the rest has moved, all that lies between the equal starts and ends."""
    start, limit = 0, min(len(old), len(new))
    while start < limit and _is_same(old[start], new[start]):
        start += 1
    end = 0
    while end < limit - start and _is_same(old[~end], new[~end]):
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    shared = {placed.identity for placed in old}.intersection(placed.identity for placed in new)
    old_order, new_order = ([each.identity for each in group if each.identity in shared] for group in (old, new))
    return old + new if old_order != new_order else [placed for placed in old + new if placed.identity not in shared]


def _is_same(old: _Placed, new: _Placed) -> bool:
    return len(old.containers) == len(new.containers) and (
        old.entry is new.entry
        or [token.text for token in old.entry.tokens] == [token.text for token in new.entry.tokens]
    )


def _names_affected_by(entry: Entry, containers: tuple[Container, ...]) -> set[str]:
    names = {name for declaration in entry.declarations for name in names_declared_by(declaration)}
    if entry.parsed.damage:
        names.update(token.text for token in entry.tokens if token.type == "NAME")
    # `[ForwardDerivativeOf(f)]` and its like change what callers may do with `f`.
    links = (each for decl in entry.declarations for each in decl.attributes if each.name.endswith("Of"))
    names.update(node.last.text for link in links for node in nodes.descendants(link) if isinstance(node, nodes.Expr))
    if "operator" in names and not containers:
        return set(_FAR_REACHING)
    # A method is only reached by its name; a field or a constructor changes its whole type.
    is_by_name = all(type(each) in (nodes.FuncDecl, nodes.EmptyDecl) for each in entry.declarations)
    if containers and "namespace" not in containers[-1].names and (not is_by_name or "operator" in names):
        is_global = not containers[-1].head.words.isdisjoint(("cbuffer", "tbuffer", *GLSL_BLOCKS))
        is_far_reaching = not names.isdisjoint(_FAR_REACHING)
        names = _names_affected_by(containers[-1], containers[:-1]) | (names if is_global or is_far_reaching else set())
    if any("attribute_interface" in each.names or "attribute_class" in each.names for each in containers):
        return set(_FAR_REACHING)
    names -= _KEYWORDS
    return names | {name.removesuffix("Attribute") for name in names} | {f'"{name}"' for name in names}
