"""The sheets of the Print page."""
