"""Tokens to nodes: classifying them for lark, building the tree, and recovering from errors."""

from shadels.lazily import import_lazily

# It would import its grammar compiler and all its parsers. With cached tables, we need neither.
import_lazily("lark")
