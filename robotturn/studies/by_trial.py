"""Finding the cause of a choice from outside, by changing the board and planning again. Planner 1
keeps no score that could say."""

from typing import Any

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.causes import KEYS, Cause, Explanation, Factor
from robotturn.game.decisions import Decision
from robotturn.robots.obstacles import obstacle
from robotturn.robots.planners import Planners
from robotturn.robots.player_facts import PlayerFacts
from robotturn.robots.reasons.figures import better_by
from robotturn.robots.reasons.phrases import tie


def with_province(board: Board, number: int, **keys: Any) -> Board:
    province = board.provinces[number]._replace(**keys)
    return board._replace(provinces={**board.provinces, number: province})


def targets(board: Board, robot: Player) -> set[int]:
    return set(Planners(board).attacks(robot))


def by_trial(facts: PlayerFacts, decision: Decision, number: int | None) -> Explanation:
    board, robot = facts.board, facts.player
    if number is None:
        return Explanation(None, False, None, (_account(decision.reason),))
    if number in decision.targets:
        instead = targets(with_province(board, number, armies=MAX_COUNT), robot) - decision.targets
        rival = min(instead, default=None)
        if rival and (causes := _causes(board, robot, number, rival)):
            return Explanation(number, True, rival, causes)
        told = decision.accounts.get(number, decision.reason)
        return Explanation(number, True, None, (_account(told),))
    if barrier := obstacle(facts, number):
        return Explanation(number, False, None, (barrier,))
    for attack in decision.prospects:
        is_alongside = number in facts.targets(attack.source)
        if is_alongside and (causes := _causes(board, robot, attack.target, number)):
            return Explanation(number, False, attack.target, causes)
    cause = Cause(Factor.BALANCE, f"it finds too little to gain in {number}")
    if number in decision.accounts:
        cause = _account(decision.accounts[number])
    return Explanation(number, False, None, (cause,))


def _causes(board: Board, robot: Player, won: int, lost: int) -> tuple[Cause, ...]:
    """The keys that turn the choice when the two provinces swap them; failing that, the numbers."""

    def turns(other: Board) -> bool:
        now = targets(other, robot)
        return lost in now and won not in now

    winner, loser = board.provinces[won], board.provinces[lost]
    causes = []
    for key in KEYS:
        figures = getattr(winner, key.value), getattr(loser, key.value)
        swapped = with_province(board, won, **{key.value: figures[1]})
        if figures[0] != figures[1] and turns(
            with_province(swapped, lost, **{key.value: figures[0]})
        ):
            plainly = f"{won} and {lost} differ in {key.value.replace('_', ' ')}"
            causes.append(Cause(key, better_by(board, key, [won], [lost]) or plainly))
    if causes or won > lost:
        return tuple(causes)
    now = targets(_renumbered(board, won, lost), robot)
    return (tie(won, lost),) if won in now and lost not in now else ()


def _renumbered(board: Board, one: int, other: int) -> Board:
    def new(number: int) -> int:
        return {one: other, other: one}.get(number, number)

    provinces = {
        new(n): p._replace(number=new(n), neighbours=tuple(sorted(map(new, p.neighbours))))
        for n, p in board.provinces.items()
    }
    players = {
        name: p._replace(home=p.home and new(p.home), capital=p.capital and new(p.capital))
        for name, p in board.players.items()
    }
    return board._replace(provinces=dict(sorted(provinces.items())), players=players)


def _account(text: str) -> Cause:
    return Cause(Factor.ACCOUNT, text)
