"""A board of one's own, read from a file."""
