"""The Lessons page while a course is being written, and the ways to it from other pages."""
