"""Today's board, held against last turn's files: its slips, and the heads that are in doubt."""

from functools import cached_property
from typing import TYPE_CHECKING

from robotturn.archive.game import Game
from robotturn.formats import fields
from robotturn.formats.board.read import ParsedBoard
from robotturn.formats.orders_file import OrdersFile
from robotturn.formats.yaml.checker import Remark
from robotturn.game.board import Board, Player
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, if_readable
from robotturn.game.orders import Order

if TYPE_CHECKING:
    from robotturn.formats.record_file import Record
    from robotturn.game.changes import Slip


class LastTurn:
    """A damaged file counts as missing: `replay` reports it, and it must not stop this turn."""

    def __init__(self, game: Game, today: Board) -> None:
        self.turn = game.turn(today.turn - 1)
        self.today = today

    @property
    def board(self) -> Board | None:
        return self.turn.readable_board

    @cached_property
    def orders(self) -> OrdersFile | None:
        stored = if_readable(lambda: self.turn.stored)
        return stored and stored.named_as_on(self.today)

    @cached_property
    def record(self) -> "Record | None":
        return if_readable(lambda: self.turn.record)

    @cached_property
    def is_unedited(self) -> bool:
        """Whether today's board is the one that the record led to."""
        return self.record is not None and self.record.next_board == digest(self.today)

    @cached_property
    def gains(self) -> dict[str, set[int]]:
        """The provinces that each player has today, and lacked on last turn's board."""
        had = self.board.holdings() if self.board else {}
        has = self.today.holdings()
        return {name: set(held).difference(had.get(name, ())) for name, held in has.items()}

    def slips(self) -> "list[Slip]":
        """Only the moderator's own: what the turn itself did has been warned of, or is right."""
        if not self.board:
            return []
        from robotturn.game.changes import slips

        robots = self.orders.orders if self.orders else {}
        found = list(slips(self.board, self.today, robots))
        if not found or self.is_unedited:
            return []
        led_to = self.turn.led_to
        known = set(slips(self.board, led_to, robots)) if led_to else set()
        return [slip for slip in found if slip not in known]


def doubtful_heads(parsed: ParsedBoard, last_turn: LastTurn | None) -> list[Fault]:
    board = parsed.board
    doubts: list[Remark] = []
    for robot in filter(board.has_head, board.robots()):
        name, head = robot.name, robot.head
        if last_turn and (told := _stale(last_turn, robot)) and not _is_as_left(last_turn, name):
            doubts.append(((*parsed.players.paths[name], "head"), told, False))
        is_bare = head in parsed.provinces.without_armies and board.provinces[head].owner == name
        if head and is_bare and not (last_turn and _was_left_empty(last_turn, head)):
            told = f"province {head} is {name}'s head but has no armies key, so it holds none"
            doubts.append((parsed.provinces.paths[head], told, True))
    return parsed.checker.placed(doubts)


def _stale(last_turn: LastTurn, robot: Player) -> str | None:
    """How its head does not follow from last turn."""
    board, last, name, head = last_turn.today, last_turn.orders, robot.name, robot.head
    is_working = head is not None and board.provinces[head].owner == name
    if last is None:
        return _stale_by_the_boards(last_turn, robot) if is_working else None
    if name not in last.robots:
        return None
    if attack := _attack(last, board, name):
        is_stale = head != attack.to if board.provinces[attack.to].owner == name else is_working
        return f"{_sequel(board, name, attack)}, not {head or 'none'}" if is_stale else None
    if not is_working:
        return None
    if last.robots[name].keys.get("status") == "headless":
        return f"{name} was headless last turn: its head should be none, not {head}"
    before = last_turn.board
    was = before.players[name].head if before and name in before.players else None
    told = f"{name} made no attack: its head should still be {was}, not {head}"
    return told if was not in (None, head) else None


def _stale_by_the_boards(last_turn: LastTurn, robot: Player) -> str | None:
    before, name = last_turn.board, robot.name
    if not (before and name in before.players and before.has_head(before.players[name])):
        return None
    taken = last_turn.gains.get(name, ())
    if len(taken) != 1 or robot.head in taken:
        return None
    return f"{name} took {min(taken)} last turn: its head should be {min(taken)}, not {robot.head}"


def _is_as_left(last_turn: LastTurn, robot: str) -> bool:
    """Where the turn itself left a head, or its results set it, it is no slip."""
    if last_turn.is_unedited:
        return True
    left, today = last_turn.turn.led_to, last_turn.today
    if not (left and last_turn.record and robot in left.players):
        return False
    corrections = fields.lookup(fields.lookup(last_turn.record.results, "players"), robot)
    is_set = fields.lookup(corrections, "head") is not None
    has_same_land = left.holdings().get(robot) == today.holdings().get(robot)
    return left.players[robot].head == today.players[robot].head and (is_set or has_same_land)


def _was_left_empty(last_turn: LastTurn, number: int) -> bool:
    if last_turn.is_unedited:
        return True
    left = last_turn.turn.led_to
    return bool(left and number in left.provinces and not left.provinces[number].armies)


def head_hints(path: str, board: Board) -> dict[str, str]:
    """For each robot that attacked last turn, what follows for its head."""
    hints = {}
    turn = Game.of(path, board.turn).turn_in(None, board.turn - 1)  # no board need be read
    if stored := if_readable(lambda: turn.stored):
        last = stored.named_as_on(board)
        for name in last.robots:
            if attack := _attack(last, board, name):
                hints[name] = f"Last turn {_sequel(board, name, attack)}"
    return hints


def _sequel(board: Board, name: str, attack: Order) -> str:
    told = f"{name} attacked {attack.to} and"
    if board.provinces[attack.to].owner == name:
        return f"{told} owns it: its head should be {attack.to}"
    return f"{told} does not own it: unless the attack was void, its head should be none"


def _attack(last: OrdersFile, board: Board, name: str) -> Order | None:
    orders = reversed(last.robots[name].orders)
    return next((o for o in orders if o.do == "attack" and o.to in board.provinces), None)
