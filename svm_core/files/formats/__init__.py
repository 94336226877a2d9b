"""Each module here reads one format into a Table."""
