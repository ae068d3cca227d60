"""One file per kind of finding, with its fix, and the runner that caches their results."""
