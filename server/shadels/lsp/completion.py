"""Completion, and the docs of its items."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Kind

from shadels.ide.answers import Completions, Item, ItemKind
from shadels.lsp.capabilities import capability
from shadels.lsp.markup import documentation
lazy from shadels.ide.completion.providers import completions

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
# LSP has no way to ask for another list. An editor that has this command lists it under `experimental.commands`.
_SUGGEST_AGAIN = types.Command("Suggest", "editor.action.triggerSuggest")
# For a client that does not say it asks for docs, this many items bring theirs along. Attributes always do.
_MOST_DOCS_SENT = 50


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
        is_word = not found.span.text or found.span.text.isidentifier()
        converted = []
        for rank, item in enumerate(found.items):
            snippet = item.snippet if client.has_snippets else None
            text = snippet or item.text or item.label
            brings_doc = not client.resolves_docs and (rank < _MOST_DOCS_SENT or item.kind is ItemKind.ATTRIBUTE)
            # Editors replace a plain word by themselves, and the edits would be most of a long answer.
            is_plain = is_word and text == item.label and text.isidentifier()
            converted.append(
                types.CompletionItem(
                    label=item.label,
                    kind=_KINDS[item.kind],
                    detail=item.detail or None,
                    documentation=documentation(item.doc(), client.formats) if brings_doc else None,
                    sort_text=f"{rank:04}",
                    insert_text_format=types.InsertTextFormat.Snippet if snippet else None,
                    text_edit=None if is_plain else types.TextEdit(replaced, text),
                    command=_SUGGEST_AGAIN if item.leads_on and client.suggests_again and not is_plain else None,
                )
            )
        return converted

    def _client(self) -> _Client:
        declared = self._server.client_capabilities
        own = capability(declared, "text_document.completion.completion_item")
        commands = declared.experimental.get("commands") if isinstance(declared.experimental, dict) else None
        return _Client(
            has_snippets=bool(capability(own, "snippet_support")),
            resolves_docs="documentation" in (capability(own, "resolve_support.properties") or ()),
            formats=capability(own, "documentation_format"),
            suggests_again=isinstance(commands, list) and _SUGGEST_AGAIN.command in commands,
        )


def register(server: ShaderServer) -> None:
    completer = _Completer(server)
    options = types.CompletionOptions(trigger_characters=_TRIGGERS, resolve_provider=True)

    @server.feature(types.TEXT_DOCUMENT_COMPLETION, options)
    def complete(params: types.CompletionParams) -> types.CompletionList:
        return completer.complete(params)

    @server.feature(types.COMPLETION_ITEM_RESOLVE)
    def resolve(item: types.CompletionItem) -> types.CompletionItem:
        return completer.resolve(item)
