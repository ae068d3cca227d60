"""Findings about the contract between a function and its callers."""
