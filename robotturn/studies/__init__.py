"""Many turns at once: replay, forecast and arena."""
