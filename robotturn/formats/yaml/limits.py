"""How much YAML one file may hold."""

MAX_DEPTH = 20
MAX_VALUES = 1_000_000
TOO_DEEP = f"nesting is over the limit of {MAX_DEPTH} deep"
