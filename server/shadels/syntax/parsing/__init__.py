"""Tokens to nodes: classifying them for lark, building the tree, and recovering from errors."""

import sys
from importlib import import_module

# lark's own `__init__` imports its grammar compiler and all its parsers. With cached tables, we need neither.
_mode = sys.get_lazy_imports()
sys.set_lazy_imports("all")
try:
    import_module("lark")
finally:
    sys.set_lazy_imports(_mode)
