"""A language server and checker for Slang and HLSL."""

__version__ = "0.1.0"
