"""These views appear only in lessons."""
