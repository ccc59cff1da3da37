"""What each personality shows on the board, for the table in docs/arena.md.

python -m tests.benchmarks.traits [SEED [GAMES [MAP]]]
"""

import sys
from collections import Counter
from functools import partial

from robotturn.formats.map_files import read_map
from robotturn.game.board import side_points, touching
from robotturn.game.distances import distances
from robotturn.game.personalities import FIXED_TYPES
from robotturn.studies.arena import Match, opening, play_out
from robotturn.studies.pool import run_all

OBJECTIVES = 9


def groups(around, owners, name):
    left = {n for n, owner in owners.items() if owner == name}
    inside = {n: [other for other in around[n] if other in left] for n in left}
    count = 0
    while left:
        left -= distances(inside, [min(left)]).keys()
        count += 1
    return count


def encircles(around, owners, target, name="A", enemies=("B",)):
    """Whether the capture leaves an enemy province with only the taker round it, or splits an
    enemy's land."""
    after, loser = {**owners, target: name}, owners[target]
    near = [n for n in around[target] if after[n] in enemies]
    if any(all(after[other] == name for other in around[n]) for n in near):
        return True
    return loser in enemies and groups(around, after, loser) > groups(around, owners, loser)


def tally(match, game):
    """Sums for A over one game."""
    t = Counter(games=1)
    for board, outcome in play_out(opening(match, game)):
        around = touching(board.provinces)
        owners = {n: p.owner for n, p in board.provinces.items()}
        points = side_points(board)
        is_close = points["A"] - points["B"] in (0, -1)
        t["close turns"] += is_close
        for fight in (event.details for event in outcome.events if event.kind == "battle"):
            won = fight["captured"]
            t["lost by", fight["player"]] += fight["attackers"] - fight["survivors"] * won
            t["lost by", fight["defender"]] += fight["defenders"] - fight["survivors"] * (not won)
            if fight["player"] == "A":
                t["attacks"] += 1
                t["close attacks"] += is_close
                t["odds"] += fight["odds"]
                t["long shots"] += fight["odds"] < 0.5
                t["at objectives"] += board.provinces[fight["to"]].victory_points > 0
                t["captures"] += won
                t["encircling"] += won and encircles(around, owners, fight["to"])
            if won:
                owners[fight["to"]] = fight["player"]
        for fire in (event.details for event in outcome.events if event.kind == "fire"):
            t["lost by", fire["defender"]] += fire["hits"]
        for p in outcome.board.provinces.values():
            t["armies"] += p.armies * (p.owner == "A")
            t["defence"] += p.armies * p.defence * (p.owner == "A")
    t["map"] = len(outcome.board.holdings().get("A", ())) / len(board.provinces)
    points = side_points(outcome.board)
    t["won"] = (points["A"] > points["B"]) + (points["A"] == points["B"]) / 2
    return t


def measured(name, games, jobs=None, **settings):
    match = Match(name, "average", **settings)
    return sum(run_all(partial(tally, match), range(games), jobs), Counter())


def traits(t):
    return {
        "Mean odds": f"{t['odds'] / t['attacks']:.1%}",
        "Under 50%": f"{t['long shots'] / t['attacks']:.1%}",
        "Ground": f"{t['defence'] / t['armies']:.2f}",
        "Attacks when close": f"{t['close attacks'] / t['close turns']:.2f}",
        "Armies lost": f"{t['lost by', 'A'] / t['games']:.0f}",
        "Average's": f"{t['lost by', 'B'] / t['games']:.0f}",
        "Map": f"{t['map'] / t['games']:.0%}",
        "Encircling": f"{t['encircling'] / t['captures']:.1%}",
    }


def main(seed="1225", games="100", map_path=None):
    settings = {"seed": int(seed), "land": read_map(map_path).provinces if map_path else None}
    for index, name in enumerate(FIXED_TYPES):
        row = traits(measured(name, int(games), **settings))
        aimed = measured(name, int(games), objectives=OBJECTIVES, **settings)
        row["At objectives"] = f"{aimed['at objectives'] / aimed['attacks']:.1%}"
        if not index:
            print("| |", " | ".join(row), "|\n|---|" + "--:|" * len(row))
        print(f"| {name} |", " | ".join(row.values()), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
