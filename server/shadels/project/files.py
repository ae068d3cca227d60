"""Bytes to text and back."""

import codecs
import os
import re
import stat
from typing import NamedTuple
lazy import shutil
lazy import tempfile

import webencodings

MAX_FILE_BYTES = 32 * 1024 * 1024
_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


class FileError(Exception):
    """A file cannot be read or written. The message completes "cannot read `name`: ..."."""


class Decoded(NamedTuple):
    # Each byte that is not UTF-8 is one lone surrogate, so that encoding gives the same bytes back.
    lossless: str
    encoding: str
    bom: bytes

    @property
    def text(self) -> str:
        """Printable, and with the same offsets as the lossless text."""
        return self.lossless if self.lossless.isascii() else _STRAY_BYTE.sub("\ufffd", self.lossless)

    def encode(self, lossless: str) -> bytes:
        return self.bom + lossless.encode(self.encoding, "surrogateescape")


def read_file(path: str) -> Decoded:
    data = _read_bytes(path)
    try:
        text, encoding = webencodings.decode(data, "utf-8", errors="surrogateescape")
    except UnicodeError as error:
        raise FileError("it is damaged UTF-16; save it again as UTF-8") from error
    if "\0" in text.rstrip("\0") or text.startswith("\0"):
        raise FileError("it is binary, or UTF-16 without a byte order mark")
    return Decoded(text, encoding.codec_info.name, next((bom for bom in _BOMS if data.startswith(bom)), b""))


def text_or_nothing(path: str) -> str:
    """For a look at files that nobody asked about, whose faults are not worth a message."""
    try:
        return read_file(path).text
    except FileError:
        return ""


def replace_file(path: str, data: bytes) -> None:
    """Write all or nothing, keeping the file's mode and any link that leads to it."""
    target = os.path.realpath(path)
    if not os.access(target, os.W_OK):
        raise FileError("it is read-only")
    try:
        with tempfile.TemporaryDirectory(prefix=".shadels-", dir=os.path.dirname(target)) as scratch:
            draft = os.path.join(scratch, "draft")
            with open(draft, "wb") as file:
                file.write(data)
                os.fsync(file.fileno())
            shutil.copymode(target, draft)
            os.replace(draft, target)
    except OSError as error:
        raise FileError(_reason(error)) from error


def _read_bytes(path: str) -> bytes:
    try:
        # Asked before opening, since opening a pipe blocks and opening a device may act on it.
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise FileError(
                "it is a folder" if stat.S_ISDIR(status.st_mode) else "it is a device or a pipe, not a file"
            )
        if status.st_size > MAX_FILE_BYTES:
            raise FileError(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        with open(path, "rb") as file:
            return file.read(status.st_size)
    except (OSError, ValueError) as error:
        raise FileError(_reason(error)) from error


def _reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
