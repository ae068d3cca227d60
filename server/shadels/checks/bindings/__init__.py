"""Findings about registers, bindings, locations, offsets and root signatures."""
