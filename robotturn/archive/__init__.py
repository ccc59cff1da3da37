"""A game's folder: its names, safe writes and superseded turns."""
