"""Types, as values that compare by structure. `str` gives the text that a user would write."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from shadels.semantics.names.scopes import Symbol


class Type:
    def parts(self) -> tuple[Argument | None, ...]:
        """The types and counts that it is built from, in the order that its constructor takes them."""
        return ()

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"<{self}>"


# A count or a generic argument. A value that is not known is a Type too: UNKNOWN or a ParameterType.
type Argument = Type | int
# From generic parameters to their arguments, and from an interface to the type that `This` stands for.
type Bindings = dict[Symbol, Argument]


class Reference(NamedTuple):
    """A symbol as seen from a use, through the generic arguments on the way to it."""

    symbol: Symbol
    bindings: Bindings
    # The type in which it was looked up, if it is a member.
    receiver: Type | None = None


class UnknownType(Type):
    def __str__(self) -> str:
        return "?"


class ScalarType(Type):
    def __init__(self, name: str, kind: str, bits: int) -> None:
        self.name = name
        # One of void, string, bool, int, uint and float.
        self.kind = kind
        # As named: DXC stores `half` and the `min` types in 32 bits unless 16-bit types are on.
        self.bits = bits

    def __str__(self) -> str:
        return self.name


class VectorType(Type):
    def __init__(self, element: Type, count: Argument) -> None:
        self.element = element
        self.count = count

    def parts(self) -> tuple[Argument, ...]:
        return self.element, self.count

    def __str__(self) -> str:
        short = f"{self.element}{self.count}"
        return short if numeric_type(short) == self else f"vector<{self.element}, {self.count}>"


class MatrixType(Type):
    def __init__(self, element: Type, rows: Argument, columns: Argument) -> None:
        self.element = element
        self.rows = rows
        self.columns = columns

    def parts(self) -> tuple[Argument, ...]:
        return self.element, self.rows, self.columns

    def __str__(self) -> str:
        short = f"{self.element}{self.rows}x{self.columns}"
        return short if numeric_type(short) == self else f"matrix<{self.element}, {self.rows}, {self.columns}>"


class ArrayType(Type):
    def __init__(self, element: Type, count: Argument | None) -> None:
        self.element = element
        self.count = count

    def parts(self) -> tuple[Argument | None, ...]:
        return self.element, self.count

    def __str__(self) -> str:
        element: Type = self
        counts = ""
        while isinstance(element, ArrayType):
            counts += f"[{'' if element.count is None else element.count}]"
            element = element.element
        return f"{element}{counts}"


class PtrType(Type):
    def __init__(self, target: Type) -> None:
        self.target = target

    def parts(self) -> tuple[Argument, ...]:
        return (self.target,)

    def __str__(self) -> str:
        return f"{self.target}*"


class FunctionType(Type):
    def __init__(self, result: Type, *parameters: Type) -> None:
        self.result = result
        self.parameters = parameters

    def parts(self) -> tuple[Argument, ...]:
        return self.result, *self.parameters

    def __str__(self) -> str:
        return f"functype({_listed(self.parameters)}) -> {self.result}"


class TupleType(Type):
    def __init__(self, *items: Type) -> None:
        self.items = items

    def parts(self) -> tuple[Argument, ...]:
        return self.items

    def __str__(self) -> str:
        return f"Tuple<{_listed(self.items)}>"


class ConjunctionType(Type):
    def __init__(self, *interfaces: Type) -> None:
        self.interfaces = interfaces

    def parts(self) -> tuple[Argument, ...]:
        return self.interfaces

    def __str__(self) -> str:
        return " & ".join(map(str, self.interfaces))


class NamedType(Type):
    """A struct, class, enum, interface or cbuffer. The bindings cover the generics around it as well as its own."""

    def __init__(self, symbol: Symbol, bindings: Bindings) -> None:
        self.symbol = symbol
        self.bindings = bindings

    @property
    def name(self) -> str:
        return self.symbol.name

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return tuple(self.bindings.get(parameter, UNKNOWN) for parameter in self.symbol.generics)

    def parts(self) -> tuple[Argument, ...]:
        return tuple(self.bindings.values())

    def __hash__(self) -> int:
        return hash(self.symbol)

    def __str__(self) -> str:
        name = self.name or "(unnamed)"
        shown = list(zip(self.symbol.generics, self.arguments, strict=True))
        while len(shown) > 1 and _is_default(*shown[-1]):
            shown.pop()
        return f"{name}<{_listed(argument for _, argument in shown)}>" if shown else name


class ParameterType(Type):
    """A generic parameter, of a type or of a value, seen from inside its declaration."""

    def __init__(self, symbol: Symbol) -> None:
        self.symbol = symbol

    def __str__(self) -> str:
        return self.symbol.name


class ThisType(Type):
    """`This` inside an interface."""

    def __init__(self, interface: NamedType) -> None:
        self.interface = interface

    def __str__(self) -> str:
        return "This"


class AssociatedType(Type):
    """`T.Element`, while `T` is not yet a concrete type."""

    def __init__(self, base: Type, symbol: Symbol) -> None:
        self.base = base
        self.symbol = symbol

    def __str__(self) -> str:
        return self.symbol.name if isinstance(self.base, ThisType) else f"{self.base}.{self.symbol.name}"


class DerivedType(Type):
    """The built-ins' `__Shaped<E, T>` (T's shape, of E) or `__Element<T>`, while `T` is still generic."""

    def __init__(self, source: Type, element: Type | None = None) -> None:
        self.source = source
        self.element = element

    def parts(self) -> tuple[Argument | None, ...]:
        return self.source, self.element

    def reduced(self) -> Type:
        if is_numeric(self.source):
            return with_element(self.source, self.element) if self.element else element_of(self.source)
        return self if isinstance(self.source, ParameterType) else UNKNOWN

    def __str__(self) -> str:
        return f"{self.element} shaped like {self.source}" if self.element else f"element of {self.source}"


def _is_default(parameter: Symbol, argument: Argument) -> bool:
    default = getattr(parameter.decl, "default", None)
    return default is not None and default.first is default.last and default.first.text == str(argument)


def _listed(arguments: Iterable[Argument]) -> str:
    return ", ".join(map(str, arguments))


UNKNOWN = UnknownType()
SCALARS = {
    name: ScalarType(name, kind, bits)
    for kind, widths in {
        "void": {"void": 0},
        "bool": {"bool": 32},
        "int": {"int8_t": 8, "min12int": 16, "min16int": 16, "int16_t": 16, "int": 32, "int64_t": 64},
        "uint": {"uint8_t": 8, "min16uint": 16, "uint16_t": 16, "uint": 32, "uint64_t": 64},
        "float": {"min10float": 16, "min16float": 16, "half": 16, "float": 32, "double": 64},
    }.items()
    for name, bits in widths.items()
}
_SYNONYMS = {
    "int32_t": "int",
    "uint32_t": "uint",
    "dword": "uint",
    "unsigned": "uint",
    "intptr_t": "int64_t",
    "uintptr_t": "uint64_t",
    "float16_t": "half",
    "float32_t": "float",
    "float64_t": "double",
}
SCALARS |= {synonym: SCALARS[name] for synonym, name in _SYNONYMS.items()}
VOID, BOOL, INT, UINT, FLOAT = (SCALARS[name] for name in ("void", "bool", "int", "uint", "float"))
STRING = ScalarType("string", "string", 0)
_NUMERIC_NAME = re.compile(r"(\w+?)(?:([1-4])(?:x([1-4]))?)?")


@cache
def numeric_type(name: str) -> Type | None:
    """The type that a name such as `float`, `uint16_t2` or `half4x4` stands for."""
    match = _NUMERIC_NAME.fullmatch(name)
    if match is None or match[1] not in SCALARS:
        return None
    scalar = SCALARS[match[1]]
    if match[3]:
        return MatrixType(scalar, int(match[2]), int(match[3]))
    return VectorType(scalar, int(match[2])) if match[2] else scalar


def element_of(type: Type) -> Type:
    """The component type of a vector or matrix; any other type is its own."""
    return type.element if isinstance(type, (VectorType, MatrixType)) else type


def with_element(shape: Type, element: Type) -> Type:
    """A vector or matrix like `shape` but of other components, or just `element` if it is neither."""
    if isinstance(shape, VectorType):
        return VectorType(element, shape.count)
    return MatrixType(element, shape.rows, shape.columns) if isinstance(shape, MatrixType) else element


def is_numeric(type: Type) -> bool:
    return isinstance(type, (ScalarType, VectorType, MatrixType)) and type is not VOID and type is not STRING


def is_known(argument: Argument | None) -> bool:
    """Whether no part of it is unknown."""
    return argument is not UNKNOWN and (not isinstance(argument, Type) or all(map(is_known, argument.parts())))


def as_type(argument: Argument | None) -> Type:
    return argument if isinstance(argument, Type) else UNKNOWN
