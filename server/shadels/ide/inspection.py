"""A shader's interface as plain data, ready for JSON: entry points, bindings, layouts and lowered signatures."""

from collections.abc import Iterator
from typing import Any

from shadels.ide.docs.signature_text import signature_line
from shadels.semantics.abi import abis_for, may_target_direct3d, may_target_vulkan
from shadels.semantics.attributes.entry_points import EntryPoint, entry_points
from shadels.semantics.attributes.uses import AttributeUse, all_attributes_of
from shadels.semantics.bindings.resource_types import UNBOUNDED
from shadels.semantics.bindings.resources import Resource, Slots, resources, uniform_parameters
from shadels.semantics.contracts.lowering import lowered
from shadels.semantics.contracts.signature import Parameter, Signature, lambda_signature, signature_of
from shadels.semantics.describe import qualified_name, text_of
from shadels.semantics.layout.offsets import Layout
from shadels.semantics.layout.uses import layouts_of
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program
from shadels.semantics.types import Reference, is_known
from shadels.semantics.walk import declarations, walk
from shadels.syntax import nodes
from shadels.syntax.source import Span

type Record = dict[str, Any]
# Structs that each hold two of the last would otherwise list without end.
_DEEPEST_FIELDS = 4


def inspection(program: Program) -> Record:
    entries = entry_points(program)
    functions = [entry.scope.symbol(entry.function) for entry in entries]
    uniforms = (
        [] if program.scope.is_hlsl else [each for function in functions for each in uniform_parameters(function)]
    )
    bound = [*resources(program), *uniforms]
    own = list(declarations(program.scope, program.source))
    structs = [symbol for symbol in own if isinstance(symbol.decl, (nodes.StructDecl, nodes.ClassDecl))]
    return {
        "path": program.source.path,
        "language": program.options.dialect.value,
        "entryPoints": [_entry_point(entry) for entry in entries],
        "bindings": [_binding(resource, program) for resource in bound],
        "layouts": [*_layouts([resource.symbol for resource in bound], structs)],
        "signatures": [record for symbol in own for record in _signatures(symbol)],
    }


def _place(span: Span) -> Record:
    return {"path": span.source.path, "line": span.source.line_column(span.start)[0] + 1}


def _entry_point(entry: EntryPoint) -> Record:
    uses = all_attributes_of(entry.function, entry.scope)
    attributes = [{"name": use.node.name, "arguments": _arguments(use)} for use in uses if use.node.name]
    span = entry.scope.symbol(entry.function).span
    return {"name": entry.name, "stage": entry.stage, "attributes": attributes, **_place(span)}


def _arguments(use: AttributeUse) -> list[Record]:
    """With the defaults filled in. An unknown attribute has no parameters, so its arguments stay as written."""
    if use.declaration is None:
        return [{"name": None, "value": None, "text": text_of(argument)} for argument in use.arguments]
    given = ((each.name, use.argument(each.name) or each.default) for each in use.declaration.parameters)
    return [
        {"name": name, "value": use.value(name), "text": text_of(expr)}
        for name, expr in given
        if expr and (use.argument(name) or use.value(name) is not None)
    ]


def _binding(resource: Resource, program: Program) -> Record:
    decl = resource.symbol.decl
    written = getattr(decl, "type", None)
    type = text_of(written) if written and not is_known(resource.type) else str(resource.type)
    return {
        "name": qualified_name(resource.symbol),
        "type": decl.keyword.text if isinstance(decl, nodes.BufferDecl) else type,
        "direct3d": [*map(_slots, resource.registers if may_target_direct3d(program.options) else ())],
        "vulkan": [*map(_slots, resource.vulkan if may_target_vulkan(program.options) else ())],
        "pushConstant": resource.push_constant is not None,
        **_place(resource.symbol.span),
    }


def _slots(slots: Slots) -> Record:
    count = None if slots.last == UNBOUNDED - 1 else slots.length
    return {"kind": slots.kind, "space": slots.space, "first": slots.first, "count": count, "text": str(slots)}


def _layouts(buffers: list[Symbol], structs: list[Symbol]) -> Iterator[Record]:
    """Those of the buffers, then those of the file's structs that no buffer has shown already."""
    shown = set()
    for symbol in (*buffers, *structs):
        for packing, type, layout in layouts_of(symbol):
            if symbol in buffers or (packing, type) not in shown:
                shown.add((packing, type))
                names = {"name": qualified_name(symbol), "type": str(type), "rules": packing.name}
                yield {**names, **_extent(layout, 0, _DEEPEST_FIELDS)}


def _extent(layout: Layout, start: int, depth: int) -> Record:
    record: Record = {"size": layout.size, "alignment": layout.alignment}
    if layout.element:
        record |= {"length": layout.length, "stride": layout.stride}
    holder = layout
    while holder.element:
        holder = holder.element
    fields = sorted(holder.fields, key=lambda field: field.offset) if depth else []
    ends = [*(field.offset for field in fields[1:]), holder.size]
    record["fields"] = [
        {"name": field.symbol.name, "type": str(field.type), "offset": start + field.offset}
        | {"padding": max(0, end - field.end)}
        | _extent(field.layout, start + field.offset, depth - 1)
        for field, end in zip(fields, ends, strict=False)
    ]
    return record


def _signatures(symbol: Symbol) -> Iterator[Record]:
    decl = symbol.decl
    if not isinstance(decl, nodes.CallableDecl):
        return
    is_accessor = isinstance(decl, nodes.AccessorDecl) and symbol.owner
    name = f"{qualified_name(symbol.owner)}.{symbol.name}" if is_accessor and symbol.owner else qualified_name(symbol)
    found = [(name, symbol.span, signature_of(Reference(symbol, {})))]
    if decl.body and "=>" in decl.span.text:
        inside = walk(decl, symbol.scope)
        found += [(f"{name}.lambda", n.span, lambda_signature(n, s)) for n, s in inside if isinstance(n, nodes.Lambda)]
    program = symbol.scope.program
    for name, span, signature in found:
        for abi in abis_for(program.options):
            yield {
                "name": name,
                "target": abi.name,
                **_signature(name, lowered(signature, abi, program)),
                **_place(span),
            }


def _signature(name: str, signature: Signature) -> Record:
    parameters = [*map(_parameter, signature.parameters)]
    return {"text": signature_line(name, signature), "result": str(signature.result), "parameters": parameters}


def _parameter(parameter: Parameter) -> Record:
    return {
        "name": parameter.name,
        "role": parameter.role.value,
        "type": str(parameter.type) if is_known(parameter.type) else None,
        "direction": parameter.direction.value,
        "passing": str(parameter.passing),
        "facts": [fact._asdict() | {"sites": list(fact.sites)} for fact in parameter.facts],
    }
