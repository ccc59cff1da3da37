"""A turn's story, a sentence at a time; and `history` as text and as JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from robotturn.formats.record_file import event_content
from robotturn.game.events import Beheaded, Eliminated, Ended, Event, Fallen, Fight, Fired
from robotturn.game.orders import attacks_in
from robotturn.game.words import armies, grouped, sentence
from robotturn.pages.story import told
from robotturn.pictures.map.attacks import Attack, fought, ordered
from robotturn.pictures.season.chapters import Chapter, Handover, handovers
from robotturn.referee.fog import View
from robotturn.render.page import GAP, Line, Page, game_and_turn, item, titled


class Passage(NamedTuple):
    text: str
    provinces: tuple[int, ...] = ()  # that it tells of, the chief one first
    player: str | None = None  # who acts
    attack: Attack | None = None
    is_shot: bool = False


def story(chapter: Chapter) -> list[Passage]:
    view, events = chapter.view, chapter.events
    untold = (change for change in handovers(chapter) if not change.is_capture)
    unseen = grouped((_place(change, events), _passed(chapter, change)) for change in untold)
    passages: list[Passage] = []
    for at, event in enumerate(events):
        passages += unseen.get(at, ())
        passages += [] if isinstance(event, Ended) else [_happened(view, event)]
    passages += () if chapter.has_record else _orders(chapter)
    passages += unseen.get(len(events), ())
    passages += (_happened(view, event) for event in events if isinstance(event, Ended))
    passages += _seats_taken(chapter)
    return passages + ([Passage(f"The game is over: {view.result}.")] if view.result else [])


def named(view: View, number: int) -> str:
    return titled(view.provinces[number]) if number in view.provinces else str(number)


def _place(change: Handover, events: Sequence[Event]) -> int:
    """A loss is told before the fall that it brings. Land turns neutral only after one."""
    for at, event in enumerate(events[: change.at] if change.new else ()):
        if isinstance(event, Fallen) or (
            isinstance(event, Beheaded)
            and (event.cause, event.player, event.province)
            == ("lost-head", change.old, change.province)
        ):
            return at
    return change.at


def _happened(view: View, event: Event) -> Passage:
    text = told(event, partial(named, view))
    match event:
        case Fight():
            way = event.target, event.source
            return Passage(text, way, event.player, fought(event), isinstance(event, Fired))
        case Beheaded() | Eliminated():
            return Passage(text, (event.province,), event.player)
        case Fallen():
            return Passage(text, (), event.player)
    return Passage(text)


def _orders(chapter: Chapter) -> Iterator[Passage]:
    """With no record, only what was ordered is known."""
    view, were = chapter.view, "were" if chapter.is_played else "are"
    by = "" if chapter.has_orders else "By the rules, "
    for name, robot in chapter.robots.items():
        for order in attacks_in(robot.orders):
            way = f"{named(view, order.to)} from {named(view, order.province)}"
            then = f", if it {'took' if chapter.is_played else 'takes'} that" * order.if_captured
            text = f"{by}{name}'s orders {were} to attack {way}{then}."
            yield Passage(text, (order.to, order.province), name, ordered(order))


def _passed(chapter: Chapter, change: Handover) -> Passage:
    after = chapter.following if change.at == len(chapter.events) else None
    left = after.provinces[change.province].armies if after else None
    held = "" if left is None else f", and ended the turn with {armies(left)}"
    text = f"{named(chapter.view, change.province)} {change.passed}{held}."
    return Passage(text, (change.province,))


def _seats_taken(chapter: Chapter) -> Iterator[Passage]:
    for name, player in chapter.following.players.items() if chapter.following else ():
        if player.kind == "robot" and chapter.view.players.get(name, player).kind != "robot":
            yield Passage(f"A robot takes the seat of {name}.")


def history_page(chapters: Sequence[Chapter]) -> Page:
    page: Page = []
    for chapter in chapters:
        view, points = chapter.view, chapter.view.points()
        is_open = not (chapter.is_played or view.result)
        title = game_and_turn(view.game, view.turn) + " (not played yet)" * is_open
        score = ", ".join(f"{s} ({points[s]})" for s in sorted(points, key=lambda s: -points[s]))
        quiet = ["No battle is known."] if chapter.is_played else []
        page += [GAP, Line(title, "bold"), item(f"Points at the start: {score}.", "dim")]
        page += [item(" ".join(map(sentence, chapter.notes)), "dim")] if chapter.notes else []
        page += map(item, [passage.text for passage in story(chapter)] or quiet)
    return page[1:]


def history_content(chapters: Sequence[Chapter]) -> dict[str, Any]:
    last = chapters[-1].view
    return {
        "game": last.game,
        "side": last.side,
        "result": last.result and last.result._asdict(),
        "turns": list(map(_turn_content, chapters)),
    }


def _turn_content(chapter: Chapter) -> dict[str, Any]:
    return {
        "turn": chapter.view.turn,
        "played": chapter.is_played,
        "points": chapter.view.points(),
        "story": [passage.text for passage in story(chapter)],
        "events": list(map(event_content, chapter.events)),
        "robots": {
            name: {"reason": robot.reason, "orders": list(map(str, robot.orders))}
            for name, robot in chapter.robots.items()
            if chapter.has_orders
        },
        "notes": list(chapter.notes),
    }
