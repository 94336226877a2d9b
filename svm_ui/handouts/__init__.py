"""Banks of questions for course platforms."""
