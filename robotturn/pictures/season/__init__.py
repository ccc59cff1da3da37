"""`history`: the story of a game, as text and as one web page."""
