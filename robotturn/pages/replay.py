"""`replay`: a row a turn, the answer to any question, and a summary; also as JSON and as CSV."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from robotturn.archive.kept_boards import NUMBERED_BY_NAME
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.words import at_most, counted
from robotturn.pages import sheet
from robotturn.pages.season_attacks import once_each, what_if_page, why_page
from robotturn.render.page import GAP, Cell, Line, Page, Table
from robotturn.studies.findings import STATUSES
from robotturn.studies.replay import Question, Replayed
from robotturn.studies.what_if import Sum, sums

_EVERY_ROW_UP_TO = 50
_MOST_TROUBLES = 200
_MOST_FAULTS = 6
_STYLES = {"same": "green", "unrecorded": "dim", "other-planner": "yellow", "amended": "yellow"}


def replay_page(question: Question, turns: Sequence[Replayed]) -> Page:
    statuses, answer = _statuses(question, turns), []
    if question.roles:
        answer = what_if_page(question, turns, season_sums(turns))
    elif question.reasons:
        answer = why_page(turns)
    if answer:
        answer = [GAP, *answer, GAP] if statuses else [*answer, GAP]
    return [*statuses, *answer, *_tally(turns)]


def beside_the_sheet(turns: Sequence[Replayed]) -> list[str]:
    """What a spreadsheet has no column for."""
    notes = [
        f"{turn.label.file}: {note}" for turn in turns for note in (*turn.notes, *turn.warnings)
    ]
    return [*notes, *(line.text for line in _tally(turns))]


def summary(turns: Sequence[Replayed]) -> dict[str, int]:
    counts = Counter(turn.status for turn in turns)
    return {status: counts[status] for status in STATUSES if counts[status]}


def season_sums(turns: Sequence[Replayed]) -> list[Sum]:
    """A game with no name goes by its folder."""
    return sums(
        (t.label.game or t.label.files.folder, t.what_if) for t in once_each(turns) if t.what_if
    )


def details(question: Question, turn: Replayed) -> list[str]:
    is_answer = question.robots or not (turn.trouble and turn.label.files.orders)
    attacks = [turn.attacks] if turn.attacks and is_answer else []
    return [*turn.trouble.splitlines(), *attacks, *turn.notes]


def _statuses(question: Question, turns: Sequence[Replayed]) -> Page:
    is_narrowed = question.robots or question.turns
    shows_same = not question.reasons and (is_narrowed or len(turns) <= _EVERY_ROW_UP_TO)
    # With no orders file, the attacks are the answer, so such a turn is never left out.
    troubled = [t for t in turns if t.trouble and (t.label.files.orders or not t.attacks)]
    troubled.sort(key=lambda turn: not STATUSES[turn.status])
    left_out = {turn.label for turn in troubled[_MOST_TROUBLES:]}
    shown = [
        turn
        for turn in turns
        if (shows_same or turn.status != "same" or turn.notes or turn.warnings)
        and turn.label not in left_out
    ]
    page: Page = []
    if shown:
        folder = os.path.commonprefix([turn.label.files.folder + os.sep for turn in turns])
        folder = folder[: folder.rfind(os.sep) + 1]
        headers = ("File", "Turn", "Status", "The robots' attacks, or what differs")
        page.append(Table(headers, [_row(question, turn, folder) for turn in shown], right=(1,)))
    if left_out:
        page.append(Line(f"{len(left_out)} more need attention; --format json lists every turn."))
    return page


def _row(question: Question, turn: Replayed, folder: str) -> list[Cell]:
    told = [text.removeprefix(folder) for text in details(question, turn)]
    told = at_most(told, _MOST_FAULTS) if turn.status == "refused" else told
    return [
        [Line(turn.label.file.removeprefix(folder))],
        [Line(str(turn.label.turn or ""))],
        [Line(turn.status, _STYLES.get(turn.status, "bold red"))],
        [
            *(Line(text, "dim" if text in turn.notes else "") for text in told),
            *(Line(f"warning: {warning}", "yellow") for warning in turn.warnings),
        ],
    ]


def _tally(turns: Sequence[Replayed]) -> list[Line]:
    counts = ", ".join(f"{number} {status}" for status, number in summary(turns).items())
    lines = [Line(f"{counted(len(turns), 'turn')}{counts and ': '}{counts}", "bold")]
    if numbered := sum(turn.label.is_numbered_by_name for turn in turns):
        told = f"The turn is taken from the file's name for {counted(numbered, 'board')}."
        lines.insert(0, Line(told, "dim"))
    if first := next((turn for turn in turns if STATUSES[turn.status]), None):
        lines.append(Line(f"First to look at: {first.label.file} ({first.status})", "red", "  "))
    return lines


def replay_content(question: Question, turns: Sequence[Replayed]) -> dict[str, Any]:
    content = {"turns": [_turn(question, turn) for turn in turns], "summary": summary(turns)}
    if question.roles:
        content["what_if"] = [
            {
                "game": total.game,
                "player": total.robot,
                "personality": total.personality,
                "turns": total.turns,
                "differing": total.differing,
                "attacks": total.attacks._asdict(),
                "on_people": total.on_people._asdict(),
            }
            for total in season_sums(turns)
        ]
    return content


def replay_sheet(question: Question, turns: Sequence[Replayed]) -> bytes:
    rows = (
        {**row, "file": turn.label.file, "replay": turn.status}
        for turn in turns
        for row in _rows(turn)
    )
    columns = sheet.attack_columns("file", "replay", is_what_if=bool(question.roles))
    return sheet.as_csv(rows, columns)


def _rows(turn: Replayed) -> Iterator[sheet.Row]:
    """A turn that cannot be replayed keeps a row, so that no gap goes unseen."""
    game, number = turn.label.game, turn.label.turn
    if turn.status in ("no-board", "refused"):
        yield {"game": game, "turn": number or None, "reason": turn.trouble}
    if turn.what_if:
        yield from sheet.what_if_rows(game, number, turn.what_if.robots)
    else:
        yield from sheet.attack_rows(game, number, turn.robots, turn.outcomes)


def _turn(question: Question, turn: Replayed) -> dict[str, Any]:
    label = turn.label
    content: dict[str, Any] = {"file": label.file, "game": label.game, "turn": label.turn or None}
    numbered = [NUMBERED_BY_NAME] if label.is_numbered_by_name else []
    content |= {"status": turn.status, "detail": "\n".join([*details(question, turn), *numbered])}
    if turn.warnings:
        content["warnings"] = list(turn.warnings)
    if question.roles:
        content["what_if"] = turn.what_if.other_targets() if turn.what_if else []
    if question.reasons == Reasons.TABLE:
        robots = turn.what_if.would if turn.what_if else turn.robots
        content["robots"] = {name: _robot(robot) for name, robot in robots.items()}
    return content


def _robot(robot: Decision) -> dict[str, Any]:
    return {
        "personality": robot.personality,
        "status": robot.status,
        "attacks": sheet.attacks_content(robot),
        "reason": robot.sole_reason or None,
        "remarks": robot.remarks,
        **({"overridden": True} if robot.overridden else {}),
    }
