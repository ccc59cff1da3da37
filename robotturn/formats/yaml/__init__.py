"""YAML text to dicts and lists and back, with the place of every value."""
