"""Finding every place that names one thing, across the project."""
