"""From bytes to a Table, and from a Table to a Dataset."""
