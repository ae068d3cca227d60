"""The only layer that knows pygls and lsprotocol."""
