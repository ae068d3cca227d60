"""The habits of engines and of files that hold shaders among other text."""
