"""The Lessons page: steps, textbook problems and exercises."""
