"""How often a personality faces where the enemy is heading, and Auto's holding comes true.

python -m tests.benchmarks.foresight [SEED [GAMES]]
"""

import sys
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random

from robotturn import play_turn
from robotturn.game.board import province_points
from robotturn.game.personalities import AUTO
from robotturn.studies.pool import run_all
from robotturn.turn import plan_robots
from tests.benchmarks.robots import duel
from tests.helpers import sketch

BOARDS = 200


def two_doors(red, random):
    """Red's main force is one move from each of two doors. A decoy stands at one, and a large
    stack a move behind the other, where only an ally of Red's can see it. Gives the board, and the
    provinces on each side."""
    main, door, gate, stack, rear, other, decoy = random.sample(range(1, 8), 7)
    armies = {
        main: f"Red {random.randint(40, 120)}",
        door: f"Red {random.randint(0, 10)}",
        other: f"Red {random.randint(0, 10)}",
        gate: f"Ada {random.randint(0, 5)}",
        stack: f"Ada {random.randint(50, 120)}",
        rear: "Ada 0",
        decoy: f"Ada {random.randint(5, 25)}",
    }
    land = {
        n: {"is": held, "defence": random.choice([0, 0.3, 0.5]), "population": random.randrange(41)}
        for n, held in armies.items()
    }
    players = {"Ada": "human", "Red": {**red, "effectiveness": random.randint(70, 99)}}
    borders = " ".join(
        f"{a}-{b}" for a, b in pairwise((rear, stack, gate, door, main, other, decoy))
    )
    if red["kind"] == "human":
        players["Scout"], land[8] = {"kind": "human", "side": "Red"}, "Scout 0"
        borders += f" 8>{stack}"
    board = sketch(players, land, borders, seed=random.randint(1, 999))
    return board, (door, gate, stack, rear), (other, decoy)


def guards_the_door(board, way, other):
    """After one turn, it has more armies on the large stack's side than on the decoy's."""
    land = play_turn(board, {}).board.provinces
    held = [sum(land[n].armies for n in side if land[n].owner == "Red") for side in (way, other)]
    return held[0] > held[1]


def goes_for_the_stack(board, way, other):
    """In two turns, it has sent more armies toward the large stack than toward the decoy."""
    sent = Counter()
    for _ in range(2):
        outcome = play_turn(board, {})
        for order in outcome.orders["Red"]:
            sent[order.to] += order.amount
        board = outcome.board
    return sum(sent[n] for n in way) > sum(sent[n] for n in other)


def share(check, personality, seed, boards=BOARDS, kind="robot"):
    red = {"kind": kind, "personality" if kind == "robot" else "stand_in": personality}
    random = Random(seed)
    return sum(check(*two_doors(red, random)) for _ in range(boards)) / boards


def holds(seed, game):
    """In a default duel with four Auto robots. It is true if Auto ends ahead of that rival."""
    board, t, said = duel(seed, None, game), Counter(), []
    autos = {robot.name: robot._replace(personality=AUTO) for robot in board.robots()}
    board = board._replace(players={**board.players, **autos})
    while not board.result:
        plan = plan_robots(board)
        for name, decision in plan.players.items():
            t["turns"] += decision.status != "eliminated"
            if decision.situation == "holding-wins":
                said.append((name, decision.figures["rival"]))
        board = play_turn(board, plan).board
    points = Counter()
    for number, worth in province_points(board).items():
        points[board.provinces[number].owner] += worth
    return t + Counter(said=len(said), true=sum(points[a] > points[b] for a, b in said))


def main(seed="1225", games="140"):
    for name, check in (("cautious", guards_the_door), ("aggressive", goes_for_the_stack)):
        for kind in ("robot", "human"):
            print(f"{name}, {kind}, {check.__name__}: {share(check, name, seed, kind=kind):.0%}")
    t = sum(run_all(partial(holds, int(seed)), range(int(games))), Counter())
    print(f"holding-wins: {t['said'] / t['turns']:.1%} of turns, {t['true'] / t['said']:.0%} true")


if __name__ == "__main__":
    main(*sys.argv[1:])
