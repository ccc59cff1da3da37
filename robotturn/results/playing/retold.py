"""A turn that was entered as a sheet, told as fully as its lines and the sheet together allow."""

from collections.abc import Iterator, Sequence

from robotturn.game.board import Board
from robotturn.game.events import Attacked, AttackedOwner, Beheaded, Event, Fired
from robotturn.game.orders import Orders
from robotturn.results.values import Results


def retold(board: Board, orders: Orders, results: Results, events: Sequence[Event]) -> list[Event]:
    """Each battle gets its defender where that is sure, and each robot's capture its event."""
    telling = _Telling(board, dict(_captures_without_a_line(board, orders, results)))
    for event, next_owner in zip(events, _next_owners(results, events), strict=True):
        if isinstance(event, Attacked):
            telling.battle(event, next_owner)
            continue
        if isinstance(event, Beheaded):
            if telling.owners.get(event.province) == event.player:
                telling.reveal(event.province)
        elif not isinstance(event, Fired):
            telling.reveal(*telling.unseen)
        telling.events.append(event)
    telling.reveal(*telling.unseen)
    return telling.events


class _Telling:
    def __init__(self, board: Board, unseen: dict[int, tuple[str, int]]) -> None:
        self.sides: dict[str | None, str] = {name: p.side for name, p in board.players.items()}
        self.owners = {number: p.owner for number, p in board.provinces.items()}
        self.most_armies = {number: p.armies for number, p in board.provinces.items()}
        self.unseen = unseen
        self.events: list[Event] = []

    def battle(self, battle: Attacked, next_owner: str | None) -> None:
        attacker, target = battle.player, battle.target
        self._has_passed(battle.source, attacker)
        if battle.captured:
            self.reveal(*(n for n, (_, source) in self.unseen.items() if source == target))
        elif next_owner and (battle.survivors or 0) > self.most_armies.get(target, 0):
            self._has_passed(target, next_owner)
        defender = self.owners.get(target)
        # A battle that has no line may have come first.
        may_have_passed = not battle.captured and next_owner not in (None, defender)
        if may_have_passed or self.sides.get(defender) == self.sides.get(attacker):
            self.events.append(battle)
        else:
            self.events.append(AttackedOwner(**vars(battle), defender=defender))
        self.most_armies[target] = battle.survivors or 0
        if battle.captured:
            self.owners[target] = attacker

    def reveal(self, *targets: int) -> None:
        for target in targets:
            if capture := self.unseen.pop(target, None):
                robot, source = capture
                self._has_passed(source, robot)
                self.events.append(
                    AttackedOwner(robot, source, target, True, None, self.owners[target])
                )
                self.owners[target] = robot

    def _has_passed(self, number: int, owner: str) -> None:
        if self.owners.get(number) != owner and self.unseen.get(number, [None])[0] == owner:
            self.reveal(number)
        self.owners[number] = owner


def _next_owners(results: Results, events: Sequence[Event]) -> list[str | None]:
    """For each battle, who is next known to hold its target, unless a line captures it first."""
    known = {number: keys.get("owner") for number, keys in results.provinces.items()}
    found = []
    for event in reversed(events):
        found.append(known.get(event.target) if isinstance(event, Attacked) else None)
        if isinstance(event, Attacked):
            known[event.source] = event.player
            known |= {event.target: None} if event.captured else {}
    return found[::-1]


def _captures_without_a_line(
    board: Board, orders: Orders, results: Results
) -> Iterator[tuple[int, tuple[str, int]]]:
    """The target, with the robot and its source. Of two attacks, either may have taken it."""
    for robot in (robot.name for robot in board.robots()):
        lines = [battle for battle in results.battles if battle.player == robot]
        attacks = [order for order in orders.get(robot, ()) if order.do == "attack"]
        for target in dict.fromkeys(order.to for order in attacks):
            own = [line for line in lines if line.target == target]
            sources = {order.province for order in attacks if order.to == target}
            sources -= {line.source for line in own} if len(sources) > 1 else set()
            is_shown = results.provinces.get(target, {}).get("owner") == robot
            if is_shown and len(sources) == 1 and all(line.ending != "took" for line in own):
                yield target, (robot, sources.pop())
