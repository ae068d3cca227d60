"""Mistakes in the text of a root signature."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shadels.checks.bindings.severities import on_evident_target
from shadels.checks.registry import check_file
from shadels.semantics.program import Program
from shadels.semantics.root_signatures.text import JoinedString
from shadels.semantics.root_signatures.uses import root_signature_uses
from shadels.syntax.findings import Edit, Finding, Fix, Related, Severity

if TYPE_CHECKING:
    from shadels.semantics.root_signatures.syntax import Fault

CODE = "root-signature"
# What Direct3D lets a root signature cost, in 32-bit values. DXC does not check it.
_DWORD_BUDGET = 64


@check_file()
def root_signature(program: Program) -> Iterator[Finding]:
    """The root signature is malformed, binds a register twice, or leaves out a resource that the shader uses."""
    for use in root_signature_uses(program):
        if not use.is_compiled:
            continue
        string, signature = use.string, use.signature
        severity = on_evident_target(program.options)
        yield from (_finding(fault, string, severity) for fault in signature.faults)
        if use.is_subobject and not string.text:
            yield Finding(string.span, severity, CODE, "a root signature subobject cannot be an empty string")
        if signature.dwords > _DWORD_BUDGET and not (signature.faults or use.is_local):
            message = (
                f"this root signature costs {signature.dwords} DWORDs, but Direct3D allows {_DWORD_BUDGET}: "
                "move constants into a `CBV`, or descriptors into a `DescriptorTable`"
            )
            yield Finding(string.span, Severity.WARNING, CODE, message)


def _finding(fault: Fault, string: JoinedString, severity: Severity) -> Finding:
    span, written = string.used_at(fault.start, fault.end), string.written_at(fault.start, fault.end)
    related = [Related(written, "written here")] if written and written != span else []
    if other := fault.other:
        earlier = string.written_at(other.start, other.end) or string.used_at(other.start, other.end)
        related.append(Related(earlier, "the earlier one"))
    editable = ((repair, string.editable_at(repair.start, repair.end)) for repair in fault.repairs)
    fixes = (Fix(repair.title, (Edit(place, repair.text),)) for repair, place in editable if place)
    return Finding(span, severity, CODE, fault.message, tuple(related), tuple(fixes))
