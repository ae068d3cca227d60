"""`[[vk::location]]` on an entry point's inputs and outputs: clashes, and locations on only some of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shadels.checks.bindings.overlap import CODE, next_free_fix
from shadels.checks.bindings.severities import on_evident_target
from shadels.checks.registry import check_file
from shadels.semantics.abi import may_target_vulkan
from shadels.semantics.attributes.uses import AttributeUse, find_attribute
from shadels.semantics.bindings.register_allocation import first_free
from shadels.semantics.bindings.resources import Slots, slots_of
from shadels.semantics.bindings.stage_variables import StageVariable, stage_variables
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program
from shadels.semantics.usage.reach import entry_functions
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity

_STAGES_WITH_LOCATIONS = ("vertex", "hull", "domain", "geometry", "pixel", "mesh", None)


class _Located(NamedTuple):
    variable: StageVariable
    slots: Slots
    attribute: AttributeUse


@check_file()
def stage_locations(program: Program) -> Iterator[Finding]:
    if not may_target_vulkan(program.options) or not any("location" in s.text for s in program.outline.sources()):
        return
    # Entry points share structs, and a fault in one is reported once.
    found = {}
    for function, stage in entry_functions(program).items():
        variables = stage_variables(function, stage) if stage in _STAGES_WITH_LOCATIONS else []
        for is_input in (True, False):
            side = [variable for variable in variables if variable.is_input == is_input]
            located = list(_located(side))
            for finding in (*_overlaps(program, side, located), *_unlocated(program, side, located)):
                found[finding.span, finding.code] = finding
    yield from found.values()


def _located(side: Sequence[StageVariable]) -> Iterator[_Located]:
    for variable in side:
        index = variable.blend_index
        if variable.location and isinstance(index, int):
            for slots in slots_of(variable.location, "location", "location", index, variable.location_count):
                yield _Located(variable, slots, variable.location)


def _origin(variable: StageVariable, side: Sequence[StageVariable]) -> tuple[Symbol, ...]:
    """What its location counts from. In Slang that is the start of its struct, which is 0 only for the first one."""
    holder = variable.path[:-1]
    return () if variable.symbol.scope.is_hlsl or holder == side[0].path[:1] else holder


def _overlaps(program: Program, side: Sequence[StageVariable], located: list[_Located]) -> Iterator[Finding]:
    severity = on_evident_target(program.options) if program.scope.is_hlsl else Severity.WARNING
    for index, (variable, slots, attribute) in enumerate(located):
        rivals = (other for other in located[:index] if _origin(other.variable, side) == _origin(variable, side))
        if other := next((rival for rival in rivals if rival.slots.overlaps(slots)), None):
            name, other_name = variable.symbol.name, other.variable.symbol.name
            message = (
                f"`{name}` at `{slots._replace(space=0)}` overlaps `{other_name}` at "
                f"`{other.slots._replace(space=0)}`: use another location"
            )
            fixes = next_free_fix(slots, (rival.slots for rival in located if rival.slots is not slots))
            related = Related(other.variable.symbol.span, f"`{other_name}` is declared here")
            yield Finding(attribute.node.span, severity, CODE, message, (related,), fixes)


def _unlocated(program: Program, side: Sequence[StageVariable], located: list[_Located]) -> Iterator[Finding]:
    taken = [each.slots for each in located]
    for variable, symbol, example in _lacking_dxc(side) if program.scope.is_hlsl else _lacking_slang(side):
        what = "input" if variable.is_input else "output"
        message = f"`{symbol.name}` needs a `[[vk::location]]`, since another {what}, `{example.name}`, has one"
        start = symbol.decl.first.span._replace(end=symbol.decl.first.start)
        taken.append(first_free(Slots("location", 0, 0, variable.location_count), taken))
        attribute = f"[[vk::location({taken[-1].first})]]"
        fixes = (Fix(f"Add `{attribute}`", (Edit(start, f"{attribute} "),)),) if symbol is variable.symbol else ()
        related = Related(example.span, f"`{example.name}` has a location")
        yield Finding(symbol.span, on_evident_target(program.options), "attribute-missing", message, (related,), fixes)


# The variable without a location, the declaration to blame, and a declaration that has one.
type _Lack = tuple[StageVariable, Symbol, Symbol]


def _lacking_dxc(side: Sequence[StageVariable]) -> Iterator[_Lack]:
    """Either every input has a location or none does, and so for outputs."""
    example = next((variable.symbol for variable in side if variable.location), None)
    for variable in side:
        decorated = find_attribute(variable.symbol.decl, variable.symbol.scope, "DecorateAttribute")
        if example and not variable.location and not decorated:
            yield variable, variable.symbol, example


def _lacking_slang(side: Sequence[StageVariable]) -> Iterator[_Lack]:
    """The same, but within each struct, and only its first field without one is blamed."""
    examples = {variable.path[:-1]: variable.symbol for variable in reversed(side) if variable.location}
    for variable in side:
        for depth in range(1, len(variable.path) - bool(variable.location)):
            if example := examples.pop(variable.path[:depth], None):
                yield variable, variable.path[depth], example
