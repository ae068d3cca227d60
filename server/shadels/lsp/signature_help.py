"""Signature help."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.ide.answers import Signature
from shadels.lsp.capabilities import capability
from shadels.lsp.markup import documentation
lazy from shadels.ide.signature_help import signature_help

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    options = types.SignatureHelpOptions(trigger_characters=["(", ",", "<"], retrigger_characters=[")", ">"])

    @server.feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, options)
    def help_with_arguments(params: types.SignatureHelpParams) -> types.SignatureHelp | None:
        found = signature_help(*server.program_at(params))
        if found is None:
            return None
        signatures = [_converted(server, signature) for signature in found.overloads]
        return types.SignatureHelp(signatures, found.active, signatures[found.active].active_parameter)


def _converted(server: ShaderServer, signature: Signature) -> types.SignatureInformation:
    client = capability(server.client_capabilities, "text_document.signature_help.signature_information")
    formats = capability(client, "documentation_format")
    takes_offsets = capability(client, "parameter_information.label_offset_support")
    label, width = signature.label, server.documents.column_width
    parameters = [
        types.ParameterInformation(
            (width(label[:start]), width(label[:end])) if takes_offsets else label[start:end],
            documentation(doc, formats),
        )
        for start, end, doc in signature.parameters
    ]
    # Clients take a missing index for the first parameter, and one past the last for none.
    active = len(parameters) if signature.active_parameter is None else signature.active_parameter
    return types.SignatureInformation(label, documentation(signature.doc, formats), parameters, active)
