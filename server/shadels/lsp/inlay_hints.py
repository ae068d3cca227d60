"""Inlay hints."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.feature_settings import chosen
lazy from shadels.ide.document.inlay_hints import Wanted, inlay_hints

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

# For each field of `Wanted`, the settings that decide it.
_SETTINGS = {
    "parameter_names": ("shadels.inlayHints.parameterNames", "slang.inlayHints.parameterNames"),
    "deduced_types": ("shadels.inlayHints.deducedTypes", "slang.inlayHints.deducedTypes"),
    "out_arguments": ("shadels.inlayHints.outArguments",),
    "field_offsets": ("shadels.inlayHints.fieldOffsets",),
}
_KINDS = {"parameter": types.InlayHintKind.Parameter, "type": types.InlayHintKind.Type}


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
    def hints(params: types.InlayHintParams) -> list[types.InlayHint]:
        program = server.program_of(params.text_document.uri)
        wanted = Wanted(**chosen(server, _SETTINGS, bool))
        return [
            types.InlayHint(
                position=server.documents.position(program.source, hint.position),
                label=hint.label,
                kind=_KINDS.get(hint.kind),
                tooltip=hint.tooltip,
                padding_left=hint.kind == "offset" or None,
                padding_right=hint.kind == "parameter" or None,
            )
            for hint in inlay_hints(program, server.documents.span(program.source, params.range), wanted)
        ]
