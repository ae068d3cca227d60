"""The package works when installed away from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from lsprotocol import types
from pytest_lsp import ClientServerConfig

from tests.lsp.conftest import Editor

ROOT = Path(__file__).parent.parent
PACKAGED = {"server/shadels": "shadels", "grammar": "shadels/grammar", "stdlib": "shadels/stdlib"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    for name in ("server", "grammar", "stdlib"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=folder, check=True, capture_output=True)
    return next(folder.glob("dist/*.whl"))


@pytest.fixture
def shadels(wheel, tmp_path):
    """The command, with the unpacked wheel as the only copy: `-S` leaves out the editable install's import hook."""
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    paths = [str(tmp_path / "site"), str(Path(pytest.__file__).parent.parent)]
    return [
        sys.executable,
        "-I",
        "-S",
        "-c",
        f"import sys; sys.path[:0] = {paths}; from shadels.cli.main import main; main()",
    ]


def test_the_wheel_holds_every_file(wheel):
    expected = {
        f"{package}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, package in PACKAGED.items()
        for path in (ROOT / folder).rglob("*.*")
        if "__pycache__" not in path.parts
    }
    assert expected - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_check(shadels, tmp_path):
    (tmp_path / "a.hlsl").write_text('[RootSignature("CBV(t0)")] [numthreads(1, 1, 1)] void main() {}')
    done = subprocess.run([*shadels, "check", "--format", "json", "a.hlsl"], cwd=tmp_path, capture_output=True)
    assert [row["code"] for row in json.loads(done.stdout)] == ["root-signature"]


async def test_serve(shadels, tmp_path):
    client = await ClientServerConfig(server_command=[*shadels, "serve"]).start()
    editor = Editor(client, tmp_path)
    await editor.start(folders=[])
    editor.open("a.slang", "[numthreads(8, 8, 1)] void main() {}")
    hover = await client.text_document_hover_async(types.HoverParams(**editor.at("a.slang", 0, 3)))
    await client.shutdown_session()
    await client.stop()
    assert "64 threads" in hover.contents.value
