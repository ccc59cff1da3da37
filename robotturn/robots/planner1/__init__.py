"""The planner of release 1.0.0. Old turns replay with it, so its orders must never change."""
