"""Hover, and its sections."""
