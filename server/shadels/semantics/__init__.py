"""What code means: scopes, lookup, types and constants, all computed on demand."""
