"""Builds shadels.vsix: the extension, the server and the server's dependencies. Needs npm, and Python with pip."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

EXTENSION = Path(__file__).resolve().parent
REPOSITORY = EXTENSION.parents[1]
BUNDLE = EXTENSION / "bundled"


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((REPOSITORY / name).read_text(encoding="utf-8"))


def locked_requirements() -> list[str]:
    """All that the server needs on any platform, each pinned to the hash of its pure-Python wheel."""
    packages = {package["name"]: package for package in read_toml("uv.lock")["package"]}
    needed = ["shadels"]
    for name in needed:
        needed += [each["name"] for each in packages[name].get("dependencies", ()) if each["name"] not in needed]
    return [pinned(packages[name]) for name in needed[1:]]


def pinned(package: dict[str, Any]) -> str:
    for wheel in package.get("wheels", ()):
        if wheel["url"].endswith("py3-none-any.whl"):
            return f"{package['name']}=={package['version']} --hash={wheel['hash']}"
    sys.exit(f"`{package['name']}` has no pure-Python wheel, so one .vsix cannot serve every platform")


def bundle_dependencies() -> None:
    with tempfile.TemporaryDirectory() as folder:
        requirements = Path(folder, "requirements.txt")
        requirements.write_text("\n".join(locked_requirements()), encoding="utf-8")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        portable = ["--platform=any", "--python-version=3.15", "--only-binary=:all:", "--no-compile", "--no-deps"]
        subprocess.run([*pip, *portable, f"--target={BUNDLE}", f"--requirement={requirements}"], check=True)
    # Console scripts, which name this machine's Python.
    shutil.rmtree(BUNDLE / "bin", ignore_errors=True)


def bundle_server() -> None:
    for package, folder in read_toml("pyproject.toml")["tool"]["setuptools"]["package-dir"].items():
        target = BUNDLE.joinpath(*package.split("."))
        shutil.copytree(REPOSITORY / folder, target, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    shutil.copy(EXTENSION / "launch.py", BUNDLE)
    shutil.copy(REPOSITORY / "LICENSE", BUNDLE)


def npm(*arguments: str) -> None:
    program = shutil.which("npm") or sys.exit("cannot find `npm`; install Node.js 26 or later")
    subprocess.run([program, *arguments], cwd=EXTENSION, check=True)


def install_build_tools() -> None:
    installed = EXTENSION / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (EXTENSION / "package-lock.json").stat().st_mtime:
        npm("ci", "--no-audit", "--no-fund")


def main() -> None:
    install_build_tools()
    shutil.rmtree(BUNDLE, ignore_errors=True)
    bundle_dependencies()
    bundle_server()
    npm("run", "bundle")
    npm("run", "vsix")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
