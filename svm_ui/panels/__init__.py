"""What a page shows around its view. Unlike the view, it does not follow a held gesture."""
