"""A turn's results: as lines, as a sheet, and as a record stores them."""
