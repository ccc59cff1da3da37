"""The exact odds of a battle, by the house rules."""

from collections.abc import Iterable
from functools import lru_cache

from robotturn.game.board import Board, Player, Province, Rules
from robotturn.game.decisions import Prospect
from robotturn.game.orders import Order, attacks_in
from robotturn.game.words import figure

_NEGLIGIBLE = 1e-18
_DIGITS = 9
_LEAST = 1e-9
_SURPRISINGLY_LOW, _SURPRISINGLY_HIGH = 0.2, 0.35  # beside the odds on even terms


def defenders_weight(rules: Rules, effectiveness: int, defence: float) -> float:
    """What stands against the attacker's effectiveness in each round. Only their ratio counts, so
    `attack_strength` enters every battle, odds and plan here, and nowhere else."""
    return effectiveness * (1 + defence) / rules.attack_strength


def effectiveness_in(board: Board, province: Province) -> int:
    owner = province.owner
    return (
        board.rules.neutral_effectiveness if owner is None else board.players[owner].effectiveness
    )


def resistance(board: Board, province: Province) -> float:
    """The weight of those who hold it now."""
    return defenders_weight(board.rules, effectiveness_in(board, province), province.defence)


def surprise(board: Board, attacker: Player, attack: Prospect) -> str:
    """What does most to make the odds other than the armies alone suggest, if they are."""
    gap = attack.odds - odds(attack.attackers, attack.defenders, 1, 1)
    if -_SURPRISINGLY_LOW < gap < _SURPRISINGLY_HIGH:
        return ""
    province, strength = board.provinces[attack.target], board.rules.attack_strength
    own, theirs = attacker.effectiveness, effectiveness_in(board, province)
    edges = {
        f"defence {figure(province.defence)}": 1 / (1 + province.defence),
        f"effectiveness {own} v {theirs}": own / theirs,
        f"attack strength {figure(strength)}": strength,
    }
    cause = (max if gap > 0 else min)(edges, key=edges.__getitem__)
    return cause if (edges[cause] - 1) * gap > 0 else ""


def prospect(
    board: Board, way: tuple[int, int], armies: int, skill: int, is_onward: bool, hits: int = 0
) -> tuple[Prospect, int]:
    """An attack from one province on another, and the armies likely to be left if it wins."""
    source, target = way
    province = board.provinces[target]
    defenders, holding = province.armies - hits, resistance(board, province)
    forces = armies, defenders, odds(armies, defenders, skill, holding), is_onward or bool(hits)
    reckoned = Prospect(source, target, *forces, province.owner, bool(board.person_in(target)))
    return reckoned, max(1, armies - round(defenders * holding / skill))


def prospects(board: Board, robot: Player, orders: Iterable[Order]) -> tuple[Prospect, ...]:
    """Its attacks as the board shows them. An onward one has the armies likely to be left."""
    found: list[Prospect] = []
    left: dict[int, int] = {}
    for order in attacks_in(orders):
        source = board.provinces[order.province]
        there = left.get(source.number, source.armies)
        armies = order.taken(there)
        skill = board.rules.tired(robot.effectiveness, board.rules.attack_cost * len(found))
        way, is_onward = (order.province, order.to), source.owner != robot.name
        left[source.number] = there - armies
        attack, survivors = prospect(board, way, armies, skill, is_onward)
        left[order.to] = max(survivors, left.get(order.to, 0))  # a target may be tried twice
        found.append(attack)
    return tuple(found)


@lru_cache(maxsize=8192)
def odds(attackers: int, defenders: int, effectiveness: float, resistance: float) -> float:
    """The chance that at least `defenders` of attackers + defenders - 1 rounds go the attacker's
    way. It is 0 or 1 only where no round is fought."""
    if attackers <= 0:
        return 0.0
    if defenders <= 0:
        return 1.0
    rounds = attackers + defenders - 1
    ratio = effectiveness / resistance
    # Terms are relative to the largest, so none overflows, and only + * / are used: these give
    # the same bits on every machine.
    mode = min(rounds, int((rounds + 1) * effectiveness / (effectiveness + resistance)))
    total = 1.0
    wins = 1.0 if mode >= defenders else 0.0
    for tail in (range(mode + 1, rounds + 1), range(mode - 1, -1, -1)):
        term = 1.0
        for kills in tail:
            if kills > mode:
                term *= ratio * (rounds - kills + 1) / kills
            else:
                term *= (kills + 1) / (ratio * (rounds - kills))
            if term < _NEGLIGIBLE:
                break
            total += term
            if kills >= defenders:
                wins += term
    return min(max(round(wins / total, _DIGITS), _LEAST), 1 - _LEAST)
