"""How much YAML one file may hold, and what else ends a line of it."""

ODD_BREAK = "[\x85\u2028\u2029]"
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
TOO_DEEP = f"nesting is over the limit of {MAX_DEPTH} deep"
