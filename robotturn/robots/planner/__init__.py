"""Compares whole plans by a sum of named factors, so that the sum also gives the reason."""
