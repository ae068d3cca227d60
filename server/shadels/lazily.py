"""Importing a library without the parts of it that we never use."""

import sys
from importlib import import_module


def import_lazily(*modules: str) -> None:
    """Run these modules as if each of their own imports were marked `lazy`."""
    mode = sys.get_lazy_imports()
    sys.set_lazy_imports("all")
    try:
        for name in modules:
            import_module(name)
    finally:
        sys.set_lazy_imports(mode)
