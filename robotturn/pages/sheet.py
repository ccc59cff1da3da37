"""Attacks as CSV for a spreadsheet: a row for each, and one for a robot that makes none."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from robotturn.formats.orders_file import order_content
from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan, Prospect
from robotturn.game.orders import Order, targets
from robotturn.game.words import listing, printable
from robotturn.studies.outcomes import Ending, Outcomes
from robotturn.studies.what_if import Compared

Value = str | int | float | None
Row = dict[str, Value]

_FIRST_COLUMNS = (
    *("game", "turn", "robot", "personality", "status"),
    *("from", "to", "holder", "armies", "defenders", "odds", "reason"),
)
ORDER_COLUMNS = (
    *("game", "turn", "player", "do", "from", "to", "province"),
    *("armies", "population", "at", "all", "if_captured"),
)
# Where a cell can start. Excel cuts at semicolons in countries that write 0,5.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')
# 007, 1e5 or 3-4 would be changed into a number or a date; 12 stays as it looks.
_NUMBER_LIKE = re.compile(r"(?![1-9]\d{0,9}$)\d[-\d .,:/%eE]*")


def attack_columns(*more: str, is_what_if: bool = False) -> tuple[str, ...]:
    """A new column goes last, as a moderator's formulas know the others by their places."""
    return *_FIRST_COLUMNS, *more, "if_captured", "outcome", *["was"] * is_what_if


def attack_rows(
    game: str | None, turn: int, robots: Mapping[str, Decision], outcomes: Outcomes | None = None
) -> Iterator[Row]:
    for name, robot in robots.items():
        who: Row = {"game": game, "turn": turn, "robot": name}
        who |= {"personality": robot.personality, "status": robot.status}
        for attack in _attacks(robot, (outcomes or {}).get(name, {})) or [{}]:
            told = attack.get("reason") or robot.sole_reason, robot.aside, *robot.cautions
            yield {**who, **attack, "reason": " ".join(map(str, filter(None, told)))}


def what_if_rows(game: str | None, turn: int, robots: Mapping[str, Compared]) -> Iterator[Row]:
    for name, (real, would, _) in robots.items():
        was = listing(targets(real.orders), most=len(real.orders))
        yield from ({**row, "was": was} for row in attack_rows(game, turn, {name: would}))


def _attacks(robot: Decision, endings: Mapping[int, Ending]) -> list[Row]:
    """A row for each order to attack. One that is void on the board has no prospect, so no figures.
    They are paired from the last, as of two alike it is the first that can come too soon."""
    reckoned = list(zip(robot.prospects, attacks_content(robot), strict=True))
    rows: list[Row] = []
    for place, order in reversed(list(enumerate(robot.orders))):
        if order.do != "attack":
            continue
        row: Row = {"from": order.province, "to": order.to, "reason": robot.whys.get(place)}
        is_onward = order.if_captured
        if reckoned and _is_of(order, reckoned[-1][0]):
            prospect, row = reckoned.pop()
            is_onward = prospect.estimated
        outcome = endings[place].outcome if place in endings else None
        rows.insert(0, {**row, "if_captured": str(is_onward).lower(), "outcome": outcome})
    return rows


def _is_of(order: Order, prospect: Prospect) -> bool:
    can_start = (order.all or order.amount > 0) and (prospect.estimated or not order.if_captured)
    return can_start and (order.province, order.to) == (prospect.source, prospect.target)


def attacks_content(robot: Decision) -> list[Row]:
    return [
        {
            "from": attack.source,
            "to": attack.target,
            "holder": attack.holder or "neutral",
            "armies": attack.attackers,
            "defenders": attack.defenders,
            "odds": round(attack.odds, 4),
            "reason": robot.reason if robot.overridden else why,
        }
        for attack, why in zip(robot.prospects, robot.attack_reasons, strict=True)
    ]


def order_rows(board: Board, plan: Plan) -> Iterator[Row]:
    for name, orders in plan.orders.items():
        for order in orders:
            # An order for all may have no number, and 0 would be a wrong one.
            keys = {key: value for key, value in order_content(order).items() if value}
            flags = {key: str(getattr(order, key)).lower() for key in ("all", "if_captured")}
            yield {"game": board.game, "turn": board.turn, "player": name, **keys, **flags}


def as_csv(rows: Iterable[Row], columns: Sequence[str]) -> bytes:
    """Without the byte order mark, Excel would garble accents."""
    data = io.BytesIO()
    text = io.TextIOWrapper(data, "utf-8-sig", newline="", write_through=True)
    csv.writer(text).writerow(columns)
    # All text is quoted, as LibreOffice also cuts at semicolons unless it is told not to.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(row.get(column)) for column in columns] for row in rows)
    return data.getvalue()


def _inert(value: Value) -> Value:
    """An apostrophe keeps text from being taken for anything else."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _NUMBER_LIKE.fullmatch(text) else _FORMULA.sub(r"\1'", text)
