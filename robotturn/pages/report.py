"""`report`: one side's view of the game. It is given no board, so it can give nothing away."""

from collections.abc import Sequence
from typing import Any

from robotturn.formats.record_file import event_content
from robotturn.game.board import FORMAT, Rules
from robotturn.game.digest import off_default
from robotturn.game.events import (
    Aimed,
    Attacked,
    Event,
    Fired,
    Fought,
    MailEvent,
    Moved,
    Transformed,
    Voided,
)
from robotturn.game.legality import SPARE
from robotturn.game.words import counted, figure, listing
from robotturn.pages.headlines import headlines
from robotturn.pages.order_form import order_form
from robotturn.pages.position import position
from robotturn.pages.short_rules import short_rules
from robotturn.pages.story import told
from robotturn.referee.fog import SeenPlayer, SeenProvince, View
from robotturn.render.page import MAP, Line, Page, game_and_turn, item, section


def report_title(view: View) -> str:
    return f"{game_and_turn(view.game, view.turn)}: report for {view.side}"


def report_content(view: View) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "kind": "report",
        "game": view.game,
        "turn": view.turn,
        "turn_limit": view.turn_limit,
        "side": view.side,
        "result": view.result and view.result._asdict(),
        "rules": off_default(view.rules, Rules._fields),
        "protected": list(view.protected),
        "players": [_known(player) for player in view.players.values()],
        "provinces": [{**_known(p), "owner": p.owner} for p in view.provinces.values()],
        "events": list(map(event_content, view.events)),
    }


def _known(seen: SeenPlayer | SeenProvince) -> dict[str, Any]:
    return {key: value for key, value in seen._asdict().items() if value is not None}


def report_page(view: View, hosted: Sequence[Line] | None = None, is_new: bool = False) -> Page:
    """`hosted` is what the host has to add. `is_new` is for a player who has just joined."""
    is_playing = not view.result and any(map(view.is_own, view.provinces.values()))
    has_rules = is_playing and (is_new or view.turn == 1)
    page: Page = [Line(report_title(view), "bold"), *headlines(view), *(hosted or ())]
    page += [Line("The rules, and how to win, are above the form at the end.")] * has_rules
    page += section("About your mail", _told(view, MailEvent))
    page += section("Not carried out", _told(view, Voided))
    page += [MAP, *position(view)[1:]]
    page += section("Battles last turn", _told(view, Fired, Fought, Attacked))
    page += section("In this game", _this_game(view))
    page += section("Also last turn", _told(view, Transformed, Moved, Aimed) + _unused(view))
    page += short_rules(view) if has_rules else []
    return page + order_form(view, hosted is not None) if is_playing else page


def _told(view: View, *kinds: type[Event]) -> list[Line]:
    return [item(told(e)) for e in view.events if isinstance(e, kinds) and not _is_spare(e)]


def _unused(view: View) -> list[Line]:
    return [item(told(event)) for event in view.events if _is_spare(event)]


def _is_spare(event: Event) -> bool:
    return isinstance(event, Voided) and event.reason == SPARE


def _this_game(view: View) -> list[Line]:
    lines = []
    if view.protected:
        homes = listing(view.protected, most=len(view.protected))
        lines.append(f"Protected homes, up to turn {view.rules.headhunting_turns}: {homes}.")
    worth: dict[int, list[int]] = {}
    for number, province in view.provinces.items():
        if province.victory_points:
            worth.setdefault(province.victory_points, []).append(number)
    for points, numbers in sorted(worth.items(), reverse=True):
        named = listing(numbers, most=len(numbers))
        lines.append(f"Worth {counted(points, 'victory point')}: {named}.")
    for key, value in off_default(view.rules, Rules._fields).items():
        now, usual = (_setting(held) for held in (value, Rules._field_defaults[key]))
        lines.append(f"Changed rule: {key.replace('_', ' ')} is {now}, not {usual}.")
    return list(map(item, lines))


def _setting(value: float) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else figure(value)
