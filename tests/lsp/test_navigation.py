import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.ide.test_formatting import CLANG_FORMAT, needs_clang_format

SHAPES = "interface IShape { float area(int n); }\nstruct Disc : IShape\n{\n    float area(int n) { return n; }\n}\n"
MAIN = "import shapes;\n/*😀*/ float total(Disc disc) { let a = disc.area(1); return a; }\n"
WHOLE = types.Range(types.Position(0, 0), types.Position(9, 0))


@pytest.fixture
async def client(editor):
    editor.write("shapes.slang", SHAPES)
    symbols = types.DocumentSymbolClientCapabilities(hierarchical_document_symbol_support=True)
    capabilities = types.ClientCapabilities(text_document=types.TextDocumentClientCapabilities(document_symbol=symbols))
    settings = {"slang": {"inlayHints": {"deducedTypes": False}}, "shadels": {"format": {"clangFormat": CLANG_FORMAT}}}
    await editor.start(settings, capabilities)
    editor.open("main.slang", MAIN)
    return editor.client


def on(editor, word):
    """The emoji counts twice."""
    return editor.at("main.slang", 1, MAIN.split("\n")[1].index(word) + 1)


def places(locations):
    return [(each.uri.rpartition("/")[2], each.range.start.line, each.range.start.character) for each in locations]


async def test_references_and_their_relatives(editor, client):
    params = types.ReferenceParams(types.ReferenceContext(include_declaration=True), **on(editor, "area"))
    found = await client.text_document_references_async(params)
    assert places(found) == [("main.slang", 1, 45), ("shapes.slang", 0, 25), ("shapes.slang", 3, 10)]
    found = await client.text_document_implementation_async(
        types.ImplementationParams(**editor.at("shapes.slang", 0, 26))
    )
    assert places(found) == [("shapes.slang", 3, 10)]
    found = await client.text_document_type_definition_async(types.TypeDefinitionParams(**on(editor, "disc.")))
    assert places(found) == [("shapes.slang", 1, 7)]
    found = await client.text_document_document_highlight_async(types.DocumentHighlightParams(**on(editor, "a =")))
    assert [each.kind for each in found] == [types.DocumentHighlightKind.Write, types.DocumentHighlightKind.Read]


async def test_call_hierarchy(editor, client):
    params = types.CallHierarchyPrepareParams(**on(editor, "area"))
    [area] = await client.text_document_prepare_call_hierarchy_async(params)
    [incoming] = await client.call_hierarchy_incoming_calls_async(types.CallHierarchyIncomingCallsParams(area))
    [outgoing] = await client.call_hierarchy_outgoing_calls_async(
        types.CallHierarchyOutgoingCallsParams(incoming.from_)
    )
    assert (incoming.from_.name, outgoing.to) == ("total", area)


async def test_rename(editor, client):
    prepared = await client.text_document_prepare_rename_async(types.PrepareRenameParams(**on(editor, "Disc")))
    assert prepared.placeholder == "Disc"
    edit = await client.text_document_rename_async(types.RenameParams(new_name="Ring", **on(editor, "Disc")))
    assert {uri: len(edits) for uri, edits in edit.changes.items()} == {
        editor.uri("main.slang"): 1,
        editor.uri("shapes.slang"): 1,
    }
    with pytest.raises(JsonRpcException, match="`IShape` is already declared at shapes"):
        await client.text_document_rename_async(types.RenameParams(new_name="IShape", **on(editor, "Disc")))


async def test_rename_announces_inactive_branches(editor, client):
    editor.open("b.hlsl", "int g;\n#if X\nint h = g;\n#endif")
    edit = await client.text_document_rename_async(types.RenameParams(new_name="k", **editor.at("b.hlsl", 0, 4)))
    assert len(edit.changes[editor.uri("b.hlsl")]) == 2
    assert "inactive `#if` branches, at b.hlsl:3" in client.messages[-1].message


async def test_symbols_and_structure(editor, client):
    shapes, main = editor.document("shapes.slang"), editor.document("main.slang")
    _, disc = await client.text_document_document_symbol_async(types.DocumentSymbolParams(shapes))
    assert (disc.name, disc.children[0].kind) == ("Disc", types.SymbolKind.Method)
    found = await client.workspace_symbol_async(types.WorkspaceSymbolParams("area"))
    assert [each.container_name for each in found] == ["IShape", "Disc"]
    [fold] = await client.text_document_folding_range_async(types.FoldingRangeParams(shapes))
    assert (fold.start_line, fold.end_line) == (1, 3)
    params = types.SelectionRangeParams(main, [on(editor, "area")["position"]])
    [selection] = await client.text_document_selection_range_async(params)
    assert (selection.range.start.character, selection.parent.range.start.character) == (45, 40)
    [link] = await client.text_document_document_link_async(types.DocumentLinkParams(main))
    assert link.target == shapes.uri


async def test_semantic_tokens(editor, client):
    main = editor.document("main.slang")
    first = await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(main))
    assert list(first.data[:3]) == [1, 13, 5]
    ranged = await client.text_document_semantic_tokens_range_async(types.SemanticTokensRangeParams(main, WHOLE))
    assert ranged.data == first.data
    editor.replace("main.slang", (1, 50), (1, 51), "total(disc)")
    params = types.SemanticTokensDeltaParams(main, first.result_id)
    [change] = (await client.text_document_semantic_tokens_full_delta_async(params)).edits
    patched = [*first.data[: change.start], *change.data, *first.data[change.start + change.delete_count :]]
    assert patched == list(
        (await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(main))).data
    )
    assert len(change.data) == 15


async def test_inlay_hints_obey_slangds_settings(editor, client):
    hints = await client.text_document_inlay_hint_async(types.InlayHintParams(editor.document("main.slang"), WHOLE))
    assert [(hint.label, hint.position.character) for hint in hints] == [("n:", 50)]


@needs_clang_format
async def test_formatting(editor, client):
    editor.open("b.hlsl", "int  a;\nint  b;\n")
    document, options = editor.document("b.hlsl"), types.FormattingOptions(tab_size=4, insert_spaces=True)
    assert len(await client.text_document_formatting_async(types.DocumentFormattingParams(document, options))) == 2
    second = types.Range(types.Position(1, 0), types.Position(2, 0))
    params = types.DocumentRangeFormattingParams(document, second, options)
    [edit] = await client.text_document_range_formatting_async(params)
    assert (edit.range.start.line, edit.new_text) == (1, " ")
