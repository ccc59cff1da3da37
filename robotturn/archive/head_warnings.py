"""What last turn's files say about this turn's heads. They add warnings and hints, never orders."""

from robotturn.archive.last_turn import LastTurn
from robotturn.formats.orders_file import OrdersFile
from robotturn.game.board import Board
from robotturn.game.orders import Order


def stale_heads(last_turn: LastTurn) -> dict[str, str]:
    """A warning for each robot whose head does not follow from last turn's orders."""
    board, last = last_turn.today, last_turn.orders
    if last is None:
        return {}
    warnings = {}
    for robot in filter(board.has_head, board.robots()):
        name, head = robot.name, robot.head
        if name not in last.orders:
            continue
        is_working = head is not None and board.provinces[head].owner == name
        attack = _attack(last, board, name)
        if attack and board.provinces[attack.to].owner == name:
            if head != attack.to:
                warnings[name] = f"{_captured(name, attack)}, not {head or 'none'}"
        elif attack and is_working:
            warnings[name] = f"{_repulsed(name, attack)}, not {head}"
        elif is_working and last.statuses[name] == "headless":
            warnings[name] = f"{name} was headless last turn: its head should be none, not {head}"
        elif is_working:
            before = last_turn.board
            was = before.players[name].head if before and name in before.players else None
            if was not in (None, head):
                warnings[name] = (
                    f"{name} made no attack: its head should still be {was}, not {head}"
                )
    if not warnings or last_turn.is_unedited:
        return {}
    # Where the turn itself left a head, it is no slip of the moderator's.
    left = last_turn.led_to
    return {
        name: told for name, told in warnings.items() if not (left and _is_as(left, board, name))
    }


def _is_as(one: Board, other: Board, robot: str) -> bool:
    heads = (board.players[robot].head for board in (one, other) if robot in board.players)
    held = (board.holdings().get(robot) for board in (one, other))
    return len(set(heads)) == 1 and next(held) == next(held)


def head_hints(path: str, board: Board) -> dict[str, str]:
    """For each robot that attacked last turn, what follows for its head."""
    hints = {}
    if last := LastTurn(path, board).orders:
        for name in last.orders:
            if attack := _attack(last, board, name):
                told = _captured if board.provinces[attack.to].owner == name else _repulsed
                hints[name] = f"Last turn {told(name, attack)}"
    return hints


def _captured(name: str, attack: Order) -> str:
    return f"{name} attacked {attack.to} and owns it: its head should be {attack.to}"


def _repulsed(name: str, attack: Order) -> str:
    return (
        f"{name} attacked {attack.to} and does not own it: unless the attack was void, "
        "its head should be none"
    )


def _attack(last: OrdersFile, board: Board, name: str) -> Order | None:
    orders = reversed(last.orders.get(name, ()))
    return next((o for o in orders if o.do == "attack" and o.to in board.provinces), None)
