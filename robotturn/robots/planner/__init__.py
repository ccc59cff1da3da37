"""The planner. It compares whole plans by a sum of named factors, which also gives the reason."""
