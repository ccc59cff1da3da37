"""Events in words; and `resolve`'s page, which tells the turn."""

from collections.abc import Callable

from robotturn.game.board import Board
from robotturn.game.events import Event, Outcome
from robotturn.game.legality import SPARE
from robotturn.game.spares import without_unused_spares
from robotturn.game.standings import side_kills, side_points
from robotturn.game.words import armies, counted, listing, percent, quoted, with_stop
from robotturn.views.page import Cell, Line, Page, Table, game_and_turn, item, row, section


def told(event: Event, named: Callable[[int], str] = str) -> str:
    """From the keys that a party to the event may know. `named` titles a fight's provinces."""
    d = event.details
    match event.kind:
        case "fire":
            fired = f"{counted(d['missiles'], 'missile')} from {named(d['from'])}"
            killed = f"and killed {armies(d['hits'])}"
            return f"{d['player']} fired {fired} at {_target(event, named)}, {killed}."
        case "battle":
            forces = f"from {named(d['from'])}, {d['attackers']} against {d['defenders']}"
            return f"{d['player']} attacked {_target(event, named)} {forces}: {_result(event)}."
        case "attack":
            way = f"{named(d['to'])} from {named(d['from'])}"
            return f"{d['player']} attacked {way}: {_result(event)}."
        case "transform":
            raised = f"{armies(d['armies'])} from {d['population']} population"
            return f"{d['player']} raised {raised} in {d['province']}."
        case "move":
            return f"{d['player']} moved {armies(d['armies'])} from {d['from']} to {d['to']}."
        case "aim":
            return f"{d['player']} aimed {d['province']} at {d['at']}."
        case "void" if d["reason"] == SPARE:
            return f"{d['player']}: '{d['order']}' was a spare, and was not needed."
        case "void":
            return f"{d['player']}: '{d['order']}' was void: {d['why']}."
        case "unread":
            return (
                f"{d['side']}: {quoted(d['line'], 200)} was not understood: {with_stop(d['why'])}"
            )
        case "skipped":
            return f"A block of orders for {d['side']} did not count: {with_stop(d['why'])}"
        case "absent":
            instead = f"its stand-in, {d['stand_in']}, played" if d["stand_in"] else "it held"
            return f"No orders came for {d['player']}, so {instead}."
        case "headless":
            cause = "lost the battle for" if d["cause"] == "lost-battle" else "lost its head,"
            return f"{d['player']} {cause} {named(d['province'])}, and is headless for good."
        case "eliminated":
            kill = f"; the kill goes to {d['by']}" if d.get("by") else ""
            capital = " with the loss of its capital" if d.get("cause") == "capital" else ""
            return f"{d['player']} is eliminated{capital}{kill}."
    return f"The game is over: {d['winner'] or 'nobody'} won ({d['why']})."


def _target(event: Event, named: Callable[[int], str] = str) -> str:
    return f"{named(event.details['to'])} ({event.details['defender'] or 'neutral'})"


def _result(event: Event) -> str:
    verb = "captured" if event.details["captured"] else "repulsed"
    return f"{verb}, {event.details['survivors']} left"


def story_page(board: Board, outcome: Outcome) -> Page:
    def lines(*kinds: str, style: str = "") -> list[Line]:
        return [item(told(event), style) for event in events if event.kind in kinds]

    events = worth_telling(board, outcome)
    battles = [event for event in events if event.kind == "battle"]
    captures = sum(battle.details["captured"] for battle in battles)
    tally = f"{counted(len(battles), 'battle')}, {counted(captures, 'capture')}"
    owners = board.owners()
    playing = listing((name for name in outcome.order_of_play if name in owners), "and", 30)
    headers = ("Attacker", "From", "To", "Armies", "Odds", "Result")
    fights: Page = [Table(headers, list(map(_battle_row, battles)), right=(1, 4))]
    return [
        Line(f"{game_and_turn(board.game, board.turn)}: {tally}", "bold"),
        Line(f"Order of play: {playing}.", "dim"),
        *section("Orders missing or not understood", lines("absent", "skipped", "unread")),
        *section("Bombing", lines("fire")),
        *section("Battles (odds by house rules)", fights if battles else []),
        *section("Void orders", lines("void")),
        *section("Fallen", lines("headless", "eliminated", style="yellow")),
        *section("Standings", [standings(outcome.board, board)]),
        *section("Result", lines("end", style="bold green")),
    ]


def worth_telling(board: Board, outcome: Outcome) -> list[Event]:
    events = without_unused_spares(board.rules, outcome.orders, outcome.events)
    return [event for event in events if not _is_lapsed_follow_up(board, event)]


def _is_lapsed_follow_up(board: Board, event: Event) -> bool:
    """A robot has several whenever it loses; the record has them, the story need not."""
    if event.kind != "void" or not board.players[event.details["player"]].is_robot:
        return False
    return str(event.details["order"]).startswith("if captured")


def _battle_row(event: Event) -> list[Cell]:
    d = event.details
    result = Line(_result(event), "green" if d["captured"] else "red")
    forces = f"{d['attackers']} v {d['defenders']}"
    return row(d["player"], d["from"], _target(event), forces, percent(d["odds"]), result)


def standings(board: Board, before: Board) -> Table:
    points, earlier, kills = side_points(board), side_points(before), side_kills(board)
    held = {side: [0, 0] for side in points}
    for province in board.provinces.values():
        if province.owner is not None:
            totals = held[board.players[province.owner].side]
            totals[0] += 1
            totals[1] += province.armies
    humans = board.human_sides()
    rows = [
        row(
            Line(side if side in humans else f"{side} (robot)", "" if held[side][0] else "dim"),
            points[side],
            f"{points[side] - earlier[side]:+}" if points[side] != earlier[side] else "",
            *held[side],
            kills[side],
        )
        for side in sorted(points, key=lambda side: -points[side])
    ]
    return Table(("Side", "Points", "Change", "Provinces", "Armies", "Kills"), rows, range(1, 6))
