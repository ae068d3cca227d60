"""Where each field of a type lies in memory, under one set of packing rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.abi import CONSTANT_BUFFER, ROW, Packing, Storage, direct3d
from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.bindings.resource_types import register_class
from shadels.semantics.constants import integer
from shadels.semantics.inference.declared import reference_type
from shadels.semantics.inference.expressions import type_named
from shadels.semantics.layout.matrices import is_row_major
from shadels.semantics.names.members import fields
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.types import (
    INT,
    ArrayType,
    MatrixType,
    NamedType,
    PtrType,
    ScalarType,
    Type,
    VectorType,
    element_of,
)
from shadels.syntax import nodes
from shadels.syntax.options import Dialect

_DEEPEST = 32
_CONSTANT_REGISTER = re.compile(r"[cC]([0-9]{1,9})")
COMPONENTS = {name: index % 4 for index, name in enumerate("xyzwrgba")}
# Built-in types whose declarations do not show what they hold.
_OPAQUE_SIZES = {"BufferPointer": 8}


class Layout(NamedTuple):
    size: int
    alignment: int
    fields: tuple[Field, ...] = ()
    # For an array, and for a matrix, which is an array of vectors.
    element: Layout | None = None
    length: int = 0
    stride: int = 0

    @property
    def data_size(self) -> int:
        """The bytes that are not padding."""
        if self.element:
            return self.element.data_size * self.length
        return sum(field.layout.data_size for field in self.fields) if self.fields else self.size


class Placement(NamedTuple):
    """An offset that the author chose, with `packoffset` or `[[vk::offset]]`."""

    offset: int
    node: nodes.Semantic | nodes.Attribute

    @property
    def is_packoffset(self) -> bool:
        return isinstance(self.node, nodes.Semantic)


class Field(NamedTuple):
    symbol: Symbol
    type: Type
    offset: int
    layout: Layout
    placement: Placement | None = None

    @property
    def end(self) -> int:
        return self.offset + self.layout.size


_NOTHING = Layout(0, 1)


@per_program
def layout_of(program: Program, type: Type, packing: Packing) -> Layout | None:
    """None if any part of it has no known size. A `cbuffer` is laid out through the type that its symbol names."""
    return _Packer(program, packing).layout(type, None, 0)


def size_of(program: Program, type: Type) -> int | None:
    """What `sizeof` gives."""
    layout = layout_of(program, type, direct3d(program.options).packings[Storage.NATURAL])
    return layout.size if layout else None


def round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def first_fit(offset: int, type: Type, layout: Layout, packing: Packing) -> int:
    """The first place from `offset` on where a field may start."""
    if not packing.avoids_straddling or layout.element or layout.fields:
        return round_up(offset, layout.alignment)
    component = layout.size // type.count if isinstance(type, VectorType) and isinstance(type.count, int) else 0
    offset = round_up(offset, component if 0 < component <= 4 else layout.alignment)
    return round_up(offset, ROW) if offset % ROW + layout.size > ROW else offset


def packoffset_of(variable: Symbol) -> Placement | None:
    """The last one wins."""
    for semantic in reversed(getattr(variable.decl, "semantics", ())):
        if semantic.name.text == "packoffset" and semantic.arguments:
            register, component = semantic.arguments[0], "x"
            if isinstance(register, nodes.Member) and register.base:
                component, register = register.name.text, register.base
            number = _CONSTANT_REGISTER.fullmatch(register.last.text)
            if number and component in COMPONENTS:
                return Placement(int(number[1]) * ROW + COMPONENTS[component] * 4, semantic)
    return None


class _Packer:
    def __init__(self, program: Program, packing: Packing) -> None:
        self.packing = packing
        self.is_dxc = program.options.dialect is Dialect.HLSL
        self.widens_16_bits = self.is_dxc and not program.options.enable_16bit_types
        self.structs: dict[Type, Layout | None] = {}

    def layout(self, type: Type, variable: Symbol | None, depth: int) -> Layout | None:
        match type:
            case ScalarType(kind="bool"):
                return Layout(self.packing.bool_size, self.packing.bool_size)
            case ScalarType(bits=bits) if bits:
                size = 4 if bits == 16 and self.widens_16_bits else bits // 8
                return Layout(size, size)
            case PtrType():
                return Layout(8, 8)
            case VectorType(element=element, count=int(count)):
                return self.vector(element, count)
            case MatrixType(element=element, rows=int(rows), columns=int(columns)):
                return self.matrix(element, rows, columns, variable)
            case ArrayType(element=element, count=count) if count is None or isinstance(count, int):
                return self.array(self.layout(element, variable, depth), count or 0)
            case NamedType() if depth < _DEEPEST:
                if type not in self.structs:
                    # A struct that holds itself finds this entry, and so has no layout.
                    self.structs[type] = None
                    self.structs[type] = self.named(type, depth + 1)
                return self.structs[type]
        return None

    def vector(self, element: Type, count: int) -> Layout | None:
        component = self.layout(element, None, 0) if isinstance(element, ScalarType) else None
        if component is None or count < 1:
            return None
        size = component.size * count
        return Layout(size, 1 << (size - 1).bit_length() if self.packing.aligns_vectors else component.alignment)

    def matrix(self, element: Type, rows: int, columns: int, variable: Symbol | None) -> Layout | None:
        count, width = (rows, columns) if variable and is_row_major(variable) else (columns, rows)
        is_vector = self.is_dxc and (count == 1 or (width == 1 and self.packing.vulkan))
        # Inside a struct, DXC starts a row for several columns even if the matrix is stored as one vector.
        if self.packing == CONSTANT_BUFFER and columns > 1 and variable and not _is_in_buffer(variable):
            is_vector = False
        layout = self.vector(element, count * width) if is_vector else self.array(self.vector(element, width), count)
        component = self.vector(element, 1)
        # In a constant buffer, DXC leaves room for the last vector as if its 16-bit components had 32.
        if layout and component and component.size == 2 and self.is_dxc and self.packing == CONSTANT_BUFFER:
            return layout._replace(size=layout.size + 2 * width)
        return layout

    def array(self, element: Layout | None, count: int) -> Layout | None:
        if element is None or count < 0:
            return None
        if element.size == 0:
            return _NOTHING
        alignment = max(element.alignment, ROW if self.packing.starts_rows else 1)
        stride = round_up(element.size, alignment)
        size = stride * count if self.packing.pads_tails or not count else stride * (count - 1) + element.size
        return Layout(size, alignment, (), element, count, stride)

    def named(self, type: NamedType, depth: int) -> Layout | None:
        symbol, decl = type.symbol, type.symbol.decl
        if isinstance(decl, nodes.EnumDecl):
            return self.layout(type_named(decl.bases[0], symbol.header_scope) if decl.bases else INT, None, depth)
        if symbol.is_builtin:
            size = _OPAQUE_SIZES.get(symbol.name)
            return Layout(size, size) if size else _NOTHING if register_class(type) else None
        is_struct = isinstance(decl, (nodes.StructDecl, nodes.ClassDecl)) and decl.defined
        return self.struct(type, depth) if is_struct or isinstance(decl, nodes.BufferDecl) else None

    def struct(self, type: NamedType, depth: int) -> Layout | None:
        loose = []
        for reference in fields(type):
            field_type = reference_type(reference)
            layout = self.layout(field_type, reference.symbol, depth)
            if layout is None:
                return None
            if layout is not _NOTHING:
                loose.append(Field(reference.symbol, field_type, 0, layout, self.placement(reference.symbol)))
        if not loose:
            return _NOTHING
        placed = tuple(self.placed(loose))
        alignment = max(ROW if self.packing.starts_rows else 1, *(field.layout.alignment for field in placed))
        end = max(field.end for field in placed)
        return Layout(round_up(end, alignment) if self.packing.pads_tails else end, alignment, placed)

    def placement(self, variable: Symbol) -> Placement | None:
        if self.packing.vulkan and variable.decl.attributes:
            use = find_attribute(variable.decl, variable.scope, "VkStructOffsetAttribute")
            if use and isinstance(offset := use.value("offset"), int) and offset >= 0:
                return Placement(offset, use.node)
        return packoffset_of(variable) if _is_in_buffer(variable) else None

    def placed(self, loose: list[Field]) -> Iterator[Field]:
        # For Direct3D, fields without a `packoffset` go after all those that have one.
        fixed = [] if self.packing.vulkan else [f.placement.offset + f.layout.size for f in loose if f.placement]
        end = max(fixed, default=0)
        alignment = ROW if self.packing.starts_rows else 1
        previous: Field | None = None
        free_bits = 0
        for field in loose:
            width = _bit_width(field.symbol)
            if previous and width and width <= free_bits and field.layout == previous.layout:
                free_bits -= width
                yield field._replace(offset=previous.offset)
                continue
            if previous and previous.symbol.owner is not field.symbol.owner and self.packing.pads_tails:
                end = round_up(end, alignment)
            if previous and self.changes_precision(previous.type, field.type):
                end = round_up(end, ROW)
            fit = first_fit(end, field.type, field.layout, self.packing)
            previous = field._replace(offset=field.placement.offset if field.placement else fit)
            end = max(end, previous.end) if fixed else previous.end
            alignment = max(alignment, field.layout.alignment)
            free_bits = field.layout.size * 8 - width if width else 0
            yield previous

    def changes_precision(self, before: Type, after: Type) -> bool:
        """In DXC's constant buffers, the `min16` types never share a row with others."""
        applies = self.widens_16_bits and self.packing == CONSTANT_BUFFER
        return applies and _is_minimum_precision(before) != _is_minimum_precision(after)


def _is_in_buffer(variable: Symbol) -> bool:
    return variable.owner is not None and isinstance(variable.owner.decl, nodes.BufferDecl)


def _is_minimum_precision(type: Type) -> bool:
    scalar = element_of(type)
    return isinstance(scalar, ScalarType) and scalar.name.startswith("min")


def _bit_width(variable: Symbol) -> int:
    decl = variable.decl
    width = decl.bit_width if isinstance(decl, nodes.VarDecl) else None
    return (width and integer(width, variable.header_scope)) or 0
