"""Why a personality does what it does, in a player's words. Nothing here changes an order."""
