"""Configuration, finding files, and who includes whom."""
