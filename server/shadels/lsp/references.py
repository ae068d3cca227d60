"""References, highlights, implementations and type definitions."""

from typing import TYPE_CHECKING

from lsprotocol import types

lazy from shadels.ide.mentions.subjects import subject_at
lazy from shadels.ide.navigation.highlights import highlights
lazy from shadels.ide.navigation.implementations import implementations
lazy from shadels.ide.navigation.references import references
lazy from shadels.ide.navigation.type_definition import type_definition

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    documents = server.documents

    @server.feature(types.TEXT_DOCUMENT_REFERENCES)
    def find_references(params: types.ReferenceParams) -> list[types.Location]:
        spans = references(*server.program_at(params), with_declarations=params.context.include_declaration)
        return list(map(documents.location, spans))

    @server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
    def highlight(params: types.DocumentHighlightParams) -> list[types.DocumentHighlight]:
        return [
            types.DocumentHighlight(documents.range(span), types.DocumentHighlightKind[access.name.title()])
            for span, access in highlights(*server.program_at(params))
        ]

    @server.feature(types.TEXT_DOCUMENT_IMPLEMENTATION)
    def go_to_implementation(params: types.ImplementationParams) -> list[types.Location]:
        program, offset = server.program_at(params)
        subject = subject_at(program, offset)
        spans = implementations(program, subject.symbol) if subject and subject.symbol else []
        return list(map(documents.location, spans))

    @server.feature(types.TEXT_DOCUMENT_TYPE_DEFINITION)
    def go_to_type(params: types.TypeDefinitionParams) -> list[types.Location]:
        return list(map(documents.location, type_definition(*server.program_at(params))))
