import os
import sys

import pytest

from shadels import cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_dir", lambda *_, **__: str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_value_is_computed_once_for_the_same_inputs(folder):
    assert cache.cached("name", "a", lambda: 1) == 1
    assert cache.cached("name", "a", lambda: 2) == 1
    assert cache.cached("name", "b", lambda: 3) == 3


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-3], lambda data: data.replace(b"old", b"odd")]
)
def test_a_damaged_file_is_ignored(folder, damage):
    cache.cached("name", "a", lambda: "old")
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.cached("name", "a", lambda: "new") == "new"


def test_a_folder_that_cannot_be_made_changes_no_result(folder):
    folder.write_text("a file is in the way")
    assert cache.cached("name", "a", lambda: 1) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_it_is_private_and_trusts_only_private_files(folder):
    cache.cached("name", "a", lambda: "old")
    [file] = folder.iterdir()
    assert (os.stat(folder).st_mode | os.stat(file).st_mode) & 0o077 == 0
    file.chmod(0o666)
    assert cache.cached("name", "a", lambda: "new") == "new"
