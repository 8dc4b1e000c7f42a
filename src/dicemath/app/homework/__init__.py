"""Homework and checks."""
