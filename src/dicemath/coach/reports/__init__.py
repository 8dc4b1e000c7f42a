"""A class's results, as plain data for teachers."""
