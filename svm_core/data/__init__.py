"""Where points come from: generators, bundled samples and files."""
