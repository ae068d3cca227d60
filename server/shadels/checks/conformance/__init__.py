"""Findings about Slang's interfaces."""
