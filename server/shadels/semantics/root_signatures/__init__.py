"""The language inside `[RootSignature]`."""
