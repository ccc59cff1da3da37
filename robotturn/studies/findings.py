"""How an archived turn compares with the same turn played again."""

import os
from collections.abc import Container, Iterator
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from robotturn.archive.game import Turn
from robotturn.archive.standing import void_orders
from robotturn.formats.orders_file import OrdersFile
from robotturn.formats.record_file import Record
from robotturn.formats.yaml.write import inline
from robotturn.game.changes import change_sentences, changes, reordering
from robotturn.game.decisions import PLANNER, Plan
from robotturn.game.digest import digest
from robotturn.game.events import MailEvent
from robotturn.game.faults import Refused
from robotturn.game.orders import first_difference
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import at_most, listing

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


def gravest(turn: Turn, plan: Plan, first: Container[str]) -> Finding | None:
    """`plan` is today's. Of equal findings, one about a robot in `first` is told."""
    board, orders, record = turn.board, turn.stored, turn.record
    found = [
        *(_against_orders(turn, orders, plan, first) if orders else ()),
        *(_against_record(turn, record) if record else ()),
    ]
    worst = max(found, key=lambda finding: list(STATUSES).index(finding.status), default=None)
    if worst and worst.status == "edited" and (stored := record or orders):
        return Finding("edited", worst.detail + reordering(board, stored.orders))
    return worst


def amendment(turn: Turn, path: str) -> str:
    """How the next board differs from the one that this turn led to."""
    headline = f"{os.path.basename(path)} is not the board that this turn led to"
    led_to, following = turn.led_to, turn.following
    if not (led_to and following):
        return headline
    told = change_sentences(changes(led_to, following))
    if led_to.seed != following.seed:
        told.append("The game: seed")
    if led_to.personalities != following.personalities:
        told.append("The game: its own personalities")
    if reordering(following, led_to.players):
        told.append("The game: the order of the players")
    return "\n".join((f"{headline}:", *at_most(told, _MOST_AMENDMENTS)))


def _against_orders(
    turn: Turn, stored: OrdersFile, plan: Plan, first: Container[str]
) -> Iterator[Finding]:
    if odd := sorted(stored.robots.keys() ^ plan.players.keys()):
        told = f"the board and the orders file disagree on having the robot {listing(odd)}"
        yield Finding("differs", told)
    names = sorted(filter(stored.robots.__contains__, plan.players), key=lambda n: n not in first)
    found = [finding for name in names for finding in _against_entry(turn, stored, plan, name)]
    yield from (finding for finding in found if finding.status != "amended")
    if amended := [finding.detail for finding in found if finding.status == "amended"]:
        overridden = [name for name in names if stored.robots[name].overridden]
        heading = f"the moderator overrode the orders of {listing(overridden)}:"
        yield Finding("amended", "\n".join([heading] * bool(overridden) + amended))
    if not turn.is_planned:
        changed = (finding.detail for finding in found if finding.status == "differs")
        effect = next((f"they would differ: {told}" for told in changed), "they would be the same")
        if any(finding.status == "other-planner" for finding in found):
            effect = "another planner made them, so the effect is not known"
        yield Finding("edited", f"the orders were made from another board; {effect}")


def _against_entry(turn: Turn, stored: OrdersFile, plan: Plan, name: str) -> Iterator[Finding]:
    entry, own = stored.robots[name], plan.players[name]
    is_other = entry.planner != PLANNER and own.personality != CLASSIC
    if not (change := first_difference(name, entry.orders, own.orders)):
        if entry.overridden:
            yield Finding("amended", f"{name}: its orders are the same as its own")
        return
    if entry.overridden:
        told = change.told("given", "today's planner's" if is_other else "the robot's own")
        yield Finding("amended", told)
    elif entry.mailed is not None:
        if edit := first_difference(name, entry.mailed, entry.orders):
            yield Finding("differs", edit.told("mailed", "archived"))
        yield Finding("amended", change.told("mailed before a mend", "now"))
    elif is_other:
        told = f"made by planner {entry.planner}, which this release lacks"
        yield Finding("other-planner", f"{told}; {change.told('archived', 'now')}")
    else:
        yield Finding("differs", change.told("archived", "now"))
    is_checked = turn.is_planned and (entry.overridden or is_other)
    for fault in void_orders(turn.board, stored, plan, name) if is_checked else ():
        if not entry.overridden:
            yield Finding("differs", str(fault))
        elif turn.is_open:
            yield Finding("refused", str(fault))


def _against_record(turn: Turn, record: Record) -> Iterator[Finding]:
    for change in turn.against_record():
        yield Finding("differs", change.told("the orders file has", "the record"))
    change_of_outcome = _change_of_outcome(turn, record) if record.is_repeatable else None
    if record.board != turn.digest:
        effect = f"would differ: {change_of_outcome}" if change_of_outcome else "would be the same"
        effect = f"; the outcome {effect}" if record.is_repeatable else ""
        yield Finding("edited", f"the record was made from another board{effect}")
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


def _change_of_outcome(turn: Turn, record: Record) -> str | None:
    try:
        outcome = turn.played_again(turn.board)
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
