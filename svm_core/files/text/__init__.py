"""These modules turn lines of text into cells."""
