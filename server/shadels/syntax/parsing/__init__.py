"""Tokens to nodes: classifying them for lark, building the tree, and recovering from errors."""
