"""Finding files as the build would, and knowing who includes or imports whom."""
