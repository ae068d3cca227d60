"""The C preprocessor, and skipping over text without making tokens."""
