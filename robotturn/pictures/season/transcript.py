"""`history` as text, and as JSON."""

from collections.abc import Sequence
from typing import Any

from robotturn.formats.record_file import event_content
from robotturn.game.words import sentence
from robotturn.pictures.season.chapters import Chapter
from robotturn.pictures.season.passages import story
from robotturn.render.page import GAP, Line, Page, game_and_turn, item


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
