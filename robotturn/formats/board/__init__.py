"""The board file: reading it, warning of slips in it, and writing it."""
