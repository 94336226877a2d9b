"""Widgets that read and change the settings."""
