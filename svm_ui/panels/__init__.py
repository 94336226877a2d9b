"""Pictures with their numbers and sentence, for pages to arrange."""
