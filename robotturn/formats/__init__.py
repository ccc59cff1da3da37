"""Bytes to values and back, with each fault at its place."""
