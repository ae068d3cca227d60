"""Completion, and the docs of its items."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Kind

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.lsp.capabilities import capability
from shadels.lsp.markup import documentation

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

_TRIGGERS = ("[", ",", ":", ".", "(", '"', "<", ">", "/", "#")
_KINDS = {
    ItemKind.ATTRIBUTE: Kind.Keyword,
    ItemKind.CLASS: Kind.Class,
    ItemKind.CONSTANT: Kind.Constant,
    ItemKind.ENUM: Kind.Enum,
    ItemKind.ENUM_CASE: Kind.EnumMember,
    ItemKind.FIELD: Kind.Field,
    ItemKind.FILE: Kind.File,
    ItemKind.FOLDER: Kind.Folder,
    ItemKind.FUNCTION: Kind.Function,
    ItemKind.INTERFACE: Kind.Interface,
    ItemKind.KEYWORD: Kind.Keyword,
    ItemKind.MACRO: Kind.Constant,
    ItemKind.METHOD: Kind.Method,
    ItemKind.MODULE: Kind.Module,
    ItemKind.PROPERTY: Kind.Property,
    ItemKind.STRUCT: Kind.Struct,
    ItemKind.TYPE_PARAMETER: Kind.TypeParameter,
    ItemKind.VALUE: Kind.Value,
    ItemKind.VARIABLE: Kind.Variable,
}
# LSP has no way to ask for another list, and other editors would send this command back to us.
_SUGGEST_AGAIN = types.Command("Suggest", "editor.action.triggerSuggest")
_EDITORS_THAT_SUGGEST_AGAIN = ("Visual Studio Code", "VSCodium", "Code - OSS", "Cursor")


class _Client(NamedTuple):
    has_snippets: bool
    resolves_docs: bool
    formats: Sequence[types.MarkupKind] | None
    suggests_again: bool


class _Completer:
    def __init__(self, server: ShaderServer) -> None:
        self._server = server
        self._latest: Sequence[Item] = ()

    def complete(self, params: types.CompletionParams) -> types.CompletionList:
        from shadels.ide.completion import completions

        trigger = params.context.trigger_character if params.context else None
        found = completions(*self._server.program_at(params), trigger)
        self._latest = found.items
        return types.CompletionList(is_incomplete=found.is_incomplete, items=self._converted(found))

    def resolve(self, item: types.CompletionItem) -> types.CompletionItem:
        """Editors only resolve items of the list that they show, which is the latest."""
        own = next((each for each in self._latest if each.label == item.label), None)
        if own:
            item.documentation = documentation(own.doc(), self._client().formats)
        return item

    def _converted(self, found: Completions) -> list[types.CompletionItem]:
        client = self._client()
        replaced = self._server.documents.range(found.span)
        converted = []
        for rank, item in enumerate(found.items):
            snippet = item.snippet if client.has_snippets else None
            doc = "" if client.resolves_docs else item.doc()
            leads_on = item.leads_on and client.suggests_again and snippet == item.snippet
            converted.append(
                types.CompletionItem(
                    label=item.label,
                    kind=_KINDS[item.kind],
                    detail=item.detail or None,
                    documentation=documentation(doc, client.formats),
                    sort_text=f"{rank:04}",
                    insert_text_format=types.InsertTextFormat.Snippet if snippet else None,
                    text_edit=types.TextEdit(replaced, snippet or item.text or item.label),
                    command=_SUGGEST_AGAIN if leads_on else None,
                )
            )
        return converted

    def _client(self) -> _Client:
        own = capability(self._server.client_capabilities, "text_document.completion.completion_item")
        own = own or types.ClientCompletionItemOptions()
        resolves_docs = own.resolve_support is not None and "documentation" in own.resolve_support.properties
        suggests_again = self._server.client_name.startswith(_EDITORS_THAT_SUGGEST_AGAIN)
        return _Client(bool(own.snippet_support), resolves_docs, own.documentation_format, suggests_again)


def register(server: ShaderServer) -> None:
    completer = _Completer(server)
    options = types.CompletionOptions(trigger_characters=_TRIGGERS, resolve_provider=True)

    @server.feature(types.TEXT_DOCUMENT_COMPLETION, options)
    def complete(params: types.CompletionParams) -> types.CompletionList:
        return completer.complete(params)

    @server.feature(types.COMPLETION_ITEM_RESOLVE)
    def resolve(item: types.CompletionItem) -> types.CompletionItem:
        return completer.resolve(item)
