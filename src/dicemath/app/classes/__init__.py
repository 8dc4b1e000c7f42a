"""Saved classes: their lists, groups, plans and login cards."""
