import json
import subprocess
import sys

import pytest

from tests.trees import write_tree


class Command:
    """Runs the real command in a temporary folder."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, files):
        write_tree(self.folder, files)

    def __call__(self, *arguments, **more):
        command = [sys.executable, "-m", "shadels", *arguments]
        return subprocess.run(command, cwd=self.folder, **{"capture_output": True, "encoding": "utf-8", **more})

    def rows(self, *arguments):
        return json.loads(self("check", "--format", "json", *arguments).stdout)

    def found(self, *arguments):
        return [(row["path"], row["line"], row["severity"], row["code"]) for row in self.rows(*arguments)]


@pytest.fixture
def shadels(tmp_path):
    return Command(tmp_path)
