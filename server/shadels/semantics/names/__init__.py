"""Scopes, modules and lookup, and proof that a name has no declaration."""
