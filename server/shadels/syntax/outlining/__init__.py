"""Cutting a file into pieces that are parsed alone, and reusing them across edits."""
