"""The values and rules that every other part shares."""
