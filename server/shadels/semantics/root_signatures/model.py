"""What a root signature binds, and everything that DXC refuses in one."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from shadels.semantics.names.spelling import near_misses
from shadels.semantics.root_signatures.syntax import Clause, Fault, Lexeme, Repair, Setting, parse
from shadels.semantics.root_signatures.words import (
    DESCRIPTOR_TABLE,
    ROOT_CONSTANTS,
    ROOT_FLAGS,
    SIGNATURE,
    STATIC_SAMPLER,
    UINT_MAX,
    VISIBLE_TO_ALL,
    ClauseKind,
    Number,
    Option,
    spelled,
    visibility_of,
)

_WHOLE = re.compile(r"\+?[0-9]{1,20}")
_REAL = re.compile(r"([-+]?[0-9]*\.?[0-9]*(?:[eE][-+]?[0-9]+)?)[fF]?")
_REGISTER_NUMBER = re.compile(r"[0-9]{1,20}")
type _Part = Lexeme | Setting | Clause


class RegisterRange(NamedTuple):
    register_class: str
    space: int
    first: int
    last: int
    visibility: str
    # A root descriptor is a bare address, which only raw and structured buffers can be.
    in_table: bool
    clause: Clause

    def visible_to(self, stage: str) -> bool:
        return self.visibility in (VISIBLE_TO_ALL, visibility_of(stage))

    def overlaps(self, other: RegisterRange) -> bool:
        return (
            (self.register_class, self.space) == (other.register_class, other.space)
            and self.first <= other.last
            and other.first <= self.last
            and (self.visibility == other.visibility or VISIBLE_TO_ALL in (self.visibility, other.visibility))
        )


class Parameter(NamedTuple):
    """A root parameter or a static sampler."""

    kind: ClauseKind
    clause: Clause
    dwords: int


class RootSignature(NamedTuple):
    parameters: list[Parameter]
    ranges: list[RegisterRange]
    flags: dict[str, Lexeme]
    faults: list[Fault]

    @property
    def dwords(self) -> int:
        return sum(parameter.dwords for parameter in self.parameters)


@lru_cache(maxsize=64)
def root_signature(text: str, local: bool = False) -> RootSignature:
    """With faults, the rest describes only the clauses that could be read."""
    result = RootSignature([], [], {}, [])
    clauses = parse(text)
    if isinstance(clauses, Fault):
        result.faults.append(clauses)
    else:
        _Reader(result, local).read(clauses)
        result.faults.sort(key=lambda fault: fault.start)
    return result


class _Arguments(NamedTuple):
    """The arguments of one clause, understood. Words are spelled as usual, and flags are a dictionary's keys."""

    clause: Clause
    kind: ClauseKind
    register: list[int]
    settings: dict[str, Setting]
    numbers: dict[str, float]
    words: dict[str, dict[str, Lexeme]]
    children: list[_Arguments]

    def whole(self, name: str, default: int = 0) -> int:
        return int(self.numbers.get(name, default))

    def word(self, name: str, default: str = "") -> str:
        return next(iter(self.words.get(name, ())), default)

    @property
    def descriptors(self) -> int:
        return UINT_MAX if self.word("numDescriptors") else self.whole("numDescriptors", 1)


class _Reader:
    def __init__(self, result: RootSignature, local: bool) -> None:
        self.result = result
        self.local = local

    def fault(self, at: _Part, message: str, repairs: Iterable[Repair] = (), other: _Part | None = None) -> None:
        self.result.faults.append(Fault(at.start, at.end, message, tuple(repairs), other))

    def read(self, clauses: list[Clause]) -> None:
        first_flags = None
        for clause in clauses:
            arguments = self.understood(clause, SIGNATURE)
            if arguments is None:
                continue
            if arguments.kind is not ROOT_FLAGS:
                self.add_parameter(arguments)
            elif first_flags:
                self.fault(clause, "`RootFlags` is given twice: join the flags with `|`", other=first_flags)
            else:
                first_flags = clause
                self.result.flags.update(arguments.words[ROOT_FLAGS.name])
        if not self.local and (flag := self.result.flags.get("LOCAL_ROOT_SIGNATURE")):
            self.fault(flag, "`LOCAL_ROOT_SIGNATURE` is only allowed in a `LocalRootSignature` subobject")

    # Words

    def understood(self, clause: Clause, parent: ClauseKind) -> _Arguments | None:
        """None if any word in the clause is at fault, so that one mistake gives one finding."""
        kind = parent.child(clause.name.text)
        if kind is None:
            self.misplaced_clause(clause.name, parent)
            return None
        faults_before = len(self.result.faults)
        arguments = _Arguments(clause, kind, [], {}, {}, {}, [])
        for argument in clause.arguments:
            if isinstance(argument, Setting):
                self.read_setting(argument, arguments)
            elif child := self.understood(argument, kind):
                arguments.children.append(child)
        if len(self.result.faults) == faults_before and (lack := _lacking(arguments)):
            self.fault(clause, f"`{kind.name}` needs {lack}")
        return arguments if len(self.result.faults) == faults_before else None

    def misplaced_clause(self, name: Lexeme, parent: ClauseKind) -> None:
        if parent is SIGNATURE and DESCRIPTOR_TABLE.child(name.text):
            message = f"`{name.text}` belongs inside a `DescriptorTable`; outside one, use `StaticSampler`"
            self.fault(name, message, _replacements(name, [STATIC_SAMPLER.name]))
        elif parent is not SIGNATURE and (SIGNATURE.child(name.text) or not parent.children):
            self.fault(name, f"`{name.text}(...)` cannot stand inside `{parent.name}`: is a `)` missing before it?")
        else:
            self.unknown(name, "parameter" if parent is SIGNATURE else "range", [kind.name for kind in parent.children])

    def unknown(self, word: Lexeme, what: str, known: list[str]) -> None:
        similar = _similar(word.text, known)
        listed = ", ".join(f"`{name}`" for name in known[:10]) + (", ..." if len(known) > 10 else "")
        cure = f"did you mean `{similar[0]}`?" if similar else f"expected {listed}"
        self.fault(word, f"`{word.text}` is no valid {what}: {cure}", _replacements(word, similar))

    def read_setting(self, setting: Setting, arguments: _Arguments) -> None:
        kind, name = arguments.kind, setting.name
        option = kind.option(name.text) if name else kind.bare
        key = option.name if option else "register"
        if name and option is None:
            self.misplaced_option(name, kind)
        elif option is None and setting.values[0].type != "REGISTER":
            self.misplaced_value(setting.values[0], kind)
        elif earlier := arguments.settings.get(key):
            cure = "join the flags with `|`" if kind.bare else f"`{kind.name}` takes only one"
            self.fault(setting, f"`{key}` is given twice: {cure}", other=earlier)
        elif len(setting.values) > 1 and not (option and option.number is Number.FLAGS):
            self.fault(setting.values[1], f"`{key}` takes one value; `|` is only for flags")
        else:
            arguments.settings[key] = setting
            if option:
                self.read_values(setting.values, option, arguments)
            else:
                self.read_register(setting.values[0], arguments)

    def misplaced_option(self, name: Lexeme, kind: ClauseKind) -> None:
        as_range = DESCRIPTOR_TABLE.child(kind.name)
        if as_range and as_range is not kind and as_range.option(name.text):
            self.fault(name, f"`{name.text}` is only allowed on a range inside a `DescriptorTable`")
        elif as_range is kind and DESCRIPTOR_TABLE.option(name.text):
            self.fault(name, f"`{name.text}` belongs to the whole `DescriptorTable`: move it after this range's `)`")
        elif kind.options:
            self.unknown(name, f"option of `{kind.name}`", [option.name for option in kind.options])
        else:
            self.fault(name, f"`{kind.name}` takes only flags, joined with `|`")

    def misplaced_value(self, value: Lexeme, kind: ClauseKind) -> None:
        owner = next((option for option in kind.options if spelled(value.text, option.words)), None)
        if owner:
            repair = Repair(f"Add `{owner.name} =`", value.start, value.start, f"{owner.name} = ")
            self.fault(value, f"write `{owner.name} = {value.text}`", [repair])
        elif kind.option(value.text):
            self.fault(value, f"`{value.text}` needs `=` and a value")
        elif kind.register and re.fullmatch(r"[BTUS][0-9]+", value.text):
            self.fault(value, "a register is written in lower case here", _replacements(value, [value.text.lower()]))
        else:
            wanted = f"a register such as `{kind.register}0`" if kind.register else "a range such as `SRV(t0)`"
            self.fault(value, f"expected {wanted} or `option = value`, not `{value.text}`")

    def read_register(self, register: Lexeme, arguments: _Arguments) -> None:
        kind = arguments.kind
        # As in DXC, whatever follows the digits is ignored.
        digits = _REGISTER_NUMBER.findall(register.text)[0]
        if kind.register is None:
            self.fault(register, f"`{kind.name}` holds ranges such as `SRV(t0)`, not registers")
        elif register.text[0] != kind.register:
            message = f"`{kind.name}` takes a `{kind.register}` register, not `{register.text}`"
            self.fault(register, message, _replacements(register, [kind.register + digits]))
        elif int(digits) > UINT_MAX:
            self.fault(register, "a register's number must fit in 32 bits")
        else:
            arguments.register.append(int(digits))

    def read_values(self, values: list[Lexeme], option: Option, arguments: _Arguments) -> None:
        words = arguments.words[option.name] = {}
        for value in values:
            if word := spelled(value.text, option.words):
                words[word] = value
            elif option.number is Number.FLAGS and value.type == "NUMBER":
                if len(values) > 1 or _number(value, Number.WHOLE) != 0:
                    self.fault(value, "flags are written by name; the only number allowed is a lone `0`")
            elif option.words and (value.type == "WORD" or option.number in (Number.NONE, Number.FLAGS)):
                self.unknown(value, f"value for `{option.name}`", list(option.words))
            elif (number := _number(value, option.number)) is None:
                wanted = "a number" if option.number is Number.REAL else "a whole decimal number, 0 or more"
                self.fault(value, f"`{option.name}` needs {wanted}, not `{value.text}`")
            elif not option.limits[0] <= number <= option.limits[1]:
                self.fault(value, f"`{option.name}` must be from {option.limits[0]:.10g} to {option.limits[1]:.10g}")
            else:
                arguments.numbers[option.name] = number

    # Meaning

    def add_parameter(self, arguments: _Arguments) -> None:
        kind = arguments.kind
        visibility = arguments.word("visibility", VISIBLE_TO_ALL)
        if kind is DESCRIPTOR_TABLE:
            self.check_table(arguments.children)
            for child in arguments.children:
                self.add_range(child, visibility, in_table=True)
        else:
            self.add_range(arguments, visibility, in_table=False)
        if kind is STATIC_SAMPLER and arguments.word("filter").startswith("FILTER_COMPARISON_"):
            none = arguments.words.get("comparisonFunc", {}).get("COMPARISON_NONE")
            if none:
                self.fault(none, "a comparison filter needs a `comparisonFunc` other than `COMPARISON_NONE`")
        costs = {
            DESCRIPTOR_TABLE.name: 1,
            STATIC_SAMPLER.name: 0,
            ROOT_CONSTANTS.name: arguments.whole("num32BitConstants"),
        }
        self.result.parameters.append(Parameter(kind, arguments.clause, costs.get(kind.name, 2)))

    def check_table(self, ranges: list[_Arguments]) -> None:
        next_slot = 0
        for previous, current in zip([None, *ranges], ranges, strict=False):
            if previous and (previous.kind.register == "s") != (current.kind.register == "s"):
                message = "samplers cannot share a `DescriptorTable` with other ranges: give them a table of their own"
                self.fault(current.clause, message, other=previous.clause)
                return
            offset = current.whole("offset", UINT_MAX)
            slot = next_slot if offset == UINT_MAX else offset
            unbounded = current.descriptors == UINT_MAX
            next_slot = UINT_MAX + 1 if unbounded else slot + current.descriptors
            if previous and slot > UINT_MAX:
                message = "nothing can be appended after an unbounded range: put that range last, or give an `offset`"
                self.fault(current.clause, message, other=previous.clause)
                return
            if not unbounded and max(slot, current.register[0]) + current.descriptors - 1 > UINT_MAX:
                self.fault(current.clause, "the end of this range does not fit in 32 bits")

    def add_range(self, arguments: _Arguments, visibility: str, in_table: bool) -> None:
        self.check_flags(arguments)
        first, count = arguments.register[0], arguments.descriptors
        last = UINT_MAX if count == UINT_MAX else first + count - 1
        register_class = arguments.kind.register or ""
        new = RegisterRange(
            register_class, arguments.whole("space"), first, last, visibility, in_table, arguments.clause
        )
        if old := next(filter(new.overlaps, self.result.ranges), None):
            message = (
                f"`{register_class}{max(first, old.first)}` in space {new.space} is already bound by an earlier "
                f"`{old.clause.name.text}`: use another register, space or visibility"
            )
            self.fault(arguments.clause, message, other=old.clause)
        self.result.ranges.append(new)

    def check_flags(self, arguments: _Arguments) -> None:
        flags = arguments.words.get("flags", {})
        data = [lexeme for flag, lexeme in flags.items() if flag.startswith("DATA_")]
        if data and arguments.kind.register == "s":
            self.fault(data[0], f"samplers point to no data, so `{data[0].text}` is not allowed")
        elif len(data) > 1:
            self.fault(data[1], "only one `DATA_` flag is allowed", other=data[0])
        elif "DATA_STATIC" in flags and "DESCRIPTORS_VOLATILE" in flags:
            weaker = "DATA_STATIC_WHILE_SET_AT_EXECUTE"
            message = f"`DATA_STATIC` cannot be combined with `DESCRIPTORS_VOLATILE`: use `{weaker}`"
            self.fault(data[0], message, _replacements(data[0], [weaker]))


def _lacking(arguments: _Arguments) -> str | None:
    kind = arguments.kind
    if kind.register and not arguments.register:
        return f"a register, such as `{kind.register}0`"
    if not arguments.clause.arguments or (kind.children and not arguments.children):
        return "a flag or `0`" if kind.bare else "a range, such as `SRV(t0)`"
    required = (option.name for option in kind.options if option.default is None)
    return next((f"`{name}`" for name in required if name not in arguments.settings), None)


def _number(value: Lexeme, kind: Number) -> float | None:
    if kind is Number.WHOLE:
        return int(value.text) if _WHOLE.fullmatch(value.text) else None
    match = _REAL.fullmatch(value.text) if value.type == "NUMBER" else None
    return float(match[1]) if match else None


def _similar(written: str, known: list[str]) -> list[str]:
    """Also finds the keyword in a name copied from the C++ API, such as D3D12_SHADER_VISIBILITY_PIXEL, or cut short."""
    by_case = {name.upper(): name for name in known}
    word = written.upper()
    related = [name for name in by_case if word.endswith(f"_{name}") or name.endswith(f"_{word}")]
    return [by_case[name] for name in (related or near_misses(word, by_case))[:3]]


def _replacements(word: Lexeme, texts: list[str]) -> Iterator[Repair]:
    return (Repair(f"Change to `{text}`", word.start, word.end, text) for text in texts)
