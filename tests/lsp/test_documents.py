import pytest
from lsprotocol import types


def speaking(encoding):
    return types.ClientCapabilities(general=types.GeneralClientCapabilities(position_encodings=[encoding]))


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 11), ("utf-16", 8), ("utf-32", 7)])
async def test_positions_count_in_the_agreed_encoding(editor, encoding, column):
    assert (await editor.start(capabilities=speaking(encoding))).position_encoding == encoding
    editor.open("a.slang", "/*é😀*/[numthread(1, 1, 1)] void main() {}")
    [finding] = await editor.codes("a.slang", "unknown-attribute")
    assert (finding.range.start.character, finding.range.end.character) == (column, column + 9)
    editor.replace("a.slang", (0, column + 9), (0, column + 9), "s")
    await editor.codes("a.slang")


async def test_only_lf_crlf_and_cr_end_lines(editor):
    await editor.start()
    editor.open("a.hlsl", "// a\x0cb\u2028c\x85d\r\nvoid f() {}\rvoid g() {}\n")
    editor.replace("a.hlsl", (2, 0), (2, 0), "[zz] ")
    [finding] = await editor.codes("a.hlsl", "unknown-attribute")
    assert finding.range.start == types.Position(2, 1)


async def test_a_position_past_the_end_is_clamped(editor):
    await editor.start()
    editor.open("a.hlsl", "void f() {\r\n")
    await editor.codes("a.hlsl", "syntax")
    editor.replace("a.hlsl", (0, 99), (7, 0), "}")
    await editor.codes("a.hlsl")


@pytest.mark.parametrize(("language", "codes"), [("shaderslang", []), ("slang", []), ("hlsl", ["unknown-attribute"])])
async def test_the_language_id_beats_the_extension(editor, language, codes):
    await editor.start()
    editor.open("a.frag", "[ForceInline] void f() {}", language)
    await editor.codes("a.frag", *codes)


async def test_closing_clears_the_diagnostics(editor):
    await editor.start()
    editor.open("a.slang", "[zz] void f() {}")
    await editor.codes("a.slang", "unknown-attribute")
    editor.close("a.slang")
    await editor.codes("a.slang")


async def test_settings_hold_from_the_first_answer(editor):
    editor.write("far/away/sizes.slang", "public static const int kTile = 8;")
    await editor.start({"shadels": {"includeDirs": ["far/away"], "defines": {"WIDE": "1"}, "exact": True}})
    editor.open("a.slang", "import sizes;\n#if WIDE\n[numthreads(kTile, 1, 1)] void main() {}\n#endif\n")
    [place] = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at("a.slang", 2, 13)))
    assert place.uri == editor.uri("far/away/sizes.slang")
    assert await editor.diagnostics("a.slang") == []


async def test_a_quick_fix_edits_the_document(editor):
    await editor.start()
    editor.open("a.slang", "[numthread(1, 1, 1)] void main() {}")
    [finding] = await editor.codes("a.slang", "unknown-attribute")
    params = types.CodeActionParams(editor.document("a.slang"), finding.range, types.CodeActionContext([finding]))
    first, *_ = await editor.client.text_document_code_action_async(params)
    assert list(first.edit.changes[editor.uri("a.slang")]) == [types.TextEdit(finding.range, "numthreads")]


async def test_a_client_that_pulls_gets_nothing_pushed(editor):
    refreshes = []
    editor.client.protocol.fm.features[types.WORKSPACE_DIAGNOSTIC_REFRESH] = refreshes.append
    capabilities = types.ClientCapabilities(
        text_document=types.TextDocumentClientCapabilities(diagnostic=types.DiagnosticClientCapabilities()),
        workspace=types.WorkspaceClientCapabilities(diagnostics=types.DiagnosticWorkspaceClientCapabilities(True)),
    )
    assert (await editor.start(capabilities=capabilities)).diagnostic_provider

    async def pulled():
        params = types.DocumentDiagnosticParams(editor.document("a.hlsl"))
        return [each.code for each in (await editor.client.text_document_diagnostic_async(params)).items]

    editor.open("b.hlsli", "#define HINT [zz]\n")
    editor.open("a.hlsl", '#include "b.hlsli"\nHINT void f() {}')
    assert await pulled() == ["unknown-attribute"]
    refreshes.clear()
    editor.replace("b.hlsli", (0, 13), (0, 17), "")
    assert await pulled() == []
    assert refreshes
    assert not editor.client.diagnostics


@pytest.mark.parametrize("configuration", [None, "[severity]\nlimit = 'off'\n"])
async def test_declaring_an_attribute_starts_a_declaration_file(editor, configuration):
    if configuration:
        editor.write("shadels.toml", configuration)
    edits = types.WorkspaceEditClientCapabilities(True, [types.ResourceOperationKind.Create])
    await editor.start(capabilities=types.ClientCapabilities(types.WorkspaceClientCapabilities(workspace_edit=edits)))
    editor.open("src/a.hlsl", "[Reflected(2)] void f() {}")
    [finding] = await editor.codes("src/a.hlsl", "unknown-attribute")
    params = types.CodeActionParams(editor.document("src/a.hlsl"), finding.range, types.CodeActionContext([finding]))
    actions = await editor.client.text_document_code_action_async(params)
    [action] = [each for each in actions if each.title == "Declare `Reflected` for the project"]
    for step in action.edit.document_changes:
        is_creation = isinstance(step, types.CreateFile)
        path = editor.root / (step.uri if is_creation else step.text_document.uri).rsplit("/", 1)[1]
        assert path.exists() != is_creation
        path.write_text("" if is_creation else step.edits[0].new_text + path.read_text())
    await editor.codes("src/a.hlsl")
