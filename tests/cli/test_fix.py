import codecs
import subprocess

import pytest

from shadels.cli.fixing import mend
from shadels.project.files import FileError
from shadels.project.workspace import Workspace

BEFORE = "// côté\r\n[numthreads(1, 1, 1)]\r\n[numthreads(1, 1, 1)]\r\nvoid main() {}\n// é"
AFTER = "// côté\r\n[numthreads(1, 1, 1)]\r\nvoid main() {}\n// é"
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "latin-1": lambda text: text.encode("latin-1"),
    "utf-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


@pytest.mark.parametrize("encoding", SAVED)
def test_every_other_byte_and_the_mode_stay(shadels, encoding):
    shadels.write({"a.hlsl": SAVED[encoding](BEFORE)})
    path = shadels.folder / "a.hlsl"
    path.chmod(0o664)
    done = shadels("check", "--fix")
    assert (done.returncode, done.stderr) == (0, "Fixed 1 finding in 1 file.\n")
    assert "no findings" in done.stdout
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (SAVED[encoding](AFTER), 0o664)


@pytest.mark.parametrize("encoding", ["utf-8", "bom", "latin-1"])
def test_diff_changes_nothing_and_applies_as_a_patch(shadels, encoding):
    shadels.write({"a.hlsl": SAVED[encoding](BEFORE)})
    patch = shadels("check", "--diff", encoding=None).stdout
    assert (shadels.folder / "a.hlsl").read_bytes() == SAVED[encoding](BEFORE)
    subprocess.run(["git", "apply"], input=patch, cwd=shadels.folder, check=True)
    assert (shadels.folder / "a.hlsl").read_bytes() == SAVED[encoding](AFTER)


def test_a_guess_is_not_applied(shadels):
    shadels.write({"a.slang": "[numthread(1, 1, 1)] void main() {}"})
    assert shadels.found("--fix") == [("a.slang", 1, "warning", "unknown-attribute")]


def test_only_the_files_asked_for_are_fixed(shadels):
    shadels.write({"a.hlsl": '#include "x.hlsli"', "x.hlsli": BEFORE.encode()})
    shadels("check", "--fix", "a.hlsl")
    assert (shadels.folder / "x.hlsli").read_bytes() == BEFORE.encode()


def test_a_file_that_changed_meanwhile_is_left_alone(shadels):
    shadels.write({"a.hlsl": BEFORE.encode()})
    workspace = Workspace()
    mended = mend(workspace, workspace.read(str(shadels.folder / "a.hlsl")))
    shadels.write({"a.hlsl": "// newer"})
    with pytest.raises(FileError, match="changed while"):
        mended.save()
    assert (shadels.folder / "a.hlsl").read_text() == "// newer"
