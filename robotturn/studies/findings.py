"""How an archived turn compares with the same turn played again."""

import os
from collections.abc import Container, Iterator
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from robotturn.archive.find_turns import TurnFiles
from robotturn.archive.played_again import played_again
from robotturn.archive.save_turn import stored_board
from robotturn.formats.orders_file import OrdersFile
from robotturn.formats.record_file import Record, read_record
from robotturn.formats.yaml.write import inline
from robotturn.game.board import PLANNERS, Board
from robotturn.game.changes import change_sentences, changes, reordering
from robotturn.game.decisions import Plan
from robotturn.game.digest import digest
from robotturn.game.events import MailEvent
from robotturn.game.faults import Refused
from robotturn.game.orders import Difference, differences
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import listing

Status = Literal[
    "same", "unrecorded", "other-planner", "amended", "differs", "edited", "no-board", "refused"
]

# With each one's exit code. A turn has the last that fits.
STATUSES: dict[Status, int] = {
    "same": 0,
    "unrecorded": 0,
    "other-planner": 0,
    "amended": 0,
    "differs": 1,
    "edited": 1,
    "no-board": 1,
    "refused": 2,
}
_MOST_AMENDMENTS = 8


class Finding(NamedTuple):
    status: Status
    detail: str


class Archived(NamedTuple):
    """A turn's files, as read."""

    board: Board
    digest: str
    orders: OrdersFile | None
    record: Record | None


def gravest(turn: Archived, plan: Plan, first: Container[str]) -> Finding | None:
    """Of equal findings, one about a robot in `first` is told."""
    board, _, orders, record = turn
    found = [
        *(_against_orders(turn, orders, plan, first) if orders else ()),
        *(_against_record(turn, record) if record else ()),
    ]
    worst = max(found, key=lambda finding: list(STATUSES).index(finding.status), default=None)
    if worst and worst.status == "edited" and (stored := record or orders):
        return Finding("edited", worst.detail + reordering(board, stored.orders))
    return worst


def amendment(files: TurnFiles, turn: int, path: str) -> str:
    """How the next board differs from the one that this turn led to."""
    headline = f"{os.path.basename(path)} is not the board that this turn led to"
    board, following = stored_board(files.file, turn), stored_board(path, turn + 1)
    if not (board and following and files.record):
        return headline
    led_to = played_again(board, read_record(files.record)).board
    found = [change for change in changes(led_to, following) if change.key != "planner"]
    told = change_sentences(found)
    if led_to.seed != following.seed:
        told.append("The game: seed")
    if led_to.personalities != following.personalities:
        told.append("The game: its own personalities")
    if (
        list(led_to.players) != list(following.players)
        and led_to.players.keys() == following.players.keys()
    ):
        told.append("The game: the order of the players")
    if len(told) > _MOST_AMENDMENTS:
        told[_MOST_AMENDMENTS - 1 :] = [f"and {len(told) - _MOST_AMENDMENTS + 1} more"]
    return "\n".join((f"{headline}:", *told))


def _against_orders(
    turn: Archived, orders: OrdersFile, plan: Plan, first: Container[str]
) -> Iterator[Finding]:
    every = sorted(differences(orders.orders, plan.orders), key=lambda c: c.player not in first)
    found = [change for change in every if change.player not in orders.overridden]
    if orders.board != turn.digest:
        effect = "they would be the same"
        if found:
            effect = f"they would differ: {found[0].told('archived', 'now')}"
        yield Finding("edited", f"the orders were made from another board; {effect}")
    if orders.overridden:
        yield Finding("amended", _told_overridden(orders, every))
    if odd := sorted(orders.orders.keys() ^ plan.players.keys()):
        told = f"the board and the orders file disagree on having the robot {listing(odd)}"
        yield Finding("differs", told)
        return
    for change in found:
        told = change.told("archived", "now")
        planner = orders.planners[change.player]
        if planner not in PLANNERS and turn.board.players[change.player].personality != CLASSIC:
            yield Finding(
                "other-planner", f"made by planner {planner}, which this release lacks; {told}"
            )
        else:
            yield Finding("differs", told)


def _told_overridden(orders: OrdersFile, every: list[Difference]) -> str:
    changed = {change.player: change for change in every}
    told = [f"the moderator overrode the orders of {listing(orders.overridden)}:"]
    for name in orders.overridden:
        change = changed.get(name)
        told.append(
            change.told("given", "the robot's own") if change else f"{name}: no order was changed"
        )
    return "\n".join(told)


def _against_record(turn: Archived, record: Record) -> Iterator[Finding]:
    if orders := turn.orders:
        recorded = {name: record.orders.get(name, ()) for name in orders.orders}
        for change in differences(orders.orders, recorded):
            yield Finding("differs", change.told("the orders file has", "the record"))
    change_of_outcome = _change_of_outcome(turn.board, record)
    if record.board != turn.digest:
        effect = f"would differ: {change_of_outcome}" if change_of_outcome else "would be the same"
        yield Finding("edited", f"the record was made from another board; the outcome {effect}")
    elif change_of_outcome:
        yield Finding("differs", change_of_outcome)


def _told_apart(one: dict[str, Any] | None, other: dict[str, Any] | None) -> tuple[str, str]:
    """Of two like events: what it is, and then only what differs."""
    if not (one and other and one["event"] == other["event"]):
        return inline(one) if one else "nothing", inline(other) if other else "nothing"
    changed = [key for key in one if one[key] != other.get(key)]
    named = [key for key in ("event", "player", "to") if key in one and key not in changed]
    old = {key: one[key] for key in (*named, *changed)}
    return inline(old), inline({key: other.get(key) for key in changed})


def _change_of_outcome(board: Board, record: Record) -> str | None:
    try:
        outcome = played_again(board, record)
    except Refused as refusal:
        return f"the results cannot be entered: {refusal.faults[0].message}"
    if record.order_of_play != outcome.order_of_play:
        old, new = inline(record.order_of_play), inline(outcome.order_of_play)
        return f"the order of play: archived {old}, now {new}"
    played = [event.outcome() for event in record.events if not isinstance(event, MailEvent)]
    replayed = [event.outcome() for event in outcome.events]
    first = 1 + len(record.events) - len(played)
    for number, pair in enumerate(zip_longest(played, replayed), first):
        if pair[0] != pair[1]:
            old, new = _told_apart(*pair)
            return f"event {number}: archived {old}, now {new}"
    if record.next_board != (following := digest(outcome.board)):
        return f"the next board: archived {record.next_board}, now {following}"
    return None
