"""The controls that several pages share, as functions of the settings."""
