"""The Relatives page."""
