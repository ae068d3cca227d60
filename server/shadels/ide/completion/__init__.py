"""Completion: the cursor's context, and a provider for each kind."""
