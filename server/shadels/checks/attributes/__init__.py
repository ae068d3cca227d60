"""Findings about attributes and entry points."""
