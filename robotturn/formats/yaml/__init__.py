"""YAML text to dicts and lists and back, with the place of every value."""

ODD_BREAK = "[\x85\u2028\u2029]"  # these end a line for PyYAML, but not in an editor
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
TOO_DEEP = f"nesting is over the limit of {MAX_DEPTH} deep"
