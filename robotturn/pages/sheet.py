"""Attacks as CSV for a spreadsheet: a row for each, and one for a robot that makes none."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from robotturn.formats.orders_file import order_content
from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan
from robotturn.game.words import printable

Value = str | int | float | None

COLUMNS = (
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


def attack_rows(
    game: str | None, turn: int, robots: Mapping[str, Decision]
) -> Iterator[dict[str, Value]]:
    for name, robot in robots.items():
        who: dict[str, Value] = {"game": game, "turn": turn, "robot": name}
        who |= {"personality": robot.personality, "status": robot.status}
        for attack in attacks_content(robot) or [{}]:
            told = attack.get("reason") or robot.sole_reason, *robot.cautions
            yield {**who, **attack, "reason": " ".join(map(str, filter(None, told)))}


def attacks_content(robot: Decision) -> list[dict[str, Value]]:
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


def order_rows(board: Board, plan: Plan) -> Iterator[dict[str, Value]]:
    for name, orders in plan.orders.items():
        for order in orders:
            # An order for all may have no number, and 0 would be a wrong one.
            keys = {key: value for key, value in order_content(order).items() if value}
            flags = {"all": order.all, "if_captured": order.if_captured}
            yield {"game": board.game, "turn": board.turn, "player": name, **keys, **flags}


def as_csv(rows: Iterable[dict[str, Value]], columns: Sequence[str] = COLUMNS) -> bytes:
    """Without the byte order mark, Excel would garble accents."""
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    # All text is quoted, as LibreOffice also cuts at semicolons unless it is told not to.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(row.get(column)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(value: Value) -> Value:
    """An apostrophe keeps text from being taken for anything else."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _NUMBER_LIKE.fullmatch(text) else _FORMULA.sub(r"\1'", text)
