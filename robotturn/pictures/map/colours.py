"""The colours of a map, and of each player on it."""

from itertools import chain, cycle

from robotturn.referee.fog import View

INK, PAPER, SEA, ALARM = "#1c1c1c", "#ffffff", "#4f7288", "#c4001a"
NEUTRAL = "#f3eedf"

# Okabe and Ito's colours for the colour-blind.
_SIDES = ("#2b8fd6", "#e69f00", "#1fae88", "#cc79a7", "#f0e442", "#e0722b", "#8f86d8")
_ROBOTS = {
    "red": "#dba39d",
    "green": "#b3c9a5",
    "blue": "#adb9d3",
    "gold": "#dbd09a",
    "grey": "#c4c4c4",
    "teal": "#a2c9c7",
    "plum": "#c6aac7",
    "rust": "#c9a88c",
    "jade": "#a9d3b8",
    "sand": "#d8c8b0",
}
_PALEST = 0.62


def player_colours(view: View) -> dict[str, str]:
    """Gives each human side a hue, in shades for its colours. Robots are paler."""
    sides: dict[str, list[str]] = {}
    for name, player in view.players.items():
        if player.kind == "human":
            sides.setdefault(player.side, []).append(name)
    found: dict[str, str] = {}
    for hue, names in zip(cycle(_SIDES), sides.values()):
        found |= {
            name: _paler(hue, 0.15 + _PALEST * i / len(names)) for i, name in enumerate(names)
        }
    free = dict(_ROBOTS)
    robots = [name for name in view.players if name not in found]
    named = {name: free.pop(name.lower()) for name in robots if name.lower() in free}
    rest = chain(free.values(), cycle(_ROBOTS.values()))
    return found | {name: named.get(name) or next(rest) for name in robots}


def _paler(colour: str, share: float) -> str:
    parts = bytes.fromhex(colour[1:])
    return "#" + bytes(round(part + (255 - part) * share) for part in parts).hex()
