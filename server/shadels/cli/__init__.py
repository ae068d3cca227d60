"""The only layer that knows the terminal."""
