"""What the host writes. Nothing here is given a board, so it can give nothing away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from robotturn.game.board import MAX_EFFECTIVENESS
from robotturn.game.orders import SPARE, SPARES_EXPLAINED, Order
from robotturn.game.words import listing, percent, with_stop
from robotturn.host.state import Side
from robotturn.pages.order_form import order_form
from robotturn.referee.fog import SeenOdds, View, seen_odds
from robotturn.render.page import GAP, Line, Page, item, section

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

RESIGNED = "You resign when this turn is played, unless you write 'no resign'."

_BAR = "| "
_MOST_LISTED = 200
_NOTHING_NEW = (
    "Your mail had nothing new for the game. A change inside a quoted receipt is not read: write "
    "above the quote."
)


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


class Taken(NamedTuple):
    """Orders that now stand."""

    view: View
    orders: Mapping[str, Sequence[Order]]  # by colour
    foreseen: Mapping[str, Mapping[int, str]]  # by colour and place: why it is void, or SPARE
    earlier: Sequence[Order] | None


def receipt_page(
    side: Side, taken: Taken | None, faults: list[str], done: list[Line], deadline: list[Line]
) -> Page:
    """Answers a player's mail. There is no `deadline` if the side has no orders to give."""
    page = section("What is wrong", list(map(item, faults)))
    if taken:
        page += _as_read(taken) + _dropped(taken)
    page += section("Done", done)
    if not page:
        page += [GAP, Line(_NOTHING_NEW)]
        page += standing_lines(side.orders[:_MOST_LISTED], ()) if side.orders else []
    if deadline:
        page += [GAP, *map(Line, _standing(side, taken)), *deadline]
    return page


def _standing(side: Side, taken: Taken | None) -> list[str]:
    if taken:
        state = "These orders stand until you send others."
    elif side.orders is not None:
        state = "Your earlier orders stand."
    else:
        state = "You have sent no orders for this turn."
    how = "To send orders or a message, reply to this mail."
    if side.orders is not None:
        how = "New orders replace all the old: to change one, reply with all of them."
    return [f"{state} {how}", *[RESIGNED] * side.resigns]


def _as_read(taken: Taken) -> Page:
    """Each remark is a comment, so that the lines can be copied into the next mail."""
    page: Page = []
    assumed = []
    for colour, all_orders in taken.orders.items():
        orders, foreseen = all_orders[:_MOST_LISTED], taken.foreseen[colour]
        odds = seen_odds(taken.view, colour, orders, foreseen)
        lines = [_remarked(o, foreseen.get(n), odds.get(n)) for n, o in enumerate(orders)]
        page += section(f"{colour}, as read", lines or [item("holds")])
        if odds:
            figures = dict.fromkeys(str(each.effectiveness) for each in odds.values())
            assumed.append(f"{', then '.join(figures)} for {colour}")
    notes = [_assumptions(taken.view, assumed)] if assumed else []
    if any(SPARE in foreseen.values() for foreseen in taken.foreseen.values()):
        notes.append(SPARES_EXPLAINED)
    return page + [GAP, *(Line(note, "dim") for note in notes)] if notes else page


def _remarked(order: Order, foreseen: str | None, odds: SeenOdds | None) -> Line:
    remarks = ["spare" if foreseen == SPARE else "void"] if foreseen else []
    if odds and odds.attackers:
        remarks.append(f"{percent(odds.chance)}, {odds.attackers} v {odds.defenders}")
    elif odds:
        remarks.append("no army may be left for it")
    elif order.do == "attack" and not foreseen:
        remarks.append("no odds: armies unknown")
    remark = f"# {'; '.join(remarks)}" if remarks else ""
    return item(f"{order}  {remark}".rstrip())._replace(remark=remark)


def _assumptions(view: View, own: list[str]) -> str:
    return (
        "The odds are from your report, before any shots or others' attacks. They take "
        f"effectiveness as {'; '.join(own)}; {view.rules.neutral_effectiveness} for a neutral; "
        f"and {MAX_EFFECTIVENESS}, the most, for another player."
    )


def _dropped(taken: Taken) -> Page:
    """In quotation marks, so that they do not look like orders that stand."""
    if taken.earlier is None:
        return []
    kept = {order for orders in taken.orders.values() for order in orders}
    gone = [item(f"'{order}'") for order in dict.fromkeys(taken.earlier) if order not in kept]
    replaced = "These replace all your earlier orders" + (". No longer ordered:" if gone else ".")
    return [GAP, Line(replaced), *gone[:_MOST_LISTED]]


def help_page() -> Page:
    """The players' page of the manual."""
    from importlib.resources import files

    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    text = files("robotturn.host").joinpath("players.md").read_text("utf-8")
    _title, *blocks = SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children
    page: Page = []
    for block in blocks:
        page += [GAP, *_help_lines(block)]
    return page


def _help_lines(block: "SyntaxTreeNode") -> Iterator[Line]:
    if block.type == "fence":  # a reply must not seem to give the example's orders
        yield from words_of(block.content.splitlines())
    elif block.type == "table":
        for row in block.children[-1].children:
            yield item(" - ".join(map(_help_words, row.children)))
    elif block.type == "bullet_list":
        yield from (item(_help_words(point)) for point in block.children)
    else:
        yield Line(_help_words(block), "bold" if block.type == "heading" else "")


def _help_words(node: "SyntaxTreeNode") -> str:
    if node.type == "code_inline":
        return f"'{node.content}'"
    if node.type == "softbreak":
        return " "
    return node.content if node.type == "text" else "".join(map(_help_words, node.children))
