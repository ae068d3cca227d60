"""The registers that DXC gives to the resources that a shader uses, whether they ask for any or not."""

from collections.abc import Iterable, Iterator, Sequence

from shadels.semantics.bindings.resource_types import register_class, register_count
from shadels.semantics.bindings.resources import Resource, Slots
from shadels.semantics.names.global_declarations import reading_order


def allocated(used: Sequence[Resource], possibly_used: Sequence[Resource]) -> Iterator[tuple[Resource, Slots]]:
    """Where a resource's register depends on one that may or may not be used, its slots have length 0."""
    certain = {resource.symbol for resource in used if resource.understood}
    taken = [slots for resource in used for slots in resource.registers]
    in_doubt = {
        _pool(resource) for resource in possibly_used if resource.symbol not in certain and not _is_in_globals(resource)
    }
    has_globals = False
    # `$Globals` comes before every other constant buffer.
    for resource in sorted(
        used, key=lambda r: (not _is_in_globals(r), reading_order(r.symbol.scope.program, r.symbol.span))
    ):
        kind, space = _pool(resource)
        if kind is None or not resource.understood or (has_globals and _is_in_globals(resource)):
            continue
        has_globals |= _is_in_globals(resource)
        if resource.registers:
            yield resource, resource.registers[0]
        elif _is_in_globals(resource) or not any(register.letter for register in resource.written):
            doubts_globals = kind == "b" and not has_globals and any(map(_is_in_globals, possibly_used))
            wanted = Slots(kind, space, 0, register_count(resource.type, kind) or 1)
            taken.append(first_free(wanted, taken))
            yield resource, wanted._replace(length=0) if doubts_globals or (kind, space) in in_doubt else taken[-1]


def first_free(wanted: Slots, taken: Iterable[Slots]) -> Slots:
    """The first slots from `wanted` on that overlap none of those taken."""
    for other in sorted(taken, key=lambda slots: slots.first):
        if wanted.overlaps(other):
            wanted = wanted._replace(first=other.last + 1)
    return wanted


def _is_in_globals(resource: Resource) -> bool:
    return resource.is_loose_constant and not resource.registers


def _pool(resource: Resource) -> tuple[str | None, int]:
    return ("b", 0) if _is_in_globals(resource) else (register_class(resource.type), resource.space)
