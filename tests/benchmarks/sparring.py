"""Average's share against each sparring partner, for the table in docs/arena.md.

python -m tests.benchmarks.sparring [SEED [GAMES [MAP]]]
"""

import sys
from functools import partial

from robotturn import play_turn
from robotturn.formats.map_files import read_map
from robotturn.game.board import MAX_SEED, Player, side_points
from robotturn.game.dice import draw
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map
from robotturn.studies.arena import TURNS, Match, opening
from robotturn.studies.pool import run_all
from tests.benchmarks.partners import PARTNERS, Seat


def duel(match, game):
    """Three colours a side, and four classic robots. Games 0 and 1 swap the sides' homes."""
    seed = draw(match.seed, "duel", game // 2) % MAX_SEED
    people = [Player("A", "human", "A", stand_in=match.a), Player("B", "human", "B")]
    colours = [colour for person in people for colour in new_game.colours(person, 3)]
    players = new_game.with_robots(colours, new_game.SEATS, ())
    land = match.land or generated_map(new_game.PROVINCES, seed)
    homes = new_game.fair_homes(land, players, seed)
    if game % 2:
        homes[:6] = homes[3:6] + homes[:3]
    return new_game.first_turn(land, players, homes, seed)._replace(turn_limit=TURNS)


def bout(start, match, partner, game):
    """1 if A ends with more points than B, whose colours the partner plays, and 0.5 if level."""
    board, style = start(match, game), PARTNERS[partner]
    scripted = [colour.name for colour in board.human_sides()["B"]]
    while not board.result:
        board = play_turn(board, {name: style(Seat(board, name)) for name in scripted}).board
    points = side_points(board)
    return (points["A"] > points["B"]) + (points["A"] == points["B"]) / 2


def share(partner, games, start=opening, **settings):
    match = Match("average", "average", **settings)
    return sum(run_all(partial(bout, start, match, partner), range(games))) / games


def main(seed="1225", games="200", map_path=None):
    settings = {"seed": int(seed), "land": read_map(map_path).provinces if map_path else None}
    print("| |", " | ".join(PARTNERS), "|\n|---|" + "--:|" * len(PARTNERS))
    for label, start in (("duel", duel), ("alone", opening)):
        shares = (share(rival, int(games), start, **settings) for rival in PARTNERS)
        print(f"| {label} |", " | ".join(f"{100 * s:.0f}" for s in shares), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
