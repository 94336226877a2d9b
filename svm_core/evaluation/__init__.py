"""These modules score a model honestly."""
