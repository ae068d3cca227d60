"""Memory layout under each target's packing rules."""
