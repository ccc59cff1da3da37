"""Each turn as one side, or the moderator, may know it. Both forms of `history` start here."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from robotturn.archive.season import Turn
from robotturn.formats.record_file import event_content
from robotturn.game.board import Board
from robotturn.game.changes import seats_taken
from robotturn.game.events import Event
from robotturn.game.orders import OVERRIDDEN
from robotturn.game.standings import side_points
from robotturn.game.words import armies, sentence
from robotturn.referee.fog import View, side_view
from robotturn.views.page import GAP, Line, Page, game_and_turn, item
from robotturn.views.story import told

# The rest is routine, or quotes a player's mail.
_TOLD = ("fire", "battle", "attack", "headless", "eliminated", "end")


class Robot(NamedTuple):
    reason: str
    orders: list[str]


class Chapter(NamedTuple):
    view: View  # as the turn starts
    events: list[Event]
    story: list[str]
    robots: dict[str, Robot]
    points: dict[str, int]
    is_played: bool
    notes: tuple[str, ...]  # what the board left out


def chapter(turn: Turn, side: str | None) -> Chapter:
    board, events = turn.board, turn.record.events if turn.record else ()
    view = side_view(board, side, events)
    known = [event for event in (view.events if side else events) if event.kind in _TOLD]
    story = list(map(told, sorted(known, key=lambda event: event.kind == "fire")))
    robots = {}
    if turn.orders and side is None:
        for name, orders in turn.orders.orders.items():
            is_own = name not in turn.orders.overridden
            reason = turn.orders.reasons[name] if is_own else OVERRIDDEN
            robots[name] = Robot(reason, list(map(str, orders)))
    if side is None and not turn.record:
        story += _attacks(turn)
    if turn.following:
        story += _changes_of_owner(board, turn.following, known, side is None)
        seated = seats_taken(board, turn.following)
        story += (f"A robot takes the seat of {robot.name}." for robot in seated)
    if board.result:
        story.append(f"The game is over: {board.result}.")
    notes = turn.notes if side is None else ()  # a side is not told of robots' heads
    return Chapter(view, known, story, robots, side_points(board), turn.is_played, notes)


def history_page(chapters: Sequence[Chapter]) -> Page:
    page: Page = []
    for view, _, story, _, points, is_played, notes in chapters:
        title = game_and_turn(view.game, view.turn) + (
            "" if is_played or view.result else " (not played yet)"
        )
        score = ", ".join(
            f"{side} ({points[side]})" for side in sorted(points, key=lambda s: -points[s])
        )
        quiet = ["No battle is known."] if is_played else []
        page += [GAP, Line(title, "bold"), item(f"Points at the start: {score}.", "dim")]
        page += [item(" ".join(map(sentence, notes)), "dim")] if notes else []
        page += map(item, story or quiet)
    return page[1:]


def history_content(chapters: Sequence[Chapter]) -> dict[str, Any]:
    last = chapters[-1].view
    turns = [
        {
            "turn": c.view.turn,
            "played": c.is_played,
            "points": c.points,
            "story": c.story,
            "events": list(map(event_content, c.events)),
            "robots": {name: robot._asdict() for name, robot in c.robots.items()},
            "notes": list(c.notes),
        }
        for c in chapters
    ]
    return {
        "game": last.game,
        "side": last.side,
        "result": last.result and last.result._asdict(),
        "turns": turns,
    }


def _attacks(turn: Turn) -> Iterator[str]:
    """With no record, only what was ordered is known."""
    for name, orders in (turn.orders.orders if turn.orders else turn.by_the_rules).items():
        for order in orders:
            if order.do == "attack":
                then = ", if it took that" * order.if_captured
                by = "" if turn.orders else "By the rules, "
                yield f"{by}{name}'s orders were to attack {order.to} from {order.province}{then}."


def _changes_of_owner(
    board: Board, following: Board, known: list[Event], sees_all: bool
) -> Iterator[str]:
    """Those that no known battle explains. Everyone knows who owns what."""
    captors = {
        e.details["to"]: e.details["player"]
        for e in known
        if e.kind in ("battle", "attack") and e.details["captured"]
    }
    for number, after in following.provinces.items():
        was = captors.get(number) or board.provinces.get(number, after).owner
        if was != after.owner:
            held = f", with {armies(after.armies)}" * sees_all
            yield f"{number} passed from {was or 'neutral'} to {after.owner or 'neutral'}{held}."
