"""What the host writes. Nothing here is given a board, so it can give nothing away."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from robotturn.game.words import listing
from robotturn.referee.fog import View
from robotturn.views.page import GAP, Line, Page, item, section
from robotturn.views.report_page import order_form

_BAR = "| "


class Receipt(NamedTuple):
    orders: Mapping[str, Sequence[str]] | None  # by colour; None if the mail changed none
    troubles: Sequence[str]
    done: Sequence[str]
    has_standing: bool
    due: str | None


def report_lines(view: View, due: str | None) -> list[Line]:
    held = Counter(view.players[p.owner].side for p in view.provinces.values() if p.owner)
    counts = ", ".join(f"{side} {count}" for side, count in held.most_common())
    lines = [Line(f"Provinces: {counts}.")]
    if due:
        talk = (
            "In your block you may also write 'tell NAME: ...', "
            "'tell all: ...', 'draw', 'no draw' or 'wait'."
        )
        lines = [Line(f"Deadline: {due}."), *lines, Line(talk)]
    return lines


def receipt_page(receipt: Receipt) -> Page:
    page: Page = []
    for colour, orders in (receipt.orders or {}).items():
        page += section(f"{colour}, as read", [item(order) for order in orders or ["holds"]])
    page += section("What is wrong", list(map(item, receipt.troubles)))
    page += section("Done", list(map(item, receipt.done)))
    state = "These orders stand until you send others."
    if receipt.orders is None:
        state = (
            "Your earlier orders stand."
            if receipt.has_standing
            else "You have sent no orders for this turn."
        )
    if receipt.due:
        page += [
            GAP,
            Line(f"{state} To send orders, reply to your report."),
            Line(f"Deadline: {receipt.due}."),
        ]
    return page


def reminder_page(view: View, due: str) -> Page:
    return [Line("Your orders have not come yet."), Line(f"Deadline: {due}."), *order_form(view)]


def words_of(lines: Iterable[str]) -> Page:
    """Behind a bar, which no order or heading can start with, however the mail is quoted."""
    return [GAP, *(Line(f"{_BAR}{line}", hang=_BAR) for line in lines)]


def status_page(
    title: str, due: str | None, ready: Sequence[str], missing: Sequence[str], unsent: Sequence[str]
) -> Page:
    return [
        Line(title, "bold"),
        Line(f"Deadline: {due or 'none'}."),
        Line(f"Ready: {listing(ready) or 'nobody'}. Missing: {listing(missing) or 'nobody'}."),
        *section("Not sent yet", list(map(item, unsent))),
    ]
