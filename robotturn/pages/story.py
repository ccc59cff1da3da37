"""Events in words; and `resolve`'s page, which tells the turn."""

from collections.abc import Callable

from robotturn.game import events
from robotturn.game.board import Board, side_kills, side_points
from robotturn.game.events import Event, Outcome, without_unused_spares, without_voids
from robotturn.game.orders import SPARE
from robotturn.game.words import armies, counted, grouped, listing, percent, quoted, with_stop
from robotturn.render.page import Cell, Line, Page, Table, game_and_turn, item, row, section

# Of a turn that the moderator has entered, these are not plain from the lines.
NOTABLE = (events.Voided, events.Beheaded, events.Eliminated, events.Ended)


def told(event: Event, named: Callable[[int], str] = str) -> str:
    """From the keys that a party to the event may know. `named` titles a fight's provinces."""
    match event:
        case events.Fired():
            fired = f"{counted(event.missiles, 'missile')} from {named(event.source)}"
            killed = f"and killed {armies(event.hits)}"
            return f"{event.player} fired {fired} at {_target(event, named)}, {killed}."
        case events.Fought():
            forces = f"from {named(event.source)}, {event.attackers} against {event.defenders}"
            return f"{event.player} attacked {_target(event, named)} {forces}: {_result(event)}."
        case events.Attacked():
            way = f"{_target(event, named)} from {named(event.source)}"
            return f"{event.player} attacked {way}: {_result(event)}."
        case events.Transformed():
            raised = f"{armies(event.armies)} from {event.population} population"
            return f"{event.player} raised {raised} in {event.province}."
        case events.Moved():
            way = f"from {event.source} to {event.target}"
            return f"{event.player} moved {armies(event.armies)} {way}."
        case events.Aimed():
            return f"{event.player} aimed {event.province} at {event.at}."
        case events.Voided() if event.reason == SPARE:
            return f"{event.player}: '{event.order}' was a spare, and was not needed."
        case events.Voided():
            return f"{event.player}: '{event.order}' was void: {event.why}."
        case events.Unread():
            line = quoted(event.line, 200)
            return f"{event.side}: {line} was not understood: {with_stop(event.why)}"
        case events.Skipped():
            return f"A block of orders for {event.side} did not count: {with_stop(event.why)}"
        case events.Absent():
            instead = f"its stand-in, {event.stand_in}, played" if event.stand_in else "it held"
            return f"No orders came for {event.player}, so {instead}."
        case events.Beheaded():
            cause = "lost the battle for" if event.cause == "lost-battle" else "lost its head,"
            return f"{event.player} {cause} {named(event.province)}, {_fate(event, named)}."
        case events.Eliminated():
            kill = f"; the kill goes to {event.by}" if event.by else ""
            capital = " with the loss of its capital" if event.cause == "capital" else ""
            return f"{event.player} is eliminated{capital}{kill}."
        case events.Fallen():
            return f"{event.player} is eliminated."
        case events.Ended():
            return f"The game is over: {event.winner or 'nobody'} won ({event.why})."
    raise TypeError(f"{event} has no wording")


def _target(event: events.Fight, named: Callable[[int], str] = str) -> str:
    if not isinstance(event, events.Defended):
        return named(event.target)
    return f"{named(event.target)} ({event.defender or 'neutral'})"


def _fate(event: events.Beheaded, named: Callable[[int], str]) -> str:
    if not isinstance(event, events.Reprieved):
        return "and is headless for good"
    if event.head:
        return f"but the moderator has given it a head in {named(event.head)}"
    return "but the moderator lets it play on with no head"


def _result(event: events.Battle) -> str:
    left = "" if event.survivors is None else f", {event.survivors} left"
    left += f", {event.back} retreated" if event.back else ""
    return ("captured" if event.captured else "repulsed") + left


def story_page(board: Board, outcome: Outcome) -> Page:
    def lines(*kinds: type[Event], style: str = "") -> list[Line]:
        return [item(told(event), style) for event in news if isinstance(event, kinds)]

    news = worth_telling(board, outcome)
    battles = [event for event in news if isinstance(event, events.Fought)]
    captures = sum(battle.captured for battle in battles)
    tally = f"{counted(len(battles), 'battle')}, {counted(captures, 'capture')}"
    owners = board.owners()
    playing = listing((name for name in outcome.order_of_play if name in owners), "and", 30)
    headers = ("Attacker", "From", "To", "Armies", "Odds", "Result")
    result = outcome.board.result
    ending = [item(told(events.Ended(*result)), "bold green")] if result else []
    fights: Page = [Table(headers, list(map(_battle_row, battles)), right=(1, 4))]
    return [
        Line(f"{game_and_turn(board.game, board.turn)}: {tally}", "bold"),
        Line(f"Order of play: {playing}.", "dim"),
        *section("Orders missing or not understood", lines(events.MailEvent)),
        *section("Bombing", lines(events.Fired)),
        *section("Battles (odds by house rules)", fights if battles else []),
        *section("Void orders", lines(events.Voided)),
        *section("Fallen", lines(events.Beheaded, events.Eliminated, style="yellow")),
        *section("Standings", [standings(outcome.board, board)]),
        *section("Result", ending),
    ]


def worth_telling(board: Board, outcome: Outcome) -> list[Event]:
    """A robot has several void follow-ups whenever it loses; the story can do without them."""
    follow_ups = {
        (robot.name, str(order))
        for robot in board.robots()
        for order in outcome.orders.get(robot.name, ())
        if order.if_captured
    }
    news = without_unused_spares(board.rules, outcome.orders, outcome.events)
    return list(events.with_reprieves(without_voids(news, follow_ups), outcome.board))


def _battle_row(battle: events.Fought) -> list[Cell]:
    result = Line(_result(battle), "green" if battle.captured else "red")
    forces = f"{battle.attackers} v {battle.defenders}"
    odds = "" if battle.odds is None else percent(battle.odds)
    return row(battle.player, battle.source, _target(battle), forces, odds, result)


def standings(board: Board, before: Board) -> Table:
    points, earlier, kills = side_points(board), side_points(before), side_kills(board)
    stacks = grouped((board.side_in(n), p.armies) for n, p in board.provinces.items())
    humans, contenders = board.human_sides(), board.contenders()
    marks = {side: "" if side in contenders else " (resigned)" for side in humans}
    rows = [
        row(
            Line(side + marks.get(side, " (robot)"), "" if side in stacks else "dim"),
            points[side],
            f"{points[side] - earlier[side]:+}" if points[side] != earlier[side] else "",
            len(stacks.get(side, ())),
            sum(stacks.get(side, ())),
            kills[side],
        )
        for side in sorted(points, key=lambda side: -points[side])
    ]
    return Table(("Side", "Points", "Change", "Provinces", "Armies", "Kills"), rows, range(1, 6))
