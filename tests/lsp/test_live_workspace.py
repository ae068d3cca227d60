"""Edits elsewhere and changes on disk reach the open files."""

import asyncio

from lsprotocol import types

USER = "import lib;\n[numthreads(size, size, 1)] void main() {}"
SMALL, LARGE = "static const int size = 8;", "static const int size = 64;"


async def test_an_unsaved_edit_to_a_module_updates_its_importer_until_it_is_closed(editor):
    editor.write("lib.slang", SMALL)
    await editor.start()
    editor.open("main.slang", USER)
    editor.open("lib.slang", SMALL)
    await editor.codes("main.slang")
    editor.replace("lib.slang", (0, 24), (0, 25), "64")
    await editor.codes("main.slang", "attribute-argument")
    editor.close("lib.slang")
    await editor.codes("main.slang")


async def test_an_unsaved_edit_to_an_includer_updates_its_header(editor):
    await editor.start()
    editor.open("main.hlsl", '#define N 8\n#include "x.hlsli"')
    editor.open("x.hlsli", "[numthreads(N, N, 1)] void main() {}")
    await editor.codes("x.hlsli")
    editor.replace("main.hlsl", (0, 10), (0, 11), "64")
    await editor.codes("x.hlsli", "attribute-argument")


async def test_a_file_comes_changes_and_goes_with_no_word_from_the_editor(editor):
    await editor.start()
    editor.open("src/main.slang", USER)

    async def is_missing():
        await editor.diagnostics("src/main.slang", lambda found: found and found[0].code == "unresolved-import")

    await is_missing()
    editor.write("far/away/lib.slang", SMALL)
    await editor.codes("src/main.slang")
    editor.write("far/away/lib.slang", LARGE)
    await editor.codes("src/main.slang", "attribute-argument")
    (editor.root / "far/away/lib.slang").unlink()
    await is_missing()


async def test_a_branch_switch_replaces_a_whole_folder(editor):
    editor.write("work/libs/lib.slang", SMALL)
    editor.write("other/lib.slang", LARGE)
    await editor.start(folders=["work"])
    editor.open("work/main.slang", USER)
    await editor.codes("work/main.slang")
    (editor.root / "work/libs").rename(editor.root / "old")
    (editor.root / "other").rename(editor.root / "work/libs")
    await editor.codes("work/main.slang", "attribute-argument")


async def test_an_editor_that_can_watch_is_asked_to_and_is_believed_at_once(editor):
    registered = asyncio.Queue()
    editor.client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: registered.put_nowait(params))
    watching = types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
    workspace = types.WorkspaceClientCapabilities(did_change_watched_files=watching)
    await editor.start(capabilities=types.ClientCapabilities(workspace=workspace))
    assert (await registered.get()).registrations[0].method == types.WORKSPACE_DID_CHANGE_WATCHED_FILES
    editor.open("main.slang", USER)
    await editor.diagnostics("main.slang")
    editor.write("lib.slang", SMALL)
    event = types.FileEvent(editor.uri("lib.slang"), types.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    assert await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at("main.slang", 1, 13)))


async def test_roots_come_and_go(editor):
    editor.write("engine/shaders/lib.slang", SMALL)
    await editor.start(folders=["game", "engine"])
    editor.open("game/main.slang", "import lib;")
    await editor.codes("game/main.slang")
    engine = [types.WorkspaceFolder(editor.uri("engine"), "engine")]
    for added, removed, codes in [([], engine, ["unresolved-import"]), (engine, [], [])]:
        event = types.WorkspaceFoldersChangeEvent(added, removed)
        editor.client.workspace_did_change_workspace_folders(types.DidChangeWorkspaceFoldersParams(event))
        await editor.codes("game/main.slang", *codes)


async def test_an_untitled_buffer_imports_from_the_workspace(editor):
    editor.write("deep/lib.slang", LARGE)
    await editor.start()
    editor.open("untitled:Untitled-1", USER, "slang")
    await editor.codes("untitled:Untitled-1", "attribute-argument")


async def test_a_lone_file_with_no_workspace(editor):
    editor.write("modules/lib.slang", LARGE)
    await editor.start(folders=[])
    editor.open("main.slang", USER)
    await editor.codes("main.slang", "attribute-argument")


async def test_indexing_shows_progress_and_gets_past_a_loop_of_links(editor):
    editor.write("a/lib.slang", LARGE)
    (editor.root / "a/loop").symlink_to(editor.root)
    await editor.start(capabilities=types.ClientCapabilities(window=types.WindowClientCapabilities(True)))
    editor.open("main.slang", USER)
    await editor.codes("main.slang", "attribute-argument")
    while [each.kind for reports in editor.client.progress_reports.values() for each in reports] != ["begin", "end"]:
        await asyncio.sleep(0.005)
