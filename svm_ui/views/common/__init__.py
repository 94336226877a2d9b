"""These pieces of a view are shared by several pages."""
