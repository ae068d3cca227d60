"""Lowered signatures and their facts as lines of text."""

from shadels.semantics.contracts.lowering import Passing
from shadels.semantics.contracts.signature import Direction, Fact, Parameter, Role, Signature

_POINTERS: dict[str, str] = {Passing.ADDRESS: "*", Passing.DEPENDS: "*?"}


def signature_line(name: str, signature: Signature) -> str:
    """Such as `void grow(Box* this, sret Box* result, out float* size)`, where `*` means by address."""
    passed = (each for each in signature.parameters if each.passing != Passing.SPECIALIZED)
    return f"{signature.result} {name}({', '.join(map(_parameter, passed))})"


def fact_text(fact: Fact) -> str:
    sites = f" at the {' and the '.join(fact.sites)}" if fact.sites else ""
    return f"`{fact.name}`, as {fact.reason} ({f'emitted{sites}' if fact.emitted else 'language rule'})"


def _parameter(parameter: Parameter) -> str:
    mode = (
        "sret" if parameter.role is Role.RESULT else "" if parameter.direction is Direction.IN else parameter.direction
    )
    type = "captures" if parameter.role is Role.CAPTURES else parameter.type
    return f"{mode} {type}{_POINTERS.get(parameter.passing, '')} {parameter.name}".strip()
