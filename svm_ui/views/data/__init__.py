"""The Data page shows how a file was read."""
