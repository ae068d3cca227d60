"""Going to, and listing, the places that belong to a name."""
