"""Results to a Document, and one thin writer for each format."""
