"""What a shader's resources and stage variables ask of the pipeline."""
