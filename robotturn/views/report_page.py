"""`report`: one side's view of the game. It is given no board, so it can give nothing away."""

from collections.abc import Sequence
from typing import Any

from robotturn.formats.record_file import event_content
from robotturn.game.board import FORMAT, Rules
from robotturn.game.digest import changed
from robotturn.game.events import MAIL_EVENTS
from robotturn.game.legality import limit
from robotturn.game.words import counted, figure, listing
from robotturn.mail.blocks import EXAMPLES
from robotturn.mail.form import INVITATION, PLACEHOLDER, heading
from robotturn.referee.fog import SeenPlayer, SeenProvince, View
from robotturn.views.page import (
    GAP,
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
from robotturn.views.story import told

_LIMITED = ("attack", "move", "transform", "fire")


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
        "rules": changed(view.rules, Rules._fields),
        "protected": list(view.protected),
        "players": [_known(player) for player in view.players.values()],
        "provinces": [{**_known(p), "owner": p.owner} for p in view.provinces.values()],
        "events": list(map(event_content, view.events)),
    }


def _known(seen: SeenPlayer | SeenProvince) -> dict[str, Any]:
    return {key: value for key, value in seen._asdict().items() if value is not None}


def report_page(view: View, hosted: Sequence[Line] = ()) -> Page:
    """`hosted` is what the host has to add."""
    colours = [player for player in view.players.values() if player.side == view.side]
    page: Page = [Line(report_title(view), "bold")]
    if view.result:
        page.append(Line(f"The game is over: {view.result}.", "bold green"))
    elif view.turn_limit:
        page.append(Line(f"The last turn is turn {view.turn_limit}."))
    page += hosted
    page += section(
        "About your mail", [item(told(e)) for e in view.events if e.kind in MAIL_EVENTS]
    )
    page += section("Last turn", [item(told(e)) for e in view.events if e.kind not in MAIL_EVENTS])
    for colour in colours:
        page += _colour(view, colour)
    page += section("Next to you", _borderland(view))
    page += section("Who holds what", _owners(view))
    page += section("In this game", _this_game(view))
    if not view.result and not all(colour.eliminated for colour in colours):
        page += order_form(view)
    return page


def _colour(view: View, colour: SeenPlayer) -> Page:
    if colour.eliminated:
        return [GAP, Line(f"{colour.name} is eliminated.", "bold")]
    seats = {"home": colour.home, "capital": colour.capital}
    facts = [f"effectiveness {colour.effectiveness}", *(f"{k} {n}" for k, n in seats.items() if n)]
    own = [province for province in view.provinces.values() if province.owner == colour.name]
    headers = ("Province", "Armies", "Pop", "Work", "Mis", "Def", "Aim", "Borders")
    table = Table(headers, list(map(_own_row, own)), right=range(1, 6))
    return section(f"{colour.name}: {', '.join(facts)}", [table])


def _own_row(p: SeenProvince) -> list[Cell]:
    cells = row(
        titled(p), p.armies, p.population, p.workers, p.missiles, _defence(p), _aim(p), _borders(p)
    )
    if p.victory_points:
        cells[0] = [*cells[0], Line(f"({counted(p.victory_points, 'point')})")]
    return cells


def _borderland(view: View) -> list[Table]:
    near = [p for p in view.provinces.values() if p.armies is not None and p.population is None]
    rows = [row(titled(p), p.owner or "neutral", p.armies, _defence(p), _borders(p)) for p in near]
    headers = ("Province", "Owner", "Armies", "Defence", "Borders")
    return [Table(headers, rows, right=(2, 3))] if rows else []


def _owners(view: View) -> list[Table]:
    held: dict[str | None, list[str]] = {name: [] for name in (*view.players, None)}
    for province in view.provinces.values():
        held[province.owner].append(str(province.number))
    rows = [
        row(
            name,
            player.side
            if player.kind == "human"
            else "classic robot"
            if player.classic
            else "robot",
            " ".join(held[name]) or "eliminated",
        )
        for name, player in view.players.items()
    ]
    rows += [row("neutral", "", " ".join(held[None]))] if held[None] else []
    return [Table(("Player", "Side", "Provinces"), rows)]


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
    for key, value in changed(view.rules, Rules._fields).items():
        now, usual = (_setting(held) for held in (value, Rules._field_defaults[key]))
        lines.append(f"Changed rule: {key.replace('_', ' ')} is {now}, not {usual}.")
    return list(map(item, lines))


def _setting(value: float) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else figure(value)


def order_form(view: View) -> Page:
    limits = listing(counted(limit(view.rules, kind) or 0, kind) for kind in _LIMITED)
    advice = (
        f"{INVITATION}, an order a line. Each colour has {limits}, and any number "
        "of aims. Your last mail counts. For example:"
    )
    examples = [item(form) for form in EXAMPLES]
    form = [
        heading(view.side or "", view.turn, view.game, view.password),
        f"# {PLACEHOLDER}",
        "end",
    ]
    return section("Your orders", [Line(advice), *examples, GAP, *map(Line, form)])


def _defence(province: SeenProvince) -> str:
    return figure(province.defence or 0)


def _aim(province: SeenProvince) -> str:
    return {"missiles": "MIS", "defence": "DEF", "effectiveness": "EFF"}.get(
        province.aim or "", "-"
    )


def _borders(province: SeenProvince) -> str:
    return " ".join(map(str, province.neighbours))
