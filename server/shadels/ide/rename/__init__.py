"""Rename, and the reasons to refuse one."""
