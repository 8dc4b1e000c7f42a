"""Pages and the requests that they make. Only the pages' addresses are public."""
