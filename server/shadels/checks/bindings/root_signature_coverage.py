"""Resources that an entry point uses, but that its root signature does not give it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shadels.checks.bindings.root_signature import CODE
from shadels.checks.bindings.severities import on_evident_target
from shadels.checks.registry import check_file
from shadels.semantics.attributes.entry_points import is_library
from shadels.semantics.bindings.register_allocation import allocated
from shadels.semantics.bindings.resource_types import UNBOUNDED, Descriptor, builtin_name, descriptor_of, has_counter
from shadels.semantics.bindings.resources import Resource, Slots, resource_of
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.root_signatures.uses import RootSignatureUse, root_signature_uses
from shadels.semantics.usage.reach import may_use
from shadels.syntax.findings import Edit, Finding, Fix, Related
lazy from shadels.semantics.root_signatures.words import deny_flag_of
lazy from shadels.semantics.usage.survivors import surely_used

if TYPE_CHECKING:
    from shadels.semantics.root_signatures.model import RegisterRange

_RANGE_NAMES = {"b": "CBV", "t": "SRV", "u": "UAV", "s": "Sampler"}
_ADDRESSABLE = (Descriptor.STORAGE_BUFFER, Descriptor.ACCELERATION_STRUCTURE)


@check_file(reads_bodies=True)
def root_signature_coverage(program: Program) -> Iterator[Finding]:
    # A library's entry points are not held against their root signatures.
    if is_library(program):
        return
    for use in root_signature_uses(program):
        if use.is_compiled and not use.is_subobject and not use.signature.faults:
            yield from _gaps(program, use)


def _gaps(program: Program, use: RootSignatureUse) -> Iterator[Finding]:
    possible = frozenset(may_use(use.owner))
    stage = _stage_of(use, possible)
    # Following the code is the costly part, so it waits until something might be missing.
    if not _ill_provided(program, use, stage, possible, possible):
        return
    for resource, slots, message in _ill_provided(program, use, stage, surely_used(use.owner) & possible, possible):
        related = Related(resource.symbol.span, f"`{resource.name}` is declared here")
        yield Finding(
            use.string.span, on_evident_target(program.options), CODE, message, (related,), _addition(use, slots)
        )


def _stage_of(use: RootSignatureUse, reached: frozenset[Symbol]) -> str | None:
    """Nothing but a call tells an unmarked amplification shader from a compute shader."""
    entry = use.entry_point
    if entry and entry.inferred and entry.stage == "compute":
        bodies = filter(None, (getattr(symbol.decl, "body", None) for symbol in reached))
        if any("DispatchMesh" in body.content.code_words for body in bodies):
            return "amplification"
    return entry.stage if entry else None


@per_program
def _ill_provided(
    program: Program, use: RootSignatureUse, stage: str | None, used: frozenset[Symbol], possible: frozenset[Symbol]
) -> list[tuple[Resource, Slots, str]]:
    placed = allocated(*(list(filter(None, map(resource_of, symbols))) for symbols in (used, possible)))
    return [(resource, slots, gap) for resource, slots in placed if (gap := _gap(use, stage, resource, slots))]


def _gap(use: RootSignatureUse, stage: str | None, resource: Resource, slots: Slots) -> str | None:
    """What is wrong with how the root signature provides these registers. Slots of length 0 could be any register."""
    name = f"`{resource.name}`"
    subject = f"{name} (in `$Globals`)" if resource.is_loose_constant else name
    subject += f" at `{slots}`" if slots.length else ""
    if stage and (denial := deny_flag_of(stage)) in use.signature.flags:
        return f"the shader uses {name}, but `{denial}` keeps it from the root signature: remove that flag"
    covering = [candidate for candidate in use.signature.ranges if _covers(candidate, slots)]
    visible = [candidate for candidate in covering if stage is None or candidate.visible_to(stage)]
    if not covering:
        wanted = f"one `{_RANGE_NAMES[slots.kind]}` range for all of it" if 1 < slots.length < UNBOUNDED else "it"
        return f"the shader uses {subject}, but the root signature does not bind {wanted}"
    if not visible:
        return f"{subject} is bound with `{covering[0].visibility}`, so this {stage} shader cannot see it"
    if slots.length and slots.kind in "tu" and not visible[0].in_table and not _is_addressable(resource):
        return (
            f"{subject} cannot be a root `{_RANGE_NAMES[slots.kind]}`, which is only for raw and structured buffers "
            "without a counter: put it in a `DescriptorTable`"
        )
    return None


def _covers(candidate: RegisterRange, slots: Slots) -> bool:
    # Of an unbounded array, DXC asks only for the first register.
    last = slots.first if slots.length >= UNBOUNDED else slots.last
    is_within = slots.length == 0 or (candidate.first <= slots.first and last <= candidate.last)
    return is_within and (candidate.register_class, candidate.space) == (slots.kind, slots.space)


def _is_addressable(resource: Resource) -> bool:
    type = resource.type
    return descriptor_of(type) in _ADDRESSABLE and not has_counter(type) and builtin_name(type) != "TextureBuffer"


def _addition(use: RootSignatureUse, slots: Slots) -> tuple[Fix, ...]:
    text = use.string.text
    end = use.string.editable_at(len(text), len(text))
    same_class = (r for r in use.signature.ranges if (r.register_class, r.space) == (slots.kind, slots.space))
    if not end or not slots.length or any(r.first <= slots.last and slots.first <= r.last for r in same_class):
        return ()
    count = "unbounded" if slots.length >= UNBOUNDED else slots.length
    options = f", numDescriptors = {count}" if count != 1 else ""
    options += f", space = {slots.space}" if slots.space else ""
    clause = f"DescriptorTable({_RANGE_NAMES[slots.kind]}({slots.kind}{slots.first}{options}))"
    separator = "" if text.rstrip(" ")[-1:] in ("", ",") else ", "
    return (Fix(f"Add `{clause}`", (Edit(end, separator + clause),)),)
