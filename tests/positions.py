"""Seeded positions, and what the tests measure on them."""

from collections import Counter
from functools import cache
from itertools import pairwise

from robotturn.game.board import Player
from robotturn.game.decisions import Reasons
from robotturn.game.dice import Dice
from robotturn.game.odds import odds, resistance
from robotturn.robots.planner.facts import BoardFacts, PlayerFacts
from robotturn.robots.planner.plan import Planner
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map
from robotturn.turn import decide_all, play_turn

MIDGAMES = 150


def opening(seed, size=60, personalities=(), colours=2, seats=10, stand_in="average"):
    people = [Player(name, "human", name, stand_in=stand_in) for name in ("Ada", "Bo")]
    humans = [colour for person in people for colour in new_game.colours(person, colours)]
    players = new_game.with_robots(humans, seats, personalities)
    land = generated_map(size, seed)
    return new_game.first_turn(land, players, new_game.fair_homes(land, players, seed), seed)


def played(board, turns):
    for _ in range(turns):
        following = play_turn(board, {}).board
        if following.result:
            break
        board = following
    return board


@cache
def midgame(seed):
    """(board, robot) after 3 to 9 turns of play. A third have a level score, or nearly."""
    dice = Dice(seed, "midgame")
    board = opening(seed, 48, ["average"], colours=1, seats=dice.between(3, 6))
    board = played(board._replace(turn_limit=(None, 12, 20)[seed % 3]), dice.between(3, 9))
    held = Counter(province.owner for province in board.provinces.values())
    robot = max(board.robots(), key=lambda player: held[player.name]).name
    if dice.roll() < 1 / 3:
        board = with_lead(board, robot, -dice.between(0, 1))
    return board, robot


def midgames(count=MIDGAMES, first=0):
    return [midgame(seed) for seed in range(first, first + count)]


def with_lead(board, robot, lead):
    """A point a province, and enough more on one of the laggard's to make the lead this."""
    outlook = Planner(board).facts(board.players[robot])
    gap = outlook.lead - lead
    laggard = outlook.rival.name if gap > 0 else robot
    provinces = {n: p._replace(victory_points=1) for n, p in board.provinces.items()}
    for number in [n for n, p in provinces.items() if p.owner == laggard][:1]:
        provinces[number] = provinces[number]._replace(victory_points=1 + abs(gap))
    return board._replace(provinces=provinces)


def decision(board, name, personality, why=False):
    """`personality` is a built-in one's name, or a Personality."""
    if not isinstance(personality, str):
        board, personality = board._replace(personalities={"own": personality}), "own"
    player = board.players[name]
    key = "personality" if player.is_robot else "stand_in"
    player = player._replace(**{key: personality})
    board = board._replace(players={**board.players, name: player})
    return decide_all(board, [player], Reasons.FULL if why else Reasons.NONE)[name]


def routes(orders):
    """A plan counts as changed only if some attack or move starts or ends elsewhere."""
    return {(o.do, o.province, o.to) for o in orders if o.do in ("attack", "move")}


def committed(orders):
    return sum(order.amount for order in orders if order.do == "attack" and not order.if_captured)


def bad_habits(turns, name, personality):
    """Counts, over one game's (board, outcome) pairs, the three faults and their occasions.

    A hopeless attack has under 25%, with all the turn's attacks on that province and the expected
    hits. A shuttle reverses a move of last turn's. An idle stack is over half its armies, for three
    turns beside an attack of 95%, while it holds no lead."""
    tally = Counter()
    idle = Counter()
    for board, outcome in turns:
        orders = outcome.orders[name]
        tally["turns"] += 1
        for attack in (order for order in orders if order.do == "attack"):
            tally["attacks"] += 1
            tally["hopeless"] += _odds_together(board, name, orders, attack.to) < 0.25
        idle = Counter({n: idle[n] + 1 for n in _idle_stacks(board, name, orders, personality)})
        tally["idle"] += any(run >= 3 for run in idle.values())
    moves = [[(o.province, o.to) for o in out.orders[name] if o.do == "move"] for _, out in turns]
    for before, after in pairwise([[], *moves]):
        tally["moves"] += len(after)
        tally["shuttles"] += sum((end, start) in before for start, end in after)
    return tally


def _odds_together(board, name, orders, target):
    sent = sum(o.amount for o in orders if o.do == "attack" and o.to == target)
    fired = sum(o.amount for o in orders if o.do == "fire" and o.to == target)
    province = board.provinces[target]
    left = max(0, province.armies - int(fired * board.rules.missile_hit_chance))
    return odds(sent, left, board.players[name].effectiveness, resistance(board, province))


def _idle_stacks(board, name, orders, personality):
    player = board.players[name]
    outlook = PlayerFacts(BoardFacts(board), player)
    figures = decision(board, name, personality).coefficients
    if figures.lead_holding and outlook.lead + figures.holding_margin > 0:
        return []
    # Stricter than "gets no order": a transform or an aim does not excuse a stack.
    busy = {order.province for order in orders if order.do in ("attack", "move")}
    return [
        stack.number
        for stack in outlook.own
        if 2 * stack.armies > outlook.armies and stack.number not in busy
        for target in map(board.provinces.get, outlook.targets(stack.number))
        if odds(stack.armies, target.armies, player.effectiveness, resistance(board, target))
        >= 0.95
    ]
