"""What there is to say about a thing, for hover, completion and the manual."""
