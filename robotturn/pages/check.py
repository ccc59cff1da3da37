"""`check`: the verdict, and the orders as they were read."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from robotturn.formats.orders_file import order_content
from robotturn.game.board import Board
from robotturn.game.changes import Change
from robotturn.game.decisions import Plan
from robotturn.game.faults import Fault
from robotturn.game.orders import SPARES_EXPLAINED, Order
from robotturn.game.words import counted, listing
from robotturn.pages.changes import change_lines, changes_content
from robotturn.render.page import GAP, Line, Page, game_and_turn, item, section

if TYPE_CHECKING:
    from robotturn.mail.inbox import Inbox


Wait = Literal["mending", "next", "results", "resolve", "host", "nothing"]
_WAITS: dict[Wait, str] = {
    "mending": "waits for you to mend it",
    "next": "waits for next",
    "results": "has its orders, and waits for results",
    "resolve": "waits for the players' orders, and resolve",
    "host": "is hosted; host status says what it waits for",
}


class Findings(NamedTuple):
    board: Board | None  # None if it cannot be read
    faults: list[Fault]
    warnings: list[Fault]
    inbox: "Inbox | None" = None
    changes: list[Change] | None = None  # since last turn's archived board
    edits: list[Change] | None = None  # since the board that last turn's record led to
    plan: Plan | None = None  # from the turn's orders file
    waits_for: Wait = "mending"

    @property
    def wait(self) -> Wait:
        return "mending" if self.faults else self.waits_for

    @property
    def overridden(self) -> dict[str, tuple[Order, ...]]:
        robots = self.plan.players.items() if self.plan else ()
        return {name: decision.orders for name, decision in robots if decision.overridden}


def check_page(found: Findings) -> Page:
    if found.board is None or (found.faults and not found.inbox):
        return []
    page: Page = [_verdict(found.board, found.faults, found.warnings)]
    for name, orders in found.overridden.items():
        page += section(f"{name}, overridden by you", [item(str(o)) for o in orders or ["holds"]])
    if inbox := found.inbox:
        for name, given in inbox.orders.items():
            lines = [f"{o}{'  # spare' * ((name, n) in inbox.spares)}" for n, o in enumerate(given)]
            page += section(name, list(map(item, lines or ["holds"])))
        page += [GAP, Line(SPARES_EXPLAINED, "dim")] if inbox.spares else []
        page += section("No orders yet from", list(map(item, inbox.missing)))
        for writer, lines in inbox.remarks.items():
            page += section(f"{writer} also wrote", list(map(item, lines)))
    if found.edits is not None:
        return page + section("Your edits since last turn", change_lines(found.edits))
    return page + section("Changed since last turn", change_lines(found.changes or ()))


def check_content(found: Findings) -> dict[str, Any]:
    content: dict[str, Any] = {"faults": _listed(found.faults), "warnings": _listed(found.warnings)}
    if inbox := found.inbox:
        orders: dict[str, list[dict[str, Any]]] = {}
        for name, given in inbox.orders.items():
            listed = orders.setdefault(inbox.board.players[name].side, [])
            for place, order in enumerate(given):
                spare = {"spare": True} if (name, place) in inbox.spares else {}
                listed.append({**order_content(order), "player": name, "text": str(order), **spare})
        content |= {"orders": orders, "missing": inbox.missing, "remarks": inbox.remarks}
    if overridden := found.overridden.items():
        content["overridden"] = {
            name: list(map(order_content, given)) for name, given in overridden
        }
    if found.changes is not None:
        content["changes"] = changes_content(found.changes)
    return content


def games_page(checked: Mapping[str, Findings]) -> Page:
    page: Page = []
    for folder, found in checked.items():
        turn = f"turn {found.board.turn} " if found.board and found.board.turn else ""
        what = "the game is over" if found.wait == "nothing" else turn + _WAITS[found.wait]
        tally = (len(found.faults), "fault"), (len(found.warnings), "warning")
        remarks = [counted(number, word) for number, word in tally if number]
        remarks += [f"you overrode {listing(found.overridden)}"] * bool(found.overridden)
        told = "; ".join((f"{folder}: {what}", *remarks))
        page.append(Line(told, "bold red" if found.faults else "", "  "))
    return page


def games_content(checked: Mapping[str, Findings]) -> dict[str, Any]:
    games = {
        folder: {"turn": f.board and f.board.turn, "waits_for": f.wait, **check_content(f)}
        for folder, f in checked.items()
    }
    return {"games": games}


def _verdict(board: Board, faults: list[Fault], warnings: list[Fault]) -> Line:
    name = game_and_turn(board.game, board.turn) if board.turn else board.game or "The board"
    size = f"{counted(len(board.provinces), 'province')}, {counted(len(board.players), 'player')}"
    remark = f", {counted(len(warnings), 'warning')}" if warnings else ""
    verdict = counted(len(faults), "fault") if faults else "no faults"
    return Line(f"{name} ({size}): {verdict}{remark}", "bold")


def _listed(faults: list[Fault]) -> list[dict[str, Any]]:
    return [{key: getattr(f, key) for key in ("file", "line", "column", "message")} for f in faults]
