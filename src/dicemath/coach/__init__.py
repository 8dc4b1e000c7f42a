"""Hints, slips, skill estimates, reviews and reports."""
