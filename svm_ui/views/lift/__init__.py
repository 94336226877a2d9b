"""The Feature space page shows what the kernel does to the points."""
