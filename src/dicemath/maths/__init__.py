"""Equations, dice and round codes."""
