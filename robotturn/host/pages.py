"""What the host writes. Nothing here is given a board, so it can give nothing away."""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from robotturn.game.board import Result
from robotturn.game.orders import Order
from robotturn.game.words import listing, with_stop
from robotturn.host.deadlines import spelled
from robotturn.referee.fog import View
from robotturn.views.order_form import order_form
from robotturn.views.page import GAP, Line, Page, item, section

RESIGNED = "You resign when this turn is played, unless you write 'no resign'."

_BAR = "| "


class Status(NamedTuple):
    title: str
    result: Result | None
    is_paused: bool
    deadline: datetime | None
    played_by: datetime | None
    ready: list[str]
    missing: list[str]
    given_time: list[str]  # to change the orders that they have sent
    votes: list[str]
    resigning: list[str]
    is_behind: bool  # the reports are not of the board as it is now
    unsent: list[str]
    troubles: list[str]
    warnings: list[str]  # of the board
    folder: str | None  # where mail goes, in a rehearsal
    zone: tzinfo


def standing_lines(orders: Sequence[Order], voids: Sequence[str]) -> list[Line]:
    """The orders are in quotation marks, so that a reply does not seem to give them again."""
    listed = [item(f"'{order}'") for order in orders] or [item("to hold")]
    intro = Line("Your orders stand until you send others:")
    return [GAP, intro, *listed, *map(item, voids)]


def misdirected_page(objection: str, deadline: Sequence[Line]) -> Page:
    news = "Orders in your name came from an address that is not yours in this game."
    advice = "If they were yours, send them again, in a reply to this mail."
    return [GAP, Line(with_stop(f"{news} They do not count: {objection}")), Line(advice), *deadline]


def reminder_page(view: View, deadline: Sequence[Line]) -> Page:
    return [Line("Your orders have not come yet."), *deadline, *order_form(view, is_hosted=True)]


def absence_page(side: str, missed: int, game_and_side: str) -> Page:
    command = f"robotturn host replace {game_and_side} --with"
    return [
        Line(f"{side} has sent no orders for {missed} turns running."),
        *section("To give the side to another person", [item(f"{command} NAME=ADDRESS")]),
        *section("To give it to the computer", [item(f"{command} average")]),
    ]


def after_rehearsal_page(ready: Sequence[str], deadline: Sequence[Line]) -> Page:
    lines = [
        "Mail went to a folder until now, so this turn's reports go out afresh. Other mails in "
        "that folder are not sent, and any vote or resignation has lapsed."
    ]
    if ready:
        lines.append(f"The orders of {listing(ready)} stand until changed, as the reports say.")
        lines.append("They start no early turn until they are sent again.")
    return [*map(Line, lines), *deadline]


def words_of(lines: Iterable[str]) -> list[Line]:
    """Behind a bar, which no order or heading can start with, however the mail is quoted."""
    return [Line(f"{_BAR}{line}", hang=_BAR) for line in lines]


def status_page(status: Status) -> Page:
    def when(moment: datetime | None) -> str:
        return spelled(moment, status.zone) if moment else "none"

    ready, missing = (listing(sides) or "nobody" for sides in (status.ready, status.missing))
    page: Page = [Line(status.title + (f": {status.result}" if status.result else ""), "bold")]
    if status.is_paused:
        page.append(Line("Paused, until you use host resume.", "yellow"))
    else:
        page.append(Line(f"Deadline: {when(status.deadline)}."))
    if status.played_by and status.played_by != status.deadline:
        page.append(Line(f"As things stand, it is played on {when(status.played_by)}."))
    page.append(Line(f"Ready: {ready}. Missing: {missing}."))
    if status.folder:
        page.append(Line(f"A rehearsal: mail is written to {status.folder}, and not sent."))
    if status.given_time:
        page.append(Line(f"Given time to change their orders: {listing(status.given_time)}."))
    if status.is_behind:
        then = (
            "when you resume; until then, no mail is read"
            if status.is_paused
            else "on the next run"
        )
        page.append(Line(f"The board has changed. Any reports go out {then}.", "yellow"))
    if status.votes:
        page.append(Line(f"For a draw: {listing(status.votes)}."))
    if status.resigning:
        page.append(Line(f"Resigning when this turn is played: {listing(status.resigning)}."))
    page += section("Trouble", [item(trouble, "yellow") for trouble in status.troubles])
    page += section("On the board", [item(warning, "yellow") for warning in status.warnings])
    return page + section("Not sent yet", list(map(item, status.unsent)))
