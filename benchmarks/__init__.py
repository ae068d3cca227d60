"""Timings of shadels beside slangd and slangc. docs/performance.md has the method."""
