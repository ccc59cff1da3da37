"""The map and the season's page, which decide nothing."""
