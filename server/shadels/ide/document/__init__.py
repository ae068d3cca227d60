"""Features of a whole document: structure, colours, hints and formatting."""
