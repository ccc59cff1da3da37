"""The moderator's jobs, as functions that return values. Each command calls one."""
