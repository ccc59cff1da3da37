"""The table of all pairings in docs/arena.md. Each cell is what `robotturn arena` gives.

python -m tests.benchmarks.pairings [SEED [MAP]]
"""

import sys
from itertools import combinations

from robotturn.formats.map_files import read_map
from robotturn.game.personalities import AUTO, BUILT_IN
from robotturn.studies.arena import Match, play_match

GAMES, AUTO_GAMES = 40, 200


def main(seed="1225", map_path=None):
    land = read_map(map_path).provinces if map_path else None
    shares = {}
    for a, b in combinations(BUILT_IN, 2):
        games = AUTO_GAMES if a == AUTO else GAMES
        score = play_match(Match(a, b, int(seed), land), games)
        shares[a, b] = (100 * score.wins + 50 * score.draws) / games
        shares[b, a] = 100 - shares[a, b]
    print("| |", " | ".join(BUILT_IN), "|")
    print("|---|" + "--:|" * len(BUILT_IN))
    for a in BUILT_IN:
        cells = ("-" if a == b else f"{shares[a, b]:.0f}" for b in BUILT_IN)
        print(f"| {a} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
