"""A shader's parameters, and the registers and bindings that they ask for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shadels.semantics.attributes.uses import AttributeUse, attributes_of
from shadels.semantics.bindings.resource_types import (
    UNBOUNDED,
    binding_count,
    is_parameter_block,
    is_plain_data,
    register_class,
    register_count,
)
from shadels.semantics.constants import integer
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.global_declarations import attribute_words, globals_mentioning
from shadels.semantics.names.scopes import MemberScope, Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.types import NamedType, Type
from shadels.syntax import nodes

# The kinds of slot beside the register classes `b`, `t`, `u` and `s`.
BINDING = "binding"
SET = "set"
SPACE = "space"
CONSTANT_ID = "constant id"
INPUT_ATTACHMENT = "input attachment"

_REGISTER = re.compile(r"([A-Za-z])([0-9]{1,10})")
_SPACE = re.compile(r"space([0-9]{1,10})", re.IGNORECASE)
_PLACING_ATTRIBUTES = (
    *("GLSLBindingAttribute", "CounterBindingAttribute", "VkConstantIdAttribute", "InputAttachmentIndexAttribute"),
    *("PushConstantAttribute", "ShaderRecordAttribute"),
)


class Slots(NamedTuple):
    """Consecutive registers, bindings or ids."""

    kind: str
    # The register space or the descriptor set.
    space: int
    first: int
    length: int
    # The literal that says `first`, unless a macro or a constant does. A node, since a span would not follow edits.
    number: nodes.Expr | None = None

    @property
    def last(self) -> int:
        return min(self.first + self.length, UNBOUNDED) - 1

    @property
    def is_register(self) -> bool:
        return len(self.kind) == 1

    def overlaps(self, other: Slots) -> bool:
        same_kind = (self.kind, self.space) == (other.kind, other.space)
        return same_kind and self.first <= other.last and other.first <= self.last

    def __str__(self) -> str:
        prefix = self.kind if self.is_register else ""
        end = "" if self.length <= 1 else " and up" if self.last == UNBOUNDED - 1 else f" to {prefix}{self.last}"
        where = f", {'space' if self.is_register else 'set '}{self.space}" if self.space else ""
        return f"{prefix or self.kind + ' '}{self.first}{end}{where}"


class Register(NamedTuple):
    """One `register(...)`, as written."""

    semantic: nodes.Semantic
    # Empty in `register(space1)`.
    letter: str
    number: int
    space: int
    number_node: nodes.Expr | None


class Resource(NamedTuple):
    """A global that the application supplies: a resource, a `cbuffer`, loose constants or a struct of these."""

    symbol: Symbol
    type: Type
    written: list[Register]
    # False if a `register` is for some profiles only, or holds an unknown macro.
    understood: bool
    registers: list[Slots]
    vulkan: list[Slots]
    push_constant: AttributeUse | None
    shader_record: AttributeUse | None

    @property
    def name(self) -> str:
        return self.symbol.name

    @property
    def space(self) -> int:
        return next((register.space for register in self.written), 0)

    @property
    def is_placed(self) -> bool:
        return bool(self.written or self.vulkan or self.push_constant or self.shader_record)

    @property
    def is_loose_constant(self) -> bool:
        """It lives in the constant buffer that the compiler makes for such globals, which DXC calls `$Globals`."""
        return is_plain_data(self.type)


def resources(program: Program) -> list[Resource]:
    """All of them, imported ones first. It reads every global declaration: for checks, use `placed_resources`."""
    symbols = (symbol for file in reversed(program.files()) for symbol in globals_mentioning(file, None))
    return list(filter(None, map(resource_of, symbols)))


@per_program
def placed_resources(program: Program) -> list[Resource]:
    """Those that ask for a slot, imported ones first. Empty if none in the program's own files does."""

    def placed_in(file: MemberScope) -> list[Resource]:
        found = map(resource_of, globals_mentioning(file, ["register", *attribute_words(program, _PLACING_ATTRIBUTES)]))
        return [each for each in found if each and each.is_placed]

    own = placed_in(program.scope)
    imported = [file for file in reversed(program.files()) if file is not program.scope] if own else []
    return [resource for file in imported for resource in placed_in(file)] + own


def uniform_parameters(function: Symbol) -> list[Resource]:
    """In Slang, those of an entry point are bound like globals."""
    return [_read(parameter) for parameter in function.parameters if parameter.decl.has_modifier("uniform")]


def resource_of(symbol: Symbol) -> Resource | None:
    if Resource not in symbol.memo:
        symbol.memo[Resource] = _read(symbol) if is_shader_parameter(symbol) else None
    resource: Resource | None = symbol.memo[Resource]
    return resource


def is_shader_parameter(symbol: Symbol) -> bool:
    decl, owner = symbol.decl, symbol.owner
    if symbol.is_builtin or symbol.is_local or not isinstance(decl, (nodes.VarDecl, nodes.BufferDecl)):
        return False
    if decl.has_modifier("static") or decl.has_modifier("groupshared"):
        return False
    if owner and isinstance(owner.decl, nodes.BufferDecl):
        return symbol.scope.is_hlsl and register_class(symbol_type(symbol)) is not None
    return owner is None or isinstance(owner.decl, nodes.NamespaceDecl)


def slots_of(use: AttributeUse, parameter: str, kind: str, space: int, length: int) -> list[Slots]:
    """What an attribute asks for with one of its arguments: nothing, unless that has a usable value."""
    first, argument = use.value(parameter), use.argument(parameter)
    number = argument if isinstance(argument, nodes.Literal) and not argument.first.spelling else None
    return [Slots(kind, space, first, length, number)] if isinstance(first, int) and first >= 0 else []


def _read(symbol: Symbol) -> Resource:
    decl = symbol.decl
    assert isinstance(decl, (nodes.VarDecl, nodes.BufferDecl))
    type = NamedType(symbol, {}) if isinstance(decl, nodes.BufferDecl) else symbol_type(symbol)
    read = [_register(semantic, symbol) for semantic in decl.semantics if semantic.name.text == "register"]
    written = [register for register in read if register]
    registers = [
        Slots(register.letter, register.space, register.number, count, register.number_node)
        for register in written
        if register.letter and (count := register_count(type, register.letter))
    ]
    if is_parameter_block(type):
        registers = [_block_slots(register) for register in written]
    push_constant, shader_record = _obeyed(symbol, "PushConstantAttribute"), _obeyed(symbol, "ShaderRecordAttribute")
    vulkan = list(_vulkan_slots(symbol, type, written[0].space if written else 0, push_constant is not None))
    return Resource(symbol, type, written, len(read) == len(written), registers, vulkan, push_constant, shader_record)


def _block_slots(register: Register) -> Slots:
    """A `ParameterBlock` asks for a whole space, or for the register of its constant buffer."""
    if register.letter:
        return Slots(register.letter, register.space, register.number, 1, register.number_node)
    return Slots(SPACE, 0, register.space, 1)


def _register(semantic: nodes.Semantic, symbol: Symbol) -> Register | None:
    register = Register(semantic, "", 0, 0, None)
    for argument in semantic.arguments or ():
        offset: int | None = 0
        if isinstance(argument, nodes.Index) and argument.arguments:
            offset, argument = integer(argument.arguments[0], symbol.header_scope), argument.base
        word = argument.first.text if isinstance(argument, nodes.Name) else ""
        if space := _SPACE.fullmatch(word):
            register = register._replace(space=int(space[1]))
        elif (slot := _REGISTER.fullmatch(word)) and offset is not None:
            number_node = None if offset or argument.first.spelling else argument
            register = register._replace(letter=slot[1].lower(), number=int(slot[2]) + offset, number_node=number_node)
        else:
            return None
    return register


def _vulkan_slots(symbol: Symbol, type: Type, register_space: int, is_push_constant: bool) -> Iterator[Slots]:
    def slots(attribute_class: str, parameter: str, kind: str, space: int, length: int) -> list[Slots]:
        use = _obeyed(symbol, attribute_class)
        return slots_of(use, parameter, kind, space, length) if use and length else []

    binding = _obeyed(symbol, "GLSLBindingAttribute")
    descriptor_set = binding.value("set") if binding else register_space
    if is_parameter_block(type):
        yield from slots("GLSLBindingAttribute", "set", SET, 0, 1)
    elif isinstance(descriptor_set, int) and not is_push_constant:
        yield from slots("GLSLBindingAttribute", "binding", BINDING, descriptor_set, binding_count(type))
        yield from slots("CounterBindingAttribute", "binding", BINDING, descriptor_set, 1)
    yield from slots("VkConstantIdAttribute", "id", CONSTANT_ID, 0, 1)
    yield from slots("InputAttachmentIndexAttribute", "index", INPUT_ATTACHMENT, 0, 1)


def _obeyed(symbol: Symbol, attribute_class: str) -> AttributeUse | None:
    """Of several, DXC takes the last and Slang the first."""
    uses = [use for use in attributes_of(symbol.decl, symbol.scope) if use.is_a(attribute_class)]
    return uses[-1 if symbol.scope.is_hlsl else 0] if uses else None
