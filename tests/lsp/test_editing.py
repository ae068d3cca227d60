from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

MARKDOWN = [types.MarkupKind.Markdown]
SHADER = "/// A *bold* claim.\nfloat scale(float größe, int by) { return by; }\n[]\nvoid main() { scale(1, 2); }\n"


def rich_client():
    item = types.ClientCompletionItemOptions(
        snippet_support=True,
        documentation_format=MARKDOWN,
        resolve_support=types.ClientCompletionItemResolveOptions(["documentation"]),
    )
    parameters = types.ClientSignatureParameterInformationOptions(label_offset_support=True)
    signatures = types.ClientSignatureInformationOptions(MARKDOWN, parameters)
    return types.ClientCapabilities(
        text_document=types.TextDocumentClientCapabilities(
            completion=types.CompletionClientCapabilities(completion_item=item),
            hover=types.HoverClientCapabilities(content_format=MARKDOWN),
            signature_help=types.SignatureHelpClientCapabilities(signature_information=signatures),
        )
    )


async def numthreads_item(editor):
    editor.open("a.slang", SHADER)
    editor.replace("a.slang", (2, 1), (2, 1), "num")
    found = await editor.client.text_document_completion_async(types.CompletionParams(**editor.at("a.slang", 2, 4)))
    return next(item for item in found.items if item.label == "numthreads")


async def test_a_rich_client_gets_snippets_and_docs_on_demand(editor):
    await editor.start(capabilities=rich_client())
    item = await numthreads_item(editor)
    assert item.insert_text_format == types.InsertTextFormat.Snippet
    assert item.text_edit.new_text == "numthreads(${1:8}, ${2:8}, ${3:1})"
    assert item.text_edit.range == types.Range(types.Position(2, 1), types.Position(2, 4))
    assert item.documentation is None
    resolved = await editor.client.completion_item_resolve_async(item)
    assert resolved.documentation.kind == types.MarkupKind.Markdown
    assert "how many threads" in resolved.documentation.value


async def test_a_plain_client_gets_plain_text_at_once(editor):
    await editor.start()
    item = await numthreads_item(editor)
    assert (item.text_edit, item.insert_text_format) == (None, None)
    assert item.documentation.startswith("[numthreads(x: int")


async def test_an_editor_that_can_is_asked_to_list_the_values_next(editor):
    capabilities = rich_client()
    capabilities.experimental = {"commands": ["editor.action.triggerSuggest"]}
    await editor.start(capabilities=capabilities)
    editor.open("a.slang", SHADER)
    found = await editor.client.text_document_completion_async(types.CompletionParams(**editor.at("a.slang", 2, 1)))
    commands = {item.label: item.command and item.command.command for item in found.items}
    assert (commands["shader"], commands["numthreads"]) == ("editor.action.triggerSuggest", None)


async def test_hover_in_the_clients_format(editor):
    hover = types.HoverClientCapabilities(content_format=[types.MarkupKind.PlainText])
    await editor.start(
        capabilities=types.ClientCapabilities(text_document=types.TextDocumentClientCapabilities(hover=hover))
    )
    editor.open("a.slang", SHADER)
    found = await editor.client.text_document_hover_async(types.HoverParams(**editor.at("a.slang", 3, 15)))
    assert found.contents.value == "float scale(float größe, int by)\n\nA *bold* claim."
    assert found.range == types.Range(types.Position(3, 14), types.Position(3, 19))


async def test_signature_help_marks_the_parameter(editor):
    await editor.start(capabilities=rich_client())
    editor.open("a.slang", SHADER)
    params = types.SignatureHelpParams(**editor.at("a.slang", 3, 23))
    found = await editor.client.text_document_signature_help_async(params)
    (signature,) = found.signatures
    start, end = signature.parameters[found.active_parameter].label
    assert signature.label[start:end] == "int by"
    assert signature.documentation.value == "A \\*bold\\* claim."


async def test_a_finding_links_to_its_page(editor):
    await editor.start()
    editor.open("a.slang", "[unroll] void run() {}")
    (found,) = await editor.codes("a.slang", "attribute-target")
    page = Path(to_fs_path(found.code_description.href))
    assert page.read_text(encoding="utf-8").startswith("# attribute-target\n")


async def test_definition_of_a_built_in_attribute_is_its_declaration(editor):
    await editor.start()
    editor.open("a.hlsl", "[numthreads(1, 1, 1)] void main() {}")
    (place,) = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at("a.hlsl", 0, 3)))
    lines = Path(to_fs_path(place.uri)).read_text(encoding="utf-8").splitlines()
    assert lines[place.range.start.line].startswith("attribute_syntax [numthreads(")
