"""Lowered signatures, and what they ask of a call: writable places, first writes and derivatives."""
