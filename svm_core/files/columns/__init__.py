"""These modules decide what each column is."""
