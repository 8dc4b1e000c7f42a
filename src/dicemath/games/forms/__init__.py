"""Settings as forms, and their refusals."""
