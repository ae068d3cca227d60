"""Offsets chosen with `packoffset` or `[[vk::offset]]` that overlap, or where the field cannot start."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from shadels.checks.bindings.overlap import CODE
from shadels.checks.registry import check_node
from shadels.semantics.abi import ROW, Storage, direct3d, may_target_vulkan, vulkan
from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.global_declarations import attribute_words
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import NamedType, ScalarType, Type, VectorType, element_of
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related, Severity
lazy from shadels.semantics.layout.offsets import layout_of

if TYPE_CHECKING:
    from shadels.semantics.layout.offsets import Field


@check_node(nodes.BufferDecl)
def packoffsets(decl: nodes.BufferDecl, scope: Scope) -> Iterator[Finding]:
    """slangc takes any offsets, so for Slang all these are warnings."""
    if not decl.members.mentioning("packoffset"):
        return
    buffer, program, is_dxc = scope.symbol(decl), scope.program, scope.is_hlsl
    abi = vulkan(program.options) if program.options.spirv else direct3d(program.options)
    layout = layout_of(program, NamedType(buffer, {}), abi.packings[Storage.CONSTANT])
    fields = layout.fields if layout else ()
    placed = [field for field in fields if field.placement and field.placement.is_packoffset]
    loose = next((field.symbol.name for field in fields if not field.placement), None)
    if is_dxc and placed and loose:
        message = f"only some fields of `{buffer.name}` have a `packoffset`: give one to `{loose}` too, or to none"
        yield Finding(buffer.span, Severity.WARNING, "attribute-missing", message)
    needs_order = is_dxc and program.options.spirv
    for index, field in enumerate(placed):
        if misfit := _misfit(field):
            severity = Severity.ERROR if is_dxc and _is_refused_by_dxc(field) else Severity.WARNING
            yield Finding(field.symbol.span, severity, CODE, misfit)
        elif other := _overlapped(field, placed[:index]):
            # For DXIL, DXC leaves padding out of the comparison, and misses two fields at one offset.
            low, high = sorted((field, other), key=lambda each: each.offset)
            is_seen = is_dxc and not loose and low.offset < high.offset < low.offset + low.layout.data_size
            yield _overlap(field, other, Severity.ERROR if is_seen or needs_order else Severity.WARNING)
        elif needs_order and index and field.offset < placed[index - 1].offset:
            message = f"for SPIR-V, `{field.symbol.name}` must be declared before the fields at higher offsets"
            yield Finding(field.symbol.span, Severity.ERROR, CODE, message)


@check_node(nodes.StructDecl, nodes.BufferDecl)
def vulkan_offsets(decl: nodes.ContainerDecl, scope: Scope) -> Iterator[Finding]:
    symbol, program = scope.symbol(decl), scope.program
    if not may_target_vulkan(program.options) or not _has_vulkan_offsets(symbol):
        return
    # The tightest rules, which a flag can always select: what is wrong under them is wrong under all.
    type = NamedType(symbol, {}) if isinstance(decl, nodes.BufferDecl) else symbol_type(symbol)
    layout = layout_of(program, type, vulkan(program.options).packings[Storage.NATURAL])
    fields = layout.fields if layout else ()
    for index, field in enumerate(fields):
        placement = field.placement if field.placement and not field.placement.is_packoffset else None
        other = _overlapped(field, fields[:index])
        if placement and field.offset % field.layout.alignment:
            message = f"the offset of a `{field.type}` must be a multiple of {field.layout.alignment}"
            yield Finding(placement.node.span, Severity.WARNING, "attribute-argument", message)
        elif other and (placement or other.placement) and not (field.placement and field.placement.is_packoffset):
            yield _overlap(field, other, Severity.WARNING)


def _has_vulkan_offsets(container: Symbol) -> bool:
    scope = container.member_scope
    if not scope.members.mentioning("["):
        return False
    hinted = (
        decl
        for word in attribute_words(scope.program, ("VkStructOffsetAttribute",))
        for decl in scope.members.mentioning(word)
    )
    return any(find_attribute(decl, scope, "VkStructOffsetAttribute") for decl in hinted)


def _is_whole_rows(type: Type) -> bool:
    return not isinstance(type, (ScalarType, VectorType))


def _misfit(field: Field) -> str | None:
    name, start = f"`{field.symbol.name}`", field.offset % ROW
    if start and _is_whole_rows(field.type):
        return f"{name} is a `{field.type}`, which must start a register: remove the component from its `packoffset`"
    if start and start + field.layout.size > ROW:
        return f"{name} needs {field.layout.size} bytes, but only {ROW - start} are left in `c{field.offset // ROW}`"
    if start % 8 and getattr(element_of(field.type), "bits", 0) == 64:
        return f"{name} is a `{field.type}`, which must start at `x` or `z`"
    return None


def _is_refused_by_dxc(field: Field) -> bool:
    """It counts components, whatever their size."""
    count = field.type.count if isinstance(field.type, VectorType) else 1
    return _is_whole_rows(field.type) or (isinstance(count, int) and field.offset % ROW // 4 + count > 4)


def _overlapped(field: Field, earlier: Sequence[Field]) -> Field | None:
    return next((other for other in earlier if other.offset < field.end and field.offset < other.end), None)


def _overlap(field: Field, other: Field, severity: Severity) -> Finding:
    message = (
        f"`{field.symbol.name}` at bytes {field.offset} to {field.end - 1} overlaps "
        f"`{other.symbol.name}` at {other.offset} to {other.end - 1}: move one of them"
    )
    related = Related(other.symbol.span, f"`{other.symbol.name}` is declared here")
    return Finding(field.symbol.span, severity, CODE, message, (related,))
