"""A view outside the app: live in a frame or a notebook, or fitted beforehand for a file."""
