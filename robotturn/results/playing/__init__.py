"""A turn whose battles were fought elsewhere."""
