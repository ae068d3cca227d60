"""An editor for tests: pytest-lsp's client, driving the real server over stdio."""

import asyncio
import sys
from textwrap import dedent

import pytest
from lsprotocol import types
from pytest_lsp import ClientServerConfig

SERVER = [sys.executable, "-m", "shadels", "serve"]
_PATIENCE_SECONDS = 60


class Editor:
    def __init__(self, client, root):
        self.client = client
        self.root = root
        self._versions = {}

    def uri(self, name):
        return name if name.startswith("untitled:") else (self.root / name).as_uri()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")

    async def start(self, settings=None, capabilities=None, folders=None):
        """`settings` maps sections to values; `folders` are names under the root, and `[]` means no workspace."""
        for section, value in (settings or {}).items():
            self.client.set_configuration(value, section=section)
        capabilities = capabilities or types.ClientCapabilities()
        capabilities.workspace = capabilities.workspace or types.WorkspaceClientCapabilities()
        capabilities.workspace.configuration = True
        roots = [types.WorkspaceFolder(self.uri(name), name) for name in (["."] if folders is None else folders)]
        params = types.InitializeParams(capabilities=capabilities, workspace_folders=roots)
        return (await self.client.initialize_session(params)).capabilities

    def open(self, name, text, language=None):
        language = language or ("slang" if ".slang" in name else "hlsl")
        self._versions[name] = 1
        item = types.TextDocumentItem(self.uri(name), language, 1, dedent(text) if text.startswith("\n") else text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def replace(self, name, start, end, text):
        """`start` and `end` are (line, column)."""
        self._versions[name] += 1
        change = types.TextDocumentContentChangePartial(types.Range(types.Position(*start), types.Position(*end)), text)
        document = types.VersionedTextDocumentIdentifier(self._versions[name], self.uri(name))
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, name):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def document(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def at(self, name, line, column):
        """Keyword arguments for any request about a position."""
        return {"text_document": self.document(name), "position": types.Position(line, column)}

    async def diagnostics(self, name, holds=lambda found: True):
        """Wait until those last published for the file satisfy `holds`."""
        uri, published = self.uri(name), self.client.diagnostics
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while uri not in published or not holds(list(published[uri])):
                    await asyncio.sleep(0.005)
        except TimeoutError:
            pytest.fail(f"the diagnostics of {name} stayed {published.get(uri)}")
        return list(published[uri])

    async def codes(self, name, *expected):
        return await self.diagnostics(name, lambda found: [each.code for each in found] == list(expected))


@pytest.fixture
async def editor(tmp_path):
    """Call `await editor.start()` first."""
    client = await ClientServerConfig(server_command=SERVER).start()
    yield Editor(client, tmp_path.resolve())
    await client.shutdown_session()
    if client.capabilities is None:
        client.exit(None)
    await client.stop()
