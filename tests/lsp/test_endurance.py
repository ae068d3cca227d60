"""The server under an editor's worst habits.

Set SHADERS to a folder to type out 20 of its files as well, asking for every feature at each key. That takes long.
"""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.client import SHADELS, Client
from benchmarks.requests import requests_at

SAMPLES = Path(__file__).parent.parent / "samples"
SERVER = [*SHADELS, "serve"]
REFUSED = -32803


def real_files():
    found = sorted(Path(os.environ["SHADERS"]).rglob("*")) if "SHADERS" in os.environ else []
    shaders = [path for path in found if path.suffix in (".slang", ".hlsl") and 600 < path.stat().st_size < 4000]
    return random.Random(0).sample(shaders, min(20, len(shaders)))


@pytest.fixture
def connect(tmp_path):
    """Starts servers, and fails the test if one of them logs a fault."""
    clients = []
    with (tmp_path / "log").open("w+") as log:
        yield lambda root=tmp_path: clients.append(Client(SERVER, root, log=log)) or clients[-1]
        for client in clients:
            client.close()
        log.seek(0)
        assert "Traceback" not in log.read()


@pytest.mark.parametrize(
    ("path", "requests_per_key"),
    [(SAMPLES / "lighting.slang", 1), (SAMPLES / "blur.hlsl", 1), *((path, None) for path in real_files())],
    ids=lambda value: getattr(value, "name", ""),
)
def test_typing_a_file_out(connect, path, requests_per_key):
    text, chance = path.read_text(encoding="utf-8-sig", errors="replace"), random.Random(0)
    root = Path(os.environ["SHADERS"]) if path.parent != SAMPLES else SAMPLES
    client = connect(root)
    uri = client.open(path, "")
    line = column = 0
    for character in text:
        client.replace(uri, line, column, column, character)
        line, column = (line + 1, 0) if character == "\n" else (line, column + len(character.encode("utf-16-le")) // 2)
        requests = sorted(requests_at(uri, line, column).items())
        for method, params in chance.sample(requests, requests_per_key or len(requests)):
            reply = client.reply_to(method, params)
            assert reply.get("error", {}).get("code", REFUSED) == REFUSED, (method, line, column, reply)
    fresh = connect(root)
    assert client.wait_checked(uri) == fresh.wait_checked(fresh.open(path, text))


def test_a_burst_of_edits_is_not_checked_one_by_one(connect, tmp_path):
    client, published = connect(), []
    uri = client.open(tmp_path / "a.slang", "void f()\n{\n\n}\n")
    for number in range(1000):
        client.replace(uri, 2, 0, 99, f"[zz{number}] for (;;) {{}}")
    client.wait_diagnostics(uri, lambda found: published.append(found) or any("zz999" in d["message"] for d in found))
    assert len(published) < 500


@pytest.mark.parametrize(
    ("method", "params", "code"),
    [
        (
            "textDocument/hover",
            {"textDocument": {"uri": "untitled:a"}, "position": {"line": -1, "character": 0}},
            -32602,
        ),
        ("textDocument/hover", {}, -32602),
        ("textDocument/documentSymbol", {"textDocument": {"uri": "file:///no/such/file.slang"}}, -32602),
        ("no/such/method", {}, -32601),
    ],
)
def test_a_bad_request_gets_an_error(tmp_path, method, params, code):
    client = Client(SERVER, tmp_path)
    assert client.reply_to(method, params)["error"]["code"] == code
    assert client.wait_checked(client.open(tmp_path / "a.slang", "")) == []
    client.close()


def test_shutdown_and_exit(connect):
    client = connect()
    assert client.request("shutdown", None) is None
    assert client.reply_to("workspace/symbol", {"query": ""})["error"]["code"] == -32600
    client.notify("exit", None)
    assert client.process.wait(30) == 0


def test_the_server_exits_when_its_client_dies(connect):
    client = connect()
    client.process.stdin.close()
    assert client.process.wait(30) is not None


def test_broken_json_and_an_early_request():
    bodies = [b"{broken", b'{"jsonrpc": "2.0", "id": 1, "method": "workspace/symbol", "params": {"query": ""}}']
    sent = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    assert b'"code": -32002' in subprocess.run(SERVER, input=sent, capture_output=True, timeout=60).stdout


def test_the_server_does_without_asyncio(tmp_path):
    with (tmp_path / "log").open("w+") as log:
        client = Client([sys.executable, "-X", "importtime", "-m", "shadels", "serve"], tmp_path, log=log)
        assert client.wait_checked(client.open(tmp_path / "a.slang", "")) == []
        client.close()
        log.seek(0)
        imported = log.read().split()
    assert "cattrs" in imported
    assert "asyncio" not in imported
