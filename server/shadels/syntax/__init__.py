"""Text to typed nodes: positions, tokens, the preprocessor, the outline and the parser."""
