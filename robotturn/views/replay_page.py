"""`replay`: a row a turn, and a summary."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any

from robotturn.game.words import counted
from robotturn.studies.replay import STATUSES, Replayed
from robotturn.views.page import Cell, Line, Page, Table

_EVERY_ROW_UP_TO = 50
_MOST_ROWS = 200
_MOST_FAULTS = 5
_STYLES = {"same": "green", "unrecorded": "dim", "other-planner": "yellow", "amended": "yellow"}


def replay_content(turns: Sequence[Replayed]) -> dict[str, Any]:
    keys = ("file", "game", "turn", "status", "detail")
    listed = [{key: getattr(turn, key) for key in keys} for turn in turns]
    return {"turns": listed, "summary": _summary(turns)}


def replay_page(turns: Sequence[Replayed]) -> Page:
    shown = list(turns)
    if len(turns) > _EVERY_ROW_UP_TO:
        shown = [turn for turn in turns if turn.status not in ("same", "unrecorded")]
    left_out = len(shown) - _MOST_ROWS
    if left_out > 0:
        kept = set(sorted(shown, key=lambda turn: not STATUSES[turn.status])[:_MOST_ROWS])
        shown = [turn for turn in shown if turn in kept]
    page: Page = []
    if shown:
        folder = os.path.commonprefix([os.path.dirname(t.file) + os.sep for t in turns])
        folder = folder[: folder.rfind(os.sep) + 1]
        headers = ("File", "Turn", "Status", "The robots' attacks, or what differs")
        page.append(Table(headers, [_row(turn, folder) for turn in shown], right=(1,)))
    if left_out > 0:
        page.append(Line(f"{left_out} more need attention; --format json lists every turn."))
    tally = ", ".join(f"{number} {status}" for status, number in _summary(turns).items())
    page.append(Line(f"{counted(len(turns), 'turn')}{tally and ': '}{tally}", "bold"))
    if first := next((turn for turn in turns if STATUSES[turn.status]), None):
        page.append(Line(f"First to look at: {first.file} ({first.status})", "red", "  "))
    return page


def _summary(turns: Sequence[Replayed]) -> dict[str, int]:
    counts = Counter(turn.status for turn in turns)
    return {status: counts[status] for status in STATUSES if counts[status]}


def _row(turn: Replayed, folder: str) -> list[Cell]:
    details = turn.detail.split("\n")
    if len(details) > _MOST_FAULTS:
        details[_MOST_FAULTS:] = [f"and {len(details) - _MOST_FAULTS} more"]
    return [
        [Line(turn.file.removeprefix(folder))],
        [Line(str(turn.turn or ""))],
        [Line(turn.status, _STYLES.get(turn.status, "bold red"))],
        [Line(detail) for detail in details],
    ]
