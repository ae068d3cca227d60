"""Settings from flags, configuration files and the editor."""
