"""The values and paths with which `usage` follows a shader. They say what surely survives optimising, never more."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

# Global symbols, and INPUT for what arrives through the entry point's parameters.
Sources = frozenset[Hashable]
INPUT = "input"
_NO_SOURCES: Sources = frozenset()


class Value(NamedTuple):
    """With no sources and no numbers it is unknown: for all we can tell, the optimiser finds it to be any constant."""

    # What stays in use if any one component or field is used, and what does if all are.
    each: Sources = _NO_SOURCES
    whole: Sources = _NO_SOURCES
    # Its components, if it is a known constant.
    numbers: tuple[float, ...] = ()
    # Every field, component or element, once one of them has been assigned on its own.
    parts: Mapping[Hashable, Value] = {}
    # A hash of how it was computed. The optimiser merges values that were computed alike.
    form: int = 0

    @property
    def number(self) -> float | None:
        return self.numbers[0] if len(self.numbers) == 1 else None

    def part(self, key: Hashable) -> Value:
        if key in self.parts:
            return self.parts[key]
        if isinstance(key, int) and 0 <= key < len(self.numbers):
            return constant(self.numbers[key])
        return self if self.number is not None else drawn_from(self.each).computed(key, self)

    def computed(self, operation: Hashable, *operands: Value) -> Value:
        return (
            self._replace(form=hash((operation, *((each.form, each.numbers) for each in operands))))
            if self.whole
            else self
        )

    def without_numbers(self) -> Value:
        return self._replace(numbers=(), parts={key: part.without_numbers() for key, part in self.parts.items()})


UNKNOWN = Value()


def constant(number: float) -> Value:
    return Value(numbers=(number,))


def drawn_from(sources: Iterable[Hashable]) -> Value:
    found = frozenset(sources)
    return Value(found, found, form=hash(found))


def all_sources(values: Iterable[Value]) -> Sources:
    return _NO_SOURCES.union(*(value.whole for value in values))


def side_by_side(values: Sequence[Value]) -> Value:
    """As in a constructor: each value becomes some of the components."""
    if not values:
        return UNKNOWN
    is_known = all(value.numbers for value in values)
    numbers = tuple(number for value in values for number in value.numbers) if is_known else ()
    return Value(_common(value.each for value in values), all_sources(values), numbers).computed(",", *values)


def made_of(parts: Mapping[Hashable, Value]) -> Value:
    return side_by_side(list(parts.values()))._replace(numbers=(), parts=parts)


def combined(operation: Hashable, values: Sequence[Value], absorbing: Container[float] = ()) -> Value:
    """Component by component. An `absorbing` number, such as 0 in a product, makes the other operands unneeded."""
    if keys := _keys(values):
        return made_of({key: combined(operation, [value.part(key) for value in values], absorbing) for key in keys})
    whole = all_sources(values)
    each = _NO_SOURCES.union(*(value.each for value in values))
    for value in values if absorbing else ():
        harmless = [number not in absorbing for number in value.numbers]
        if not value.whole and not any(harmless):
            return UNKNOWN
        if not value.each and not (harmless and all(harmless)):
            each = _NO_SOURCES
    return Value(each, whole).computed(operation, *values)


class Path:
    """What is known at a point of the code, on one way of getting there."""

    def __init__(self, variables: dict[Hashable, Value], is_sure: bool = True, control: Sources = _NO_SOURCES) -> None:
        self.variables = variables
        # False under a condition that may turn out to be constant, since the code may then be dropped.
        self.is_sure = is_sure
        # What decides whether execution gets here.
        self.control = control

    def under(self, condition: Value) -> Path:
        return Path(self.variables.copy(), self.is_sure and bool(condition.whole), self.control | condition.whole)

    def split(self, condition: Value) -> tuple[Path | None, Path | None]:
        """The paths on which a condition holds and fails."""
        if condition.number is None:
            return self.under(condition), self.under(condition)
        return (self, None) if condition.number else (None, self)


def joined(paths: Iterable[Path | None], initial: Mapping[Hashable, Value]) -> Path | None:
    """Where paths meet. `initial` has the values of the globals that some of them never assigned."""
    live = [path for path in paths if path]
    if len(live) < 2:
        return live[0] if live else None
    sure = [path for path in live if path.is_sure]
    control = _NO_SOURCES.union(*(path.control for path in live))
    variables = {}
    for key in set().union(*(path.variables for path in live)):
        default = initial.get(key, UNKNOWN)
        values = [path.variables.get(key, default) for path in live]
        variables[key] = _chosen(values, [path.is_sure for path in live], control)
    return Path(variables, bool(sure), control)


def _chosen(values: list[Value], sure: list[bool], control: Sources) -> Value:
    first = values[0]
    if all(value == first for value in values):
        return first
    if keys := _keys(values):
        return made_of({key: _chosen([value.part(key) for value in values], sure, control) for key in keys})
    kept = [value for value, is_sure in zip(values, sure, strict=True) if is_sure]
    if not kept:
        return Value(_common(value.each for value in values), _common(value.whole for value in values))
    varies = any(value.whole for value in kept) and any(value != kept[0] for value in kept)
    differ = varies or len({value.numbers for value in kept if value.numbers}) > 1
    return combined(control, [*kept, drawn_from(control if differ else ())])


def _keys(values: Iterable[Value]) -> Iterable[Hashable]:
    return next((value.parts for value in values if value.parts), ())


def _common(sources: Iterable[Sources]) -> Sources:
    return frozenset.intersection(*sources)
