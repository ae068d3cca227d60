"""Where the package's data lies. Editors open these files, so they are always real ones."""

from importlib import import_module
from pathlib import Path

# Not importlib.resources, which would import tempfile, shutil and zipfile at every start.
STDLIB, GRAMMAR = (Path(import_module(f"shadels.{name}").__path__[0]).resolve() for name in ("stdlib", "grammar"))
