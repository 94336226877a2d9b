"""Things to see in a fitted model, computed as plain arrays."""
