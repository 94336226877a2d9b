"""Views that are fitted beforehand, for a downloaded file or a static site."""
