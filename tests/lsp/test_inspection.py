async def test_inspect_answers_with_the_tables_of_the_unsaved_buffer(editor):
    await editor.start()
    editor.open("main.slang", '[shader("compute")] [numthreads(8)] void main() {}')
    answer = await editor.client.protocol.send_request_async(
        "shadels/inspect", {"textDocument": {"uri": editor.uri("main.slang")}}
    )
    assert answer.text.startswith("Entry points\n")
    assert "[numthreads(8, 1, 1)]" in answer.text
