"""What each personality shows as a robot in default duels, for docs/arena.md.

python -m tests.benchmarks.robots [SEED [GAMES [MAP]]]
"""

import sys
from collections import Counter
from functools import partial

from robotturn import play_turn
from robotturn.formats.map_files import read_map
from robotturn.game.board import MAX_SEED, Player, touching
from robotturn.game.dice import Dice, draw
from robotturn.game.personalities import AUTO, FIXED_TYPES
from robotturn.robots.planner.plan import Planner
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map
from robotturn.studies.arena import TURNS
from robotturn.studies.pool import run_all
from robotturn.turn import plan_robots
from tests.benchmarks.traits import encircles

TYPES = (AUTO, *FIXED_TYPES)
ROBOTS = 4
# What the classifier is given of one game: each count, over the count of its occasions.
CLUES = {
    "turns": ("holds", "attacks", "moves", "transforms"),
    "attacks": ("onward", "on people", "on empties", "long shots", "encircling", "target's ground"),
    "stacks": ("share sent",),
    "moves": ("from captures", "away from enemies", "to enemies", "uphill", "downhill"),
    "transforms": ("by enemies",),
    "turns ahead": ("attacks ahead",),
    "turns level": ("attacks level",),
    "turns a point behind": ("attacks a point behind",),
}
_SCORES = {1: "ahead", 0: "level", -1: "a point behind"}


def duel(seed, land, game):
    """Every five games seat each type twice."""
    dealt = Dice(seed, "types", game // 5).shuffled(TYPES * 2)[game % 5 * ROBOTS :]
    seed = draw(seed, "robots", game) % MAX_SEED
    people = [Player(name, "human", name, stand_in="average") for name in ("Ada", "Bo")]
    colours = [colour for person in people for colour in new_game.colours(person, 3)]
    players = new_game.with_robots(colours, new_game.SEATS, dealt)
    land = land or generated_map(new_game.PROVINCES, seed)
    board = new_game.first_turn(land, players, new_game.fair_homes(land, players, seed), seed)
    return board._replace(turn_limit=TURNS)


def count_orders(t, board, around, name, decision, lead):
    land, humans = board.provinces, {n for n, p in board.players.items() if not p.is_robot}
    own = [p for p in land.values() if p.owner == name]
    owners = {n: p.owner for n, p in land.items()}
    t["turns"] += 1
    t["holds"] += not decision.prospects
    t["plays", decision.plays_as] += 1
    t["armies"] += sum(p.armies for p in own)
    t["ground"] += sum(p.armies * p.defence for p in own)
    t["idle"] += not decision.prospects and any(
        owners[n] in humans and not land[n].armies and n not in board.protected_homes()
        for p in own
        for n in p.neighbours
        if p.armies >= 10
    )
    score = _SCORES.get(min(lead, 1))
    t[f"turns {score}"] += 1
    t[f"attacks {score}"] += len(decision.prospects)
    sent = Counter()
    for attack in decision.prospects:
        target, is_onward = land[attack.target], land[attack.source].owner != name
        t["attacks"] += 1
        t["onward"] += is_onward
        t["on people"] += target.owner in humans
        t["on robots"] += target.owner is not None and target.owner not in humans
        t["on empties"] += not target.armies
        t["long shots"] += attack.odds < 0.5
        t["target's ground"] += target.defence
        t["encircling"] += encircles(around, owners, target.number, name, humans)
        owners[target.number] = name
        sent[attack.source] += 0 if is_onward else attack.attackers / land[attack.source].armies
    t["stacks"] += sum(map(bool, sent.values()))
    t["share sent"] += sum(sent.values())

    def is_by_enemy(number):
        return any(owners[n] in humans and land[n].armies for n in around[number])

    for order in decision.orders:
        if order.do == "transform":
            t["transforms"] += 1
            t["by enemies"] += is_by_enemy(order.province)
        elif order.do == "move":
            t["moves"] += 1
            t["from captures"] += order.if_captured
            t["away from enemies"] += is_by_enemy(order.province) and not is_by_enemy(order.to)
            t["to enemies"] += is_by_enemy(order.to)
            t["uphill"] += land[order.to].defence > land[order.province].defence
            t["downhill"] += land[order.to].defence < land[order.province].defence


def count_outcome(t, name, outcome):
    done = [event.details for event in outcome.events if event.kind in ("battle", "move")]
    left = {d["from"] for d in done if d["player"] == name}
    for fight in (d for d in done if "captured" in d):
        if fight["defender"] == name:
            t["lost"] += fight["defenders"] - fight["survivors"] * (not fight["captured"])
        elif fight["player"] == name and fight["captured"]:
            t["captures"] += 1
            t["occupied"] += fight["to"] not in left
    t["at the end"] = len(outcome.board.holdings().get(name, ()))
    t["held"] += t["at the end"]
    t["game turns"] += 1


def played(seed, land, game):
    """Each robot's type, and its counts over the game."""
    board = duel(seed, land, game)
    around = touching(board.provinces)
    counts = {robot.name: Counter(games=1) for robot in board.robots()}
    while not board.result:
        plan, planner = plan_robots(board), Planner(board)
        outcome = play_turn(board, plan)
        for name, decision in plan.players.items():
            if decision.status != "eliminated":
                lead = planner.facts(board.players[name]).lead
                count_orders(counts[name], board, around, name, decision, lead)
            count_outcome(counts[name], name, outcome)
        board = outcome.board
    return [(board.players[name].personality, t) for name, t in counts.items()]


def measured(seed, games, land=None):
    every = run_all(partial(played, seed, land), range(games))
    return [robot for game in every for robot in game]


def guesses(robots):
    """(type, guess) for each of the fixed types' games, from a classifier that never saw it."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    fixed = [(name, t) for name, t in robots if name != AUTO]
    clues = [
        [t[count] / (t[occasions] or 1) for occasions in CLUES for count in CLUES[occasions]]
        for _, t in fixed
    ]
    names = [name for name, _ in fixed]
    model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=2000))
    return list(zip(names, cross_val_predict(model, clues, names, cv=10), strict=True))


def rates(robots):
    t = sum((t for _, t in robots), Counter())
    return {
        "Provinces": t["held"] / t["game turns"],
        "At the end": t["at the end"] / t["games"],
        "Attacks": t["attacks"] / t["turns"],
        "A point behind": t["attacks a point behind"] / t["turns a point behind"],
        "Moves": t["moves"] / t["turns"],
        "Ground": t["ground"] / t["armies"],
        "Lost": t["lost"] / t["games"],
        "Sent": t["share sent"] / t["stacks"],
        "Occupied": t["occupied"] / t["captures"],
        "Encircling": t["encircling"] / t["attacks"],
        "Under 50%": t["long shots"] / t["attacks"],
        "Idle": t["idle"] / t["turns"],
        "Commonest": max(t["plays", name] for name in FIXED_TYPES) / t["turns"],
    }


def by_type(robots):
    return {name: rates([robot for robot in robots if robot[0] == name]) for name in TYPES}


def traits(robots):
    """Each figure that sets a type apart."""
    of, every = by_type(robots), rates(robots)

    def over(name, other, rate):
        return of[name][rate] / of[other][rate]

    return {
        "idle turns": every["Idle"],
        "provinces held": every["Provinces"],
        "Cautious's ground": over("cautious", "average", "Ground"),
        "Aggressive's share sent": over("aggressive", "cautious", "Sent"),
        "Ultra-Cautious's attacks": over("ultra-cautious", "cautious", "A point behind"),
        "Delay's losses": over("delay", "average", "Lost"),
        "Seize's occupied captures": of["seize"]["Occupied"],
        "Maneuver's encircling": over("maneuver", "average", "Encircling"),
        "Berserk's long shots": of["berserk"]["Under 50%"],
        "Incompetent's moves": of["incompetent"]["Moves"],
        "Auto's commonest type": of[AUTO]["Commonest"],
        "Auto's provinces": over(AUTO, "incompetent", "At the end"),
    }


def report(robots):
    guessed = guesses(robots)
    for index, (name, row) in enumerate(by_type(robots).items()):
        right = [guess == name for real, guess in guessed if real == name]
        del row["Commonest"]
        if not index:
            print("| |", " | ".join(row), "| Named |\n|---|" + "--:|" * (len(row) + 1))
        named = f"{sum(right) / len(right):.2f}" if right else ""
        print(f"| {name} |", " | ".join(f"{rate:.2f}" for rate in row.values()), f"| {named} |")
    print(f"\nnamed rightly: {sum(real == guess for real, guess in guessed) / len(guessed):.3f}")
    for label, figure in traits(robots).items():
        print(f"{label}: {figure:.3f}")


def main(seed="1225", games="300", map_path=None):
    land = read_map(map_path).provinces if map_path else None
    report(measured(int(seed), int(games), land))


if __name__ == "__main__":
    main(*sys.argv[1:])
