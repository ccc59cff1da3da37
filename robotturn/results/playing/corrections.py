"""The moderator's corrections, applied to the board as the turn has left it."""

from collections.abc import Iterator, Mapping
from typing import Any

from robotturn.game.board import MAX_COUNT, MAX_EFFECTIVENESS, Board, Player, Province
from robotturn.game.events import Beheaded
from robotturn.game.faults import Fault
from robotturn.game.words import figure, listing
from robotturn.referee.state import State
from robotturn.results.values import SEAT, Results, Step


def corrected(played: State, results: Results, faults: list[Fault]) -> State:
    board = played.next_board()._replace(turn=played.board.turn)
    provinces, players = dict(board.provinces), dict(board.players)
    last_lost = dict(played.last_lost)
    for number, keys in results.provinces.items():
        was = provinces[number]
        provinces[number] = was._replace(**_values(was, keys, results, faults))
        if was.owner not in (None, provinces[number].owner):
            last_lost[was.owner or ""] = number
    for name, keys in results.players.items():
        own = {key: value for key, value in keys.items() if key != SEAT}
        players[name] = players[name]._replace(**_values(players[name], own, results, faults))
    new = board._replace(provinces=provinces, players=players)
    faults += _head_faults(board, new, results)
    state = State(new)
    state.events, state.last_lost = played.events, last_lost
    for name, head in played.heads.items():
        if name not in state.heads and players[name].head == head and board.has_head(players[name]):
            state.record(Beheaded(name, head, "lost-head"))
    return state


def head_choices(name: str, held: list[int]) -> str:
    choices = listing(held, "or", most=40)
    return f"add '{name}: head {held[0]}' with one of its provinces ({choices}), or with none"


def _values(
    was: Province | Player, keys: Mapping[str, Any], results: Results, faults: list[Fault]
) -> dict[str, Any]:
    values = dict(keys)
    for key, step in keys.items():
        if isinstance(step, Step):
            low, high = (1, MAX_EFFECTIVENESS) if key == "effectiveness" else (0, MAX_COUNT)
            values[key] = round(getattr(was, key) + step.by, 6)
            if not low <= values[key] <= high:
                told = f"{key} would go from {figure(getattr(was, key))} to {figure(values[key])}"
                limit = f"below {low}" if values[key] < low else f"above {high:,}"
                subject = was.number if isinstance(was, Province) else was.name
                faults.append(results.fault(subject, key, f"{told}, and cannot be {limit}"))
    return values


def _head_faults(old: Board, new: Board, results: Results) -> Iterator[Fault]:
    """A head that cannot be would leave its robot headless for good."""
    held = new.holdings() if results.players else {}
    for name, keys in results.players.items():
        robot, own = new.players[name], held.get(name, [])
        if not robot.is_robot:
            continue
        if keys.get("head") and not new.has_head(robot):
            yield results.fault(name, "head", f"it plays {robot.personality}, which has no head")
        elif keys.get("head") not in (None, *own):
            told = f"it does not own {keys['head']} after the turn, so that cannot be its head"
            yield results.fault(name, "head", told)
        elif own and "head" not in keys and new.has_head(robot) > old.has_head(old.players[name]):
            told = f"a classic robot needs a head; {head_choices(name, own)}"
            yield results.fault(name, "personality", told)
