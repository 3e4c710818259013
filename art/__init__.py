"""Scripts that make the bundled models, pictures and sounds. Only the models need Blender; see README.md."""
