import codecs
import os

import pytest

from shadels.project import files
from shadels.project.files import FileError, read_file, replace_file
from shadels.project.sources import difference

TEXT = "// café\r\nint x;"
ENCODED = {
    "utf-8": TEXT.encode(),
    "utf-8 with a mark": codecs.BOM_UTF8 + TEXT.encode(),
    "utf-16-le": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
}


def read(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    return read_file(str(tmp_path / "a"))


@pytest.mark.parametrize("encoding", ENCODED)
def test_reads_and_writes_back_the_same_bytes(tmp_path, encoding):
    decoded = read(tmp_path, ENCODED[encoding])
    assert decoded.text == TEXT
    assert decoded.encode(decoded.lossless) == ENCODED[encoding]


def test_each_legacy_byte_is_one_character_and_survives(tmp_path):
    data = b"// caf\xe9 \xe2\x82 \xff\nint x;"
    decoded = read(tmp_path, data)
    assert decoded.text == "// caf\ufffd \ufffd\ufffd \ufffd\nint x;"
    assert decoded.encode(decoded.lossless) == data


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"DXBC\0\1\2", "binary"), (TEXT.encode("utf-16-le"), "byte order mark"), (b"\xff\xfea\0b", "damaged UTF-16")],
)
def test_says_why_a_file_is_no_text(tmp_path, data, reason):
    with pytest.raises(FileError, match=reason):
        read(tmp_path, data)


def test_names_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1 << 20)
    with pytest.raises(FileError, match="limit of 1 MiB"):
        read(tmp_path, b" " * ((1 << 20) + 1))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_never_opens_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="device or a pipe"):
        read_file(str(tmp_path / "pipe"))


def test_replacing_keeps_the_mode_and_the_link(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o750)
    link.symlink_to(real)
    replace_file(str(link), b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o750, True)
    assert sorted(os.listdir(tmp_path)) == ["link", "real"]


@pytest.mark.parametrize(
    ("old", "new", "edit"),
    [("abcd", "abXd", (2, 3, "X")), ("aa", "aaa", (2, 2, "a")), ("abab", "ab", (2, 4, "")), ("", "x", (0, 0, "x"))],
)
def test_difference_is_the_smallest_single_edit(old, new, edit):
    assert difference(old, new) == edit
