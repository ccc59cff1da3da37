"""From a board to the decisions of robots and stand-ins."""
