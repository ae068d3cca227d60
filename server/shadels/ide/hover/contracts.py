"""What a hover says of a function's contract: which implementation runs, and its lowered signature."""

from collections.abc import Iterator

from shadels.ide.docs.signature_text import fact_text, signature_line
from shadels.ide.markup import code, code_block, prose
from shadels.semantics.abi import abis_for
from shadels.semantics.conformance.links import implementation_in, requirements_met_by
from shadels.semantics.conformance.supplies import has_default, is_in_interface
from shadels.semantics.contracts.call_sites import is_indirect
from shadels.semantics.contracts.lowering import lowered
from shadels.semantics.contracts.signature import Role, Signature, lambda_signature, signature_of
from shadels.semantics.describe import qualified_name
from shadels.semantics.occurrences import Occurrence
from shadels.semantics.types import Reference
from shadels.syntax import nodes


def contract_sections(found: Occurrence) -> list[str]:
    if not found.references or found.references[0].symbol.is_builtin:
        return []
    return [*map(prose, _implementation(found)), *_lowered_signatures(found)]


def _implementation(found: Occurrence) -> Iterator[str]:
    reference = found.references[0]
    symbol, receiver = reference.symbol, reference.receiver
    if found.scope.is_hlsl or symbol.is_local or symbol.owner is None:
        return
    if not is_in_interface(symbol):
        for requirement in requirements_met_by(symbol):
            verb = "Replaces the default" if has_default(requirement) else "Implements"
            yield f"{verb} `{qualified_name(requirement)}`."
    elif receiver is None or found.is_declaration:
        yield from ["A default: types need not write it, and replace it with `override`."] * has_default(symbol)
    elif is_indirect(reference):
        fallback = ", or the default if that has none" if has_default(symbol) else ""
        yield f"Uses the implementation of whichever type `{receiver}` stands for{fallback}."
    elif used := implementation_in(receiver, symbol, found.scope):
        is_default = used.symbol is symbol
        what = f"the default implementation in `{symbol.owner.name}`" if is_default else f"`{qualified_name(used)}`"
        yield f"`{receiver}` uses {what}."


def _signature(found: Occurrence, reference: Reference) -> Signature | None:
    symbol = reference.symbol
    if isinstance(symbol.decl, nodes.CallableDecl):
        signature = signature_of(reference)
        return signature.indirect() if not found.is_declaration and is_indirect(reference) else signature
    value = getattr(symbol.decl, "initializer", None)
    return lambda_signature(value, symbol.header_scope) if isinstance(value, nodes.Lambda) else None


def _lowered_signatures(found: Occurrence) -> Iterator[str]:
    reference, program = found.references[0], found.scope.program
    signature = _signature(found, reference)
    if signature is None:
        return
    targets: dict[Signature, list[str]] = {}
    for abi in abis_for(program.options):
        targets.setdefault(lowered(signature, abi, program), []).append(abi.name)
    parameters = [parameter for each in targets for parameter in each.parameters]
    # With only plain inputs it would say no more than the declaration.
    if all(parameter.role is Role.WRITTEN and not parameter.facts for parameter in parameters):
        return
    lines = (f"{', '.join(names)}: {signature_line(reference.symbol.name, each)}" for each, names in targets.items())
    yield "**Lowered**\n" + code_block("\n".join(lines), "text")
    holders: dict[str, dict[str, None]] = {}
    told: set[tuple[str, str]] = set()
    for parameter in parameters:
        for fact in parameter.facts:
            if (parameter.name, fact.name) not in told:
                told.add((parameter.name, fact.name))
                holders.setdefault(fact_text(fact), {})[code(parameter.name)] = None
    yield "\n".join(f"- {', '.join(names)}: {prose(text)}" for text, names in holders.items())
    if signature.context and not found.is_declaration and is_indirect(reference):
        yield prose("The call is indirect, so nothing is promised of `this`.")
