"""A new game: a map, homes and seats."""
