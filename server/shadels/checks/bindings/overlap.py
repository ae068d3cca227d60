"""Two shader parameters that ask for the same register, binding or id."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shadels.checks.bindings.severities import on_evident_target
from shadels.checks.registry import check_file
from shadels.semantics.abi import addresses_vulkan, has_target, may_target_direct3d, may_target_vulkan
from shadels.semantics.attributes.entry_points import is_library
from shadels.semantics.attributes.uses import attributes_of
from shadels.semantics.bindings.register_allocation import first_free
from shadels.semantics.bindings.resource_types import UNBOUNDED, Descriptor, descriptor_of
from shadels.semantics.bindings.resources import (
    BINDING,
    CONSTANT_ID,
    INPUT_ATTACHMENT,
    SET,
    SPACE,
    Resource,
    Slots,
    placed_resources,
    uniform_parameters,
)
from shadels.semantics.names.global_declarations import globals_mentioning
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.types import ArrayType
from shadels.semantics.usage.reach import entry_functions, may_use
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity
from shadels.syntax.options import Options
lazy from shadels.semantics.usage.survivors import surely_used

CODE = "binding-overlap"
_PUSH_CONSTANTS = "push constant block"
_SHADER_RECORD = "shader record"
# What a whole set or space can already hold.
_CONTENTS = {SET: [BINDING], SPACE: list("btus")}
_ALLOWANCES = ("overlappingbindings", "parameterbindingsoverlap", "39001")
_COMBINABLE = {Descriptor.SAMPLED_IMAGE, Descriptor.SAMPLER}


class _Claim(NamedTuple):
    resource: Resource
    slots: Slots


class _Clash(NamedTuple):
    earlier: _Claim
    later: _Claim

    @property
    def symbols(self) -> set[Symbol]:
        return {self.earlier.resource.symbol, self.later.resource.symbol}


@check_file(reads_bodies=True)
def binding_overlap(program: Program) -> Iterator[Finding]:
    """Two declarations ask for the same register, binding, location, offset or id, so one hides the other."""
    clashes = _clashes(program)
    if not clashes:
        return
    judge = _Dxc(program) if program.scope.is_hlsl else _Slang(program)
    reported = set()
    for clash in clashes:
        place = (clash.later.resource.symbol, clash.later.slots.is_register)
        if place not in reported and not _fits_vulkan(program, clash) and (severity := judge.severity(clash)):
            reported.add(place)
            yield _finding(program, clash, severity)


@per_program
def _claims(program: Program) -> list[_Claim]:
    options, resources = program.options, placed_resources(program)
    claims = [_Claim(resource, slots) for resource in resources for slots in _wanted(resource, options)]
    if options.spirv and not program.scope.is_hlsl:
        parameters = (each for function in entry_functions(program) for each in uniform_parameters(function))
        claims += [_Claim(parameter, slots) for parameter in parameters for slots in parameter.vulkan]
    return claims


def _wanted(resource: Resource, options: Options) -> Iterator[Slots]:
    # For Metal, Slang follows the registers, and for WGSL the Vulkan attributes.
    target, is_slang = options.target or "", not resource.symbol.scope.is_hlsl
    if may_target_direct3d(options) or target.startswith("metal"):
        yield from resource.registers
    if not (may_target_vulkan(options) or target.startswith("wgsl")):
        return
    yield from resource.vulkan
    if resource.push_constant:
        yield Slots(_PUSH_CONSTANTS, 0, 0, 1)
    elif resource.shader_record and is_slang:
        yield Slots(_SHADER_RECORD, 0, 0, 1)
    elif is_slang and target and not resource.vulkan:
        yield from _inferred_binding(resource, options)


def _inferred_binding(resource: Resource, options: Options) -> Iterator[Slots]:
    """Slang takes the number of a `register` as the binding, unless flags shift each class to bindings of its own."""
    if descriptor_of(resource.type) is not Descriptor.COMBINED_IMAGE_SAMPLER:
        for slots in resource.registers[:1]:
            if slots.is_register:
                yield slots._replace(kind=BINDING if options.exact else slots.kind, length=1)


@per_program
def _clashes(program: Program) -> list[_Clash]:
    pools: dict[tuple[str, int], list[_Claim]] = {}
    clashes = []
    for claim in _claims(program):
        slots = claim.slots
        pool = pools.setdefault((slots.kind, slots.space), [])
        rivals = [rival for rival in pool if rival.slots.overlaps(slots)]
        rivals += [rival for kind in _CONTENTS.get(slots.kind, ()) for rival in pools.get((kind, slots.first), ())]
        clashes += [_Clash(rival, claim) for rival in rivals if rival.resource is not claim.resource]
        pool.append(claim)
    return clashes


class _Judge:
    """Decides which clashes matter. It lives for one run of the check, since edits change what bodies use."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.options = program.options
        self.roots = list(entry_functions(program))
        self._reach: dict[Symbol, set[Symbol]] = {}

    def reach(self, root: Symbol) -> set[Symbol]:
        if root not in self._reach:
            self._reach[root] = may_use(root)
        return self._reach[root]


class _Slang(_Judge):
    def severity(self, clash: _Clash) -> Severity | None:
        if clash.later.slots.kind == _SHADER_RECORD:
            return on_evident_target(self.options)
        return Severity.WARNING if self.is_mistake(clash) else None

    def is_mistake(self, clash: _Clash) -> bool:
        kind = clash.later.slots.kind
        if all(map(_allows_overlap, clash.symbols)):
            return False
        # Given a target, slangc warns of every clash but that of push constants, whether the two are used or not.
        if has_target(self.options) and kind != _PUSH_CONSTANTS:
            return True
        if kind == BINDING and _is_vulkan_alias(clash):
            return False
        reached = [clash.symbols & self.reach(root) for root in self.roots]
        is_reused_per_stage = set().union(*reached) == clash.symbols
        return clash.symbols in reached or not (is_reused_per_stage or kind == _PUSH_CONSTANTS)


class _Dxc(_Judge):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.is_library = is_library(program)
        if self.is_library:
            exported = (symbol for symbol in globals_mentioning(program.scope, ["export"]))
            self.roots += [s for s in exported if isinstance(s.decl, nodes.FuncDecl) and s.decl.has_modifier("export")]
        self._used: dict[Symbol, frozenset[Symbol]] = {}

    def severity(self, clash: _Clash) -> Severity | None:
        slots = clash.later.slots
        if slots.kind == _PUSH_CONSTANTS:
            return on_evident_target(self.options)
        if slots.kind == CONSTANT_ID:
            return Severity.WARNING
        if slots.is_register:
            return on_evident_target(self.options) if self.are_used_together(clash, self.is_library) else None
        is_mistake = slots.kind != INPUT_ATTACHMENT and not _is_vulkan_alias(clash)
        return Severity.WARNING if is_mistake and self.are_used_together(clash, pooled=False) else None

    def are_used_together(self, clash: _Clash, pooled: bool) -> bool:
        # Of a struct of resources, only the parts that are used count.
        if not all(descriptor_of(claim.resource.type) for claim in clash):
            return False
        groups = [self.roots] if pooled else [[root] for root in self.roots]
        return any(
            all(
                any(symbol in uses(root) for root in group)
                for uses in (self.reach, self.used)
                for symbol in clash.symbols
            )
            for group in groups
        )

    def used(self, root: Symbol) -> frozenset[Symbol]:
        if root not in self._used:
            self._used[root] = surely_used(root)
        return self._used[root]


def _fits_vulkan(program: Program, clash: _Clash) -> bool:
    """There a whole array takes one binding, so the registers after its first are free."""
    earlier, later = (claim.slots for claim in clash)
    is_inside_array = earlier.is_register and later.is_register and earlier.first != later.first
    return is_inside_array and addresses_vulkan(program.options, program.source.text)


def _is_vulkan_alias(clash: _Clash) -> bool:
    """A texture with its sampler, bindless arrays, or two views of one descriptor."""
    first, second = (claim.resource.type for claim in clash)
    # A counter, which comes after the binding of its buffer, can alias nothing.
    if any(claim.slots is not claim.resource.vulkan[0] for claim in clash):
        return False
    kinds = {descriptor_of(first), descriptor_of(second)}
    are_arrays = isinstance(first, ArrayType) and isinstance(second, ArrayType)
    are_views = len(kinds) == 1 and first != second and kinds != {Descriptor.UNIFORM_BUFFER}
    return kinds == _COMBINABLE or are_arrays or are_views


def _allows_overlap(symbol: Symbol) -> bool:
    """Slang is silent if `[allow("overlapping-bindings")]` is on both declarations, or on something around them."""
    holders = [symbol, *(scope.owner for scope in symbol.scope.chain() if scope.owner)]
    uses = (use for holder in holders for use in attributes_of(holder.decl, holder.scope) if use.is_a("AllowAttribute"))
    return any(str(use.value("diagnostic")).replace("-", "").lower() in _ALLOWANCES for use in uses)


def _finding(program: Program, clash: _Clash, severity: Severity) -> Finding:
    other, claim = clash
    # A clash with something that is included later is still shown in this file.
    if claim.resource.symbol.span.source is not program.source and other.resource.symbol.span.source is program.source:
        other, claim = claim, other
    name, other_name, slots = claim.resource.name, other.resource.name, claim.slots
    related = (Related(other.resource.symbol.span, f"`{other_name}` is declared here"),)
    markers = {_PUSH_CONSTANTS: claim.resource.push_constant, _SHADER_RECORD: claim.resource.shader_record}
    if marker := markers.get(slots.kind):
        message = f"`{other_name}` is already the {slots.kind}, and a shader can have only one: merge the two"
        return Finding(marker.node.span, severity, CODE, message, related)
    if slots.kind in _CONTENTS:
        message = f"`{name}` needs all of {slots}, but `{other_name}` is in it too: use another {slots.kind}"
    else:
        noun = "register" if slots.is_register else slots.kind
        message = f"`{name}` at `{slots}` overlaps `{other_name}` at `{other.slots}`: use another {noun}"
    return Finding(claim.resource.symbol.span, severity, CODE, message, related, _next_free(program, claim))


def _next_free(program: Program, claim: _Claim) -> tuple[Fix, ...]:
    slots = claim.slots
    taken = [other.slots for other in _claims(program) if other is not claim]
    if slots.kind == SET:
        taken += [Slots(SET, 0, other.space, 1) for other in taken if other.kind == BINDING]
    return next_free_fix(slots, taken)


def next_free_fix(slots: Slots, taken: Iterable[Slots]) -> tuple[Fix, ...]:
    free = first_free(slots, taken)
    if slots.number is None or free.first >= UNBOUNDED:
        return ()
    # A register is known by its letter, also where Slang takes it for a binding.
    letter = slots.number.first.text[0] if isinstance(slots.number, nodes.Name) else ""
    title = f"Take the next free {'register' if letter else slots.kind}, `{letter}{free.first}`"
    return (Fix(title, (Edit(slots.number.span, f"{letter}{free.first}"),)),)
