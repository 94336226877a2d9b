"""The Playground page shows the boundary, and the points that hold it."""
