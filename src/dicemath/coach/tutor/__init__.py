"""Hints, slips, and choosing what a learner does next."""
