"""How often robots face where the enemy is heading, and Auto's holding comes true.

python -m tests.benchmarks.foresight [SEED [GAMES]]
"""

import sys
from collections import Counter
from functools import partial
from random import Random

from robotturn import play_turn
from robotturn.game.board import province_points
from robotturn.game.personalities import AUTO
from robotturn.studies.pool import run_all
from robotturn.turn import plan_robots
from tests.benchmarks.robots import duel
from tests.helpers import sketch


def two_doors(personality, seed, trial):
    """Red's main force is one move from each of two doors. A decoy stands at one, and a large
    stack a move behind the other. Gives the board, and the way to each, from the door on."""
    random = Random(f"{seed} {trial}")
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
        n: {
            "is": held,
            "defence": random.choice([0, 0.3, 0.5]),
            "population": random.randint(0, 40),
        }
        for n, held in armies.items()
    }
    red = {"kind": "robot", "personality": personality, "effectiveness": random.randint(70, 99)}
    borders = (
        f"{main}-{door} {door}-{gate} {gate}-{stack} {stack}-{rear} {main}-{other} {other}-{decoy}"
    )
    board = sketch({"Ada": "human", "Red": red}, land, borders, seed=trial + 1)
    return board, (door, gate, stack, rear), (other, decoy)


def guards_the_door(personality, seed, trial):
    """After one turn, it has more armies on the large stack's side than on the decoy's."""
    board, way, other = two_doors(personality, seed, trial)
    land = play_turn(board, {}).board.provinces
    held = [sum(land[n].armies for n in side if land[n].owner == "Red") for side in (way, other)]
    return held[0] > held[1]


def goes_for_the_stack(personality, seed, trial):
    """In two turns, it has sent more armies toward the large stack than toward the decoy."""
    board, way, other = two_doors(personality, seed, trial)
    sent = Counter()
    for _ in range(2):
        outcome = play_turn(board, {})
        for order in outcome.orders["Red"]:
            sent[order.to] += order.amount
        board = outcome.board
    return sum(sent[n] for n in way) > sum(sent[n] for n in other)


def holds(seed, game):
    """Over a default duel whose four robots are Auto."""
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


def share(check, personality, seed, trials):
    return sum(check(personality, seed, trial) for trial in range(trials)) / trials


def main(seed="1225", games="140"):
    print(f"Cautious guards the door: {share(guards_the_door, 'cautious', seed, 200):.0%}")
    print(
        f"Aggressive goes for the stack: {share(goes_for_the_stack, 'aggressive', seed, 200):.0%}"
    )
    t = sum(run_all(partial(holds, int(seed)), range(int(games))), Counter())
    print(
        f"holding-wins: {t['said'] / t['turns']:.1%} of turns, true in {t['true'] / t['said']:.0%}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
