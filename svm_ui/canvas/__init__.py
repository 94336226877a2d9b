"""The browser's half of the app: what it can draw (`parts`), and its scripts (`static/`)."""
