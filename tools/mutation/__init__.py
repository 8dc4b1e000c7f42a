"""Mutation testing: do the quick tests notice when the code is broken?"""
