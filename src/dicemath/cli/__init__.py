"""Commands: read arguments, call below, print."""
