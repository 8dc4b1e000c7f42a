"""What is taught, and in which order."""
