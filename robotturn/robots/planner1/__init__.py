"""The planner of release 1.0.0. It is frozen: old turns replay only while it orders the same."""
