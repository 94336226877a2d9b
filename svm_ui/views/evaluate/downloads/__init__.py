"""The Evaluate page offers these files."""
