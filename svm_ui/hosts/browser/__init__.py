"""The browser edition: a static site that runs the same Python under Pyodide."""
