"""Homework on paper."""
