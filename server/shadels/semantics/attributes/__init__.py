"""Attributes bound to their declarations and arguments, and the entry points that they mark."""
