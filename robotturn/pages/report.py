"""A side's report: what was gained and lost, the score, the events and the tables."""

from collections.abc import Iterator, Sequence
from types import UnionType
from typing import Any

from robotturn.formats.record_file import event_content
from robotturn.game.board import FORMAT, Rules
from robotturn.game.digest import off_default
from robotturn.game.events import Chore, Event, Fallen, Fight, MailEvent, Voided
from robotturn.game.orders import SPARE
from robotturn.game.words import at_most, counted, figure, grouped, listing
from robotturn.pages.order_form import order_form, short_rules
from robotturn.pages.story import told
from robotturn.referee.fog import SeenPlayer, SeenProvince, View
from robotturn.render.page import (
    MAP,
    Cell,
    Line,
    Page,
    Table,
    game_and_turn,
    item,
    row,
    section,
    titled,
)

_MOST_NAMED = 31
_AIMS = {"missiles": "MIS", "defence": "DEF", "effectiveness": "EFF"}
_KEY = (
    "Pop is population, Work is workers, Mis is missiles and Def is defence. Aim is what the "
    "workers make: MIS missiles, DEF defence or EFF effectiveness."
)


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
    page += section("Battles last turn", _told(view, Fight))
    page += section("In this game", _this_game(view))
    page += section("Also last turn", _told(view, Chore) + _unused(view))
    page += short_rules(view) if has_rules else []
    return page + order_form(view, hosted is not None) if is_playing else page


def _told(view: View, kind: type[Event] | UnionType) -> list[Line]:
    return [item(told(e)) for e in view.events if isinstance(e, kind) and not _is_spare(e)]


def _unused(view: View) -> list[Line]:
    return [item(told(event)) for event in view.events if _is_spare(event)]


def _is_spare(event: Event) -> bool:
    return isinstance(event, Voided) and event.reason == SPARE


def _this_game(view: View) -> list[Line]:
    lines = []
    if view.protected:
        homes = listing(view.protected, most=len(view.protected))
        lines.append(f"Protected homes, up to turn {view.rules.headhunting_turns}: {homes}.")
    worth = grouped((p.victory_points, n) for n, p in view.provinces.items() if p.victory_points)
    for points, numbers in sorted(worth.items(), reverse=True):
        named = listing(numbers, most=len(numbers))
        lines.append(f"Worth {counted(points, 'victory point')}: {named}.")
    for key, value in off_default(view.rules, Rules._fields).items():
        now, usual = (_setting(held) for held in (value, Rules._field_defaults[key]))
        lines.append(f"Changed rule: {key.replace('_', ' ')} is {now}, not {usual}.")
    return list(map(item, lines))


def _setting(value: float) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else figure(value)


def headlines(view: View) -> Iterator[Line]:
    if view.result:
        yield Line(f"The game is over: {view.result}. Nothing is hidden now.", "bold green")
    yield from map(Line, _gains_and_losses(view))
    yield from (Line(news, "bold yellow") for news in _fallen(view))
    yield Line(f"Score: {_score(view)}.{_turn_limit(view)}")


def _gains_and_losses(view: View) -> Iterator[str]:
    if view.earlier_owners is None:
        return
    gained, lost = [], []
    for number, province in view.provinces.items():
        was = view.earlier_owners.get(number)
        was_own = view.side_of(was) == view.side
        if view.is_own(province) and not was_own:
            gained.append(f"{titled(province)} from {was or 'neutral'}")
        elif was_own and not view.is_own(province):
            lost.append(f"{titled(province)} to {province.owner or 'neutral'}")
    yield f"Gained (net): {_each(gained)}."
    yield f"Lost (net): {_each(lost)}."


def _each(changes: list[str]) -> str:
    """A name may end in a number, or hold a comma."""
    return "; ".join(at_most(changes, _MOST_NAMED)) or "nothing"


def _fallen(view: View) -> Iterator[str]:
    """A side may be named like its first colour, and outlive it."""
    in_play = {player.side for player in view.players.values() if not player.eliminated}
    names = (event.player for event in view.events if isinstance(event, Fallen))
    for player in (view.players[name] for name in names if name in view.players):
        if player.side == view.side and player.side in in_play:
            yield f"Your colour {player.name} is eliminated. You play on."
        elif player.side in in_play:
            yield f"{player.side}'s colour {player.name} is eliminated. The side plays on."
        elif player.side != view.side:
            yield f"{player.name} is eliminated."
    if view.side not in in_play:
        yield "You are eliminated, and have no more orders to give."


def _score(view: View) -> str:
    points = view.points()
    sides = dict.fromkeys(player.side for player in view.players.values() if player.kind == "human")
    ranked = sorted(sides, key=lambda side: -points[side])
    out = {p.side: ", but has resigned and cannot win" for p in view.players.values() if p.resigned}
    return "; ".join(f"{s} has {counted(points[s], 'point')}{out.get(s, '')}" for s in ranked)


def _turn_limit(view: View) -> str:
    if view.result or not view.turn_limit:
        return ""
    is_last = view.turn == view.turn_limit
    return " This is the last turn." if is_last else f" The last turn is turn {view.turn_limit}."


def position(view: View) -> Page:
    """Once the game is over, every player's."""
    shown = [p for p in view.players.values() if p.effectiveness is not None and not p.eliminated]
    page: Page = []
    for player in sorted(shown, key=lambda player: player.side != view.side):
        page += _holdings(view, player)
    page += [Line(_KEY, "dim")] if page else []
    page += section("Neutral" if view.result else "Next to you", _others(view))
    return page + section("Who holds what", [_owners(view)])


def _holdings(view: View, colour: SeenPlayer) -> Page:
    seats = {"home": colour.home, "capital": colour.capital}
    facts = [f"effectiveness {colour.effectiveness}", *(f"{k} {n}" for k, n in seats.items() if n)]
    own = [province for province in view.provinces.values() if province.owner == colour.name]
    headers = ("Province", "Armies", "Pop", "Work", "Mis", "Def", "Aim", "Borders")
    table = Table(headers, list(map(_own_row, own)), right=range(1, 6), has_aside=True)
    return section(f"{colour.name}: {', '.join(facts)}", [table])


def _own_row(p: SeenProvince) -> list[Cell]:
    aim = _AIMS.get(p.aim or "", "-")
    cells = row(
        titled(p), p.armies, p.population, p.workers, p.missiles, _defence(p), aim, _borders(p)
    )
    if p.victory_points:
        cells[0] = [*cells[0], Line(f"({counted(p.victory_points, 'point')})")]
    return cells


def _others(view: View) -> list[Table]:
    seen = (p for p in view.provinces.values() if p.armies is not None)
    near = [p for p in seen if p.population is None or p.owner is None]
    rows = [row(titled(p), p.owner or "neutral", p.armies, _defence(p), _borders(p)) for p in near]
    headers = ("Province", "Owner", "Armies", "Defence", "Borders")
    return [Table(headers, rows, right=(2, 3), has_aside=True)] if rows else []


def _owners(view: View) -> Table:
    held: dict[str | None, list[str]] = {name: [] for name in (*view.players, None)}
    for province in view.provinces.values():
        held[province.owner].append(str(province.number))
    rows = [
        row(name, _side(player), " ".join(held[name]) or "eliminated")
        for name, player in view.players.items()
    ]
    rows += [row("neutral", "", " ".join(held[None]))] if held[None] else []
    return Table(("Player", "Side", "Provinces"), rows)


def _side(player: SeenPlayer) -> str:
    if player.kind == "human":
        return player.side
    if player.classic and not player.eliminated:
        return f"classic robot, head {player.head}" if player.head else "classic robot, headless"
    return "classic robot" if player.classic else "robot"


def _defence(province: SeenProvince) -> str:
    return figure(province.defence or 0)


def _borders(province: SeenProvince) -> str:
    return " ".join(map(str, province.neighbours))
