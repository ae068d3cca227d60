"""Document symbols, workspace symbols and the call hierarchy."""

from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.capabilities import capability
lazy from shadels.ide.document.symbols import document_symbols, heading_of
lazy from shadels.ide.navigation.call_hierarchy import callable_at, incoming_calls, outgoing_calls
lazy from shadels.ide.navigation.workspace_symbols import workspace_symbols

if TYPE_CHECKING:
    from shadels.ide.document.symbols import Heading
    from shadels.lsp.documents import Documents
    from shadels.lsp.server import ShaderServer
    from shadels.semantics.names.scopes import Symbol
    from shadels.semantics.program import Program

# The kinds that LSP calls something else.
_KINDS = {
    "ENUM_CASE": types.SymbolKind.EnumMember,
    "TYPE_ALIAS": types.SymbolKind.Class,
    "TYPE_PARAMETER": types.SymbolKind.TypeParameter,
    "EXTENSION": types.SymbolKind.Object,
    "BUFFER": types.SymbolKind.Struct,
    "PARAMETER": types.SymbolKind.Variable,
    "ATTRIBUTE": types.SymbolKind.Key,
    "MACRO": types.SymbolKind.Constant,
}


def register(server: ShaderServer) -> None:
    documents = server.documents

    @server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
    def outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | list[types.SymbolInformation]:
        headings = document_symbols(server.program_of(params.text_document.uri))
        if capability(server.client_capabilities, "text_document.document_symbol.hierarchical_document_symbol_support"):
            return [_nested(documents, heading) for heading in headings]
        return list(_flat(documents, headings, None))

    @server.feature(types.WORKSPACE_SYMBOL)
    def search(params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
        return [
            types.SymbolInformation(
                documents.location(heading.name_span),
                heading.name,
                _kind(heading),
                tags=_tags(heading),
                container_name=container or None,
            )
            for heading, container in workspace_symbols(server.project, params.query)
        ]

    def function_of(item: types.CallHierarchyItem) -> tuple[Program, Symbol | None]:
        program, offset = server.program_at(SimpleNamespace(text_document=item, position=item.selection_range.start))
        return program, callable_at(program, offset)

    @server.feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY)
    def prepare(params: types.CallHierarchyPrepareParams) -> list[types.CallHierarchyItem] | None:
        function = callable_at(*server.program_at(params))
        return [_item(documents, heading_of(function))] if function else None

    @server.feature(types.CALL_HIERARCHY_INCOMING_CALLS)
    def incoming(params: types.CallHierarchyIncomingCallsParams) -> list[types.CallHierarchyIncomingCall]:
        program, function = function_of(params.item)
        return [
            types.CallHierarchyIncomingCall(_item(documents, caller), list(map(documents.range, places)))
            for caller, places in (incoming_calls(program, function) if function else ())
        ]

    @server.feature(types.CALL_HIERARCHY_OUTGOING_CALLS)
    def outgoing(params: types.CallHierarchyOutgoingCallsParams) -> list[types.CallHierarchyOutgoingCall]:
        _, function = function_of(params.item)
        return [
            types.CallHierarchyOutgoingCall(_item(documents, callee), list(map(documents.range, places)))
            for callee, places in (outgoing_calls(function) if function else ())
        ]


def _kind(heading: Heading) -> types.SymbolKind:
    return _KINDS.get(heading.kind.name) or types.SymbolKind[heading.kind.name.title()]


def _tags(heading: Heading) -> list[types.SymbolTag] | None:
    return [types.SymbolTag.Deprecated] if heading.is_deprecated else None


def _nested(documents: Documents, heading: Heading) -> types.DocumentSymbol:
    return types.DocumentSymbol(
        name=heading.name,
        kind=_kind(heading),
        range=documents.range(heading.span),
        selection_range=documents.range(heading.name_span),
        detail=heading.detail or None,
        tags=_tags(heading),
        children=[_nested(documents, child) for child in heading.children] or None,
    )


def _flat(
    documents: Documents, headings: Iterable[Heading], container: str | None
) -> Iterator[types.SymbolInformation]:
    for heading in headings:
        location = documents.location(heading.span)
        yield types.SymbolInformation(
            location, heading.name, _kind(heading), tags=_tags(heading), container_name=container
        )
        yield from _flat(documents, heading.children, heading.name)


def _item(documents: Documents, heading: Heading) -> types.CallHierarchyItem:
    return types.CallHierarchyItem(
        name=heading.name,
        kind=_kind(heading),
        uri=documents.uri(heading.span.source),
        range=documents.range(heading.span),
        selection_range=documents.range(heading.name_span),
        detail=heading.detail or None,
        tags=_tags(heading),
    )
