#!/usr/bin/env python3
"""Run a command in the project's environment, setting that up first if need be.

python3 dev.py shadels check examples
python3 dev.py pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / "python")


def set_up() -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))
    stamp = ENVIRONMENT / "installed-from"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Setting up .venv ...", file=sys.stderr)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"], check=True)
        sync = ["sync", "--quiet", "--frozen", "--inexact", "--compile-bytecode", "--python", PYTHON]
        subprocess.run([PYTHON, "-m", "uv", *sync], cwd=ROOT, check=True)
        stamp.write_bytes(wanted)
    # An editable install leaves this to Python, which may be set not to write bytecode.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "server"], cwd=ROOT, check=False)


def main(command: list[str]) -> int | str:
    if sys.version_info < (3, 15):  # noqa: UP036
        return "shadels needs Python 3.15 or later"
    if not command:
        return __doc__
    try:
        set_up()
        program = PROGRAMS / command[0]
        os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
        return subprocess.run([program if program.exists() else command[0], *command[1:]], check=False).returncode
    except (OSError, subprocess.CalledProcessError) as error:
        return f"dev.py: {error}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
