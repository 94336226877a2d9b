"""The ways of running the product. A host only carries requests and replies."""
